"""The rule policy."""

from collections.abc import Iterator

from slotwise.dialog import events
from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.policy import calling, filling, repair, searching
from slotwise.policy.plan import Plan


class RulePolicy:
    """Makes any call that is due; when none is, answers the message and moves the task on.

    It runs again after each call, and speaks only in its last run of a turn.
    """

    subscribes = (events.Matched,)
    publishes = (
        *(events.Decided, events.CallRequested),
        *(events.SlotsSet, events.Validated, events.HandedOff),
    )

    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    def handle(self, event: events.Matched, state: State) -> Iterator[events.Event]:
        plan = Plan(self._schema, state, event.lookups)
        if state.acts(User.REPEAT) and state.said:
            plan.say(Say.REPEAT)
        else:
            if plan.form:
                filling.take_rows(plan, plan.form)
            if call := calling.due_call(plan):
                yield from (*plan.events, call)
                return
            _respond(plan)
        yield from (*plan.events, events.Decided(tuple(plan.acts)))


def _respond(plan: Plan) -> None:
    calling.report_calls(plan)
    repair.acknowledge(plan)
    for name in plan.lookups:
        search = plan.schema.searches[name]
        if filling.took_choice(plan, search):
            plan.say(Say.TAKE, name, rows=plan.lookups[name].chosen)
        elif searching.is_addressed(plan, search):
            searching.respond(plan, search)
    if not plan.acts and not _makes_sense(plan):
        plan.say(Say.NOT_UNDERSTOOD)
    if not plan.says(Say.BYE, Say.HAND_OFF):
        _move_on(plan)
    repair.change_tack(plan)


def _makes_sense(plan: Plan) -> bool:
    """A bare yes or no is no answer to "which day?"."""
    state, question = plan.state, plan.state.question
    if question and question.task and question.type is Say.ASK and not state.changed(question.task):
        return any(act.type not in (User.AFFIRM, User.DENY) for act in state.acts(*User))
    return bool(state.acts(*User))


def _move_on(plan: Plan) -> None:
    """End with whatever the conversation now waits for."""
    state, question = plan.state, plan.state.question
    waiting = [name for name in state.stack if name in plan.schema.forms]
    search = plan.schema.searches.get(state.active or "")
    if plan.form:
        if not plan.says(Say.CHECK, Say.WHICH_ROW):
            filling.continue_form(plan, plan.form)
    elif plan.asks:
        return
    elif waiting:
        plan.say(Say.RESUME, waiting[-1])
    elif search and state.undone:
        searching.restate(plan, search)
    elif search and not searching.is_addressed(plan, search) and plan.asked(search.name, Say.CHECK):
        searching.advance(plan, search)
    elif question and _still_stands(plan):
        plan.acts.append(question)
    elif not plan.acts:
        _answer_bare_stance(plan)
    elif plan.says(Say.DONE, Say.CANCELLED, Say.UNDONE):
        plan.say(Say.ANYTHING_ELSE)


def _still_stands(plan: Plan) -> bool:
    """Whether a search's question was passed over for something that does not replace it."""
    question = plan.state.question
    return bool(
        question
        and question.type is Say.ASK
        and question.task == plan.state.active
        and question.slot not in plan.state.task(question.task or "").constraints
        and not plan.state.changed(question.task or "")
        and not plan.says(Say.WELCOME, Say.GREET, Say.OPTIONS)
        and not any(act.rows for act in plan.acts)
    )


def _answer_bare_stance(plan: Plan) -> None:
    """A yes or a no that answers no question of a task."""
    state, search = plan.state, plan.state.topic(plan.schema)
    wrapping_up = state.question and state.question.type is Say.ANYTHING_ELSE
    just_offered = any(act.type is Say.OFFER for act in state.decided)
    if state.acts(User.DENY) and search and just_offered:
        searching.offer_another(plan, search)
    elif state.acts(User.DENY) and wrapping_up:
        plan.say(Say.BYE)
    elif wrapping_up or not state.stack:
        plan.say(Say.HELP)
    else:
        plan.say(Say.ANYTHING_ELSE)
