"""BLEU over the references of an act's group, and the slot error rate."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_

from slotwise.bench.rnnlg.corpus import ASKED, SPECIAL, Act, Item, delexicalised

ORDER = 4
_UNCOUNTED = ("?select", "suggest")

Outputs = Mapping[Act, Sequence[str]]


def pattern_of(text: str, act: Act) -> str:
    tokens = delexicalised(text, act)
    return " ".join(t if isinstance(t, str) else f"SLOT_{act.slots[t][0].upper()}" for t in tokens)


def filled(pattern: str, act: Act, domain: str) -> str:
    for _, slot, value in sorted(act.ordinary, key=lambda each: -len(each[1])):
        pattern = pattern.replace(f"SLOT_{slot.upper()}", value, 1)
    return pattern.replace("SLOT_TYPE", domain)


def baseline_outputs(items: Sequence[Item], domain: str) -> Outputs:
    first = {item.act.group: pattern_of(item.baseline, item.act) for item in reversed(items)}
    return {item.act: [filled(first[item.act.group], item.act, domain)] for item in items}


def bleu(items: Sequence[Item], outputs: Outputs, domain: str) -> float:
    patterns = defaultdict(set)
    for item in items:
        patterns[item.act.group].add(pattern_of(item.human, item.act))
    hits, totals, length, closest = [0] * ORDER, [0] * ORDER, 0, 0
    for act, repeats in Counter(item.act for item in items).items():
        references = [filled(each, act, domain).split() for each in patterns[act.group]]
        ceilings = [reduce(or_, (_grams(each, n) for each in references)) for n in range(ORDER)]
        for words in map(str.split, outputs[act]):
            length += repeats * len(words)
            closest += repeats * min(map(len, references), key=lambda n: (abs(n - len(words)), n))
            for n in range(ORDER):
                hits[n] += repeats * (_grams(words, n) & ceilings[n]).total()
                totals[n] += repeats * max(len(words) - n, 0)
    if not all(hits):
        return 0.0
    precision = sum(math.log(hit / total) for hit, total in zip(hits, totals, strict=True)) / ORDER
    return 100 * math.exp(precision + min(1 - closest / length, 0))


def _grams(words: Sequence[str], n: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[at : at + n + 1]) for at in range(len(words) - n))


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
