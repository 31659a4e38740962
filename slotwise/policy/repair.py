"""Talk about the conversation itself: courtesies, taking back, and being stuck."""

from dataclasses import replace

from slotwise.dialog.acts import BotAct, Say, User
from slotwise.dialog.constraints import Value
from slotwise.dialog.events import HandedOff
from slotwise.dialog.messages import Message
from slotwise.dialog.schema import SlotType
from slotwise.policy.plan import Plan

CHOICES_SHOWN = 8


def acknowledge(plan: Plan) -> None:
    """Answer whatever in the message belongs to no task."""
    state, question = plan.state, plan.state.question
    if state.acts(User.UNDO):
        plan.say(Say.UNDONE if state.undone else Say.NOTHING_TO_UNDO)
    elif state.acts(User.RESTART):
        plan.say(Say.RESTARTED)
    elif not state.calls:
        closed = (
            [name for name in state.before.stack if name not in state.stack] if state.before else []
        )
        if closed or state.acts(User.CANCEL):
            plan.say(Say.CANCELLED, closed[-1] if closed else None)
    for name in (act.name for act in state.acts(User.FAQ) if act.name):
        if name in plan.schema.faq:
            plan.say(Say.FAQ, name=name)
        else:
            plan.say(Say.MESSAGE, message=Message(response=name))
    if state.acts(User.WHY) and question and question.task:
        plan.say(Say.WHY, question.task, question.slot)
    elif state.acts(User.HELP, User.WHY):
        plan.say(Say.HELP)
    topic = state.topic(plan.schema)
    if topic and any(act.slot is None for act in state.acts(User.REQUEST)):
        plan.say(Say.NO_SUCH_COLUMN, topic.name)
    if state.acts(User.HUMAN):
        plan.publish(HandedOff("asked"))
        plan.say(Say.HAND_OFF)
    if not any(act.task for act in state.heard):
        if state.acts(User.GREET):
            plan.say(Say.GREET)
        elif state.acts(User.THANK) and not state.calls:
            plan.say(Say.WELCOME)
        elif state.acts(User.BYE):
            plan.say(Say.BYE)


def change_tack(plan: Plan) -> None:
    """After each further failure, try something else: examples, then choices, then a person."""
    failures = plan.state.failures + 1
    if not plan.says(Say.NOT_UNDERSTOOD, Say.REFUSE) or failures < 2:
        return
    asked = next((act for act in plan.acts if act.type is Say.ASK), None)
    task, slot = (asked.task, asked.slot) if asked else (None, None)
    plan.acts = [replace(act, values=()) if act is asked else act for act in plan.acts]
    if failures == 2:
        plan.say(Say.EXAMPLES, task, slot, values=_choices(plan, asked)[:3])
    elif failures == 3:
        plan.say(Say.CHOICES, task, slot, values=_choices(plan, asked))
    else:
        plan.acts = [act for act in plan.acts if act.type in (Say.NOT_UNDERSTOOD, Say.REFUSE)]
        plan.publish(HandedOff("stuck"))
        plan.say(Say.HAND_OFF)


def _choices(plan: Plan, asked: BotAct | None) -> tuple[Value, ...]:
    if not (asked and asked.task and asked.slot):
        return ()
    slot = plan.schema.tasks[asked.task].columns[asked.slot]
    if slot.type is SlotType.BOOLEAN:
        return True, False
    if slot.source:
        label = plan.schema.searches[slot.source].label.name
        rows = plan.lookups[slot.source].best[:CHOICES_SHOWN]
        return tuple(str(row.cells[label]) for row in rows if row.cells[label])
    if asked.task in plan.lookups:
        return plan.lookups[asked.task].options.get(slot.name, ())[:CHOICES_SHOWN]
    if slot.type is SlotType.INTEGER:
        low = int(1 if slot.min is None else slot.min)
        high = low + CHOICES_SHOWN if slot.max is None else int(slot.max)
        return tuple(range(low, high + 1)[:CHOICES_SHOWN])
    return tuple(slot.values)[:CHOICES_SHOWN]
