"""Seeing, changing and cancelling a booking: when it is looked up, and what is said of it."""

from slotwise.dialog.acts import Manner, Say, User
from slotwise.dialog.bookings import REFERENCE, own_references, standing
from slotwise.dialog.events import CallFinished, SlotsSet, TaskClosed
from slotwise.dialog.forms import filled
from slotwise.dialog.privacy import signed_in
from slotwise.dialog.rows import Booking
from slotwise.dialog.schema import Errand, Form, Search
from slotwise.policy import search
from slotwise.policy.consent import is_taken_up
from slotwise.policy.plan import Plan
from slotwise.policy.validation import refusals


def look_up(plan: Plan) -> bool:
    """As soon as there is a proof, or a booking that may be the user's own and so need none."""
    form, state = plan.form, plan.state
    if not (form and form.manages and is_taken_up(plan, form)) or state.results(
        form.name, "look_up"
    ):
        return False
    changed, values = state.changed(form.name), filled(form, state)
    own = own_references(plan.schema.forms[form.manages], state)
    is_refused = refusals(form, state) and values.get(REFERENCE) not in own
    if is_refused or (state.task(form.name).booking and not changed):
        return False
    has_own = signed_in(state) or own
    is_new = REFERENCE in changed or not changed or plan.started(form.name)
    is_due = values.keys() == form.slots.keys() or (has_own and is_new) or len(form.slots) == 1
    return bool(is_due) and plan.request("look_up", form.name, None, values)


def comes_first(plan: Plan, task: Search) -> bool:
    """Whether a booking has to be found before its search can be of any use."""
    managed = plan.schema.forms.get(plan.form.manages or "") if plan.form else None
    return bool(managed and task.name in managed.sources)


def action_for(plan: Plan, form: Form) -> str | None:
    """What carries the form out. None is the bot's own SQL."""
    manage = plan.schema.forms[form.manages or form.name].manage
    if not (manage and plan.state.task(form.name).booking):
        return form.action
    return manage.cancel if form.manages else manage.change


def is_unchanged(plan: Plan, form: Form) -> bool:
    """Whether a booking that is open to be changed still has all its old values."""
    task = plan.state.task(form.name)
    if not (booking := task.booking) or form.manages:
        return False
    has_its_rows = all(task.keys.get(name) == key for name, key in booking.keys.items())
    return has_its_rows and filled(form, plan.state) == booking.values


def report(plan: Plan, result: CallFinished) -> None:
    form = plan.schema.forms[result.call.task or ""]
    found, values = standing(result), result.call.values
    if found and result.call.purpose == "submit":
        tell(plan, found[0], manner="overtaken")
        offer_errands(plan, found)
        return
    for booking in found or result.bookings[:1]:
        is_next = plan.state.task(form.name).booking or _is_being_changed(plan, booking)
        if not is_next:  # or else the coming read-back says it all
            tell(plan, booking)
    if result.is_refused:
        plan.say(Say.TOO_MANY_TRIES, form.name)
    elif form.errand is Errand.SEE and found:
        offer_errands(plan, found)
    elif not result.bookings and (not values or values.keys() == form.slots.keys()):
        plan.say(Say.NOT_PROVED if values else Say.NO_BOOKING, form.name)


def tell(
    plan: Plan, booking: Booking, kind: Say = Say.BOOKING, manner: Manner | None = None
) -> None:
    slots = plan.schema.forms[booking.task].slots
    values = {name: cell for name, cell in booking.values.items() if name in slots}
    plan.say(
        kind, booking.task, filled=values, name=booking.reference, booking=booking, manner=manner
    )


def offer_errands(plan: Plan, bookings: list[Booking]) -> None:
    only = bookings[0] if len(bookings) == 1 else None
    plan.say(Say.CAN_AMEND, bookings[0].task, booking=only)


def known(plan: Plan) -> list[Booking]:
    """Those that stood when this conversation last saw them."""
    managed = {name for name, form in plan.schema.forms.items() if form.manage}
    return [each for each in plan.state.bookings if each.task in managed and not each.is_cancelled]


def is_settled(plan: Plan, task: str) -> bool:
    """Whether a form that has closed was not given up: it found what it could, or gave way."""
    forms, state = plan.schema.forms, plan.state
    if task in forms and forms[task].manages and plan.form and plan.form.manages:
        return True
    own = (each for each in state.calls if each.call.task == task)
    return any(each.bookings or each.call.purpose == "look_up" for each in own)


def report_standing(plan: Plan) -> None:
    """Whoever has called something off might think that their bookings have gone with it."""
    if (own := known(plan)) and not any(act.booking for act in plan.acts):
        for booking in own:
            tell(plan, booking, Say.STANDS)
        offer_errands(plan, own)


def continue_errand(plan: Plan, form: Form) -> bool:
    """What a form about a booking does unlike any other. Returns whether it did any."""
    state = plan.state
    results, task = state.results(form.name, "look_up"), state.task(form.name)
    questions = (Say.CONFIRM, Say.RETRY) if form.manages else (Say.WHAT_TO_CHANGE,)
    is_no = state.acts(User.DENY) and not (results or any(act.task for act in state.heard))
    if task.booking and is_no and plan.asked(form.name, *questions):
        plan.publish(TaskClosed(form.name))
        plan.say(Say.CANCELLED, form.name, booking=task.booking)
    elif not form.manages or refusals(form, state):
        return False
    elif results and len(found := standing(results[-1])) > 1:
        references = [each.reference for each in found]
        plan.put_choices(Say.ASK, form.name, REFERENCE, references, len(found), manner="named")
    elif (results and results[-1].outcome != "ok") or (
        not task.booking and filled(form, state).keys() == form.slots.keys()
    ):
        plan.say(Say.RETRY, form.name, purpose="look_up")
    else:
        return False
    return True


def reconsider_rows(plan: Plan, form: Form) -> None:
    """ "Move it to Friday" was said before the proof, and is taken up once that has been given."""
    proved = (each for each in plan.state.calls if each.call.purpose == "look_up")
    if not any(len(each.call.values) > 1 for each in proved):
        return
    for name, row in plan.state.task(form.name).rows.items():
        source = plan.schema.searches[form.slots[name].source or ""]
        wishes = plan.state.task(source.name).constraints
        if not all(wish.admits(row.cells.get(slot)) for slot, wish in wishes.items()):
            plan.publish(SlotsSet(form.name, {name: None}))
            search.advance(plan, source)


def _is_being_changed(plan: Plan, booking: Booking) -> bool:
    form = plan.schema.forms[booking.task]
    is_open = plan.state.task(form.name).booking == booking
    return is_open and not is_unchanged(plan, form)
