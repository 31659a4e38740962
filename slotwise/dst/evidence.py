"""What a message's acts say of each slot, read in the light of the bot's last question."""

from collections import defaultdict
from collections.abc import Iterator

from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.constraints import Constraint, DontCare, NoneOf, OneOf, exactly
from slotwise.dialog.schema import Schema, SlotType
from slotwise.dialog.state import State

# For each task and slot, the weight of each constraint. None takes back what was said before.
Evidence = dict[tuple[str, str], dict[Constraint | None, float]]

_AWAY = (User.INFORM, User.START, User.CHOOSE, User.BYE, User.CANCEL, User.RESTART, User.UNDO)


def gather(schema: Schema, state: State) -> Evidence:
    evidence: Evidence = defaultdict(lambda: defaultdict(float))
    for act in state.heard:
        for task, slot, constraint in _readings(schema, state, act):
            if slot in schema.tasks[task].slots:
                evidence[task, slot][constraint] += act.score
    return evidence


def _readings(
    schema: Schema, state: State, act: UserAct
) -> Iterator[tuple[str, str, Constraint | None]]:
    question = state.question
    if act.type in (User.AFFIRM, User.DENY) and question and question.task and question.slot:
        informed = any(each.slot == question.slot for each in state.acts(User.INFORM))
        if question.task in state.stack and not informed:
            for constraint in _answer(schema, state, question, act.type is User.AFFIRM):
                yield question.task, question.slot, constraint
    elif act.task and act.slot:
        if act.type is User.INFORM and act.constraint:
            yield act.task, act.slot, _narrowed(schema, act.task, act.slot, act.constraint)
        elif act.type is User.FORGET:
            yield act.task, act.slot, None
        elif act.type is User.SAME and (carried := _carried(state, act.task, act.slot)):
            yield act.task, act.slot, carried


def _answer(
    schema: Schema, state: State, question: BotAct, yes: bool
) -> Iterator[Constraint | None]:
    """What a yes or a no does to the slot that was asked about."""
    assert question.task and question.slot
    slot = schema.tasks[question.task].columns[question.slot]
    waivable = slot.optional or question.task in schema.searches
    if question.type is Say.CHECK:
        yield question.constraint if yes else None
    elif question.type is Say.ASK and slot.type is SlotType.BOOLEAN:
        yield exactly(yes)
    elif question.type is Say.ASK and waivable and not yes and not state.acts(*_AWAY):
        yield DontCare()


def _narrowed(schema: Schema, task: str, slot: str, constraint: Constraint) -> Constraint:
    """In a form with the choices inside and outside, "not outside" is "inside"."""
    form = schema.forms.get(task)
    if form and slot in form.slots and isinstance(constraint, NoneOf):
        left = tuple(value for value in form.slots[slot].values if constraint.admits(value))
        return OneOf(left) if len(left) == 1 else constraint
    return constraint


def _carried(state: State, task: str, slot: str) -> Constraint | None:
    """ "The same area": that of the latest row that has one, or else as it was last wanted."""
    for name in reversed(state.stack):
        other = state.task(name)
        if other.offer and (cell := other.offer.cells.get(slot)) is not None:
            return exactly(cell)
        if name != task and slot in other.constraints:
            return other.constraints[slot]
    return None
