"""A search's dialog strategy: whether to ask, check or offer, and the rules that choose."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from slotwise.dialog.acts import User
from slotwise.dialog.rows import Lookup
from slotwise.dialog.schema import Search, Slot
from slotwise.dialog.state import State, TaskState
from slotwise.values import ENUMERATED, SlotType

SURE_ENOUGH = 0.6
WORTH_CHECKING = 0.3

_EASE = {SlotType.CATEGORY: 1.0, SlotType.LIST: 0.8, SlotType.TIME: 0.7, SlotType.BOOLEAN: 0.6}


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
    """A slot that this message spoke of, and whose value may have been misheard."""
    beliefs = state.task(search.name).beliefs
    for act in state.heard:
        belief = beliefs.get(act.slot or "") if act.task == search.name else None
        if act.type is User.INFORM and belief and least < belief.confidence < sure:
            return act.slot
    return None


@dataclass(frozen=True)
class RuleChooser:
    worth_checking: float = WORTH_CHECKING
    sure_enough: float = SURE_ENOUGH
    # The most matches to offer without a question, by how many constraints the user has given.
    few_enough: tuple[int, ...] = (3, 3, 6, 15)
    most_questions: int = 4
    worth_asking: float = 0.3

    def __call__(self, situation: Situation) -> Move:
        search, state, _ = situation
        if slot := doubted_slot(search, state, self.worth_checking, self.sure_enough):
            return Move(MoveKind.CHECK, slot)
        slot = self._best_question(situation)
        return Move(MoveKind.ASK, slot) if slot else Move(MoveKind.PRESENT)

    def _best_question(self, situation: Situation) -> str | None:
        search, state, lookup = situation
        task = state.task(search.name)
        said = len(task.constraints)
        if task.sort or said >= len(self.few_enough) or len(task.asked) >= self.most_questions:
            return None
        if lookup.count <= self.few_enough[said]:
            return None
        worth = {
            # Tables tend to put first what matters most.
            name: _bits(slot, lookup.entropies[name]) * ease_of(slot) * 0.97**position
            for position, (name, slot) in enumerate(search.slots.items())
            if is_open(search, task, slot)
        }
        for name in [name for name in worth if _has_band(search, name)]:
            worth[name] /= 2
        best = max(worth, key=worth.__getitem__, default=None)
        return best if best and worth[best] > self.worth_asking else None


def is_open(search: Search, task: TaskState, slot: Slot) -> bool:
    """Whether the slot is yet to be asked for, and neither it nor one of its family is given."""
    said = (search.slots[name] for name in task.constraints)
    return slot.name not in task.asked and not any(
        slot is other or slot.is_kin(other) for other in said
    )


def ease_of(slot: Slot) -> float:
    """How likely people are to have an answer."""
    return _EASE.get(slot.type, 0.35) * (1.5 if slot.is_familiar else 1.0)


def _has_band(search: Search, name: str) -> bool:
    """ "Cheap or expensive?" is easier to answer than "how much?"."""
    slot = search.slots[name]
    return not slot.order and any(
        each.order and slot.is_kin(each) for each in search.slots.values()
    )


def _bits(slot: Slot, entropy: float) -> float:
    """What an answer would give. Few people can pick from hundreds of values."""
    return min(entropy, 2.5) - (max(0.0, entropy - 4) / 2 if slot.type in ENUMERATED else 0)
