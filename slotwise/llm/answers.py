"""The form of a model's answer, and its check against the bot and the message.

Each act must quote the user's words, and each value must be the table's or the user's. So no words
of the model's own can reach a reply, and there is no act for a yes.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, Field

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import AllOf, Constraint, DontCare, NoneOf, OneOf, amend
from slotwise.dialog.schema import Form, Search, Slot
from slotwise.dialog.state import State
from slotwise.llm.endpoint import strict_object
from slotwise.llm.masking import Mask
from slotwise.llm.scope import LlmScope, told_columns
from slotwise.nlu.amounts import SlotReader, bound
from slotwise.nlu.labels import Operator
from slotwise.values import ENUMERATED, NUMERIC, ORDERED, SlotType, Value

MOST_ACTS = 6  # a small model may otherwise go on until its tokens run out

_BOUNDS = (Operator.BELOW, Operator.AT_MOST, Operator.ABOVE, Operator.AT_LEAST)
_GIVING = (Operator.IS, Operator.NOT, *_BOUNDS, Operator.DONTCARE)
_OF_A_COLUMN = (
    User.REQUEST, User.OPTIONS, User.LOWEST, User.HIGHEST, User.LESS, User.MORE,
    User.AVERAGE, User.RANGE, User.TOTAL,
)  # fmt: skip
_OF_A_SEARCH = (User.CHOOSE, User.REJECT, User.COMPARE, User.SIMILAR, User.WISH)
_BARE = (
    User.LIST, User.COUNT, User.ALTERNATIVES, User.DESCRIBE, User.CANCEL, User.UNDO, User.HELP,
    User.GREET, User.THANK, User.BYE,
)  # fmt: skip
ACTS = (*_GIVING, *_OF_A_COLUMN, *_OF_A_SEARCH, User.START, User.FAQ, User.QUESTION, *_BARE)

_BOOLEANS = {"yes": True, "true": True, "no": False, "false": False}


class ProposedAct(BaseModel, coerce_numbers_to_str=True):
    words: str
    act: str
    name: str | None = None
    value: str | bool | None = None


class ProposedActs(BaseModel):
    acts: list[ProposedAct] = Field(max_length=MOST_ACTS)


class UnfoundedAct(Exception):
    """An act names what the bot does not have, or what the user did not say."""


def answer_schema(scope: LlmScope) -> dict[str, Any]:
    columns = (name for task in scope.tasks.values() for name in told_columns(task))
    names = dict.fromkeys(["", *columns, *scope.tasks, *scope.schema.faq])
    act = strict_object(
        words={"type": "string"},
        act={"type": "string", "enum": [*map(str, ACTS)]},
        name={"type": "string", "enum": [*names]},
        value={"type": "string"},
    )
    return strict_object(acts={"type": "array", "items": act, "maxItems": MOST_ACTS})


class ActChecker:
    """One message, in the state that it was said in."""

    def __init__(self, scope: LlmScope, state: State, text: str, mask: Mask) -> None:
        self._scope, self._state, self._text, self._mask = scope, state, text, mask

    def acts(self, proposed: Sequence[ProposedAct]) -> list[UserAct]:
        """Raises `UnfoundedAct` for the first that fails, since the rest may depend on it."""
        started = [each.name for each in proposed if each.act == User.START]
        names = dict.fromkeys([*started, *reversed(self._state.stack), *self._scope.tasks])
        tasks = [self._scope.tasks[name] for name in names if name in self._scope.tasks]
        return [*self._joined([self._act(each, tasks) for each in proposed])]

    def _act(self, proposed: ProposedAct, tasks: Sequence[Search | Form]) -> UserAct:
        span = self._find(self._mask.restore(proposed.words))
        kind, name, words = proposed.act, proposed.name or "", self._text[slice(*span)]
        value = self._mask.restore("" if proposed.value is None else str(proposed.value)).strip()
        searches = [each for each in tasks if isinstance(each, Search)]
        owner = next(
            (each for each in tasks if name in each.slots and name in told_columns(each)), None
        )
        shower = next((each for each in searches if name in each.columns), None)
        if kind == Operator.IS and shower and shower.label.name == name:
            act = self._of_row(User.CHOOSE, shower, value)
        elif kind in _GIVING and owner:
            act = self._given(Operator(kind), owner, owner.slots[name], value, words)
        elif kind in _OF_A_COLUMN and shower:
            is_ordered = shower.columns[name].type in ORDERED or shower.columns[name].order
            _require(kind in (User.REQUEST, User.OPTIONS) or is_ordered)
            act = UserAct(User(kind), shower.name, name)
        elif kind in _OF_A_SEARCH and searches:
            act = self._of_search(User(kind), searches[0], value, words)
        elif kind == User.START and name in self._scope.tasks:
            act = UserAct(User.START, name)
        elif kind == User.FAQ and name in self._scope.schema.faq:
            act = UserAct(User.FAQ, name=name)
        elif kind == User.QUESTION:
            topic = next((e.name for e in searches if self._state.task(e.name).offer), None)
            act = UserAct(User.QUESTION, topic, name=words)
        else:
            _require(kind in _BARE)
            act = UserAct(User(kind))
        return replace(act, span=span)

    def _of_search(self, kind: User, search: Search, value: str, words: str) -> UserAct:
        if kind is User.CHOOSE or (kind is User.REJECT and value):
            return self._of_row(kind, search, value)
        return UserAct(kind, search.name, name=words if kind is User.WISH else None)

    def _of_row(self, kind: User, search: Search, value: str) -> UserAct:
        name = self._listed(search, search.label, value)
        return UserAct(kind, search.name, search.label.name, OneOf((name,)))

    def _given(
        self, operator: Operator, task: Search | Form, slot: Slot, written: str, words: str
    ) -> UserAct:
        if operator is Operator.DONTCARE:
            return UserAct(User.INFORM, task.name, slot.name, DontCare())
        value = self._value(task, slot, written)
        _require(slot.holds(value))
        constraint: Constraint | None
        if slot.type in ORDERED:
            constraint = bound(operator, (value, value), slot)
        elif isinstance(value, bool):
            constraint = OneOf((value == (operator is Operator.IS),))
        else:
            constraint = OneOf((value,)) if operator is Operator.IS else NoneOf((value,))
        _require(slot.type in ORDERED or operator not in _BOUNDS)
        # So that the reply says what the words were taken to mean.
        is_inferred = slot.type in ENUMERATED and str(value).casefold() not in words.casefold()
        return UserAct(
            User.INFORM, task.name, slot.name, constraint, name=words if is_inferred else None
        )

    def _value(self, task: Search | Form, slot: Slot, written: str) -> Value:
        if slot.type is SlotType.BOOLEAN:
            return _BOOLEANS.get(written.lower(), written)
        if slot.type in NUMERIC:
            with suppress(ValueError):
                number = float(written)
                return int(number) if number.is_integer() else number
        if slot.type in ORDERED and not slot.holds(written):
            read = SlotReader(slot, self._scope.schema, self._state.clock).read(written)
            return written if read is None else read
        return written if slot.type in ORDERED else self._listed(task, slot, written)

    def _listed(self, task: Search | Form, slot: Slot, written: str) -> Value:
        """As the table spells it, or else as the user did."""
        known = {str(each).casefold(): each for each in self._scope.values(task, slot, written)}
        if written.casefold() in known:
            return known[written.casefold()]
        return self._text[slice(*self._find(written))]

    def _find(self, words: str) -> tuple[int, int]:
        pattern = r"\s+".join(map(re.escape, words.split()))
        found = re.search(rf"(?<!\w){pattern}(?!\w)", self._text, re.IGNORECASE)
        if not (pattern and found):
            raise UnfoundedAct
        return found.span()

    def _joined(self, acts: Sequence[UserAct]) -> Iterator[UserAct]:
        """The values that are given for one slot make one constraint."""
        given: dict[tuple[str, str], UserAct] = {}
        for act in acts:
            if not (act.type is User.INFORM and act.task and act.slot and act.constraint):
                yield act
                continue
            first = given.setdefault((act.task, act.slot), act)
            old, new = first.constraint, act.constraint
            if isinstance(old, OneOf | AllOf) and isinstance(new, OneOf):
                values = tuple(dict.fromkeys(old.values + new.values))
                is_list = self._scope.tasks[act.task].slots[act.slot].type is SlotType.LIST
                joined: Constraint = AllOf(values) if is_list and values[1:] else OneOf(values)
            else:
                joined = amend(old, new)
            given[act.task, act.slot] = replace(first, constraint=joined)
        yield from given.values()


def _require(condition: object) -> None:
    if not condition:
        raise UnfoundedAct
