"""What a sentence must say, and a sentence with its values left as holes."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

BUCKETS = 2048
TRAITS = 8  # for each part


class HoleForm(IntEnum):
    """The ways in which a hole can speak of a part."""

    VALUE = 0  # "£16"
    PHRASE = 1  # "costing £16"
    NAME = 2  # "price", which alone does not say the part


class Stance(StrEnum):
    VALUE = "value"
    YES = "yes"
    NO = "no"
    DONTCARE = "dontcare"
    UNKNOWN = "none"
    ASKED = "asked"


@dataclass(frozen=True)
class MeaningPart:
    """One slot of an act. The network knows it by its description, its type and its stance."""

    description: str
    type: str
    stance: Stance = Stance.VALUE
    texts: Mapping[HoleForm, str] = field(default_factory=dict)  # what fills each of its holes
    cues: tuple[str, ...] = ()  # words that name the slot, and so can say a yes or a no
    opposites: tuple[str, ...] = ()  # words that say its no
    is_optional: bool = False
    needs_name: bool = False  # its value would mean nothing alone

    @property
    def needs_hole(self) -> bool:
        return self.stance is Stance.VALUE and not self.is_optional


@dataclass(frozen=True)
class Meaning:
    act: str
    parts: tuple[MeaningPart, ...] = ()
    is_negative: bool | None = None  # whether it takes a "no" or a "not"; None if it may


class Hole(NamedTuple):
    part: int
    form: HoleForm


Sentence = Sequence[str | Hole]


def filled(sentence: Sentence, meaning: Meaning) -> list[str]:
    """In one pass, so that a value is never read as a hole."""
    return [
        token if isinstance(token, str) else meaning.parts[token.part].texts[token.form]
        for token in sentence
    ]


def traits_of(meaning: Meaning) -> NDArray[np.int64]:
    """The network's input: a row for the act, and one for each part. 0 is padding."""
    rows, seen = [[f"act {meaning.act}", f"parts {len(meaning.parts)}"]], list[str]()
    for part in meaning.parts:
        own = [f"type {part.type}", f"{part.stance} {part.description}", f"stance {part.stance}"]
        places = [f"again {seen.count(part.description)}", f"named {part.needs_name}"]
        rows.append([*own, *places, *part.description.split()][:TRAITS])
        seen.append(part.description)
    traits = np.zeros((len(rows), TRAITS), np.int64)
    for row, names in zip(traits, rows, strict=True):
        row[: len(names)] = [1 + zlib.crc32(name.encode()) % (BUCKETS - 1) for name in names]
    return traits


def hole_number(hole: Hole, words: int) -> int:
    """Holes are numbered after the words."""
    return words + len(HoleForm) * hole.part + hole.form
