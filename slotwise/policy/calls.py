"""When an action is called, and what the user is told of it."""

from slotwise.dialog.acts import Say, User
from slotwise.dialog.events import AgendaChanged, CallFinished, CarriedOut, Validated
from slotwise.dialog.flows import Do, Mark
from slotwise.dialog.forms import filled, missing, unanswered_attempt
from slotwise.dialog.messages import Message
from slotwise.dialog.schema import Form
from slotwise.dialog.state import State
from slotwise.policy import baskets, bookings, consent, flows
from slotwise.policy.capacity import is_full
from slotwise.policy.plan import Plan
from slotwise.policy.validation import refusals, vetoes
from slotwise.values import Cell

MOST_CALLS = 10  # in one turn: actions can name each other as follow-ups for ever


def follow_up(plan: Plan) -> bool:
    last = plan.state.calls[-1] if plan.state.calls else None
    if (
        not (last and last.follow_up)
        or flows.is_for_flows(plan, last.call)
        or _is_at_call_limit(plan)
    ):
        return False
    return plan.request("follow_up", last.call.task, last.follow_up)


def validate(plan: Plan) -> bool:
    form = _current_form(plan)
    if not (form and _needs_validating(plan, form)):
        return False
    return plan.request("validate", form.name, form.validate, _unvalidated(form, plan.state))


def carry_out(plan: Plan) -> bool:
    form = _current_form(plan)
    if not (form and plan.may_submit) or flows.is_waiting(plan) or is_full(plan, form):
        return False
    is_skipped = plan.state.acts(User.FINISH) and not plan.steps
    is_wanted = consent.agreed_form(plan) or consent.needs_no_yes(plan, form)
    if not (is_skipped or (is_wanted and is_ready(form, plan.state))):
        return False
    if form.is_scripted and not (form.action or form.save_to):
        return flows.hand_over(plan, form)
    values, vacancies = filled(form, plan.state), plan.vacancies(form).values()
    return not is_skipped and plan.request(
        "submit",
        form.name,
        bookings.action_for(plan, form),
        values,
        booking=plan.state.task(form.name).booking,
        limits={key: limit for each in vacancies for key, limit in each.limits.items()},
        attempt=_attempt(form, plan.state) if form.capacity or form.manage else None,
    )


def _attempt(form: Form, state: State) -> str:
    return unanswered_attempt(form, state) or f"{state.turn} {state.clock.isoformat()}"


def is_ready(form: Form, state: State) -> bool:
    """Whether every slot that is needed has a value that has passed every check."""
    unchecked = form.validate and _unvalidated(form, state)
    return not (wanted(form, state) or unchecked or refusals(form, state) or vetoes(form, state))


def wanted(form: Form, state: State) -> list[str]:
    """The slots to ask for, the validator's choice first. In a flow's form it may pick any."""
    task = state.task(form.name)
    empty = [] if task.complete else [slot.name for slot in missing(form, state)]
    is_chosen = task.ask in empty or (form.is_scripted and not task.complete)
    return [task.ask, *empty] if task.ask and is_chosen else empty


def report(plan: Plan) -> None:
    """What flows and actions have said and done in this turn, in order."""
    calls, marks = plan.state.calls, plan.state.marks
    for index in range(len(calls) + 1):
        own = [mark for mark in marks if mark.calls == index]
        for mark in (mark for mark in own if mark.do is Do.SAY):
            flows.say(plan, mark, Message(response=mark.name))
        if index < len(calls):
            _report(plan, calls[index], calls[index + 1 :], own[-1] if own else None)
    if calls and calls[-1].outcome == "ok" and calls[-1].follow_up:
        plan.say(Say.FAILED, purpose="follow_up")  # cut short by the limit on calls


def _report(
    plan: Plan, result: CallFinished, later: tuple[CallFinished, ...], mark: Mark | None
) -> None:
    call = result.call
    if result.bookings or (call.purpose == "look_up" and result.outcome == "ok"):
        bookings.report(plan, result)
    elif result.outcome != "ok" and call.purpose != "prove":  # of which its search speaks
        _report_failure(plan, result)
    # An action that has said how it went, or left that to its follow-up, is not echoed.
    elif call.purpose == "submit" and not _spoke(result, later):
        plan.say(
            Say.DONE, call.task, filled=call.values, name=result.reference, booking=call.booking
        )
    for message in () if call.purpose == "ask" else result.messages:  # a question comes last
        if mark and mark.is_call:
            flows.say(plan, mark, message)
        else:
            plan.say(Say.MESSAGE, call.task, message=message)


