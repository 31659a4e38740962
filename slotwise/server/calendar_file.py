"""A booking as an iCalendar file."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta

from icalendar import Calendar, Event

from slotwise.dialog.schema import Slot
from slotwise.runtime.bot import Bot
from slotwise.values import Cell, SlotType

USUAL_LENGTH = timedelta(hours=1)

_LENGTHS = {"min": timedelta(minutes=1), "h": timedelta(hours=1)}

Facts = Sequence[tuple[Slot, Cell]]


def calendar_file(
    bot: Bot, facts: Facts, nights: Cell, now: datetime, *, uid: str, title: str, description: str
) -> str | None:
    """It begins at the first date and time among the facts. None if that day is not to come."""
    try:
        span = _span(bot, facts, nights, now.date())
    except OverflowError:  # it ends after the year 9999
        return None
    if not span:
        return None
    event, calendar = Event(), Calendar()
    event.add("uid", uid)
    event.add("dtstamp", now.astimezone(UTC))
    event.add("dtstart", span[0])
    event.add("dtend", span[1])
    event.add("summary", title)
    event.add("description", description)
    calendar.add("prodid", "-//Slotwise//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical()).decode()


def _span(bot: Bot, facts: Facts, nights: Cell, today: date) -> tuple[date, date] | None:
    days, times = (
        [str(cell) for slot, cell in facts if slot.type is kind and slot.holds(cell)]
        for kind in (SlotType.DATE, SlotType.TIME)
    )
    if not days or (first := date.fromisoformat(days[0])) < today:
        return None
    last = max(map(date.fromisoformat, days[:2]))
    if isinstance(nights, int | float):
        last = first + timedelta(max(nights, 0))
    if last > first or not times:
        return first, last + timedelta(1)  # the end of whole days is exclusive
    hours, minutes = map(int, times[0].split(":")[:2])  # it may be 24:00
    local = datetime.combine(first, time()) + timedelta(hours=hours, minutes=minutes)
    start = bot.local_time(local).astimezone(UTC)
    return start, start + _length(bot, facts)


def _length(bot: Bot, facts: Facts) -> timedelta:
    for slot, cell in facts:
        unit = _LENGTHS.get(bot.schema.language.units.canonical(slot.unit or "") or "")
        if unit and isinstance(cell, int | float) and cell > 0:
            return unit * cell
    return USUAL_LENGTH
