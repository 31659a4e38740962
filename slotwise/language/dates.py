"""The arithmetic of the calendar, which a grammar's rules call on. Weeks begin on Monday.

What a locale says of the order of day and month comes from the Unicode CLDR.
"""

from calendar import SATURDAY, monthrange
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from dateutil.relativedelta import relativedelta

from slotwise.language.numbers import Amount, Between
from slotwise.language.units import Units

_LEAP_YEAR_GAP = 8
_MONTHS_WITHOUT_A_DAY = 2  # in a row, at most

_NOWHERE = (None, "001", "ZZ")  # CLDR's codes for the world, and for no known country


@dataclass(frozen=True, slots=True)
class Frame:
    """What a date is read against."""

    today: date = date(2030, 1, 1)
    future: bool = True  # a date with no year is the next such date, or else the latest
    day_first: bool | None = None  # in 02/07; None if it is not known
    held: date | None = None  # the date that a bare weekday or day of the month corrects


@dataclass(frozen=True, slots=True)
class Period:
    first: date
    last: date  # the same, for a single day


@dataclass(frozen=True, slots=True)
class Written:
    """A date with only the fields that were said."""

    day: int | None = None
    month: int | None = None
    year: int | None = None
    weekday: int | None = None  # Monday is 0


def written(known: Written | None = None, **fields: Amount | str | None) -> Written:
    given = {name: int(value) for name, value in fields.items() if value is not None}
    return replace(known or Written(), **given)


def in_figures(one: str, other: str, year: str | None, now: Frame) -> Written:
    """Day and month in the frame's order, unless only the other order makes a date."""
    month, day = sorted((int(one), int(other)))
    if month != day <= 12:
        if now.day_first is None:
            raise ValueError("either could be the month")
        day, month = (int(one), int(other)) if now.day_first else (int(other), int(one))
    return Written(day, month, full_year(year, now) if year else None)


def full_year(digits: str, now: Frame) -> int:
    latest = now.today.year + (50 if now.future else 10)
    return int(digits) if len(digits) > 2 else latest - (latest - int(digits)) % 100


def resolve(said: Written, now: Frame) -> Period:
    """The nearest day or month that fits. A weekday that disagrees with its date is unclear."""
    if said.weekday is not None and said.day is None:
        return _single(_corrected(said.weekday, now) or coming(said.weekday, now).first)
    for period in _fitting(said, now):
        if said.weekday in (None, period.first.weekday()):
            return period
    raise ValueError("the calendar has no such date")


def coming(weekday: Amount | int, now: Frame) -> Period:
    ahead = (int(weekday) - now.today.weekday()) % 7
    return _single(now.today + timedelta(ahead if now.future or not ahead else ahead - 7))


def beyond(said: Written, step: Amount, now: Frame) -> Period:
    """The first such weekday or month after the present one, or the last before it."""
    present = calendar("month" if said.month else "day", 0, now)
    edge = present.last if int(step) > 0 else present.first
    return resolve(said, Frame(edge + timedelta(int(step)), future=int(step) > 0))


def calendar(unit: str, step: Amount | int, now: Frame) -> Period:
    """The day, week, month or year that is `step` from the present one."""
    day = now.today + _delta(unit, int(step))
    if unit == "week":
        return Period(day - timedelta(day.weekday()), day + timedelta(6 - day.weekday()))
    return {"day": _single(day), "month": _month_of(day), "year": years(day.year)}[unit]


def years(first: Amount | int, count: Amount | int = 1) -> Period:
    return Period(date(int(first), 1, 1), date(int(first) + int(count) - 1, 12, 31))


def decade(digits: Amount | str, now: Frame) -> Period:
    first, year = int(digits), now.today.year
    return years(first if first >= 100 else year - (year - first) % 100, 10)


def weekend(week: Period) -> Period:
    return Period(week.first + timedelta(SATURDAY), week.last)


def third_of(month: Period, index: Amount) -> Period:
    first = month.first + timedelta(10 * int(index))
    return Period(first, month.last if int(index) == 2 else first + timedelta(9))


def following(period: Period, step: Amount) -> Period:
    """The seven days after a period, or with a `step` of -1 those before it."""
    first = period.last + timedelta(1) if int(step) > 0 else period.first - timedelta(7)
    return Period(first, first + timedelta(6))


