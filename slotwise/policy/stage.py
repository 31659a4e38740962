"""The policy stage. Its obligations are rules, and a chooser makes the choices that they leave."""

from collections.abc import Iterator

from slotwise.dialog import events
from slotwise.dialog.acts import Say, User
from slotwise.dialog.hearing import as_option, rivals
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.policy import calling, changes, filling, repair, searching, steering, taking
from slotwise.policy.choices import Chooser
from slotwise.policy.plan import Plan


class DialogPolicy:
    """Makes any call that is due; when none is, answers the message and moves the task on.

    It runs again after each call, and speaks only in its last run of a turn.
    """

    subscribes = (events.Matched,)
    publishes = (
        *(events.Decided, events.CallRequested, events.AgendaChanged),
        *(events.SlotsSet, events.Validated, events.HandedOff),
    )

    def __init__(self, schema: Schema, choose: Chooser) -> None:
        self._schema, self._choose = schema, choose

    def handle(self, event: events.Matched, state: State) -> Iterator[events.Event]:
        plan = Plan(self._schema, state, event.lookups, self._choose)
        call = None
        if unsure := rivals(state.heard):
            plan.say(Say.WHICH_INTENT, options=tuple(map(as_option, unsure)))
        elif _only_wants_repeating(state):
            plan.say(Say.REPEAT)
        else:
            changes.keep_choices(plan)
            stands = changes.note_changes(plan)
            taking.take_rows(plan)
            if not (call := calling.due_call(plan, may_submit=stands)):
                _reply(plan)
            changes.admit_outages(plan)
        yield from plan.events
        yield call or events.Decided(tuple(plan.acts))


def _only_wants_repeating(state: State) -> bool:
    """If the message did anything more, the last reply is no longer the right one."""
    others = {act.type for act in state.acts(*User)} - {User.AFFIRM, User.DENY, User.THANK}
    return bool(state.said) and others == {User.REPEAT} and state.before == state.progress


def _reply(plan: Plan) -> None:
    """A reply has three parts: what happened, the answers that are owed, and the next question."""
    repair.greet(plan)
    calling.report_calls(plan)
    repair.acknowledge(plan)
    filling.answer_questions(plan)
    for name in plan.lookups:
        search = plan.schema.searches[name]
        if taking.took_choice(plan, search):
            plan.say(Say.TAKE, name, rows=plan.lookups[name].chosen)
        elif searching.is_addressed(plan, search):
            searching.respond(plan, search)
    repair.take_leave(plan)
    if not plan.acts and not repair.makes_sense(plan):
        plan.say(Say.NOT_UNDERSTOOD)
    if not plan.says(Say.BYE, Say.HAND_OFF):
        steering.move_on(plan)
    repair.change_tack(plan)
