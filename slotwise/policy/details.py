"""Who the user is, once they have said or signed in, so that no form asks again."""

from collections.abc import Iterator
from typing import Any

from slotwise.dialog.events import SlotsSet
from slotwise.dialog.forms import filled
from slotwise.dialog.privacy import claims_of
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.policy.calls import wanted
from slotwise.policy.consent import is_engaged
from slotwise.policy.plan import Plan
from slotwise.policy.validation import fault

_CLAIMS = {"phone_number": "phone"}  # where OpenID Connect's name for a detail is not ours


def fill_known(plan: Plan) -> None:
    """Fill the slots that would be asked for next. The form is then read back before it is sent."""
    form, state = plan.form, plan.state
    if not form or form.is_scripted or not is_engaged(plan, form):
        return
    known, values = known_details(plan), {}
    for slot in (form.slots[name] for name in wanted(form, state)):
        value = known.get(slot.detail or "")
        if value is None or slot.name in state.task(form.name).asked:
            break
        if fault(slot, value, state.clock):
            break
        values[slot.name] = value
    if values:
        plan.publish(SlotsSet(form.name, values, is_assumed=True))


def known_details(plan: Plan) -> dict[str, Any]:
    """By the kind of detail, such as "email"."""
    return dict(_details(plan.schema, plan.state))


def _details(schema: Schema, state: State) -> Iterator[tuple[str, Any]]:
    """The latest last."""
    yield from ((_CLAIMS.get(name, name), claim) for name, claim in claims_of(state).items())
    given = [(each.task, each.values) for each in state.finished]
    given += [(n, filled(schema.forms[n], state)) for n in state.stack if n in schema.forms]
    for task, values in given:
        for slot in schema.forms[task].slots.values() if task in schema.forms else ():
            if slot.detail and slot.name in values:
                yield slot.detail, values[slot.name]
