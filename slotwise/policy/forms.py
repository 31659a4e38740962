"""How a form is filled: what is refused, what is noted, and what is asked for next."""

from slotwise.dialog.acts import BotAct, Say, User
from slotwise.dialog.events import SlotsSet
from slotwise.dialog.forms import filled, form_constraints
from slotwise.dialog.messages import Message
from slotwise.dialog.schema import Form
from slotwise.policy import baskets, bookings
from slotwise.policy.calls import is_ready, wanted
from slotwise.policy.capacity import turn_away
from slotwise.policy.consent import is_engaged
from slotwise.policy.plan import CHOICES_SHOWN, Plan
from slotwise.policy.rows import ask_for_row
from slotwise.policy.validation import refusals, vetoes

_OPENERS = (Say.GREET, Say.CANCELLED, Say.RESTARTED, Say.UNDONE, Say.DONE)


def answer_questions(plan: Plan) -> None:
    """ "What day did I say?" and "which sizes are there?"."""
    for act in plan.state.acts(User.REQUEST, User.OPTIONS):
        form = plan.schema.forms.get(act.task or "")
        if not (form and act.slot):
            continue
        value, choices = filled(form, plan.state).get(act.slot), tuple(form.slots[act.slot].values)
        if act.type is User.REQUEST and value is not None:
            plan.say(Say.RECALL, form.name, filled={act.slot: value})
        elif choices and not _asks_next(plan, form, act.slot):
            plan.say(Say.OPTIONS, form.name, act.slot, values=choices)


def continue_form(plan: Plan, form: Form) -> None:
    if not is_engaged(plan, form):
        if not plan.asks:
            plan.say(Say.RESUME, form.name)
        return
    if bookings.continue_errand(plan, form):
        return
    bookings.reconsider_rows(plan, form)
    again = _refuse(plan, form)
    is_stale = form.capacity and {*again} & {*form.capacity.slots}
    free = {} if is_stale else turn_away(plan, form)
    state, values = plan.state, filled(form, plan.state)
    if form.name not in state.stack:
        return
    # A call that failed and emptied a slot is not worth trying again as it was.
    failed = [c.call for c in state.calls if c.outcome != "ok" and None not in c.slots.values()]
    failed = [] if baskets.ran_short(plan, form) else failed
    if free:
        ((name, nearest),) = free.items()
        if nearest:
            plan.put_choices(Say.ASK, form.name, name, nearest, manner="free")
        else:
            _ask(plan, form, name)
    elif failed and failed[0].task == form.name and failed[0].purpose in ("submit", "validate"):
        plan.say(Say.RETRY, form.name, filled=values, purpose=failed[0].purpose)
    elif slot := _next_slot(plan, form, again):
        _note_changes(plan, form)
        if not plan.asks:  # a search's question comes first: it is narrowing down a row
            _ask(plan, form, slot)
    elif not is_ready(form, state):  # all is filled, but the validator has yet to see it
        plan.say(Say.RETRY, form.name, filled=values, purpose="validate")
    elif _is_turned_down(plan, form) or bookings.is_unchanged(plan, form):
        plan.say(Say.WHAT_TO_CHANGE, form.name)
    elif not plan.asks:
        baskets.read_out(plan, form)
        plan.say(Say.CONFIRM, form.name, filled=values)


def _refuse(plan: Plan, form: Form) -> list[str]:
    """Give the reason for each unacceptable value, and drop it. Returns the slots to ask again."""
    refused, vetoed = refusals(form, plan.state), vetoes(form, plan.state)
    for name, (reason, values) in refused.items():
        said = form_constraints(form, plan.state)[name]
        plan.say(Say.REFUSE, form.name, name, constraint=said, values=values, reason=reason)
    if refused:
        plan.publish(SlotsSet(None if form.is_scripted else form.name, dict.fromkeys(refused)))
    for name, explained in vetoed.items():
        plan.say(Say.REFUSE, form.name, name, reason="vetoed", manner="told" if explained else None)
    return [*refused, *vetoed]


def _next_slot(plan: Plan, form: Form, again: list[str]) -> str | None:
    """One that was refused or taken back, even if it has a default; or else one that is missing."""
    state, empty = plan.state, wanted(form, plan.state)
    known = {*state.changed(form.name), *filled(form, state)}
    forgotten = [act.slot for act in state.acts(User.FORGET, task=form.name) if act.slot in known]
    preferred = [each.ask for each in state.calls if each.ask in empty]
    chosen = empty[:1] if form.is_scripted else []
    return next(filter(None, (*chosen, *again, *forgotten, *preferred, *empty)), None)


def _asks_next(plan: Plan, form: Form, name: str) -> bool:
    """Whether the coming question names all of this slot's choices anyway."""
    slot = form.slots[name]
    coming = plan.form is form and _next_slot(plan, form, []) == name
    return coming and not slot.ask and len(slot.values) <= CHOICES_SHOWN


def _note_changes(plan: Plan, form: Form) -> None:
    changed, held = plan.state.changed(form.name), plan.state.task(form.name).constraints
    booking = plan.state.task(form.name).booking
    values = dict(filled(form, plan.state).items() - (booking.values.items() if booking else ()))
    if noted := {n: values[n] for n in form.slots if n in values and n in changed and n in held}:
        opening = sum(act.type in _OPENERS for act in plan.acts)
        plan.acts.insert(opening, BotAct(Say.NOTED, form.name, filled=noted))


def _is_turned_down(plan: Plan, form: Form) -> bool:
    """A no to the read-back, with no word of what is wrong."""
    state = plan.state
    asked = plan.asked(form.name, Say.CONFIRM, Say.RETRY)
    is_no = state.acts(User.DENY) or state.acts(User.AMEND, task=form.name)
    return bool(asked and is_no and not (state.changed(form.name) or plan.acts))


def _ask(plan: Plan, form: Form, name: str) -> None:
    slot, asked = form.slots.get(name), plan.state.results(form.name, "ask")
    if slot and slot.many and plan.state.task(form.name).basket.lines:  # its validator refused it
        plan.say(Say.WHAT_TO_CHANGE, form.name)
    elif slot and slot.many and (order := plan.state.task(form.name).booking):
        bookings.offer_errands(plan, [order])  # with no lines left, they may want it cancelled
        plan.say(Say.ASK, form.name, name)
    elif slot and slot.source:
        ask_for_row(plan, form, slot)
    elif slot and not slot.ask_with:
        plan.put_choices(Say.ASK, form.name, name, tuple(slot.values))
    elif slot and slot.ask_with not in plan.schema.responses and not (asked or plan.has_failed):
        plan.request("ask", form.name, slot.ask_with)
    else:  # the builder has worded it, or else the validator that wants a slot of its own
        is_response = slot and slot.ask_with in plan.schema.responses
        own = [Message(response=slot.ask_with)] if slot and is_response else []
        for message in (*own, *(message for each in asked for message in each.messages)):
            plan.say(Say.MESSAGE, message=message)
        plan.say(Say.ASK, form.name, name, manner="told")
