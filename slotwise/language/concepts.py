"""What columns are commonly about, and how people speak of each."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Protocol

from slotwise.language.data import LanguageData, PhraseList, WordList
from slotwise.language.nouns import Nouns
from slotwise.language.tokens import words_in
from slotwise.language.units import Units
from slotwise.language.words import Words
from slotwise.values import ORDERED, SlotType

# The fields whose words several slots of one task could lay claim to.
_CLAIMED = (
    *("names", "opposites", "lowest", "highest", "less", "more"),
    *("questions", "phrases", "anything", "low", "high"),
)


class NamedSlot(Protocol):
    """A slot, as far as its words go."""

    @property
    def name(self) -> str: ...
    @property
    def type(self) -> SlotType: ...
    @property
    def about(self) -> str: ...
    @property
    def also(self) -> tuple[str, ...]: ...
    @property
    def unit(self) -> str | None: ...


class Concept(LanguageData):
    """That of a slot which the language knows nothing of is blank, and false."""

    signs: WordList = ()
    types: WordList = ()
    measures: str | None = None
    family: str | None = None
    names: PhraseList = ()
    opposites: PhraseList = ()
    lowest: PhraseList = ()
    highest: PhraseList = ()
    less: PhraseList = ()
    more: PhraseList = ()
    low: PhraseList = ()
    high: PhraseList = ()
    questions: PhraseList = ()
    phrases: PhraseList = ()
    anything: PhraseList = ()
    verb: PhraseList = ()
    user_verb: PhraseList = ()
    before: PhraseList = ()
    before_noun: PhraseList = ()
    later: bool = False
    noun: bool = False
    is_year: bool = False
    is_personal: bool = False
    bare: str | None = None
    say: str = ""
    ask: str = ""
    said_of: WordList = ()
    leads: bool = True  # no other slot of its task has a better claim to it

    def __bool__(self) -> bool:
        return bool(self.types)


class Concepts:
    def __init__(
        self, concepts: Sequence[Concept], words: Words, nouns: Nouns, units: Units
    ) -> None:
        self._concepts, self._words, self._nouns, self._units = concepts, words, nouns, units
        self._fitting = cache(self._first_fitting)

    def of(self, slot: NamedSlot) -> Concept:
        """The first concept that a slot's type and its words, or else its unit, point to."""
        return self._fitting((slot.about, slot.name, *slot.also), slot.type, slot.unit)

    def shared_out(
        self, slots: Mapping[str, NamedSlot], sizes: Mapping[str, int], noun: str
    ) -> dict[str, Concept]:
        """Each slot's, with its own names. A word such as "cheapest" goes to just one slot.

        That is the slot with the plainest name, and then with the most values, by `sizes`. What a
        row is called, `noun`, names no slot.
        """
        concepts = {name: self.of(slot) for name, slot in slots.items()}
        own = {name: {kind: list[str]() for kind in _CLAIMED} for name in slots}
        names = {name: own[name]["names"] for name in slots}
        for name, slot in slots.items():
            names[name] += self._own_names(slot)
        by_claim = sorted(slots, key=lambda n: (len(slots[n].about.split()), -sizes.get(n, 0)))
        for kind in _CLAIMED:
            taken = {word for each in own.values() for word in each[kind]}
            # Amounts answer "how much?" and "the cheapest" best, and a band is what "price" names.
            for n in sorted(
                by_claim, key=lambda n: (slots[n].type in ORDERED) == (kind == "names")
            ):
                offered = getattr(concepts[n], kind)
                own[n][kind] += [word for word in offered if word not in taken]
                taken.update(offered if kind != "phrases" or slots[n].type in ORDERED else ())
        self._add_short_names(slots, names, noun)

        def share_of(name: str, concept: Concept) -> Concept:
            leads = not concept or name == next(n for n in by_claim if concepts[n] is concept)
            fields = {kind: tuple(words) for kind, words in own[name].items()}
            return concept.model_copy(update={**fields, "leads": leads})

        return {name: share_of(name, concept) for name, concept in concepts.items()}

    def _first_fitting(self, names: tuple[str, ...], type: SlotType, unit: str | None) -> Concept:
        said = " ".join(names).split()
        heads = map(self._nouns.main_word, said)  # a "Tagespreis" is a "Preis"
        stems, measure = self._words.stems(" ".join([*said, *heads])), self._units.dimension(unit)
        fitting = [each for each in self._concepts if type in each.types]
        by_word = (each for each in fitting if stems & set(map(self._words.stem, each.signs)))
        by_unit = (each for each in fitting if measure and each.measures == measure)
        by_type = (each for each in fitting if not each.signs)
        return next(by_word, None) or next(by_unit, None) or next(by_type, Concept())

    def _own_names(self, slot: NamedSlot) -> list[str]:
        names = [
            slot.about,
            self._words.spoken_name(slot.about),
            *slot.also,
            slot.name.replace("_", " "),
        ]
        if slot.type is SlotType.BOOLEAN:
            names.insert(0, self._words.feature_of(slot.about).core)
        names += [other for name in names for other in self._words.other_names(name)]
        return list(dict.fromkeys(name.lower() for name in names))

    def _add_short_names(
        self, slots: Mapping[str, NamedSlot], names: dict[str, list[str]], noun: str
    ) -> None:
        """ "Major genre" is also "genre", where no other slot has that word."""
        known = self._words
        stems = {name: known.stems(" ".join(own)) for name, own in names.items()}
        vague = known.function_words | known.vague_words | {noun}
        for name, slot in slots.items():
            others = set().union(*(words for other, words in stems.items() if other != name))
            words = words_in(slot.about)
            own = [word for word in words if known.stem(word) not in others and word not in vague]
            shorter = [*own, *(other for word in own for other in known.other_names(word))]
            is_pair = len(words) == 2 and known.linking_words.isdisjoint(words)
            if is_pair and slot.type is not SlotType.BOOLEAN:
                shorter.append(f"{words[1]} {words[0]}")
            names[name] += [word for word in shorter if word not in names[name]]
