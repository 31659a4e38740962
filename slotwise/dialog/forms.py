"""What a form holds so far, and what it still needs."""

import json
from typing import Any

from slotwise.dialog.constraints import AllOf, Constraint, DontCare, OneOf
from slotwise.dialog.schema import Form, Slot, Task
from slotwise.dialog.state import State
from slotwise.values import Cell, SlotType, Value, items_of


def value_of(slot: Slot, constraint: Constraint | None) -> Cell:
    """The one value that a constraint settles on, if it does: a form has no use for a range."""
    match constraint:
        case OneOf() | AllOf() if slot.type is SlotType.LIST:
            return tuple(str(value) for value in constraint.values)
        case OneOf(values=(value,)):
            return value
        case None:
            return slot.default
        case DontCare() if slot.default is not None or slot.optional:
            return slot.default
        case DontCare() if slot.type is SlotType.BOOLEAN:
            return False
        case DontCare() if slot.values:  # any of them will do, and the action needs one
            return value_of(slot, OneOf(tuple(slot.values)[:1]))
    return None


def form_constraints(form: Form, state: State) -> dict[str, Constraint]:
    """Each slot's constraint, from the form's own beliefs or from the conversation's slots.

    A basket's is its lines as one text, whatever has been said or set of that slot.
    """
    if form.basket:
        task, name = state.task(form.name), form.basket.name
        own = {n: each for n, each in task.constraints.items() if n != name or each == DontCare()}
        text = ", ".join(line.text for line in task.basket.lines)
        return {**own, name: OneOf((text,))} if text else own
    if not form.is_scripted:
        return state.task(form.name).constraints
    held = {name: each for name, each in state.progress.slots.items() if name in form.slots}
    return {name: OneOf((_plain(value),)) for name, value in held.items()}


def _plain(value: Any) -> Value:
    """The conversation's slots hold any JSON."""
    return value if isinstance(value, Value) else json.dumps(value, ensure_ascii=False)


def filled(form: Form, state: State) -> dict[str, Cell]:
    """The values of the slots that apply, said or by default, in the form's order."""
    constraints = form_constraints(form, state)
    values = {name: value_of(slot, constraints.get(name)) for name, slot in form.slots.items()}
    while True:  # dropping one slot can leave another whose condition no longer holds
        kept: dict[str, Cell] = {
            name: value
            for name, value in values.items()
            if value is not None and _applies(form, name, values)
        }
        if len(kept) == len(values):
            return values
        values = kept


def missing(form: Form, state: State) -> list[Slot]:
    """The slots still to be asked for. An optional one is asked until it is filled or waived."""
    values, constraints = filled(form, state), form_constraints(form, state)
    return [
        slot
        for name, slot in form.slots.items()
        if name not in values
        and _applies(form, name, values)
        and not (slot.optional and isinstance(constraints.get(name), DontCare))
    ]


def unanswered_attempt(form: Form, state: State) -> str | None:
    """The last call's mark, if it was for these very values and may have saved them."""
    last = next((each for each in reversed(state.done) if each.task == form.name), None)
    if not last or last.is_certain:
        return None
    is_same = (last.values, last.rows) == (filled(form, state), state.task(form.name).rows)
    return last.attempt if is_same else None


def day_of(task: Task, slot: Slot) -> Slot | None:
    """The date that a time is on: its match in order, or else the last declared before it."""
    if slot.type is not SlotType.TIME:
        return None
    slots = list(task.slots.values())
    days = [each for each in slots if each.type is SlotType.DATE and each.max != "today"]
    times = [each for each in slots if each.type is SlotType.TIME]
    if len(days) == len(times):
        return days[times.index(slot)]
    before = [each for each in days if slots.index(each) < slots.index(slot)]
    return before[-1] if before else next(iter(days), None)


def _applies(form: Form, name: str, values: dict[str, Cell]) -> bool:
    return all(
        set(items_of(values.get(other))) & set(wanted)
        for other, wanted in form.slots[name].when.items()
    )
