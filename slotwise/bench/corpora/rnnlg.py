"""Reads the corpora, and normalises their text as their evaluation does."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from pathlib import Path

from slotwise.bench.corpora.files import read_json, read_text

DOMAINS = ("restaurant", "hotel", "laptop", "tv")
ASKED = "?"
SPECIAL = {"true": "yes", "false": "no", "dont_care": "dontcare"}
SPECIAL |= {value: value for value in ("yes", "no", "dontcare", "none", ASKED)}


@dataclass(frozen=True)
class RnnlgAct:
    type: str
    slots: tuple[tuple[str, str], ...]

    @cached_property
    def ordinary(self) -> list[tuple[int, str, str]]:
        """Each slot that has an ordinary value, with its place."""
        return [
            (place, slot, value)
            for place, (slot, value) in enumerate(self.slots)
            if value not in SPECIAL
        ]

    @cached_property
    def group(self) -> tuple[object, ...]:
        return self.type, *sorted((slot, SPECIAL.get(value, "_")) for slot, value in self.slots)


@dataclass(frozen=True)
class Item:
    act: RnnlgAct
    human: str
    baseline: str


class RnnlgCorpus:
    def __init__(self, data: Path) -> None:
        self._data = data
        lines = read_text(data, "rnnlg", "mapping.pair").splitlines()
        self._mapping = [line.split("\t") for line in lines if "\t" in line]
        self.detect: Mapping[str, Mapping[str, Sequence[str]]] = read_json(
            data, "rnnlg", "detect.pair"
        )

    def items(self, domain: str, split: str) -> list[Item]:
        return [
            Item(self._act(act), self.normalised(human), self.normalised(baseline))
            for act, human, baseline in read_json(self._data, "rnnlg", f"{domain}/{split}.json")
        ]

    def normalised(self, text: str) -> str:
        text = re.sub(r" [.?!]$", "", text).lower().strip()
        text = re.sub(r"\(?(\d{3})\)?[-.\s]?(\d{3})[-.\s]?(\d{4})", r"\1\2\3", text)
        text = text.replace(";", ",").replace("/", " and ")
        text = re.sub(r'[":<>@]', "", text).replace(" - ", "")
        text = re.sub(r"(?<!\d)[?.,!]|[?.,!](?!\d)", r" \g<0> ", text)
        text = re.sub(r"(?<!\S)'|'(?!\S)", "", text)
        for short, full in self._mapping:
            text = f" {text} ".replace(f" {short} ", f" {full} ")[1:-1]
        text = " ".join(text.replace("'s", " 's").split())
        return re.sub(r"(?<!\S)\d+( \d+)+(?!\S)", lambda found: found[0].replace(" ", ""), text)

    def _act(self, written: str) -> RnnlgAct:
        name, _, body = written.partition("(")
        slots = []
        for pair in filter(None, body.removesuffix(")").split(";")):
            slot, has_value, value = pair.partition("=")
            value = value.strip("'\"") if has_value else ASKED
            slot = re.sub("[ _]", "", slot)
            slots.append((slot, SPECIAL.get(value) or value.lower()))
        return RnnlgAct(name, tuple(slots))


def delexicalised(text: str, act: RnnlgAct) -> list[str | int]:
    """Words, and in place of a value its slot's place in the act."""
    tokens: list[str | int] = [*text.split()]
    for place, _, value in sorted(act.ordinary, key=lambda each: -len(each[2])):
        spans = (
            (at, at + len(sought))
            for sought in _orders(value)
            for at in range(len(tokens))
            if tokens[at : at + len(sought)] == sought
        )
        if span := next(spans, None):
            tokens[slice(*span)] = [place]
    return tokens


def _orders(value: str) -> Iterator[list[str]]:
    items = re.split(" and | or ", value)
    for joiner in (" and ", " or ")[: len(items)]:
        yield from (joiner.join(order).split() for order in permutations(items))
