"""The answers that a form's question would accept just now, to suggest to the user."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from slotwise.dialog.forms import day_of, filled
from slotwise.dialog.schema import Form, Slot, Task
from slotwise.dialog.state import State
from slotwise.values import TODAY, SlotType

NEAR_DAYS = 4

_WAKING = 9 * 60, 21 * 60  # in minutes, as the steps are
_STEPS = 30, 60, 120, 180, 240
_LAST_MINUTE = "23:59"


def as_it_stands(task: Task, slot: Slot, state: State) -> Slot:
    """With its lower bound raised by the other answers: to later today, or to after arriving."""
    if not isinstance(task, Form):
        return slot
    values, day = filled(task, state), day_of(task, slot)
    if day and day.min == TODAY and values.get(day.name) == state.clock.date().isoformat():
        now = f"{state.clock:%H:%M}"
        last = max(now, str(slot.max or _LAST_MINUTE))
        soon = min(_written(_rounded_up(_minutes(now) + 1)), last)
        return replace(slot, min=max(soon, str(slot.min or "")))
    during = task.capacity.during if task.capacity else ()
    if slot.type is SlotType.DATE and during[1:] == (slot.name,):
        first = values.get(during[0])
        if slot.holds(first) and first != date.max.isoformat():
            after = (date.fromisoformat(str(first)) + timedelta(1)).isoformat()
            return replace(slot, min=max(after, bounds_of(slot, state.clock)[0] or ""))
    return slot


def bounds_of(slot: Slot, clock: datetime) -> tuple[str | None, str | None]:
    """Of a date or a time, in ISO 8601."""
    today = clock.date().isoformat()
    low, high = (today if b == TODAY else str(b) if b else None for b in (slot.min, slot.max))
    return low, high


def near_moments(slot: Slot, clock: datetime, most: int) -> list[str]:
    """The coming days, or times that are spread over the day, within the slot's bounds."""
    low, high = bounds_of(slot, clock)
    if slot.type is SlotType.DATE:
        first = max(clock.date(), date.fromisoformat(low) if low else date.min).toordinal()
        last = (date.fromisoformat(high) if high else date.max).toordinal()
        return [date.fromordinal(n).isoformat() for n in range(first, last + 1)[:NEAR_DAYS]]
    opens, closes = _WAKING
    end = _minutes(high) if high else closes
    start = _rounded_up(_minutes(low)) if low else opens if opens < end else 0
    end = end if high or start < end else _minutes(_LAST_MINUTE)
    step = next((each for each in _STEPS if (end - start) // each < most), _STEPS[-1])
    return [_written(minute) for minute in range(start, end + 1, step)]


def _minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:5])


def _written(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def _rounded_up(minutes: int) -> int:
    return minutes + -minutes % _STEPS[0]