def inside(said: Written, period: Period, nth: Amount | int = 1) -> Period:
    """A day or month of a period: its Friday, its 20th, or with `nth` -1 its last Friday."""
    forward, skipped = int(nth) > 0, timedelta(weeks=abs(int(nth)) - 1)
    start = period.first + skipped if forward else period.last - skipped
    found = resolve(said, Frame(start, future=forward))
    if not period.first <= found.first <= period.last:
        raise ValueError("the period has no such day")
    return found


def shift(units: Units, period: Period, by: Amount) -> Period:
    delta = _delta(units.canonical(by.unit) or "", int(by))
    if period == _month_of(period.first) and not delta.days:
        return _month_of(period.first + delta)
    return Period(period.first + delta, period.last + delta)


def in_days(units: Units, amount: Amount) -> Amount | None:
    """The amount, if it is a stretch of the calendar."""
    return amount if units.canonical(amount.unit) in ("day", "week", "month", "year") else None


def dates(first: Written | Period, last: Written, now: Frame) -> Between:
    """An end that lacks its year or month counts from the end that has it."""
    if isinstance(first, Written):
        if (last.year and not first.year) or (last.month and first.day and not first.month):
            end = resolve(last, now)
            return Between(resolve(first, Frame(end.last, future=False)), end)
        first = resolve(first, replace(now, held=None))
    is_weekday = last.day is None and last.month is None  # Friday to Friday is a week
    return Between(first, resolve(last, Frame(first.first + timedelta(is_weekday))))


def _corrected(weekday: int, now: Frame) -> date | None:
    """That day in the week of the held date; but from a weekend, Monday is the one just after."""
    if not now.held:
        return None
    ahead = weekday - now.held.weekday()
    day = now.held + timedelta(ahead + 7 if ahead + 7 <= 2 else ahead)
    return day if _leans(_single(day), now) else None


def _fitting(said: Written, now: Frame) -> Iterator[Period]:
    if said.year is not None:
        yield _period(said.year, said.month or 0, said.day)
        return
    if now.held and said.month is None:
        with suppress(ValueError):
            if _leans(period := _period(now.held.year, now.held.month, said.day), now):
                yield period
    unit, tries = (
        ("month", _MONTHS_WITHOUT_A_DAY) if said.month is None else ("year", _LEAP_YEAR_GAP)
    )
    for step in range(tries + 1):
        near = now.today + _delta(unit, step if now.future else -step)
        with suppress(ValueError):
            month = near.month if said.month is None else said.month
            if _leans(period := _period(near.year, month, said.day), now):
                yield period
                return


def _leans(period: Period, now: Frame) -> bool:
    return period.last >= now.today if now.future else period.first <= now.today


def _delta(unit: str, count: int) -> relativedelta:
    fields: dict[str, Any] = {f"{unit}s": count}
    return relativedelta(**fields)


def _period(year: int, month: int, day: int | None) -> Period:
    return _month_of(date(year, month, 1)) if day is None else _single(date(year, month, day))


def _single(day: date) -> Period:
    return Period(day, day)


def _month_of(day: date) -> Period:
    return Period(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))


OPERATIONS = (
    *(written, in_figures, full_year, resolve, coming, beyond, calendar, years, decade),
    *(weekend, third_of, following, inside, dates),
)


def is_locale(name: str) -> bool:
    return _locale(name) is not None


def locale_of_zone(zone: str) -> str | None:
    """The main locale of a time zone's country. UTC has none."""
    territories, aliases = get_global("zone_territories"), get_global("zone_aliases")
    territory = territories.get(zone) or territories.get(aliases.get(zone, ""))
    locale = _locale(f"und_{territory}") if territory not in _NOWHERE else None
    return str(locale) if locale else None


@cache
def is_day_first(name: str | None) -> bool | None:
    """Whether 02/07 is the second of July. None if there is no locale to tell."""
    if not (locale := _locale(name or "")):
        return None
    pattern: str = locale.date_formats["short"].pattern
    return pattern.index("d") < pattern.index("M")


def _locale(name: str) -> Locale | None:
    with suppress(ValueError, UnknownLocaleError):
        return Locale.parse(name.replace("-", "_"))
    return None
