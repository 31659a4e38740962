"""The policy stage. Rules do what the bot must do, and a chooser decides how a search goes on."""

from collections.abc import Iterator

from slotwise.dialog import events
from slotwise.dialog.acts import Say, User
from slotwise.dialog.flow_matching import FlowMatcher
from slotwise.dialog.flows import SESSION_START, Do
from slotwise.dialog.references import ambiguous_intents, as_option
from slotwise.dialog.schema import Schema, Search
from slotwise.dialog.state import State
from slotwise.policy import (
    baskets,
    bookings,
    calls,
    details,
    flows,
    forms,
    privacy,
    quotes,
    reasoning,
    repair,
    rows,
    search,
)
from slotwise.policy.plan import Plan
from slotwise.policy.strategy import Chooser

# What may have to happen before the bot can reply, most pressing first.
_MOVES = (
    flows.apply_action_result,
    calls.follow_up,
    flows.take_next_step,
    bookings.look_up,
    privacy.try_proof,
    calls.validate,
    flows.match_message,
    calls.carry_out,
)


class DialogPolicy:
    """Makes any call that is due; when none is, answers the message and moves the task on.

    It runs again after each call, and speaks only in its last run of a turn.
    """

    subscribes = (events.Matched,)
    publishes = (
        *(events.Decided, events.CallRequested, events.AgendaChanged, events.TaskClosed),
        *(events.SlotsSet, events.Validated, events.HandedOff, events.Marked, events.Restarted),
        events.BasketChanged,
        events.Wished,
    )

    def __init__(self, schema: Schema, choose: Chooser) -> None:
        self._schema, self._choose, self._matcher = schema, choose, FlowMatcher(schema)

    def handle(self, event: events.Matched, state: State) -> Iterator[events.Event]:
        plan = Plan(self._schema, state, event, self._choose, self._matcher)
        if not plan.has_failed and flows.run_hook(plan):
            pass  # a hook's call comes before anything else
        elif unsure := ambiguous_intents(state.heard):
            plan.say(Say.WHICH_INTENT, options=tuple(map(as_option, unsure)))
        elif _only_wants_repeating(state):
            plan.say(Say.REPEAT)
        else:
            _act(plan)
            if not plan.call:
                _reply(plan)
        yield from plan.events
        yield plan.call or events.Decided(tuple(plan.acts))


def _only_wants_repeating(state: State) -> bool:
    """If the message did anything more, the last reply is no longer the right one."""
    others = {act.type for act in state.acts(*User)} - {User.AFFIRM, User.DENY, User.THANK}
    return bool(state.said) and others == {User.REPEAT} and state.before == state.progress


def _act(plan: Plan) -> None:
    rows.keep_choices(plan)
    plan.may_submit = rows.note_changes(plan)
    rows.take_rows(plan)
    baskets.update(plan)
    calls.accept_validation(plan)
    details.fill_known(plan)
    while not (plan.call or plan.has_failed) and any(move(plan) for move in _MOVES):
        pass


def _reply(plan: Plan) -> None:
    """A reply has three parts: what happened, the answers that are owed, and the next question."""
    flows.update_agenda(plan)
    settled = len(plan.events)
    repair.greet(plan)
    calls.report(plan)
    reported = len(plan.acts)
    repair.acknowledge(plan)
    reasoning.recap(plan)
    baskets.report(plan)
    quotes.answer_questions(plan)
    forms.answer_questions(plan)
    for task in (plan.schema.searches[name] for name in plan.lookups):
        if privacy.stand_guard(plan, task):
            continue
        if rows.took_choice(plan, task):
            plan.say(Say.TAKE, task.name, rows=plan.lookups[task.name].chosen)
        elif search.is_addressed(plan, task) and not bookings.comes_first(plan, task):
            search.respond(plan, task)
    repair.end_conversation(plan)
    if len(plan.acts) == reported and not repair.was_understood(plan):
        repair.fall_back(plan)
    if plan.steps and plan.steps[-1].do is Do.RESTART:
        plan.publish(events.Restarted())
    elif not (plan.call or plan.says(Say.BYE, Say.HAND_OFF) or flows.is_waiting(plan)):
        _move_on(plan)
    baskets.warn_unordered(plan)
    quotes.give_grounds(plan)
    repair.escalate(plan)
    rows.report_outages(plan)
    if plan.call:  # an action is to word a part of the reply, which is planned again after it
        del plan.events[settled:]


def _move_on(plan: Plan) -> None:
    """End with whatever the conversation now waits for."""
    if baskets.ask_next(plan):
        return
    state = plan.state
    if plan.form:
        forms.continue_form(plan, plan.form)
        if plan.form or plan.asks or plan.call:
            return
        state = plan.state
    if state.active in plan.schema.flows and (state.undone or not plan.is_for_flows):
        flows.ask_again(plan)
        return
    task = plan.schema.searches.get(state.active or "")
    if task and not (search.is_addressed(plan, task) or privacy.is_shut(plan, task)):
        search.resume(plan, task)
    if plan.asks:
        return
    if waiting := _form_to_resume(plan, task):
        plan.say(Say.RESUME, waiting)
    elif plan.is_for_flows or any(act.name == SESSION_START for act in state.acts(User.RESTART)):
        return  # the builder's flows and hooks have said all that is to be said
    elif plan.is_silent:
        repair.answer_yes_or_no(plan)
    elif plan.acts[-1].type in (Say.DONE, Say.CANCELLED, Say.UNDONE, Say.FULL):
        plan.say(Say.ANYTHING_ELSE)


def _form_to_resume(plan: Plan, task: Search | None) -> str | None:
    """A form that a search interrupted, unless the user has just passed over that very offer."""
    waiting = [name for name in plan.state.stack if name in plan.schema.forms]
    busy = task and search.is_addressed(plan, task)
    return waiting[-1] if waiting and not (busy and plan.asked(waiting[-1], Say.RESUME)) else None
