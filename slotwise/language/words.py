"""General knowledge of words: their endings, and which mean the same."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal

from slotwise.language.data import LanguageData, PhraseList, WordList, WordSet
from slotwise.language.tokens import words_in
from slotwise.values import Value

_SENTENCE_END = re.compile(r"(?<!\w)(?P<word>\w*)[.!?][\"'”’)]?\s+")


@dataclass(frozen=True)
class Feature:
    """The grammar of a yes/no column's name: a thing has parking, is vegan, or takes cards."""

    form: Literal["noun", "adjective", "verb"]
    text: str  # "pets allowed", "for business", "takes cards"
    core: str  # "pets", "business", "cards"
    infinitive: str  # "take cards"


class FeatureWords(LanguageData):
    have: WordSet
    be: WordSet
    leading: WordSet
    adjectives: WordSet
    endings: WordList
    padding: WordSet
    verbs: Mapping[str, str]


class Words(LanguageData):
    endings: tuple[tuple[str, str], ...]
    suffixes: WordList
    function_words: WordSet
    question_words: WordSet
    seeking_words: WordSet
    plural_signs: WordSet
    singular_signs: WordSet
    abbreviations: WordSet
    disjunctions: WordSet
    negators: WordSet
    denials: WordSet
    conditionals: WordSet
    negative_prefixes: WordList
    additives: WordSet
    ends: tuple[tuple[str, str], ...]
    conjunctions: WordSet
    linking_words: WordSet
    degrees: tuple[tuple[str, str], ...]
    vague_words: WordSet
    spoken_names: Mapping[str, str]
    features: FeatureWords
    scales: tuple[PhraseList, ...]
    value_synonyms: tuple[PhraseList, ...]
    column_synonyms: tuple[PhraseList, ...]
    verb_synonyms: tuple[PhraseList, ...]
    noun_synonyms: tuple[PhraseList, ...]

    @lru_cache(maxsize=65_536)
    def stem(self, word: str) -> str:
        """A key that a word shares with its plural and its other endings."""
        for ending, replacement in self.endings:
            if word.endswith(ending) and len(word) - len(ending) >= 3:
                return word.removesuffix(ending) + replacement
        return word

    @lru_cache(maxsize=65_536)
    def root(self, word: str) -> str:
        """A looser key than the stem, which "cookery" shares with "cooking"."""
        for suffix in self.suffixes:
            if word.endswith(suffix) and len(word) - len(suffix) >= 4:
                return word.removesuffix(suffix)
        return self.stem(word)

    def comparative(self, superlative: str) -> str | None:
        """ "Cheaper" for "cheapest". A word such as "first" has none."""
        changed = (re.sub(pattern, to, superlative) for pattern, to in self.degrees)
        return next((each for each in changed if each != superlative), None)

    def stems(self, text: str) -> set[str]:
        return set(map(self.stem, words_in(text)))

    def loose_key(self, text: str) -> str:
        """A key that "guest houses", "guest-house" and "guesthouse" share."""
        return self.stem("".join(words_in(text)))

    def telling(self, text: str) -> list[str]:
        """Its words, less the function words."""
        return [word for word in words_in(text) if word not in self.function_words]

    def sentences(self, text: str) -> list[str]:
        """Each as it is written. A full stop after an initial or an abbreviation ends none."""
        ends = [
            found.end()
            for found in _SENTENCE_END.finditer(text)
            if found["word"].lower() not in self.abbreviations
            if not (len(found["word"]) == 1 and found["word"].isupper())
            if not text[found.end() : found.end() + 1].islower()
        ]
        parts = (text[start:end].strip() for start, end in pairwise([0, *ends, len(text)]))
        return [part for part in parts if part]

    def is_question(self, text: str) -> bool:
        clauses = (clause for each in self.sentences(text) for clause in each.split(","))
        openings = (word for clause in clauses for word in words_in(clause)[:1])
        return "?" in text or not self.question_words.isdisjoint(openings)

    def synonyms(self, value: str) -> list[str]:
        """The words that mean the same as `value`, itself among them if there are any."""
        return self._synonyms.get(self.loose_key(value), [])

    def other_names(self, name: str) -> tuple[str, ...]:
        """Other words for a column's name: "internet" is also "wifi"."""
        return self._other_names.get(name.lower(), ())

    def spoken_name(self, about: str) -> str:
        """A slot's name as a noun: "leave at" is a "departure time"."""
        return self.spoken_names.get(about.lower(), about)

    def ends_of(self, about: str) -> tuple[str, ...]:
        """Of "min age" or "max age", both."""
        first, _, rest = about.partition(" ")
        return next((tuple(f"{e} {rest}" for e in pair) for pair in self.ends if first in pair), ())

    def order_of(self, values: Iterable[Value]) -> tuple[Value, ...]:
        """The values from lowest to highest if they all lie on a known scale, or else nothing."""
        meanings = {text: {text.lower(), *self.synonyms(text)} for text in map(str, values)}
        for steps in self.scales:
            ranks = {
                value: rank
                for value, words in meanings.items()
                for rank, step in enumerate(steps)
                if step in words
            }
            if len(ranks) == len(meanings) > 1:
                return tuple(sorted(ranks, key=ranks.__getitem__))
        return ()

    @lru_cache(maxsize=1024)
    def feature_of(self, about: str) -> Feature:
        grammar, words = self.features, about.rstrip("?").split() or [about]
        first, last = words[0].lower(), words[-1].lower()
        form: Literal["noun", "adjective", "verb"] = "noun"
        if first in grammar.have and len(words) > 1:
            words = words[1:]
        elif first in grammar.be and len(words) > 1:
            form, words = "adjective", words[1:]
        elif first in grammar.verbs:
            form = "verb"
        elif (
            first in grammar.leading
            or last in grammar.adjectives
            or (len(words) == 1 and last.endswith(grammar.endings))
        ):
            form = "adjective"
        core = [word for word in words if word.lower() not in {*grammar.padding, *grammar.verbs}]
        infinitive = [grammar.verbs.get(words[0], words[0]), *words[1:]]
        return Feature(form, " ".join(words), " ".join(core or words), " ".join(infinitive))

    @cached_property
    def _synonyms(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for group in self.value_synonyms:
            for word in group:
                groups.setdefault(self.loose_key(word), []).extend(group)
        return groups

    @cached_property
    def _other_names(self) -> dict[str, tuple[str, ...]]:
        return {word: group for group in self.column_synonyms for word in group}
