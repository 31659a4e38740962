"""Talk about the conversation itself: courtesies, taking back, and being stuck."""

from collections.abc import Sequence
from dataclasses import replace

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.answers import as_it_stands, near_moments
from slotwise.dialog.events import HandedOff
from slotwise.dialog.flows import SESSION_START
from slotwise.dialog.messages import Message
from slotwise.policy import bookings, flows, search
from slotwise.policy.calls import report_completed, unmanaged
from slotwise.policy.plan import CHOICES_SHOWN, Plan
from slotwise.values import SlotType, Value

EXAMPLES_SHOWN = 3

_YES_OR_NO = (User.AFFIRM, User.DENY)
_STUCK = (Say.NOT_UNDERSTOOD, Say.REFUSE)


def greet(plan: Plan) -> None:
    if plan.state.acts(User.GREET) and not any(act.task for act in plan.state.heard):
        plan.say(Say.GREET)


def acknowledge(plan: Plan) -> None:
    """Answer whatever in the message belongs to no task."""
    state, question = plan.state, plan.state.question
    closed = (each.task for each in state.closed if not each.carried_out)
    dropped = [task for task in closed if not bookings.is_settled(plan, task)]
    stands = unmanaged(plan) or bookings.known(plan)
    # An action that stops a form or starts over, and says why, is not echoed.
    explained = any(each.messages for each in state.calls)
    wiped = any(each.restart and each.call.purpose == "validate" for each in state.calls)
    restarts = any(act.name != SESSION_START for act in state.acts(User.RESTART))
    if state.acts(User.UNDO):
        plan.say(Say.UNDONE if state.undone else Say.NOTHING_TO_UNDO)
    elif restarts or (wiped and not explained):
        plan.say(Say.RESTARTED)
    elif (state.acts(User.CANCEL) and not stands) or (dropped and not explained):
        task = dropped[0] if dropped else None
        held = state.before.tasks.get(task or "") if state.before else None
        plan.say(Say.CANCELLED, task, booking=held.booking if held else None)
    report_completed(plan)
    if state.acts(User.HESITATE):
        plan.say(Say.WAIT)
    for name in (act.name for act in state.acts(User.FAQ) if act.name):
        if name in plan.schema.faq:
            plan.say(Say.FAQ, name=name)
        else:  # a reminder may name a response
            plan.say(Say.MESSAGE, message=Message(response=name))
    if state.acts(User.WHY) and question and question.task:
        plan.say(Say.WHY, question.task, question.slot)
    elif state.acts(User.HELP, User.WHY):
        plan.say(Say.HELP)


def end_conversation(plan: Plan) -> None:
    state = plan.state
    only_courtesy = not any(act.task for act in state.heard)
    # In "no thanks", the thanks needs no answer.
    answering = state.acts(*_YES_OR_NO) and state.question
    if state.acts(User.HUMAN):
        plan.publish(HandedOff("asked"))
        plan.say(Say.HAND_OFF, reason="asked")
    elif state.acts(User.BYE) and only_courtesy and not plan.says(Say.FAILED, Say.UNCERTAIN):
        plan.say(Say.BYE)
    elif state.acts(User.THANK) and only_courtesy and not (answering or plan.acts):
        plan.say(Say.WELCOME)


def was_understood(plan: Plan) -> bool:
    """A bare yes is no answer to "which day?", nor is "the first one" where nothing is listed."""
    state, question = plan.state, plan.state.question
    acts = [act for act in state.acts(*User) if act.task or act.type is not User.CHOOSE]
    acts = [act for act in acts if act.type not in (User.INTENT, User.ENTITY, User.OFF_TOPIC)]
    if question and question.task and question.type is Say.ASK and not state.changed(question.task):
        acts = [act for act in acts if act.type not in _YES_OR_NO]
    has_acted = any(each.call.purpose in ("submit", "follow_up") for each in state.calls)
    return bool(acts or has_acted or plan.steps or flows.has_answered_form(plan))


def fall_back(plan: Plan) -> None:
    if (action := plan.schema.script.fallback) and not plan.has_failed:
        plan.request("follow_up", None, action)
    elif not plan.has_failed:
        plan.say(
            Say.NOT_UNDERSTOOD, reason="off_topic" if plan.state.acts(User.OFF_TOPIC) else None
        )


def answer_yes_or_no(plan: Plan) -> None:
    """A yes or a no that answers no question of a task."""
    state, topic = plan.state, plan.state.topic(plan.schema)
    wrapping_up = plan.asked(None, Say.ANYTHING_ELSE)
    just_offered = any(act.type is Say.OFFER for act in state.decided)
    if state.acts(User.DENY) and topic and just_offered:
        search.offer_another(plan, topic)
    elif state.acts(User.DENY) and wrapping_up:
        plan.say(Say.BYE)
    elif wrapping_up or not (state.stack or plan.results):
        plan.say(Say.HELP)
    else:
        plan.say(Say.ANYTHING_ELSE)


def escalate(plan: Plan) -> None:
    """After each further failure, try something else: examples, then choices, then a person."""
    failures = plan.state.failures + 1
    if not plan.says(*_STUCK) or failures < 2 or plan.is_for_flows:  # flows handle this themselves
        return
    if failures > 3:
        plan.acts = [act for act in plan.acts if act.type in (*_STUCK, Say.MESSAGE, Say.DONE)]
        plan.publish(HandedOff("stuck"))
        plan.say(Say.HAND_OFF, reason="stuck")
        return
    remedy, most = (Say.EXAMPLES, EXAMPLES_SHOWN) if failures == 2 else (Say.CHOICES, CHOICES_SHOWN)
    last = plan.acts[-1]
    if last.type is Say.ASK and last.task and last.slot and last.manner != "told":
        plan.acts[-1] = replace(last, values=(), options=())  # or they would be named twice
        values = _choices(plan, remedy, last.task, last.slot)
        plan.put_choices(remedy, last.task, last.slot, values, most)
    elif plan.asks:
        plan.say(remedy, manner="yes_no")
    else:
        tasks = plan.schema.described.tasks
        plan.say(remedy, options=tuple(UserAct(User.START, name) for name in tasks))


def _choices(plan: Plan, remedy: Say, task: str, name: str) -> Sequence[Value]:
    slot = plan.schema.tasks[task].slots[name]
    if slot.type is SlotType.BOOLEAN:
        return True, False
    if slot.source:
        label = plan.schema.searches[slot.source].label.name
        rows = plan.lookups[slot.source].best
        return [str(row.cells[label]) for row in rows if row.cells[label]]
    if task in plan.lookups:
        return plan.lookups[task].options.get(name, ())
    if slot.type in (SlotType.DATE, SlotType.TIME):
        # Their examples are ways of saying one, which the language knows best.
        slot = as_it_stands(plan.schema.tasks[task], slot, plan.state)
        return near_moments(slot, plan.state.clock, CHOICES_SHOWN) if remedy is Say.CHOICES else ()
    if slot.type is SlotType.INTEGER and slot.min is not None and slot.max is not None:
        return range(int(slot.min), int(slot.max) + 1)[:CHOICES_SHOWN]
    return tuple(slot.values)
