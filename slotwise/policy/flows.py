"""Takes the steps of the builder's flows, and runs the hooks.

The policy runs again after each call, so each function finds its place from the marks that this
turn has left on the trail. Each returns whether it did anything.
"""

from dataclasses import replace

from slotwise.dialog import events
from slotwise.dialog.acts import Say, User
from slotwise.dialog.flow_matching import intent_of, mapped_values
from slotwise.dialog.flows import AWAITED, Do, FlowStep, Mark
from slotwise.dialog.messages import Message
from slotwise.dialog.schema import Form
from slotwise.policy.plan import Plan

MOST_STEPS = 25  # in a turn: flows and actions can lead to each other for ever

_COMMANDS = (User.CANCEL, User.UNDO, User.RESTART, User.FAQ, User.AFFIRM, User.DENY)


def run_hook(plan: Plan) -> bool:
    script, state = plan.schema.script, plan.state
    ran = {mark.name for mark in state.marks if mark.do is Do.HOOK}
    opening = [script.on_start] if script.on_start and not state.trail else []
    hooks = [name for name in (*opening, *script.on_message) if name not in ran]
    if not hooks or any(each.call.purpose != "hook" for each in state.calls):
        return False
    plan.mark(Do.HOOK, hooks[0], is_call=True)
    return plan.request("hook", None, hooks[0])


def match_message(plan: Plan) -> bool:
    """Mark the message as a step, if a flow expects it. Otherwise no flow loses its place."""
    state = plan.state
    if not plan.has_intent or plan.steps or state.acts(*_COMMANDS) or has_answered_form(plan):
        return False
    match = plan.matcher.expecting(state)
    if match:
        plan.mark(Do.USER, intent_of(state), entities=state.entities, flow=match.flow.name)
    return match is not None


def take_next_step(plan: Plan) -> bool:
    """Take the next step of the flow that fits best. One that starts a task waits for its end."""
    last = plan.steps[-1] if plan.steps else None
    if not last or last.do is Do.RESTART or len(plan.state.marks) >= MOST_STEPS:
        return False
    match = plan.matcher.best(plan.state)
    if last.do is Do.START or not (match and match.next) or match.next.do in AWAITED:
        return False
    is_aside = match.flow.is_aside and match.next.do is not Do.START and last.do is not Do.DONE
    return _take(plan, match.next, match.flow.name, is_aside=is_aside)


def apply_action_result(plan: Plan) -> bool:
    """Take the step that the last action asked for, or mark the end of the form that it ran."""
    state = plan.state
    if not (plan.schema.has_flows and state.calls) or len(state.marks) >= MOST_STEPS:
        return False
    result = state.calls[-1]
    call, is_own = result.call, is_for_flows(plan, result.call)
    if any(mark.calls == len(state.calls) for mark in plan.steps):
        return False
    if result.stop_form and call.purpose != "validate" and plan.form and plan.form.is_scripted:
        _close_form(plan)
    if result.restart:
        return _take(plan, FlowStep(Do.RESTART, ("",)))
    if result.start or (result.follow_up and is_own):
        name = result.start or result.follow_up or ""
        return _take(plan, FlowStep(Do.START if result.start else Do.CALL, (name,)))
    if call.purpose == "submit" and call.task:
        plan.mark(Do.DONE, call.task, form=call.task)
    return call.purpose == "submit"


def is_for_flows(plan: Plan, call: events.CallRequested) -> bool:
    form = plan.schema.forms.get(call.task or "")
    return plan.schema.has_flows and (not form or form.is_scripted)


def hand_over(plan: Plan, form: Form) -> bool:
    """A form that has no action of its own ends by leaving its values to the flows."""
    plan.mark(Do.DONE, form.name)
    plan.publish(events.TaskClosed(form.name, carried_out=True))
    return True


def has_answered_form(plan: Plan) -> bool:
    """Whether the open form has had a use for the message, by itself or through an action."""
    state, form = plan.state, plan.form
    if not (form and form.is_scripted):
        return False
    results = (*state.results(None, "hook"), *state.results(form.name, "validate"))
    said = {*mapped_values(plan.schema, state), *(name for each in results for name in each.slots)}
    return state.task(form.name).complete or not said.isdisjoint(form.slots)


def is_waiting(plan: Plan) -> bool:
    """Whether a flow has just spoken, and the next step is the user's answer to it."""
    if not plan.steps or plan.steps[-1].do is Do.START:
        return False
    match = plan.matcher.best(plan.state)
    return bool(match and match.next and match.next.do is Do.USER)


def update_agenda(plan: Plan) -> None:
    """A flow is on the agenda while it has steps left, beneath any task that it waits for."""
    match = plan.matcher.best(plan.state) if plan.steps else None
    waiting = [match.flow.name] if match and match.next else []
    if not plan.steps or (plan.steps[-1].is_aside and not waiting):
        return
    stack = [name for name in plan.state.stack if name not in plan.schema.flows]
    place = len(stack) - bool(plan.form or plan.steps[-1].do is Do.START)
    stack[place:place] = waiting
    if tuple(stack) != plan.state.stack:
        plan.publish(events.AgendaChanged(tuple(stack)))


def ask_again(plan: Plan) -> None:
    """Repeat what the waiting flow said last."""
    last = next((mark for mark in reversed(plan.state.trail) if mark.do is Do.SAY), None)
    if last:
        say(plan, last, Message(response=last.name))


def say(plan: Plan, mark: Mark, message: Message) -> None:
    """With the slots as they stood at that step, since a later one may have emptied them."""
    known = {name: str(value) for name, value in mark.slots.items()}
    arguments = {**known, **message.arguments} if message.response else message.arguments
    plan.say(Say.MESSAGE, message=replace(message, arguments=arguments))


def _take(plan: Plan, step: FlowStep, flow: str = "", *, is_aside: bool = False) -> bool:
    name = step.names[0]
    plan.mark(step.do, name, is_call=step.do is Do.CALL, is_aside=is_aside, flow=flow)
    if step.do is Do.CALL:
        plan.request("follow_up", None, name)
    elif step.do is Do.STOP:
        _close_form(plan)
    elif step.do is Do.START and name != plan.state.active:
        _open(plan, name)
    return True


def _open(plan: Plan, name: str) -> None:
    if plan.form and plan.form.is_scripted:
        _close_form(plan)
    plan.publish(events.AgendaChanged(plan.schema.leading(plan.state.stack, name)))
    if plan.form and plan.form.is_scripted:
        plan.publish(events.Validated(name, {}))
        plan.publish(events.SlotsSet(None, mapped_values(plan.schema, plan.state, opening=True)))


def _close_form(plan: Plan) -> None:
    if plan.form:
        plan.publish(events.AgendaChanged(plan.state.stack[:-1]))
