"""The words that tables are written in: those of their cells, and of their columns' names."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

from slotwise.language.data import LanguageData, WordList, WordSet
from slotwise.language.tokens import plain

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-z]{3})(?=\d)")
_SEPARATOR = re.compile(r"[\s_\-./\\()\[\]{}:;,?!#*\"]+")
_SHORTEST_COMPOUND = 6


class CellWords(LanguageData):
    blank: WordSet
    errors: WordSet
    missing: WordSet
    nothing: WordSet
    yes: WordSet
    no: WordSet
    free: WordSet
    total: WordSet
    negation: str
    no_option: WordSet


class ExportWords(LanguageData):
    signs: Sequence[str]
    unsold: Mapping[str, WordSet]
    noun: str


class TableWords(LanguageData):
    cells: CellWords
    export: ExportWords
    named_times: Mapping[str, str]
    clock_marks: WordSet
    hour_marks: WordSet
    head_comes_first: bool
    columns: Mapping[str, Sequence[str]]
    people: Mapping[str, Sequence[str]]
    capacities: Mapping[str, WordSet]
    per: str
    before_unit: str
    doubtful_units: Mapping[str, WordSet]
    abbreviations: Mapping[str, str]
    bound_abbreviations: WordSet
    abbreviated_phrases: Mapping[str, str]
    whole_words: WordList
    short_words: WordSet
    not_nouns: WordSet
    members: Mapping[str, str]
    default_noun: str
    bot_name: str
    search_about: str
    private_about: str
    is_english: bool  # the only language with a dictionary, to split and to check words by

    @cached_property
    def rate(self) -> re.Pattern[str]:
        """What follows the number in "50/night" or "50 EUR per night": a unit, and a period."""
        return re.compile(rf"(\S*?) ?(?:/ ?|\b{self.per} )([^\W\d]+)", re.IGNORECASE)

    def mentions(self, column: str, *kinds: str) -> bool:
        """Whether the column's name has a word of one of these kinds anywhere in it."""
        words = f" {plain(self.words_of(column))} "
        return any(f" {phrase} " in words for kind in kinds for phrase in self._signs[kind])

    def ends_with(self, column: str, *kinds: str) -> bool:
        """Whether its head is: a "country code" is a code, and a "code style" is not."""
        words = f" {plain(self.words_of(column))}".rstrip(" 0123456789") + " "
        signs = tuple(f" {phrase} " for kind in kinds for phrase in self._signs[kind])
        return words.endswith(signs) or (self.head_comes_first and words.startswith(signs))

    def is_just(self, column: str, *kinds: str) -> bool:
        words = plain(self.words_of(column)).rstrip(" 0123456789")
        return any(words in self._signs[kind] for kind in kinds)

    @cached_property
    def _signs(self) -> Mapping[str, Sequence[str]]:
        return {kind: [*map(plain, phrases)] for kind, phrases in self.columns.items()}

    def names_capacity(self, *names: str) -> bool:
        """Whether a count by these names is the most that a row has room for."""
        words = {part.lower() for name in names for part in parts_of(name)}
        has = {kind for kind, signs in self.capacities.items() if words & signs}
        return "never" not in has and ("always" in has or {"most", "counted"} <= has)

    def is_just_capacity(self, name: str) -> bool:
        """Whether it says nothing else: "seats won" and "theatre seats" may count anything."""
        known = {w for kind, signs in self.capacities.items() if kind != "never" for w in signs}
        return self.names_capacity(name) and known.issuperset(map(str.lower, parts_of(name)))

    @lru_cache(maxsize=4096)
    def words_of(self, name: str) -> str:
        """A name as it is said: "leaveAt" is "leave at", and "MPAA Rating" is "MPAA rating"."""
        shouted = name.isupper() and len(name) > 4
        words: list[str] = []
        for part in parts_of(name):
            if part.isupper() and len(part) > 1 and not shouted:
                words.append(part)
            else:
                words += self.split_compound(part.lower())
        if len(words) == 1 and words[0] in self.bound_abbreviations:
            return words[0]
        text = f" {' '.join(self.abbreviations.get(word, word) for word in words)} "
        for short, full in self.abbreviated_phrases.items():
            text = re.sub(short, full, text, flags=re.IGNORECASE)
        return text.strip() or name

    def split_compound(self, word: str) -> list[str]:
        known = [*self.whole_words, *(each for each in self.abbreviations if len(each) > 2)]
        if (
            not self.is_english
            or len(word) < _SHORTEST_COMPOUND
            or word in known
            or not (word.isascii() and word.isalpha())
        ):
            return [word]

        # Importing loads its dictionary, which a bot file that gives every `about` never needs.
        from wordninja import split  # type: ignore[import-untyped]

        def is_sound(pieces: list[str]) -> bool:
            return all(len(piece) > 2 or piece in self.short_words for piece in pieces)

        pieces: list[str] = split(word)
        stem = word.removesuffix(ending := self.columns["id"][0])
        if len(pieces) > 1 and stem != word and len(split(stem)) == 1:
            return [stem, ending]  # "userid" is not "use rid"
        if is_sound(pieces):
            return pieces
        # The dictionary shreds what it does not know, so take a known word off either end.
        for piece in known:
            if word.startswith(piece) and is_sound(rest := split(word.removeprefix(piece))):
                return [piece, *rest]
            if word.endswith(piece) and is_sound(rest := split(word.removesuffix(piece))):
                return [*rest, piece]
        return [word]


def parts_of(name: str) -> list[str]:
    """The pieces that punctuation and capitals mark in a name, as they are written."""
    return [part for part in _SEPARATOR.split(_HUMP.sub(" ", name)) if part]
