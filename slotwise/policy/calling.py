"""When an action is called, and what the user is told of it."""

from slotwise.dialog.acts import Say, User
from slotwise.dialog.constraints import Cell
from slotwise.dialog.events import AgendaChanged, CallFinished, CallRequested, Validated
from slotwise.dialog.forms import filled, missing
from slotwise.dialog.schema import Form
from slotwise.dialog.state import State
from slotwise.policy import consent
from slotwise.policy.plan import Plan
from slotwise.policy.validity import refusals, vetoes

MOST_CALLS = 10  # in one turn: actions can name each other as follow-ups for ever


def due_call(plan: Plan, *, may_submit: bool) -> CallRequested | None:
    """The call that must be made before the bot can reply, if any."""
    last = plan.state.calls[-1] if plan.state.calls else None
    if last and last.outcome != "ok":
        return None
    if last and last.call.purpose == "validate":
        _accept_validation(plan, last)
    if len(plan.state.calls) >= MOST_CALLS:
        return None
    if last and last.follow_up:
        return CallRequested("follow_up", last.call.task, last.follow_up)
    agreed = consent.agreed_form(plan)
    form = agreed or plan.form
    if not form or plan.state.results(form.name, "submit") or not consent.is_engaged(plan, form):
        return None
    if _needs_validating(form, plan.state):
        return CallRequested("validate", form.name, form.validate, _unvalidated(form, plan.state))
    if may_submit and is_ready(form, plan.state) and (agreed or consent.needs_no_yes(plan, form)):
        return CallRequested("submit", form.name, form.action, filled(form, plan.state))
    return None


def is_ready(form: Form, state: State) -> bool:
    """Whether every slot that is needed has a value that has passed every check."""
    wanted = missing(form, state) and not state.task(form.name).complete
    unchecked = form.validate and _unvalidated(form, state)
    return not (wanted or unchecked or refusals(form, state) or vetoes(form, state))


def report_calls(plan: Plan) -> None:
    calls = plan.state.calls
    for index, result in enumerate(calls):
        call = result.call
        if result.outcome != "ok":
            _report_failure(plan, result)
        # An action that has said how it went, or left that to its follow-up, is not echoed.
        elif call.purpose == "submit" and not _spoke(result, calls[index + 1 :]):
            plan.say(Say.DONE, call.task, filled=call.values, name=result.reference)
        for message in result.messages:
            plan.say(Say.MESSAGE, call.task, message=message)
    if calls and calls[-1].outcome == "ok" and calls[-1].follow_up:
        plan.say(Say.FAILED, name="follow_up")  # cut short by MOST_CALLS


def report_standing(plan: Plan) -> None:
    """Say what was carried out earlier, if the user asks, or might think that it is now undone."""
    state = plan.state
    asked = next(iter(state.acts(User.AMEND, User.RECALL)), None)
    is_called_off = state.acts(User.CANCEL, User.RESTART) or plan.says(
        Say.CANCELLED, Say.NOTHING_TO_UNDO
    )
    if state.calls or not (asked or is_called_off):
        return
    wanted = [asked.task] if asked and asked.task else plan.schema.forms
    done = [each for each in state.done if each.task in wanted]
    is_recall = asked and asked.type is User.RECALL
    for each in done:
        slots = plan.schema.tasks[each.task].slots
        values = {name: cell for name, cell in each.values.items() if name in slots}
        if each.is_certain:
            kind = Say.RECEIPT if is_recall else Say.STANDS
            plan.say(kind, each.task, filled=values, name=each.reference)
        elif each is done[-1]:
            plan.say(Say.UNCERTAIN, each.task)
    if (asked and not done) or (done and not is_recall and not state.acts(User.RESTART)):
        plan.say(Say.CANNOT_AMEND)


def _report_failure(plan: Plan, result: CallFinished) -> None:
    call, stack = result.call, plan.state.stack
    unsure = result.outcome == "unknown" and call.purpose != "validate"
    plan.say(Say.UNCERTAIN if unsure else Say.FAILED, call.task, name=call.purpose)
    if call.purpose == "submit" and call.task in stack[:-1]:
        # The message went on to another task, which must wait for the offer to retry.
        others = (name for name in stack if name != call.task)
        plan.publish(AgendaChanged((*others, call.task)))


def _spoke(result: CallFinished, later: tuple[CallFinished, ...]) -> bool:
    handed_on = result.follow_up and later and later[0].outcome == "ok"
    return bool(result.messages or (handed_on and _spoke(later[0], later[1:])))


def _needs_validating(form: Form, state: State) -> bool:
    """A validator sees each value once a turn, and every change, as it may choose the next slot."""
    if not (form.validate and (state.heard or state.calls)):
        return False
    results, new = state.results(form.name, "validate"), _unvalidated(form, state)
    if results:
        return any(all(name not in each.call.values for each in results) for name in new)
    started = state.acts(User.START, task=form.name) or any(
        each.start == form.name for each in state.calls
    )
    retried = state.question and state.question.name == "validate"
    return bool(new or started or retried or state.changed(form.name))


def _unvalidated(form: Form, state: State) -> dict[str, Cell]:
    validated, refused = state.task(form.name).validated, refusals(form, state)
    return {
        name: value
        for name, value in filled(form, state).items()
        if name not in refused and validated.get(name) != value
    }


def _accept_validation(plan: Plan, result: CallFinished) -> None:
    state, form = plan.state, plan.schema.forms.get(result.call.task or "")
    if not (form and form.name in state.stack):
        return
    seen = {**state.task(form.name).validated, **result.call.values}

    def is_accepted(name: str, value: Cell) -> bool:
        """A value that the validator saw, and did not mention, stands."""
        return result.slots[name] is not None if name in result.slots else seen.get(name) == value

    values = filled(form, state)
    accepted = {name: value for name, value in values.items() if is_accepted(name, value)}
    plan.publish(Validated(form.name, accepted, result.complete, result.ask))
