"""What a sentence must say, a sentence with holes for values, and the check that they agree."""

import zlib
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from itertools import pairwise, zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotwise.language.phrases import GeneratorWords

BUCKETS = 2048
TRAITS = 8  # for each part

REACH = 3  # words between a yes/no slot's name and the "not" that is about it
NAME_REACH = 4
LONGEST_VALUE = 3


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


def faults_of(
    sentence: Sentence, meaning: Meaning, known: GeneratorWords, values: Container[str] = ()
) -> Iterator[str]:
    """`values` are those of the tables, in lower case. None may stand among the words."""
    words = [token.lower() if isinstance(token, str) else "" for token in sentence]
    holes = [(place, token) for place, token in enumerate(sentence) if isinstance(token, Hole)]
    explained: set[int] = set()  # the negations that belong to a part
    for index, part in enumerate(meaning.parts):
        own = [(place, hole.form) for place, hole in holes if hole.part == index]
        said = [place for place, form in own if form is not HoleForm.NAME]
        cued = [place for place, word in enumerate(words) if word in (*part.cues, *part.opposites)]
        if part.stance is Stance.VALUE:
            named = cued + [place for place, form in own if form is HoleForm.NAME]
            is_bare = (said[0] if said else None, HoleForm.VALUE) in own and part.needs_name
            if len(said) > 1 or not (said or part.is_optional):
                yield f"count of {part.description}"
            elif is_bare and not any(abs(place - said[0]) <= NAME_REACH for place in named):
                yield f"name of {part.description}"
        elif part.cues and part.stance is not Stance.ASKED:
            if len(said) + len(cued) != 1:
                yield f"count of {part.description}"
            elif cued and not _is_true_to(part, words, cued[0], explained, known):
                yield f"polarity of {part.description}"
    facts = [hole for _, hole in holes if HoleForm.PHRASE in meaning.parts[hole.part].texts]
    for hole, following in zip_longest(facts, facts[1:]):
        if hole.form is HoleForm.NAME and following != Hole(hole.part, HoleForm.VALUE):
            yield "pairing"  # a value under another slot's name
    negations = {place for place, word in enumerate(words) if known.is_negation(word)} - explained
    if meaning.is_negative not in (None, bool(negations)):
        yield "polarity"
    if any(word in known.numbers or any(map(str.isdigit, word)) for word in words):
        yield "number"
    runs = (
        words[at : at + size] for at in range(len(words)) for size in range(1, LONGEST_VALUE + 1)
    )
    if any(" ".join(run) in values for run in runs if all(run)):
        yield "value"


def joints_of(sentence: Sentence, meaning: Meaning) -> Iterator[str]:
    """Each two neighbours, in its act. A hole goes by its form, and a field by its name too."""

    def symbol(token: str | Hole) -> str:
        if isinstance(token, str):
            return token
        part = meaning.parts[token.part]
        if HoleForm.PHRASE in part.texts:  # a fact, not a field
            return f"<{token.form.name} {part.stance is Stance.VALUE}>"
        return f"<{part.description}>"

    symbols = ["", *map(symbol, sentence), ""]
    return (f"{meaning.act} {one} {other}" for one, other in pairwise(symbols))


def _is_true_to(
    part: MeaningPart, words: Sequence[str], place: int, explained: set[int], known: GeneratorWords
) -> bool:
    if part.stance is Stance.DONTCARE:
        explained.update(at for at, word in enumerate(words) if known.is_negation(word))
        return not known.indifference.isdisjoint(words)
    near = [
        at
        for step in (-1, 1)
        for at in _clause(words, place, step, known)
        if known.is_negation(words[at])
    ]
    explained.update(near)
    is_no = bool(near) != (words[place] in part.opposites)
    return is_no == (part.stance is not Stance.YES)


def _clause(words: Sequence[str], place: int, step: int, known: GeneratorWords) -> Iterator[int]:
    for at in range(place + step, place + step * (REACH + 1), step):
        if not 0 <= at < len(words) or words[at] in known.breaks:
            return
        yield at
