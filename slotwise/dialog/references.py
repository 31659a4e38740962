"""The stage that settles what a message refers to: "the second one", "yes", "the same area".

Later stages read the result from the state, so every tracker and policy agrees on it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from slotwise.dialog.acts import LIKELY, BotAct, Say, User, UserAct
from slotwise.dialog.baskets import with_edits
from slotwise.dialog.bookings import with_errands
from slotwise.dialog.constraints import Constraint, DontCare, NoneOf, OneOf, Range, exactly
from slotwise.dialog.events import Resolved, Understood
from slotwise.dialog.flow_matching import FlowMatcher
from slotwise.dialog.flows import UNCLEAR
from slotwise.dialog.privacy import with_proof_acts
from slotwise.dialog.row_references import settle_rows, with_plural_question
from slotwise.dialog.schema import Schema, Slot
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.values import NUMERIC, SlotType, Value, items_of

PLAUSIBLE = 0.2
SURE_OF_INTENT = 0.8

Acts = tuple[UserAct, ...]

_INTENTS = (User.START, User.FAQ)
_ENDINGS = (User.CANCEL, User.RESTART, User.UNDO)
_AWAY = (User.INFORM, User.START, User.CHOOSE, User.BYE)


class References:
    subscribes = (Understood,)
    publishes = (Resolved,)

    def __init__(self, schema: Schema, catalog: Catalog) -> None:
        self._schema, self._catalog, self._matcher = schema, catalog, FlowMatcher(schema)

    def handle(self, event: Understood, state: State) -> Iterator[Resolved]:
        acts, withheld = settle_choices(state)
        if state.acts(*_ENDINGS) and self._is_for_a_flow(state):
            acts = tuple(act for act in acts if act.type not in _ENDINGS)
        state = replace(state, heard=tuple(map(self._narrowed, acts)))
        state = replace(state, heard=with_edits(self._schema, state))
        state = replace(state, heard=with_errands(self._schema, state, event.stated))
        for search in (each for each in self._schema.searches.values() if each.privacy):
            state = replace(state, heard=with_proof_acts(search, state))
        if not event.stated:
            state = replace(state, heard=with_plural_question(self._schema, state))
        implied = tuple(self._implied(state))
        yield Resolved(settle_rows(self._schema, state, implied), withheld, implied)

    def _is_for_a_flow(self, state: State) -> bool:
        """A "stop" that a flow has a step for is that step, and no command."""
        match, intent = self._matcher.expecting(state), next(iter(state.acts(User.INTENT)), None)
        is_sure = intent and intent.name != UNCLEAR and intent.score >= SURE_OF_INTENT
        return bool(match and (match.was_waiting or is_sure))

    def _narrowed(self, act: UserAct) -> UserAct:
        """In a form with the choices inside and outside, "not outside" is "inside"."""
        form, constraint = self._schema.forms.get(act.task or ""), act.constraint
        if not (
            form and (slot := form.slots.get(act.slot or "")) and isinstance(constraint, NoneOf)
        ):
            return act
        left = tuple(value for value in slot.values if constraint.admits(value))
        return replace(act, constraint=OneOf(left)) if len(left) == 1 else act

    def _implied(self, state: State) -> Iterator[UserAct]:
        question = state.question
        for act in () if state.acts(*_ENDINGS) else state.heard:
            if act.type is User.SAME and act.task and act.slot:
                if same := _same(self._schema, self._catalog, state, act.task, act.slot):
                    yield UserAct(User.INFORM, act.task, act.slot, same, score=act.score)
            elif act.type in (User.AFFIRM, User.DENY) and question and question.slot:
                for constraint in _answer(self._schema, state, question, act):
                    kind = User.INFORM if constraint else User.FORGET
                    yield UserAct(kind, question.task, question.slot, constraint, score=act.score)


def settle_choices(state: State) -> tuple[Acts, Acts]:
    """The acts to go by, and those to withhold until the user has said which intent they meant."""
    acts, reply, withheld = state.heard, state.decided, state.withheld
    offered = _options(reply)
    acts = tuple(_pointed_at(act, offered) for act in acts)
    if any(act.type is Say.WHICH_INTENT for act in reply) and (meant := _settled(acts, offered)):
        rejected = {option.task for option in offered if option != meant}
        said = [act for act in acts if act.type not in _INTENTS]
        restated = {(act.task, act.slot) for act in said}
        kept = [
            act
            for act in withheld
            if act.task and act.task not in rejected and (act.task, act.slot) not in restated
        ]
        return (meant, *kept, *said), ()
    if unsure := ambiguous_intents(acts):
        return unsure, tuple(act for act in acts if act.type not in _INTENTS)
    return acts, ()


def ambiguous_intents(acts: Acts) -> Acts:
    """The two intents that a message could equally be, if it has no surer one."""
    best = _intents(acts)[:2]
    return best if len(best) == 2 and best[0].score <= LIKELY else ()


def _intents(acts: Acts) -> Acts:
    plausible = (act for act in acts if act.type in _INTENTS and act.score >= PLAUSIBLE)
    return tuple(sorted(plausible, key=lambda act: -act.score))


def as_option(act: UserAct) -> UserAct:
    return replace(act, span=None, score=1.0)


def _options(reply: Sequence[BotAct]) -> Acts:
    """What "the first one" can mean, unless the reply listed rows."""
    if any(act.type in (Say.LIST, Say.NEAR_MISS, Say.COMPARE) for act in reply):
        return ()
    return next((act.options for act in reversed(reply) if act.options), ())


def _pointed_at(act: UserAct, offered: Acts) -> UserAct:
    if act.type is not User.CHOOSE or not act.position or not offered:
        return act
    if abs(act.position) > len(offered):
        return replace(act, task=None)
    index = act.position - 1 if act.position > 0 else act.position
    return replace(offered[index], score=act.score)


def _settled(acts: Acts, offered: Acts) -> UserAct | None:
    """Once there are only two to choose from, it is enough that one of them is ahead."""
    best = _intents(acts)
    if not best or (len(best) > 1 and best[0].score == best[1].score):
        return None
    option = as_option(best[0])
    return option if option in offered else None


def _is_overruled(state: State, question: BotAct, stance: UserAct) -> bool:
    """The slot was given outright; or the no is that of "no, make it five", which corrects."""
    return any(
        act.slot == question.slot
        or (stance.type is User.DENY and act.slot in state.task(act.task or "").constraints)
        for act in state.acts(User.INFORM)
    )


def _answer(
    schema: Schema, state: State, question: BotAct, stance: UserAct
) -> Iterator[Constraint | None]:
    """What a yes or a no does to the slot that was asked about. None takes its value back."""
    task, yes = schema.tasks.get(question.task or ""), stance.type is User.AFFIRM
    slot = task.slots.get(question.slot or "") if task else None
    is_open = question.task in state.stack or question.type is Say.CHECK
    if not (slot and is_open) or _is_overruled(state, question, stance):
        return
    waivable = slot.optional or question.task in schema.searches
    if question.type is Say.CHECK:
        yield question.constraint if yes else None
    elif question.type is Say.ASK and slot.type is SlotType.BOOLEAN:
        yield exactly(yes)
    elif question.type is Say.ASK and waivable and not yes and not state.acts(*_AWAY):
        yield DontCare()


def _same(
    schema: Schema, catalog: Catalog, state: State, task: str, name: str
) -> Constraint | None:
    """ "The same area": that of the row spoken of last, as it was last wanted, or as booked."""
    slot = schema.tasks[task].slots.get(name)
    if slot is None:
        return None
    if isinstance(held := state.task(task).constraints.get(name), Range):
        return held  # "the same budget" is not the price of the last row
    for values, constraint in _spoken_of(schema, state, task, slot):
        if values or isinstance(constraint, OneOf):
            known = catalog.values(task, name) if task in schema.searches else slot.values
            spelling = {str(value).casefold(): value for value in known}
            said = constraint.values if isinstance(constraint, OneOf) and not values else values
            fitting = [
                spelling.get(str(each).casefold(), each) for each in said if slot.holds(each)
            ]
            return OneOf(tuple(fitting)) if fitting else None
        if constraint:
            return constraint
    return None


def _spoken_of(
    schema: Schema, state: State, task: str, slot: Slot
) -> Iterator[tuple[tuple[Value, ...], Constraint | None]]:
    """What each open task has for a slot, and then each finished one: a cell, and a wish."""
    for other in reversed((state.before or state.progress).stack):
        held, column = state.task(other), _equivalent_column(slot, schema.tasks[other].columns)
        constraint = held.constraints.get(column or "") if other != task else None
        yield items_of(held.offer.cells.get(column or "")) if held.offer else (), constraint
    finished = [(each.task, each.values) for each in state.bookings]
    for each in (each for each in state.done if each.task in schema.forms):
        slots = schema.forms[each.task].slots
        finished += [
            (slots[n].source or "", row.cells) for n, row in each.rows.items() if n in slots
        ]
        finished.append((each.task, each.values))
    for other, cells in reversed(finished):
        if other in schema.tasks:
            column = _equivalent_column(slot, schema.tasks[other].columns)
            yield items_of(cells.get(column or "")), None


def _equivalent_column(slot: Slot, columns: Mapping[str, Slot]) -> str | None:
    """The column of another task that means the same, and can be compared with this slot."""
    alike = [
        other.name
        for other in columns.values()
        if (other.name == slot.name or slot.is_kin(other))
        and (other.type is slot.type or {other.type, slot.type} <= {*NUMERIC})
        and other.unit == slot.unit
    ]
    return slot.name if slot.name in alike else next(iter(alike), None)
