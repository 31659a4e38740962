"""One inform for each slot: "chinese, not italian" is one wish, as is "between 3 and 4"."""

from collections.abc import Container, Sequence
from dataclasses import replace

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import (
    AllOf,
    Constraint,
    DontCare,
    NoneOf,
    OneOf,
    Range,
    amend,
    exactly,
)
from slotwise.dialog.schema import Schema, SlotType


def merged(
    acts: Sequence[UserAct], alternatives: Container[object], schema: Schema
) -> list[UserAct]:
    """`alternatives` are the spans that follow an "or"."""
    result: dict[object, UserAct] = {}
    for act in acts:
        key = (act.task, act.slot) if act.type is User.INFORM else replace(act, span=None)
        first = result.setdefault(key, act)
        if first is not act and act.type is User.INFORM:
            assert act.task and act.slot and act.constraint and first.constraint
            is_list = schema.tasks[act.task].slots[act.slot].type is SlotType.LIST
            both = _both(first.constraint, act.constraint, act.span in alternatives, is_list)
            result[key] = replace(first, constraint=both)
    return list(result.values())


def _both(old: Constraint, new: Constraint, either: bool, is_list: bool) -> Constraint:
    match old, new:
        case OneOf() | AllOf(), OneOf() if either or is_list:
            values = tuple(dict.fromkeys(old.values + new.values))
            return OneOf(values) if either else exactly(values)
        case Range(), Range() if either and None not in (old.min, old.max, new.min, new.max):
            return Range(min=min(old.low, new.low), max=max(old.high, new.high))  # "80s or 90s"
        case Range(), NoneOf() | DontCare():
            return old
    return amend(old, new)
