"""Why a form cannot take a value."""

import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Any

from slotwise.dialog.acts import Reason
from slotwise.dialog.constraints import Constraint, DontCare, OneOf, values_in
from slotwise.dialog.forms import day_of, filled, form_constraints, value_of
from slotwise.dialog.schema import Form, Slot
from slotwise.dialog.state import State
from slotwise.values import ENUMERATED, SlotType, Value, items_of

# A reason, named as in the replies, and the bound or choices that it speaks of.
Rejection = tuple[Reason, tuple[Value, ...]]


def refusals(form: Form, state: State) -> Mapping[str, Rejection]:
    """The slots whose values are unacceptable. What the form's own validator gave is trusted."""
    task, found = state.task(form.name), dict[str, Rejection]()
    for name, constraint in form_constraints(form, state).items():
        slot = form.slots[name]
        trusted = name in task.validated and task.validated[name] == value_of(slot, constraint)
        if form.is_scripted and not all(map(slot.holds, values_in(constraint))):
            continue  # the conversation's slots hold whatever their sources give
        has_row = slot.many or name in task.rows
        rowless = slot.source and not has_row and not isinstance(constraint, DontCare)
        refusal = ("needed", ()) if rowless else _refusal(slot, constraint, state.clock)
        # A guest who has arrived can still add a night, although their arrival is in the past.
        is_booked = task.booking and task.booking.values.get(name) == value_of(slot, constraint)
        has_begun = is_booked and form.capacity and form.capacity.during[:1] == (name,)
        if refusal and not (trusted or has_begun):
            found[name] = refusal
        elif _has_passed(form, slot, state):
            found[name] = "past", ()
        elif earliest := _leaves_too_soon(form, slot, state):
            found[name] = "low", (earliest,)
    return found


def vetoes(form: Form, state: State) -> Mapping[str, bool]:
    """The slots that the form's validator refused in this turn, and whether it said why."""
    return {
        name: bool(result.messages)
        for result in state.results(form.name, "validate")
        for name in result.call.values
        if name in result.slots and result.slots[name] is None
    }


def _has_passed(form: Form, slot: Slot, state: State) -> bool:
    """Whether a time is earlier today, on a day that may not be in the past."""
    day, held = day_of(form, slot), form_constraints(form, state)
    if not day or day.min != "today":
        return False
    is_today = value_of(day, held.get(day.name)) == state.clock.date().isoformat()
    time = value_of(slot, held[slot.name])
    return is_today and isinstance(time, str) and time < f"{state.clock:%H:%M}"


def _leaves_too_soon(form: Form, slot: Slot, state: State) -> str | None:
    """The day after arriving, if the slot is the end of a stay and holds an earlier one."""
    if not (form.capacity and form.capacity.during[1:] == (slot.name,)):
        return None
    first, last = (filled(form, state).get(name) for name in form.capacity.during)
    if not (isinstance(first, str) and isinstance(last, str) and slot.holds(first)) or last > first:
        return None
    return (min(date.fromisoformat(first), date.max - timedelta(1)) + timedelta(1)).isoformat()


def _refusal(slot: Slot, constraint: Constraint, clock: datetime) -> Rejection | None:
    cell = value_of(slot, constraint)
    if cell is None and isinstance(constraint, DontCare):
        return None if slot.optional else ("needed", ())
    if cell is None:
        return "vague", constraint.values if isinstance(constraint, OneOf) else ()
    return next(filter(None, (fault(slot, value, clock) for value in items_of(cell))), None)


def fault(slot: Slot, value: Any, clock: datetime) -> Rejection | None:
    if not slot.holds(value) or (slot.type is SlotType.INTEGER and value != int(value)):
        return "type", ()
    if slot.type in ENUMERATED and slot.values and value not in slot.values:
        return "choice", tuple(slot.values)
    if slot.pattern and not re.fullmatch(slot.pattern, str(value)):
        return "pattern", ()
    low, high = (clock.date().isoformat() if b == "today" else b for b in (slot.min, slot.max))
    if low is not None and value < low:
        return "low", (low,)
    if high is not None and value > high:
        return "high", (high,)
    return None
