"""The pieces that the bot's sentences are built from."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from slotwise.language.data import LanguageData, WordList, WordSet


class PhraseWords(LanguageData):
    yes: str
    no: str
    conjunction: str
    disjunction: str
    neither: str
    joints: Mapping[str, Mapping[re.Pattern[str], str]]
    question_marks: str
    having: str
    lacking: str
    relative: str
    aside: tuple[str, str, str]
    marks: str
    templates: Mapping[str, str]
    errands: Mapping[str, Sequence[str]]
    agreeing: Mapping[str, tuple[str, str]]
    features: Mapping[str, Mapping[str, str]]
    bounds: Mapping[str, Mapping[str, str]]
    types: Mapping[str, str]
    samples: Mapping[str, Sequence[str]]
    running_on: WordSet
    common_places: WordSet

    def all_of(self, items: Iterable[str]) -> str:
        """ "a", "a and b", "a, b and c"."""
        return self._listing(items, self.conjunction)

    def any_of(self, items: Iterable[str]) -> str:
        return self._listing(items, self.disjunction)

    def none_of(self, items: Iterable[str]) -> str:
        return self._listing(items, self.neither)

    def figures(self, number: float, format: str = ",") -> str:
        return f"{number:{format}}".translate(str.maketrans(",.", self.marks))

    def _listing(self, items: Iterable[str], joint: str) -> str:
        *others, last = list(items) or [""]
        changes = self.joints.get(joint, {}).items()
        joint = next((changed for before, changed in changes if before.match(last)), joint)
        return f"{', '.join(others)} {joint} {last}" if others else last


class DateWords(LanguageData):
    month_numbers: Mapping[str, int]  # by each spelling, in lower case
    weekday_numbers: Mapping[str, int]
    months: WordList
    weekdays: WordList
    fillers: WordSet
    plain: str
    with_weekday: str
    days: Mapping[int, str] = {}  # of the month, where the figure alone will not do: French "1er"

    def text(self, day: date, *, weekday: bool = False) -> str:
        return (self.with_weekday if weekday else self.plain).format(**self.parts(day))

    def parts(self, day: date) -> dict[str, str]:
        return {
            "weekday": self.weekdays[day.weekday()],
            "day": self.days.get(day.day, str(day.day)),
            "month": self.months[day.month - 1],
            "year": str(day.year),
        }


class GeneratorWords(LanguageData):
    """What the learned generator is taught from, and checked by."""

    lines: Mapping[str, Sequence[str]]
    clauses: Mapping[str, Sequence[str]]
    negations: WordSet
    negative_endings: WordList
    indifference: WordSet
    breaks: WordSet
    numbers: WordSet

    def is_negation(self, word: str) -> bool:
        return word in self.negations or word.endswith(self.negative_endings)
