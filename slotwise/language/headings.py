"""The grammar of a column's name, which decides the sentences that it can stand in."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from slotwise.language.data import LanguageData, WordSet
from slotwise.language.nouns import Nouns
from slotwise.language.words import Words
from slotwise.values import NUMERIC, SlotType


class Usage(Enum):
    NOUN = auto()  # "the flavour of X is lemon"
    AMOUNT = auto()  # a noun too, and "with a deposit of £200"
    COUNT = auto()  # "with 3 bedrooms"
    VERB = auto()  # "X sleeps 4"
    RELATION = auto()  # "X is made of oak"
    FEATURE = auto()  # of a yes/no column: "X has parking", "X is vegan"
    LABEL = auto()  # a noun, but of no sentence with its value: "max players", "day" for a price
    FRAGMENT = auto()  # not even a noun: "age from", "spaces free"


class Heading(NamedTuple):
    text: str
    usage: Usage
    noun: str | None  # as it follows "the", if it can


class ValueKind(LanguageData):
    named: str
    heads: WordSet
    bare: WordSet = frozenset()


class Sense(LanguageData):
    """What shows that an abbreviation has one of its meanings."""

    types: WordSet = frozenset()
    measures: WordSet = frozenset()
    cells: WordSet = frozenset()


class HeadingWords(LanguageData):
    prepositions: WordSet
    complements: WordSet
    vowels: str
    participles: WordSet
    participle_ending: re.Pattern[str]
    adjectives: WordSet
    adjective_ending: re.Pattern[str]
    adjective_exceptions: WordSet
    others: WordSet
    verbs: WordSet
    irregular_verbs: Mapping[str, str]
    measured_by: Mapping[str, str]
    measures: Mapping[str, str]
    amounts: WordSet
    kinds: Mapping[str, ValueKind]
    counting: str
    counted: WordSet
    spoken_types: Mapping[str, WordSet]
    feature_forms: WordSet
    states: WordSet
    uncounted_features: WordSet
    counted_features: WordSet
    written: Mapping[str, str]
    abbreviations: Mapping[str, str]
    ambiguous: Mapping[str, Mapping[str, Sense]]
    everyday: WordSet
    suffixes: WordSet
    lasting: WordSet


class Headings:
    def __init__(self, known: HeadingWords, words: Words, nouns: Nouns) -> None:
        self.known, self._words, self._nouns = known, words, nouns
        self.parse = cache(self._parse)

    def for_many(self, text: str) -> str:
        """A name that opens with a verb, as it follows a plural: "sleep", "work with"."""
        verb, space, rest = text.partition(" ")
        return self.known.irregular_verbs.get(verb, self._nouns.singular(verb)) + space + rest

    def _parse(self, text: str, type: SlotType, has_unit: bool) -> Heading:
        text = self._nouns.spelled(text)
        words = text.lower().split() or [""]
        if type is SlotType.BOOLEAN:
            if not self._is_feature(text, words):
                return Heading(text, Usage.FRAGMENT, None)
            return Heading(text, Usage.FEATURE, text if self._head(words) else None)
        spoken = self._spoken(text, type, has_unit)
        if not spoken and (usage := self._as_predicate(words)):
            noun = self.known.measured_by.get(text.lower()) if type in NUMERIC else None
            return Heading(text, usage, noun)
        if self._is_count(words, type) and not has_unit:
            return Heading(text, Usage.COUNT, spoken or self._named(self.known.counting, text))
        text = spoken or text
        if not (head := self._head(text.lower().split())):
            return Heading(text, Usage.FRAGMENT, None)
        is_plural = self._nouns.is_plural(head)
        if type in NUMERIC:
            is_amount = head in self.known.amounts and self._nouns.head(text) == text
            return Heading(text, Usage.AMOUNT if is_amount else Usage.LABEL, text)
        if (kind := self.known.kinds.get(type)) and not head.endswith(tuple(kind.heads)):
            if is_plural:  # one date has no plural, so the "ends" of "sale ends" is a verb
                return Heading(text, Usage.FRAGMENT, None)
            if not kind.named:
                return Heading(text, Usage.LABEL, text)
            text = self._named(kind.named, text)
        agrees = type is SlotType.TEXT or is_plural == (type is SlotType.LIST)
        return Heading(text, Usage.NOUN if agrees else Usage.LABEL, text)

    def _named(self, template: str, name: str) -> str:
        return self._nouns.fill(template, {"name": name})

    def _spoken(self, text: str, type: SlotType, has_unit: bool) -> str | None:
        """Another name for it, if that fits its values: "start" is no time where they are dates."""
        spoken = self._words.spoken_name(text)
        types = self.known.spoken_types.get(self._nouns.head(spoken).split(" ")[-1], {type})
        fits = type in types and not has_unit and self._nouns.knows(spoken)
        return self._nouns.spelled(spoken) if spoken != text and fits else None

    def _as_predicate(self, words: list[str]) -> Usage | None:
        first, *rest = words
        if len(rest) > 1 or not self.known.prepositions.issuperset(rest):
            return None
        if first in self.known.verbs:
            return Usage.VERB
        return Usage.RELATION if rest and self._is_adjective(first) else None

    def _is_count(self, words: list[str], type: SlotType) -> bool:
        is_word = words[0].isalpha() and any(each in self.known.vowels for each in words[0])
        is_bare = type in NUMERIC and self.known.complements.issuperset(words[1:2])
        is_many = self._nouns.main_word(words[0]) in self.known.counted
        is_noun = (is_many or self._nouns.is_plural(words[0])) and words[0] not in self.known.others
        return is_word and is_bare and is_noun

    def _head(self, words: list[str]) -> str | None:
        """The noun that a name is built on, if it is a noun phrase."""
        known = self.known
        end = next((at for at, word in enumerate(words) if word in known.complements), len(words))
        own = words[:end]
        if not own or words[-1] in known.prepositions or own[0] in known.verbs:
            return None
        is_phrase = not (known.prepositions | known.others).isdisjoint(own)
        head = self._nouns.main_word(" ".join(own))
        is_noun = head.isalpha() and len(head) > 1 and not self._is_adjective(head)
        return head if is_noun and not is_phrase and self._nouns.knows(" ".join(words)) else None

    def _is_adjective(self, word: str) -> bool:
        known = self.known
        has_ending = known.participle_ending.fullmatch(word) or known.adjective_ending.fullmatch(
            word
        )
        is_listed = word in known.participles or word in known.adjectives
        return is_listed or (bool(has_ending) and word not in known.adjective_exceptions)

    def _is_feature(self, text: str, words: list[str]) -> bool:
        """Whether the grammar that `feature_of` finds in a yes/no column's name is sure."""
        known, grammar, feature = self.known, self._words.features, self._words.feature_of(text)
        form = feature.form
        if form not in known.feature_forms or not self._nouns.knows(feature.text):
            return False
        if form == "verb" or (words[1:] and words[0] in grammar.have | grammar.be):
            return words[-1] not in known.prepositions
        if form == "noun":
            features = known.counted_features | known.uncounted_features
            return self._head(words) in features
        if not words[1:]:
            return True
        if not known.prepositions.isdisjoint(words[:-1]):  # "in stock", "good for groups"
            return words[0] in known.prepositions or self._is_adjective(words[0])
        return len(words) == 2 and words[1] in grammar.adjectives - known.states
