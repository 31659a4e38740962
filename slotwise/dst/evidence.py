"""What a message's acts say of each slot, read in the light of the bot's last question."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.constraints import (
    Constraint,
    DontCare,
    NoneOf,
    OneOf,
    Value,
    exactly,
    items_of,
)
from slotwise.dialog.schema import NUMERIC, Schema, Slot, SlotType
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.vocabulary import are_kin

# For each task and slot, the weight of each constraint. None takes back what was said before.
Evidence = dict[tuple[str, str], dict[Constraint | None, float]]

_AWAY = (User.INFORM, User.START, User.CHOOSE, User.BYE, User.CANCEL, User.RESTART)


def gather(schema: Schema, catalog: Catalog, state: State) -> Evidence:
    evidence: Evidence = defaultdict(lambda: defaultdict(float))
    for act in () if state.acts(User.UNDO) else state.heard:
        for task, slot, constraint in _readings(schema, catalog, state, act):
            if slot in schema.tasks[task].slots:
                evidence[task, slot][constraint] += act.score
    return evidence


def _readings(
    schema: Schema, catalog: Catalog, state: State, act: UserAct
) -> Iterator[tuple[str, str, Constraint | None]]:
    question = state.question
    if act.type in (User.AFFIRM, User.DENY) and question and question.task and question.slot:
        if question.task in state.stack and not _is_overruled(state, question, act):
            for constraint in _answer(schema, state, question, act.type is User.AFFIRM):
                yield question.task, question.slot, constraint
    elif act.task and act.slot:
        if act.type is User.INFORM and act.constraint:
            yield act.task, act.slot, _narrowed(schema, act.task, act.slot, act.constraint)
        elif act.type is User.FORGET:
            yield act.task, act.slot, None
        elif act.type is User.SAME and (same := _same(schema, catalog, state, act.task, act.slot)):
            yield act.task, act.slot, same


def _is_overruled(state: State, question: BotAct, stance: UserAct) -> bool:
    """The slot was given outright; or the no is that of "no, make it five", which corrects."""
    return any(
        act.slot == question.slot
        or (stance.type is User.DENY and act.slot in state.task(act.task or "").constraints)
        for act in state.acts(User.INFORM)
    )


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


def _same(
    schema: Schema, catalog: Catalog, state: State, task: str, name: str
) -> Constraint | None:
    """ "The same area": that of the row spoken of last, or else as it was last wanted."""
    slot = schema.tasks[task].slots.get(name)
    if slot is None:
        return None
    for other in reversed((state.before or state.progress).stack):
        held, twin = state.task(other), _twin(slot, schema.tasks[other].columns)
        wish = held.constraints.get(twin or "") if other != task else None
        values: tuple[Value, ...] = items_of(held.offer.cells.get(twin or "")) if held.offer else ()
        if values or isinstance(wish, OneOf):
            known = catalog.values(task, name) if task in schema.searches else slot.values
            spelling = {str(value).casefold(): value for value in known}
            said = wish.values if isinstance(wish, OneOf) and not values else values
            fitting = [
                spelling.get(str(each).casefold(), each) for each in said if slot.holds(each)
            ]
            return OneOf(tuple(fitting)) if fitting else None
        if wish:
            return wish
    return None


def _twin(slot: Slot, columns: Mapping[str, Slot]) -> str | None:
    """The column of another task that means the same, and can be compared with this slot."""
    alike = [
        other.name
        for other in columns.values()
        if (other.name == slot.name or are_kin(slot, other))
        and (other.type is slot.type or {other.type, slot.type} <= {*NUMERIC})
        and other.unit == slot.unit
    ]
    return slot.name if slot.name in alike else next(iter(alike), None)
