"""When an action is called, and what the user is told of it."""

from slotwise.dialog.acts import Say, User
from slotwise.dialog.constraints import Cell
from slotwise.dialog.events import CallFinished, CallRequested, Validated
from slotwise.dialog.forms import filled, missing
from slotwise.dialog.schema import Form
from slotwise.policy.plan import Plan
from slotwise.policy.validity import refusals

MOST_CALLS = 10  # in one turn: actions can name each other as follow-ups for ever


def due_call(plan: Plan) -> CallRequested | None:
    """The call that must be made before the bot can reply, if any."""
    state, form = plan.state, plan.form
    last = state.calls[-1] if state.calls else None
    if last and last.outcome == "ok" and last.call.purpose == "validate":
        _accept_validation(plan, last)
    if len(state.calls) >= MOST_CALLS or (last and last.outcome != "ok"):
        return None
    if last and last.follow_up:
        return CallRequested("follow_up", last.call.task, last.follow_up)
    if not form or _called(plan, form, "submit") or not (state.heard and is_engaged(plan, form)):
        return None
    if form.validate and not _called(plan, form, "validate"):
        new = _unvalidated(plan, form)
        if new or state.acts(User.START, task=form.name):
            return CallRequested("validate", form.name, form.validate, new)
    if is_ready(plan, form) and _has_consent(plan, form):
        return CallRequested("submit", form.name, form.action, filled(form, plan.state))
    return None


def is_engaged(plan: Plan, form: Form) -> bool:
    """Whether the user is in this form, rather than yet to say that they want it back."""
    state = plan.state
    if state.undone or state.acts(User.RESUME) or state.acts(*User, task=form.name):
        return True
    if any(result.start == form.name for result in state.calls):
        return True
    if plan.asked(form.name, Say.RESUME):
        return bool(state.acts(User.AFFIRM))
    interrupted = any(result.call.task != form.name for result in state.calls)
    return not interrupted and not state.acts(User.CANCEL) and not _closed_another(plan)


def _closed_another(plan: Plan) -> bool:
    before = plan.state.before
    return bool(before and before.stack and before.stack[-1] not in plan.state.stack)


def is_ready(plan: Plan, form: Form) -> bool:
    """Whether every slot that is needed has a value that has passed every check."""
    state = plan.state
    wanted = missing(form, state) and not state.task(form.name).complete
    unchecked = form.validate and _unvalidated(plan, form)
    return not (wanted or unchecked or refusals(form, state) or extra_question(plan, form))


def extra_question(plan: Plan, form: Form) -> str | None:
    """The empty slot that the form's validator said to ask for next."""
    asks = (result.ask for result in plan.state.calls if result.call.task == form.name)
    values = filled(form, plan.state)
    return next((name for name in asks if name in form.slots and name not in values), None)


def report_calls(plan: Plan) -> None:
    for result in plan.state.calls:
        call = result.call
        if result.outcome != "ok":
            unsure = result.outcome == "unknown" and call.purpose != "validate"
            plan.say(Say.UNCERTAIN if unsure else Say.FAILED, call.task, name=call.purpose)
        for message in result.messages:
            plan.say(Say.MESSAGE, call.task, message=message)
        if result.outcome == "ok" and call.purpose == "submit" and not _has_spoken(plan):
            plan.say(Say.DONE, call.task, filled=call.values, name=result.reference)


def _has_spoken(plan: Plan) -> bool:
    """Whether an action has said how it went, which the bot then does not say again."""
    return any(
        result.messages or result.outcome != "ok"
        for result in plan.state.calls
        if result.call.purpose != "validate"
    )


def _has_consent(plan: Plan, form: Form) -> bool:
    state = plan.state
    if not (form.confirm or state.task(form.name).attempted):
        return not state.undone
    question = plan.asked(form.name, Say.CONFIRM, Say.RETRY)
    agreed = state.acts(User.AFFIRM) and not state.acts(User.DENY, User.UNDO, User.WHY)
    return bool(question and agreed and question.filled == filled(form, state))


def _called(plan: Plan, form: Form, purpose: str) -> bool:
    return any(
        (each.call.task, each.call.purpose) == (form.name, purpose) for each in plan.state.calls
    )


def _unvalidated(plan: Plan, form: Form) -> dict[str, Cell]:
    validated, refused = plan.state.task(form.name).validated, refusals(form, plan.state)
    return {
        name: value
        for name, value in filled(form, plan.state).items()
        if name not in refused and (name not in validated or validated[name] != value)
    }


def _accept_validation(plan: Plan, result: CallFinished) -> None:
    form = plan.form
    if form and form.name == result.call.task:
        seen = {*plan.state.task(form.name).validated, *result.call.values, *result.slots}
        refused = refusals(form, plan.state).keys() - result.slots.keys()
        values = filled(form, plan.state)
        accepted = {name: values[name] for name in values if name in seen - refused}
        plan.publish(Validated(form.name, accepted, result.complete))