def report_completed(plan: Plan) -> None:
    """Say what was carried out earlier, if the user asks, or might think that it is now undone."""
    state = plan.state
    asked = next(iter(state.acts(User.AMEND, User.REVOKE, User.RECALL)), None)
    has_cancelled = plan.says(Say.CANCELLED, Say.NOTHING_TO_UNDO)
    is_called_off = has_cancelled or state.acts(User.CANCEL, User.RESTART)
    if plan.results or not (asked or is_called_off):
        return
    if asked and (form := plan.schema.forms.get(asked.task or "")) and form.manage:
        return  # it is about the form that is open
    if state.acts(User.CANCEL, User.RESTART, User.UNDO):
        bookings.report_standing(plan)
    wanted = [asked.task] if asked and asked.task else plan.schema.forms
    done = [each for each in unmanaged(plan) if each.task in wanted]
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


def unmanaged(plan: Plan) -> list[CarriedOut]:
    """What was carried out, less the bookings, which are told as they now stand."""
    known = {each.reference for each in plan.state.bookings}
    return [each for each in plan.state.done if not (each.is_certain and each.reference in known)]


def _report_failure(plan: Plan, result: CallFinished) -> None:
    call, stack = result.call, plan.state.stack
    form = plan.schema.forms.get(call.task or "")
    if result.outcome == "unknown" and call.purpose not in ("validate", "look_up"):
        plan.say(Say.UNCERTAIN, call.task, purpose=call.purpose)
    elif not (form and (is_full(plan, form) or baskets.ran_short(plan, form))):
        plan.say(Say.FAILED, call.task, purpose=call.purpose)
    if call.purpose == "submit" and call.task in stack[:-1]:
        # The message went on to another task, which must wait for the offer to retry.
        others = (name for name in stack if name != call.task)
        plan.publish(AgendaChanged((*others, call.task)))


def _spoke(result: CallFinished, later: tuple[CallFinished, ...]) -> bool:
    handed_on = result.follow_up and later and later[0].outcome == "ok"
    return bool(result.messages or (handed_on and _spoke(later[0], later[1:])))


def _current_form(plan: Plan) -> Form | None:
    form = consent.agreed_form(plan) or plan.form
    if not form or plan.state.results(form.name, "submit") or _is_at_call_limit(plan):
        return None
    return form if consent.is_engaged(plan, form) else None


def _is_at_call_limit(plan: Plan) -> bool:
    marks = plan.state.marks
    own = len(plan.state.calls) - sum(mark.is_call for mark in marks)
    return own >= MOST_CALLS or len(marks) >= flows.MOST_STEPS


def _needs_validating(plan: Plan, form: Form) -> bool:
    """A validator sees each value once a turn, and every change, as it may choose the next slot.

    In a flow's form it also sees every message, in which it may find values of its own.
    """
    state = plan.state
    if not (form.validate and (state.heard or plan.results)) or state.acts(User.FINISH):
        return False
    results, new = state.results(form.name, "validate"), _unvalidated(form, state)
    if results:
        return any(all(name not in each.call.values for each in results) for name in new)
    retried = state.question and state.question.purpose == "validate"
    is_its_own = form.is_scripted and plan.has_intent and not state.acts(User.UNDO)
    return bool(new or retried or is_its_own or plan.started(form.name) or state.changed(form.name))


def _unvalidated(form: Form, state: State) -> dict[str, Cell]:
    validated, refused = state.task(form.name).validated, refusals(form, state)
    return {
        name: value
        for name, value in filled(form, state).items()
        if name not in refused and validated.get(name) != value
    }


def accept_validation(plan: Plan) -> None:
    state = plan.state
    if plan.has_failed or not state.calls or (result := state.calls[-1]).call.purpose != "validate":
        return
    form = plan.schema.forms.get(result.call.task or "")
    if not (form and form.name in state.stack):
        return
    seen = {**state.task(form.name).validated, **result.call.values}

    def is_accepted(name: str, value: Cell) -> bool:
        """A value that the validator saw, and did not mention, stands."""
        return result.slots[name] is not None if name in result.slots else seen.get(name) == value

    values = filled(form, state)
    accepted = {name: value for name, value in values.items() if is_accepted(name, value)}
    plan.publish(Validated(form.name, accepted, result.complete or result.stop_form, result.ask))
