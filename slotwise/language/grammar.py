"""Finds the amounts, dates and times in a message, by the rules of a language."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache, partial
from operator import attrgetter
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.language import dates, numbers, times
from slotwise.language.chart import UNCLEAR, ChartParser, Constituent
from slotwise.language.dates import Frame
from slotwise.language.tokens import Token, tokenize
from slotwise.language.units import Units
from slotwise.values import NUMERIC, SlotType

_SHORTEST_MISSPELT = 6  # "match" is not March


class PhraseKind(StrEnum):
    MOMENT = "moment"  # a date with a time
    DATE = "date"
    TIME = "time"
    AMOUNT = "amount"
    POSITION = "position"  # in a list


# The kind of phrase that gives a value to each type of slot.
PHRASE_KINDS = {
    SlotType.DATE: PhraseKind.DATE,
    SlotType.TIME: PhraseKind.TIME,
    **dict.fromkeys(NUMERIC, PhraseKind.AMOUNT),
}

# The categories that every language's rules make. Of two phrases of one length, the earlier wins.
# A plural is a range, a choice or a change. A "Maybe" is one only where one is expected.
_PHRASES = {
    "Moment": PhraseKind.MOMENT,
    **dict.fromkeys(["Date", "Dates"], PhraseKind.DATE),
    **dict.fromkeys(["Time", "Times"], PhraseKind.TIME),
    **dict.fromkeys(["Amount", "Amounts"], PhraseKind.AMOUNT),
    "MaybeDate": PhraseKind.DATE,
    **dict.fromkeys(["MaybeTime", "MaybeTimes"], PhraseKind.TIME),
    "MaybeMoment": PhraseKind.MOMENT,
    "MaybeAmount": PhraseKind.AMOUNT,
    "MaybePosition": PhraseKind.POSITION,
}
_RANKS = {category: rank for rank, category in enumerate(_PHRASES)}
_ANY_DAY = Frame()

_OPERATIONS: Sequence[Any] = (*numbers.OPERATIONS, *dates.OPERATIONS, *times.OPERATIONS)
_OPERATIONS_ON_UNITS: Sequence[Any] = numbers.compound, dates.shift, dates.in_days, times.in_minutes


@dataclass(frozen=True, slots=True)
class Phrase:
    kind: PhraseKind
    start: int  # in code points
    end: int
    value: Any  # None if the words belong together but have no one meaning
    is_sure: bool  # "7pm" is surely a time; "7" and "the second" are one only where one is expected

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end

    def cuts(self, other: "Phrase") -> bool:
        has_all = self.start <= other.start and other.end <= self.end
        return self.overlaps(other.start, other.end) and not has_all


@dataclass(frozen=True)
class Phrases:
    grammar: "Grammar"
    tokens: Sequence[Token]
    candidates: Sequence[Phrase]  # longest first; they overlap

    @cached_property
    def phrases(self) -> list[Phrase]:
        """The longest sure phrases that do not overlap, from left to right."""
        return apart(each for each in self.candidates if each.is_sure)

    def touching(self, start: int, end: int) -> list[Phrase]:
        """Those of `phrases` that overlap these words."""
        first = bisect_right(self.phrases, start, key=attrgetter("end"))
        return self.phrases[first : bisect_left(self.phrases, end, key=attrgetter("start"))]

    def around(self, start: int, end: int, *kinds: PhraseKind) -> list[Phrase]:
        """The phrases that overlap these words, longest first, less those that split another."""
        return [
            each
            for each in self.candidates
            if each.start < end and start < each.end and each.kind in kinds
            if not any(
                each.cuts(other)
                for other in self.touching(each.start, each.end)
                if not each.is_sure or PhraseKind.AMOUNT not in (each.kind, other.kind)
            )
        ]

    def covers(self, phrase: Phrase, start: int, end: int) -> bool:
        """Whether nothing in these words, beside the phrase, could bear on its value."""
        inside = [token for token in self.tokens if start <= token.start < end]
        for token in self._telling(inside, phrase):
            if token.text in self.grammar.prepositions:
                continue
            if others := self.touching(token.start, token.end):
                is_harmless = others[0].kind is not phrase.kind
            elif not self.touching(phrase.start, phrase.end):
                is_harmless = False
            elif phrase.kind is PhraseKind.AMOUNT:
                is_harmless = token.text.isalpha()
            else:
                is_harmless = token.text in self.grammar.function_words
            if not is_harmless:
                return False
        return True

    def outside(self, phrase: Phrase) -> list[Token]:
        """The message's other words, less those that say nothing."""
        return self._telling(self.tokens, phrase)

    def _telling(self, tokens: Iterable[Token], phrase: Phrase) -> list[Token]:
        return [
            token
            for token in tokens
            if token.is_word and not phrase.overlaps(token.start, token.end)
            if token.text not in self.grammar.fillers
        ]


