"""How a form is filled: rows are taken from searches, and the rest is asked for."""

from slotwise.dialog.acts import BotAct, Say, User
from slotwise.dialog.events import SlotsSet
from slotwise.dialog.forms import filled, missing
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Form, Search, Slot
from slotwise.policy import searching
from slotwise.policy.calling import extra_question, is_engaged, is_ready
from slotwise.policy.plan import Plan
from slotwise.policy.validity import refusals


def take_rows(plan: Plan, form: Form) -> None:
    """Fill, or empty, the slots that hold a row of a search."""
    if plan.state.calls:
        return  # done before the first call of this turn
    taken: set[str] = set()
    asked = plan.state.question.slot if plan.state.question else None
    slots = [slot for slot in form.slots.values() if slot.source in plan.lookups]
    held = plan.state.task(form.name).rows
    # Where two slots draw on one search, a row goes to the one asked for, or else an empty one.
    for slot in sorted(slots, key=lambda slot: (slot.name != asked, slot.name in held)):
        search = plan.schema.searches[slot.source or ""]
        if search.name in taken:
            continue
        taken.add(search.name)
        if row := _meant_row(plan, form, slot, search):
            label = row.cells[search.label.name]
            plan.publish(SlotsSet(form.name, {slot.name: label or row.key}, {slot.name: row}))
        elif slot.name in held and _wants_another(plan, search):
            plan.publish(SlotsSet(form.name, {slot.name: None}))


def _meant_row(plan: Plan, form: Form, slot: Slot, search: Search) -> Row | None:
    state, lookup = plan.state, plan.lookups[search.name]
    empty = slot.name not in state.task(form.name).rows
    if state.acts(User.CHOOSE, task=search.name):
        only_asking = state.acts(User.REQUEST, User.DESCRIBE)
        starting = state.acts(User.START, task=form.name)
        return (
            lookup.chosen[0] if len(lookup.chosen) == 1 and (starting or not only_asking) else None
        )
    if _wants_another(plan, search) or not empty:
        return None
    proposal = plan.asked(form.name, Say.PROPOSE)
    if proposal and proposal.slot == slot.name and state.acts(User.AFFIRM, User.START):
        return proposal.rows[0]
    source = state.task(search.name)
    just_opened = state.before is not None and form.name not in state.before.stack
    return lookup.offer if just_opened and not source.offer_spent else None


def _wants_another(plan: Plan, search: Search) -> bool:
    return bool(searching.has_new_wishes(plan, search) or plan.state.acts(User.ALTERNATIVES))


def took_choice(plan: Plan, search: Search) -> bool:
    """Whether the row that the message names went into the form, leaving nothing to say of it."""
    chosen = plan.lookups[search.name].chosen
    held = plan.state.task(plan.form.name).rows.values() if plan.form else ()
    return len(chosen) == 1 and chosen[0] in held and not plan.state.requested


def continue_form(plan: Plan, form: Form) -> None:
    """Say what was refused and what was noted, then ask the next thing."""
    if not is_engaged(plan, form):
        plan.say(Say.RESUME, form.name)
        return
    refused = _refuse(plan, form)
    state, values = plan.state, filled(form, plan.state)
    if plan.says(Say.FAILED, Say.UNCERTAIN):
        plan.say(Say.RETRY, form.name, filled=values)
    elif is_ready(plan, form):
        corrected = state.changed(form.name)
        if (
            plan.asked(form.name, Say.CONFIRM, Say.RETRY)
            and state.acts(User.DENY)
            and not corrected
        ):
            plan.say(Say.WHAT_TO_CHANGE, form.name)
        else:
            plan.say(Say.CONFIRM, form.name, filled=values)
    else:
        if noted := {name: values[name] for name in values if name in state.changed(form.name)}:
            plan.acts.insert(0, BotAct(Say.NOTED, form.name, filled=noted))
        names = [
            *refused,
            extra_question(plan, form),
            *(each.name for each in missing(form, state)),
        ]
        if name := next(filter(None, names), None):
            _ask(plan, form, form.slots[name])
        else:  # all is filled, but the validator has yet to see it
            plan.say(Say.RETRY, form.name, filled=values)


def _refuse(plan: Plan, form: Form) -> list[str]:
    """Give the reason for each unacceptable value, and drop it. Returns the slots to ask again."""
    refused = refusals(form, plan.state)
    for name, (reason, values) in refused.items():
        said = plan.state.task(form.name).constraints[name]
        plan.say(Say.REFUSE, form.name, name, constraint=said, values=values, name=reason)
    if refused:
        plan.publish(SlotsSet(form.name, dict.fromkeys(refused)))
    vetoed = []
    for result in plan.state.calls:
        for name in result.call.values if result.call.purpose == "validate" else ():
            if name in result.slots and result.slots[name] is None:
                vetoed.append(name)
                # A validator that speaks has given its own reason.
                plan.say(Say.REFUSE, form.name, name, name="told" if result.messages else "vetoed")
    return [*refused, *vetoed]


def _ask(plan: Plan, form: Form, slot: Slot) -> None:
    if not slot.source:
        plan.say(Say.ASK, form.name, slot.name, values=tuple(slot.values), count=len(slot.values))
        return
    if plan.asks:
        return  # the search is narrowing down the row
    shown = [act for act in plan.acts if act.task == slot.source and act.rows]
    if shown:
        row = shown[-1].rows[0] if shown[-1].type not in (Say.LIST, Say.NEAR_MISS) else None
    else:
        declined = plan.asked(form.name, Say.PROPOSE) and plan.state.acts(User.DENY)
        row = (
            None
            if declined or slot.name in plan.state.changed(form.name)
            else plan.lookups[slot.source].offer
        )
    if row:
        plan.say(Say.PROPOSE, form.name, slot.name, rows=(row,))
    else:
        plan.say(Say.ASK, form.name, slot.name)
