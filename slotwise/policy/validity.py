"""Why a form cannot take a value."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from slotwise.dialog.constraints import Constraint, DontCare, OneOf, Value, items_of
from slotwise.dialog.forms import value_of
from slotwise.dialog.schema import ENUMERATED, Form, Slot, SlotType
from slotwise.dialog.state import State

# A reason, named as in the replies, and the bound or choices that it speaks of.
Refusal = tuple[str, tuple[Value, ...]]


def refusals(form: Form, state: State) -> Mapping[str, Refusal]:
    """The slots whose values are unacceptable. What the form's own validator gave is trusted."""
    task, found = state.task(form.name), {}
    for name, constraint in task.constraints.items():
        slot = form.slots[name]
        trusted = name in task.validated and task.validated[name] == value_of(slot, constraint)
        rowless = slot.source and name not in task.rows and not isinstance(constraint, DontCare)
        refusal = ("needed", ()) if rowless else _refusal(slot, constraint, state.clock)
        if refusal and not trusted:
            found[name] = refusal
    return found


def vetoes(form: Form, state: State) -> Mapping[str, bool]:
    """The slots that the form's validator refused in this turn, and whether it said why."""
    return {
        name: bool(result.messages)
        for result in state.results(form.name, "validate")
        for name in result.call.values
        if name in result.slots and result.slots[name] is None
    }


def _refusal(slot: Slot, constraint: Constraint, clock: datetime) -> Refusal | None:
    cell = value_of(slot, constraint)
    if cell is None and isinstance(constraint, DontCare):
        return None if slot.optional else ("needed", ())
    if cell is None:
        return "vague", constraint.values if isinstance(constraint, OneOf) else ()
    return next(filter(None, (fault(slot, value, clock) for value in items_of(cell))), None)


def fault(slot: Slot, value: Any, clock: datetime) -> Refusal | None:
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
