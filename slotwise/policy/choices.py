"""The one real choice in a search: ask, check, let the user choose, or show what there is."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from slotwise.dialog.acts import User
from slotwise.dialog.rows import Lookup
from slotwise.dialog.schema import Search
from slotwise.dialog.state import State


class MoveKind(IntEnum):
    ASK = 0
    CHECK = 1  # the likeliest constraint
    EITHER = 2  # of the two likeliest
    PRESENT = 3  # the best row, or the news that none matches


class Move(NamedTuple):
    kind: MoveKind
    slot: str = ""


class Situation(NamedTuple):
    search: Search
    state: State
    lookup: Lookup


Chooser = Callable[[Situation], Move]


def doubted_slot(search: Search, state: State, least: float, sure: float) -> str | None:
    """One that this message spoke of, and may have been misheard."""
    beliefs = state.task(search.name).beliefs
    for act in state.heard:
        belief = beliefs.get(act.slot or "") if act.task == search.name else None
        if act.type is User.INFORM and belief and least < belief.confidence < sure:
            return act.slot
    return None
