"""`slotwise bench rnnlg`: a bot's own network, decoder and check, with no template."""

import time
from collections.abc import Mapping, Sequence

from slotwise.bench.rnnlg import scoring
from slotwise.bench.rnnlg.corpus import ASKED, DOMAINS, SPECIAL, Act, Corpus, Item, delexicalised
from slotwise.bench.run import Result, Run
from slotwise.nlg.sclstm.checking import faults_of
from slotwise.nlg.sclstm.decoding import Decoder
from slotwise.nlg.sclstm.fitting import Pair, fit_generator
from slotwise.nlg.sclstm.meaning import Form, Hole, Meaning, Part, Sentence, Stance, filled

EPOCHS = 25
BEAM = 10
CANDIDATES = 20
KEPT = 5
FAULT_COSTS = {"count": 1.0, "polarity": 0.2}

Keywords = Mapping[str, Sequence[str]]


def rnnlg(run: Run) -> Result:
    corpus = Corpus(run.data)
    keywords = corpus.detect["binary"]
    metrics: dict[str, float] = {}
    seconds = 0.0
    for domain in DOMAINS:
        path = run.scratch / f"{domain}.onnx"
        started = time.perf_counter()
        pairs = [_pair(item, keywords) for item in corpus.items(domain, "train")]
        whole = [pair for pair in pairs if _is_whole(*pair)]
        fit_generator(whole, EPOCHS, path, run.progress, rarest=2)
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
            "bleu": scoring.bleu(items, outputs, domain),
            "slot_error": scoring.slot_error(items, outputs, corpus.detect),
            "rule_bleu": scoring.bleu(items, scoring.baseline_outputs(items, domain), domain),
            "train_seconds": took,
        }
        metrics |= {f"{domain}_{name}": round(figure, 2) for name, figure in own.items()}
    return Result(metrics, seconds)


def _best(decoder: Decoder, meaning: Meaning) -> list[str]:
    def cost(candidate: tuple[Sentence, float]) -> float:
        faults = faults_of(candidate[0], meaning)
        return candidate[1] + sum(FAULT_COSTS.get(fault.split()[0], 0) for fault in faults)

    ranked = sorted(decoder.candidates(meaning, BEAM, CANDIDATES), key=cost)
    return [" ".join(filled(sentence, meaning)) for sentence, _ in ranked[:KEPT]] or [""]


def _is_whole(meaning: Meaning, sentence: Sentence) -> bool:
    """A writer who left a slot out would teach the network to."""
    return not any(fault.startswith("count") for fault in faults_of(sentence, meaning))


def _pair(item: Item, keywords: Keywords) -> Pair:
    tokens = delexicalised(item.human, item.act)
    sentence = [each if isinstance(each, str) else Hole(each, Form.VALUE) for each in tokens]
    return _meaning(item.act, keywords), sentence


def _meaning(act: Act, keywords: Keywords) -> Meaning:
    return Meaning(act.type, tuple(_part(slot, value, keywords) for slot, value in act.slots))


def _part(slot: str, value: str, keywords: Keywords) -> Part:
    """A yes/no slot's keywords stand for the names that a bot file would give it."""
    if value not in SPECIAL:
        return Part(slot, "ordinary", texts={Form.VALUE: value}, is_optional=slot == "type")
    stance = Stance.ASKED if value == ASKED else Stance(value)
    return Part(slot, "special", stance, cues=tuple(keywords.get(slot, ())))
