"""General knowledge of words: which values mean the same, and how people speak of a column."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from slotwise.dialog.schema import Slot
from slotwise.language.data import load
from slotwise.language.features import feature_of
from slotwise.language.tokens import function_words, loose_key, stem, words_in
from slotwise.language.units import dimension
from slotwise.values import ORDERED, SlotType, Value

_SHARED = (
    "names",
    "opposites",
    "lowest",
    "highest",
    "less",
    "more",
    "questions",
    "phrases",
    "anything",
    "low",
    "high",
)


@dataclass
class Wording:
    """How people speak of one slot. `concepts.yml` explains the fields."""

    concept: Mapping[str, Any]
    leads: bool = True  # no other slot of its task has a better claim to its concept
    names: list[str] = field(default_factory=list)
    opposites: list[str] = field(default_factory=list)
    lowest: list[str] = field(default_factory=list)
    highest: list[str] = field(default_factory=list)
    less: list[str] = field(default_factory=list)
    more: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    phrases: list[str] = field(default_factory=list)
    anything: list[str] = field(default_factory=list)
    low: list[str] = field(default_factory=list)
    high: list[str] = field(default_factory=list)


def synonyms(value: str) -> list[str]:
    """The words that mean the same as `value`, itself among them if there are any."""
    return _synonym_groups().get(loose_key(words_in(value)), [])


@cache
def _synonym_groups() -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for line in load("vocabulary")["synonyms"]:
        group = line.split(", ")
        for word in group:
            groups.setdefault(loose_key(words_in(word)), []).extend(group)
    return groups


def order_of(values: Iterable[Value]) -> tuple[Value, ...]:
    """The values from lowest to highest if they all lie on a known scale, or else nothing."""
    meanings = {value: {str(value).lower(), *synonyms(str(value))} for value in values}
    for scale in load("vocabulary")["scales"]:
        steps = scale.split(", ")
        ranks = {
            value: rank
            for value, words in meanings.items()
            for rank, step in enumerate(steps)
            if step in words
        }
        if len(ranks) == len(meanings) > 1:
            return tuple(sorted(ranks, key=ranks.__getitem__))
    return ()


def concept_of(slot: Slot) -> Mapping[str, Any]:
    """The first concept that a slot's type and its words, or else its unit, point to."""
    return _concept((slot.about, slot.name, *slot.also), slot.type, slot.unit)


@cache
def _concept(names: tuple[str, ...], type: SlotType, unit: str | None) -> Mapping[str, Any]:
    stems = {stem(word) for name in names for word in words_in(name)}
    measure = dimension(unit) if unit else None
    fitting = [each for each in load("concepts") if type in each.get("types", type).split()]
    by_word = (each for each in fitting if stems & set(map(stem, each.get("signs", "").split())))
    by_unit = (each for each in fitting if measure and each.get("measures") == measure)
    by_type = (each for each in fitting if "signs" not in each)
    return next(by_word, None) or next(by_unit, None) or next(by_type, {})


def with_concept(slot: Slot) -> Slot:
    """A slot with what the language knows of it, so that trackers and policies read no words."""
    concept = concept_of(slot)
    return replace(slot, family=concept.get("family"), is_familiar=bool(concept))


def spoken_name(slot: Slot) -> str:
    """A slot's name as a noun: "leave at" is a "departure time"."""
    return str(load("vocabulary")["spoken_names"].get(slot.about.lower(), slot.about))


def wordings(slots: Mapping[str, Slot], sizes: Mapping[str, int], noun: str) -> dict[str, Wording]:
    """Each slot's words. One that several could claim, such as "cheapest", goes to just one.

    That is the slot with the plainest name, and then with the most values, by `sizes`. What a
    row is called, `noun`, names no slot.
    """
    result = {
        name: Wording(concept_of(slot), names=_own_names(slot)) for name, slot in slots.items()
    }
    by_claim = sorted(slots, key=lambda name: (len(slots[name].about.split()), -sizes.get(name, 0)))
    for index, name in enumerate(by_claim):
        concept = result[name].concept
        result[name].leads = not any(
            concept is result[n].concept for n in by_claim[:index] if concept
        )

    for kind in _SHARED:
        taken = {word for wording in result.values() for word in getattr(wording, kind)}
        # Amounts answer "how much?" and "the cheapest" best, and a band is what "price" names.
        for name in sorted(by_claim, key=lambda n: (slots[n].type in ORDERED) == (kind == "names")):
            offered = result[name].concept.get(kind, [])
            words = offered.split(", ") if isinstance(offered, str) else offered
            getattr(result[name], kind).extend(word for word in words if word not in taken)
            taken.update(words if kind != "phrases" or slots[name].type in ORDERED else ())

    _add_short_names(slots, result, noun)
    return result


def _own_names(slot: Slot) -> list[str]:
    names = [slot.about, spoken_name(slot), *slot.also, slot.name.replace("_", " ")]
    if slot.type is SlotType.BOOLEAN:
        names.insert(0, feature_of(slot.about).core)
    names += [other for name in names for other in other_names(name)]
    return list(dict.fromkeys(name.lower() for name in names))


def other_names(name: str) -> list[str]:
    """Other words for a column's name: "internet" is also "wifi"."""
    return _name_groups().get(name.lower(), [])


@cache
def _name_groups() -> dict[str, list[str]]:
    groups = [line.split(", ") for line in load("vocabulary")["column_synonyms"]]
    return {word: group for group in groups for word in group}


def _add_short_names(slots: Mapping[str, Slot], result: Mapping[str, Wording], noun: str) -> None:
    """ "Major genre" is also "genre", where no other slot has that word."""
    stems = {
        name: {stem(word) for each in wording.names for word in words_in(each)}
        for name, wording in result.items()
    }
    vague = function_words() | {noun, *load("vocabulary")["vague_words"].split()}
    for name, slot in slots.items():
        others = set().union(*(words for other, words in stems.items() if other != name))
        words = words_in(slot.about)
        own = [word for word in words if stem(word) not in others and word not in vague]
        shorter = [*own, *(other for word in own for other in other_names(word))]
        if len(words) == 2 and slot.type is not SlotType.BOOLEAN and "of" not in words:
            shorter.append(f"{words[1]} {words[0]}")
        result[name].names += [word for word in shorter if word not in result[name].names]
