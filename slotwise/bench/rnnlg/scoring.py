"""BLEU over the references of an act's group, and the slot error rate."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_

from slotwise.bench.rnnlg.corpus import ASKED, SPECIAL, Act, Item, delexicalised

ORDERS = (1, 2, 3, 4)  # of the n-grams
_UNCOUNTED = ("?select", "suggest")

Outputs = Mapping[Act, Sequence[str]]


def pattern_of(text: str, act: Act) -> str:
    tokens = delexicalised(text, act)
    return " ".join(each if isinstance(each, str) else _hole(act.slots[each][0]) for each in tokens)


def filled(pattern: str, act: Act, domain: str) -> str:
    for _, slot, value in sorted(act.ordinary, key=lambda each: -len(each[1])):
        pattern = pattern.replace(_hole(slot), value, 1)
    return pattern.replace(_hole("type"), domain)


def _hole(slot: str) -> str:
    return f"SLOT_{slot.upper()}"


def baseline_outputs(items: Sequence[Item], domain: str) -> Outputs:
    first = {item.act.group: pattern_of(item.baseline, item.act) for item in reversed(items)}
    return {item.act: [filled(first[item.act.group], item.act, domain)] for item in items}


def bleu(items: Sequence[Item], outputs: Outputs, domain: str) -> float:
    patterns = defaultdict(set)
    for item in items:
        patterns[item.act.group].add(pattern_of(item.human, item.act))
    hits, totals = dict.fromkeys(ORDERS, 0), dict.fromkeys(ORDERS, 0)
    length = reference_length = 0
    for act, repeats in Counter(item.act for item in items).items():
        references = [filled(each, act, domain).split() for each in patterns[act.group]]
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