class Grammar:
    """`rules` are a language's files of rules: see `chart.py`."""

    def __init__(
        self, rules: Iterable[Mapping[str, Any]], units: Units, function_words: frozenset[str]
    ) -> None:
        data = {key: value for each in rules for key, value in each.items()}
        categories = {key: value for key, value in data.items() if key[0].isupper()}
        operations = {each.__name__: each for each in _OPERATIONS}
        operations |= {each.__name__: partial(each, units) for each in _OPERATIONS_ON_UNITS}
        self._parser = ChartParser(categories, operations)
        self.function_words = function_words
        self._features_as: Mapping[str, str] = data.get("features_as", {})
        self.courtesies = frozenset(data["courtesies"].split())
        self.fillers = self.courtesies.union(data["fillers"].split())
        self.prepositions = frozenset(data["prepositions"].split())
        for category, words in data["nouns"].items():
            for word in words.split():
                self._parser.add_words(word, category, word)
        for word in (each for each in units.by_spelling if each not in data["not_units"]):
            self._parser.add_words(word, "Currency" if units.is_currency(word) else "Unit", word)
        spelt = (key.split("|") for each in data["misspelt"] for key in categories[each])
        self._long_names = [name for name, *_ in spelt if len(name) >= _SHORTEST_MISSPELT]
        self._words = {
            words[0] for each in self._parser.words.values() for words in each if not words[1:]
        }
        self.parse = lru_cache(maxsize=256)(self._parse)  # each span of a message asks again

    def read(self, text: str, kind: PhraseKind, frame: Frame = _ANY_DAY) -> Any:
        """The value of a text that is one phrase of this kind, or else None."""
        parse = self.parse(text, frame)
        kinds = (kind, PhraseKind.MOMENT) if kind in (PhraseKind.DATE, PhraseKind.TIME) else (kind,)
        phrase = next(iter(parse.around(0, len(text), *kinds)), None)
        if not (phrase and parse.covers(phrase, 0, len(text))):
            return None
        if phrase.value and phrase.kind is not kind:
            return phrase.value.day if kind is PhraseKind.DATE else phrase.value.time
        return phrase.value

    @lru_cache(maxsize=65_536)
    def alone(self, word: str, kind: PhraseKind) -> Any:
        """The value of one word, as the networks' features take it."""
        return self.read(self._features_as.get(word, word), kind)

    def number(self, word: str) -> int | float | None:
        amount = self.alone(word, PhraseKind.AMOUNT)
        return amount.value if isinstance(amount, numbers.Amount) else None

    @lru_cache(maxsize=65_536)
    def in_figures(self, word: str) -> str:
        """ "Three" and "3.0" are both "3". Any other word stays as it is."""
        return word if (number := self.number(word)) is None else f"{number:g}"

    def _parse(self, text: str, frame: Frame = _ANY_DAY) -> Phrases:
        tokens = [token._replace(text=self._mended(token.text)) for token in tokenize(text)]
        nouns = {
            index: Constituent("Noun", index + 1, word)
            for index, (word, _, _) in enumerate(tokens)
            if word.isalpha() and word not in self._words and word not in self.function_words
        }
        found = [
            (start - part.end, part.value is UNCLEAR, _RANKS[part.symbol], -start, part)
            for start, parts in enumerate(self._parser.parse(text, tokens, nouns, frame))
            for part in parts
            if part.symbol in _PHRASES
        ]
        candidates = [
            Phrase(
                _PHRASES[part.symbol],
                tokens[-start].start,
                tokens[part.end - 1].end,
                None if is_unclear else part.value,
                is_sure=not part.symbol.startswith("Maybe"),
            )
            for _, is_unclear, _, start, part in sorted(found)
        ]
        return Phrases(self, tokens, candidates)

    def _mended(self, word: str) -> str:
        """The name of a month or a day, for a word that is one slip from it."""
        if word in self._words or len(word) < _SHORTEST_MISSPELT - 1 or not word.isalpha():
            return word
        near = process.extractOne(word, self._long_names, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near else word


def apart(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Each phrase that overlaps none before it, from left to right."""
    kept, taken = [], set[int]()
    for phrase in phrases:
        if taken.isdisjoint(places := range(phrase.start, phrase.end)):
            kept.append(phrase)
            taken.update(places)
    return sorted(kept, key=lambda phrase: phrase.start)
