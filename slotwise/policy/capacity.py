"""What the bot says and offers when there is no room for a form's values."""

from slotwise.dialog.acts import Say
from slotwise.dialog.capacity import Vacancy
from slotwise.dialog.events import SlotsSet, TaskClosed
from slotwise.dialog.fold import fold
from slotwise.dialog.forms import filled, unanswered_attempt
from slotwise.dialog.schema import Form
from slotwise.policy.plan import Plan
from slotwise.policy.validation import refusals
from slotwise.values import SlotType, Value

VALUES_OFFERED = 3


def is_full(plan: Plan, form: Form) -> bool:
    """After a call that was never answered, the room may have gone to this very user."""
    vacancy = plan.vacancy(form)
    is_refused = any(each.outcome == "failed" for each in plan.state.results(form.name, "submit"))
    may_be_own = unanswered_attempt(form, plan.state) and not is_refused
    return bool(vacancy and not vacancy.is_enough and not may_be_own)


def turn_away(plan: Plan, form: Form) -> dict[str, list[Value]]:
    """Say that it is full, and drop one value. Returns its slot, with the nearest that are free.

    People sooner give up a time than their row, and their row sooner than their day.
    """
    vacancy, capacity = plan.vacancy(form), form.capacity
    if not (vacancy and capacity and is_full(plan, form)):
        return {}
    free = _free_values(plan, form, vacancy)
    times = [name for name in free if form.slots[name].type is SlotType.TIME]
    fewer = [capacity.takes] if vacancy.room else []
    row = [form.limited_slot] if vacancy.rows else []
    last = [form.limited_slot, *capacity.slots]
    if not (name := next(filter(None, (*times, *fewer, *row, *free, *last)), None)):
        plan.say(Say.FULL, form.name)
        plan.publish(TaskClosed(form.name))
        return {}
    values = filled(form, plan.state)
    held = plan.state.task(form.name).rows
    plan.say(
        Say.FULL,
        form.name,
        filled={n: values[n] for n in (*capacity.per, *capacity.during) if n in values},
        rows=(held[name],) if name in held else (),
        values=(vacancy.room,) if vacancy.room else (),
    )
    if vacancy.rows and name not in free:
        plan.say(Say.LIST, form.limited_search, rows=vacancy.rows, manner="free")
    plan.publish(SlotsSet(form.name, {name: None}))
    return {name: sorted(free.get(name, [])[:VALUES_OFFERED])}


def _free_values(plan: Plan, form: Form, vacancy: Vacancy) -> dict[str, list[Value]]:
    """Those that the form would accept."""
    free: dict[str, list[Value]] = {}
    for name, value in vacancy.values:
        if not refusals(form, fold(plan.state, SlotsSet(form.name, {name: value}))):
            free.setdefault(name, []).append(value)
    return free
