"""The arithmetic of the clock, which a grammar's rules call on. Times are in minutes."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from itertools import product
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from slotwise.language.dates import Period
from slotwise.language.numbers import Alternatives, Amount, Between
from slotwise.language.units import Units

HOUR = 60
DAY = 24 * HOUR
DAWN = 5 * HOUR  # until then, it is still the night of the day before

_DIAL = 12 * HOUR
_LIKELIER_HALF = 8 * HOUR  # with no other clue, a time falls in the twelve hours from this one


@dataclass(frozen=True, slots=True)
class Clock:
    """A time of day. "7:30" has two readings, and "1 at night" is past the end of its day."""

    readings: tuple[int, ...]  # likeliest first
    zone: tzinfo | None = None

    def instants(self, day: date, now: datetime) -> list[datetime]:
        """Each reading on that day, in the zone of `now`."""
        is_still_night = day == now.date() and now.hour * HOUR < DAWN and not self.zone
        midnight = datetime.combine(day, time(), self.zone or now.tzinfo)
        found = [midnight + timedelta(minutes=each) for each in self.readings]
        if is_still_night and self.readings[0] >= DAY and found[0] - timedelta(1) >= now:
            return [found[0] - timedelta(1)]
        return [each.astimezone(now.tzinfo) if self.zone else each for each in found]


@dataclass(frozen=True, slots=True)
class Daypart:
    first: str
    last: str
    half: Amount  # the hour that opens the twelve in which a time of this part falls


@dataclass(frozen=True, slots=True)
class Moment:
    """A date and a time that were said together."""

    day: Any
    time: Any


def dial(hour: Amount | str, minute: Amount | str | None = None) -> Clock:
    """From 1 to 12, an hour may be of either half of the day, unless it has a leading zero."""
    minutes = int(hour) * HOUR + int(minute or 0)
    if minutes > DAY or int(minute or 0) >= HOUR:
        raise ValueError("the clock has no such time")
    if not 1 <= int(hour) <= 12 or (isinstance(hour, str) and hour.startswith("0")):
        return Clock((minutes,))
    likelier = _from(minutes, _LIKELIER_HALF)
    return Clock((likelier, (likelier + _DIAL) % DAY))


def half(clock: Clock, hour: Amount) -> Clock:
    """The reading in the twelve hours from `hour`."""
    reading = _from(clock.readings[0], int(hour) * HOUR)
    if all((reading - each) % DAY for each in clock.readings):
        raise ValueError("the time is in the other half of the day")
    return replace(clock, readings=(reading,))


def past(clock: Clock, minutes: Amount) -> Clock:
    moved = [each + int(minutes) for each in clock.readings]
    if len(moved) == 1:
        return replace(clock, readings=(moved[0] + DAY if moved[0] < 0 else moved[0],))
    likelier = _from(moved[0], _LIKELIER_HALF)
    return replace(clock, readings=(likelier, (likelier + _DIAL) % DAY))


def during(said: Any, part: Daypart) -> Any:
    """A time in a part of the day. "1am" in the evening is after that day's midnight."""
    if isinstance(said, Between | Alternatives):
        return type(said)(during(said.first, part), during(said.last, part))
    if not isinstance(said, Clock):
        return said
    if len(said.readings) > 1:
        return half(said, part.half)
    is_late = said.readings[0] < DAWN and int(part.half) * HOUR > _DIAL
    return replace(said, readings=(said.readings[0] + DAY,)) if is_late else said


def at(day: Period | Moment, said: Any) -> Moment:
    return Moment(day.day, during(said, day.time)) if isinstance(day, Moment) else Moment(day, said)


def times(first: Clock, last: Clock) -> Between:
    """The readings that make the shortest range, as in "7 to 9pm" and "9 to 5"."""
    pairs = product(first.readings, last.readings)
    start, end = min(pairs, key=lambda pair: (pair[1] - pair[0] - 1) % DAY)
    return Between(Clock((start,), first.zone or last.zone), Clock((end,), last.zone or first.zone))


def near(clock: Clock, other: Clock) -> Clock:
    """The reading that is nearest to another time: the 8 of "8 or 7pm"."""
    reading = min(clock.readings, key=lambda each: abs(each - other.readings[0]))
    return Clock((reading,), clock.zone or other.zone)


def in_minutes(units: Units, amount: Amount) -> Amount | None:
    """The amount, if it is a stretch of the clock."""
    minutes = units.convert(amount.value, amount.unit, "min")
    return amount if minutes and minutes < DAY else None


def zone(*place: str | None) -> tzinfo | None:
    """By its IANA name, or by its city."""
    name = "_".join(filter(None, place)).lower()
    return ZoneInfo(_zones()[name]) if name in _zones() else None


def offset(hours: Amount) -> tzinfo:
    return timezone(timedelta(hours=hours.value))


def zoned(clock: Clock, zone: tzinfo) -> Clock:
    return replace(clock, zone=zone)


def _from(minutes: int, start: int) -> int:
    return start + (minutes - start) % _DIAL


@cache
def _zones() -> dict[str, str]:
    names = sorted(name for name in available_timezones() if "/" in name)
    return {key.lower(): name for name in names for key in (name, name.rpartition("/")[2])}


OPERATIONS = (
    *(dial, half, past, during, at, times, near),
    *(zone, offset, zoned, Daypart, Alternatives),
)
