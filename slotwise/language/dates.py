"""Days and longer periods, read from a span that is known to hold one."""

import re
from calendar import SATURDAY, monthrange
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Any

from dateutil.relativedelta import relativedelta
from rapidfuzz.distance import OSA

from slotwise.language.data import load
from slotwise.language.rewriting import form, rewrite

_SHORTEST_MISSPELT = 6  # "match" is not March
_LEAP_YEAR_GAP = 8


@dataclass(frozen=True, slots=True)
class Period:
    first: date
    last: date  # the same, for a single day


def parse_period(text: str, today: date, *, future: bool = True) -> Period | None:
    """The day or period that `text` names, or None if it names none or could name two.

    Weeks begin on Monday. "Friday" and "this Friday" are the coming one, which may be today.
    "Next Friday" is the Friday of next week, and "last Friday" the latest one before today.
    A date with no year is the next such date, today included; or the latest, if not `future`.
    """
    words = [_spelt_out(word) for word in rewrite(text, "dates").split()]
    return _Reader(today, future).read(" ".join(words))


@dataclass(frozen=True)
class _Reader:
    """Has a method for each form in the data file, which takes that form's groups."""

    today: date
    future: bool

    def read(self, text: str) -> Period | None:
        readers: dict[str, Callable[..., Period | None]] = {
            "named_day": self._named_day,
            "weekday": self._weekday,
            "weekday_of_week": self._weekday_of_week,
            "calendar_unit": self._calendar_unit,
            "shifted": self._shifted,
            "with_weekday": self._with_weekday,
            "year": self._year,
            "decade": self._decade,
            "month": self._month,
            "day_month": self._day,
            "month_day": self._day,
            "day_of_month": self._day_of_month,
            "iso": self._iso,
            "numeric": self._numeric,
        }
        for name, reader in readers.items():
            if found := form("dates", name).fullmatch(text):
                # The word is no month or weekday, or the calendar has no such date.
                with suppress(ValueError, OverflowError):
                    if period := reader(**found.groupdict()):
                        return period
        return None

    def _named_day(self, day: str) -> Period | None:
        ahead = load("dates")["days"].get(day)
        return None if ahead is None else _single(self.today + timedelta(ahead))

    def _weekday(self, step: str | None, weekday: str) -> Period:
        ahead = (_index("weekdays", weekday) - self.today.weekday()) % 7
        if step and _steps(step) > 0:
            return self._weekday_of_week(weekday, step)
        if _steps(step) < 0 or (ahead and not self.future):
            ahead -= 7
        return _single(self.today + timedelta(ahead))

    def _weekday_of_week(self, weekday: str, step: str) -> Period:
        return _single(self._monday(_steps(step)) + timedelta(_index("weekdays", weekday)))

    def _calendar_unit(self, step: str | None, unit: str) -> Period | None:
        steps, monday = _steps(step), self._monday(_steps(step))
        match load("dates")["units"][unit]:
            case "weekends":
                return Period(monday + timedelta(SATURDAY), monday + timedelta(6))
            case "weeks" if step:
                return Period(monday, monday + timedelta(6))
            case "months" if step:
                return _month_of(self.today + relativedelta(months=steps))
            case "years" if step:
                return _years(self.today.year + steps)
        return None

    def _shifted(self, count: str, unit: str, back: str | None, anchor: str) -> Period | None:
        if not (period := self.read(anchor)):
            return None
        amount: dict[str, Any] = {load("dates")["units"][unit]: int(count) * (-1 if back else 1)}
        shift = relativedelta(**amount)
        if period == _month_of(period.first) and not shift.days:
            return _month_of(period.first + shift)
        return Period(period.first + shift, period.last + shift)

    def _with_weekday(self, weekday: str, date: str) -> Period | None:
        """A weekday that disagrees with its date leaves it unknown which of them is meant."""
        wanted, period = _index("weekdays", weekday), self.read(date)
        agrees = period and period.first == period.last and period.first.weekday() == wanted
        return period if agrees else None

    def _year(self, year: str) -> Period:
        return _years(self._full_year(year))

    def _decade(self, decade: str) -> Period:
        first = int(decade)
        if first < 100:
            first = self.today.year - (self.today.year - first) % 100
        return _years(first, count=10)

    def _month(self, step: str | None, month: str, year: str | None) -> Period:
        number = _index("months", month) + 1
        if year:
            return _month_of(date(self._full_year(year), number, 1))
        ahead = (number - self.today.month) % 12
        if _steps(step) > 0:
            ahead = ahead or 12
        elif _steps(step) < 0 or (ahead and not self.future):
            ahead -= 12
        return _month_of(self.today + relativedelta(months=ahead))

    def _day(self, day: str, month: str | None, year: str | None) -> Period | None:
        if month:
            return self._date(int(day), _index("months", month) + 1, year)
        months = (self.today + relativedelta(months=step) for step in self._leaning(3))
        return self._nearest((each.year, each.month, int(day)) for each in months)

    def _day_of_month(self, day: str, step: str) -> Period:
        return _single((self.today + relativedelta(months=_steps(step))).replace(day=int(day)))

    def _iso(self, year: str, month: str, day: str | None) -> Period:
        first = date(int(year), int(month), int(day or 1))
        return _single(first) if day else _month_of(first)

    def _numeric(self, one: str, other: str, year: str | None) -> Period | None:
        month, day = sorted((int(one), int(other)))
        return self._date(day, month, year) if day > 12 or day == month else None

    def _date(self, day: int, month: int, year: str | None) -> Period | None:
        if year:
            return _single(date(self._full_year(year), month, day))
        years = (self.today.year + step for step in self._leaning(_LEAP_YEAR_GAP + 1))
        return self._nearest((each, month, day) for each in years)

    def _nearest(self, candidates: Iterable[tuple[int, int, int]]) -> Period | None:
        for candidate in candidates:
            with suppress(ValueError):
                day = date(*candidate)
                if day == self.today or (day > self.today) == self.future:
                    return _single(day)
        return None

    def _leaning(self, count: int) -> range:
        return range(count) if self.future else range(0, -count, -1)

    def _monday(self, weeks: int) -> date:
        return self.today + timedelta(weeks=weeks, days=-self.today.weekday())

    def _full_year(self, year: str) -> int:
        digits = year.lstrip("'")
        if len(digits) > 2:
            return int(digits)
        latest = self.today.year + (50 if self.future else 10)
        return latest - (latest - int(digits)) % 100


def _single(day: date) -> Period:
    return Period(day, day)


def _month_of(day: date) -> Period:
    return Period(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))


def _years(first: int, count: int = 1) -> Period:
    return Period(date(first, 1, 1), date(first + count - 1, 12, 31))


def _steps(step: str | None) -> int:
    return int(load("dates")["steps"].get(step, 0))


def _index(kind: str, name: str) -> int:
    return list(load("dates")[kind]).index(name)


def _spelt_out(word: str) -> str:
    """The full name of a month or day that is abbreviated or has a letter wrong."""
    names = _names()
    if word in names or not re.fullmatch(r"[a-z]{5,}", word):
        return names.get(word, word)
    long_names = (name for name in names.values() if len(name) >= _SHORTEST_MISSPELT)
    return next((name for name in long_names if OSA.distance(word, name) == 1), word)


@cache
def _names() -> dict[str, str]:
    words = load("dates")
    spellings = words["weekdays"] | words["months"] | {day: [] for day in words["days"]}
    return {word: name for name, others in spellings.items() for word in (name, *others)}
