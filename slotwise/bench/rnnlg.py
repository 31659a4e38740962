"""`slotwise bench rnnlg`: a bot's own network, decoder and check, with no template."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_

from slotwise.bench.corpora.rnnlg import (
    ASKED,
    DOMAINS,
    SPECIAL,
    Item,
    RnnlgAct,
    RnnlgCorpus,
    delexicalised,
)
from slotwise.bench.run import BenchResult, Run
from slotwise.language import ENGLISH
from slotwise.nlg.sclstm.generator import Decoder
from slotwise.nlg.sclstm.meaning import (
    Hole,
    HoleForm,
    Meaning,
    MeaningPart,
    Sentence,
    Stance,
    faults_of,
    filled,
)
from slotwise.training.generator import Pair, fit_generator

EPOCHS = 25
BEAM = 10
CANDIDATES = 20
KEPT = 5
FAULT_COSTS = {"count": 1.0, "polarity": 0.2}

Keywords = Mapping[str, Sequence[str]]

ORDERS = (1, 2, 3, 4)  # of the n-grams
_UNCOUNTED = ("?select", "suggest")

Outputs = Mapping[RnnlgAct, Sequence[str]]


def rnnlg(run: Run) -> BenchResult:
    corpus = RnnlgCorpus(run.data)
    keywords = corpus.detect["binary"]
    metrics: dict[str, float] = {}
    seconds = 0.0
    for domain in DOMAINS:
        path = run.scratch / f"{domain}.onnx"
        started = time.perf_counter()
        pairs = [_pair(item, keywords) for item in corpus.items(domain, "train")]
        whole = [pair for pair in pairs if _is_whole(*pair)]
        fit_generator(whole, ENGLISH, EPOCHS, path, run.progress, rarest=2)
        took = time.perf_counter() - started
        seconds += took
        items = corpus.items(domain, "valid" if run.validation else "test")
        decoder = Decoder(path)
        acts = list(dict.fromkeys(item.act for item in items))
        outputs = {
            act: _best(decoder, _meaning(act, keywords))
            for act in run.progress(acts, "Generating", len(acts))
        }
        own = {
            "bleu": bleu(items, outputs, domain),
            "slot_error": slot_error(items, outputs, corpus.detect),
            "rule_bleu": bleu(items, baseline_outputs(items, domain), domain),
            "train_seconds": took,
        }
        metrics |= {f"{domain}_{name}": round(figure, 2) for name, figure in own.items()}
    return BenchResult(metrics, seconds)


def _best(decoder: Decoder, meaning: Meaning) -> list[str]:
    def cost(candidate: tuple[Sentence, float]) -> float:
        faults = faults_of(candidate[0], meaning, ENGLISH.wordings)
        return candidate[1] + sum(FAULT_COSTS.get(fault.split()[0], 0) for fault in faults)

    ranked = sorted(decoder.candidates(meaning, BEAM, CANDIDATES), key=cost)
    return [" ".join(filled(sentence, meaning)) for sentence, _ in ranked[:KEPT]] or [""]


def _is_whole(meaning: Meaning, sentence: Sentence) -> bool:
    """A writer who left a slot out would teach the network to."""
    return not any(
        fault.startswith("count") for fault in faults_of(sentence, meaning, ENGLISH.wordings)
    )


def _pair(item: Item, keywords: Keywords) -> Pair:
    tokens = delexicalised(item.human, item.act)
    sentence = [each if isinstance(each, str) else Hole(each, HoleForm.VALUE) for each in tokens]
    return _meaning(item.act, keywords), sentence


def _meaning(act: RnnlgAct, keywords: Keywords) -> Meaning:
    return Meaning(act.type, tuple(_part(slot, value, keywords) for slot, value in act.slots))


def _part(slot: str, value: str, keywords: Keywords) -> MeaningPart:
    """A yes/no slot's keywords stand for the names that a bot file would give it."""
    if value not in SPECIAL:
        return MeaningPart(
            slot, "ordinary", texts={HoleForm.VALUE: value}, is_optional=slot == "type"
        )
    stance = Stance.ASKED if value == ASKED else Stance(value)
    return MeaningPart(slot, "special", stance, cues=tuple(keywords.get(slot, ())))


def pattern_of(text: str, act: RnnlgAct) -> str:
    tokens = delexicalised(text, act)
    return " ".join(each if isinstance(each, str) else _hole(act.slots[each][0]) for each in tokens)


def lexicalised(pattern: str, act: RnnlgAct, domain: str) -> str:
    for _, slot, value in sorted(act.ordinary, key=lambda each: -len(each[1])):
        pattern = pattern.replace(_hole(slot), value, 1)
    return pattern.replace(_hole("type"), domain)


def _hole(slot: str) -> str:
    return f"SLOT_{slot.upper()}"


def baseline_outputs(items: Sequence[Item], domain: str) -> Outputs:
    first = {item.act.group: pattern_of(item.baseline, item.act) for item in reversed(items)}
    return {item.act: [lexicalised(first[item.act.group], item.act, domain)] for item in items}


def bleu(items: Sequence[Item], outputs: Outputs, domain: str) -> float:
    patterns = defaultdict(set)
    for item in items:
        patterns[item.act.group].add(pattern_of(item.human, item.act))
    hits, totals = dict.fromkeys(ORDERS, 0), dict.fromkeys(ORDERS, 0)
    length = reference_length = 0
    for act, repeats in Counter(item.act for item in items).items():
        references = [lexicalised(each, act, domain).split() for each in patterns[act.group]]
        ceilings = {n: reduce(or_, (_grams(each, n) for each in references)) for n in ORDERS}
        for words in map(str.split, outputs[act]):
            length += repeats * len(words)
            reference_length += repeats * _closest_length(references, len(words))
            for n in ORDERS:
                grams = _grams(words, n)
                hits[n] += repeats * (grams & ceilings[n]).total()
                totals[n] += repeats * grams.total()
    if not all(hits.values()):
        return 0.0
    log_precision = sum(math.log(hits[n] / totals[n]) for n in ORDERS) / len(ORDERS)
    log_brevity = min(1 - reference_length / length, 0)
    return 100 * math.exp(log_precision + log_brevity)


def _closest_length(references: Iterable[Sequence[str]], length: int) -> int:
    """A tie goes to the shorter."""
    return min(map(len, references), key=lambda each: (abs(each - length), each))


def _grams(words: Sequence[str], n: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[at : at + n]) for at in range(len(words) - n + 1))


def slot_error(
    items: Iterable[Item], outputs: Outputs, detect: Mapping[str, Mapping[str, Sequence[str]]]
) -> float:
    errors = slots = 0
    for act in (item.act for item in items if item.act.type not in _UNCOUNTED):
        wanted = Counter(slot for _, slot, _ in act.ordinary if slot in detect["general"])
        wanted.update(
            slot
            for slot, value in act.slots
            if slot in detect["binary"] and value in SPECIAL.keys() - {ASKED}
        )
        for text in outputs[act]:
            tokens = pattern_of(text, act).split()
            found = {slot: tokens.count(str(hole)) for slot, hole in detect["general"].items()}
            found |= {
                slot: sum(map(tokens.count, words)) for slot, words in detect["binary"].items()
            }
            errors += sum(abs(count - wanted[slot]) for slot, count in found.items())
            slots += wanted.total()
    return 100 * errors / max(slots, 1)
