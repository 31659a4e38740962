"""The learned dialog strategy: the network's input, the allowed moves, and its run on ONNX.

A slot is seen through its belief and its statistics alone. The moves are numbered slot by slot,
with PRESENT last. Trained weights depend on the order of the features.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.acts import Say, User
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import DontCare, OneOf
from slotwise.dialog.schema import Slot
from slotwise.neural.runtime import Floats, open_session
from slotwise.policy.strategy import Move, MoveKind, Situation, ease_of, is_open
from slotwise.values import ENUMERATED, ORDERED, SlotType

CERTAIN = 0.95  # a value that is surer than this is never checked
FAINT = 0.1
MOST_QUESTIONS = 5
HANDFUL = 3  # so few rows may be offered before anything is known of the user

ON_A_SLOT = (MoveKind.ASK, MoveKind.CHECK, MoveKind.EITHER)
OF_SLOT = 16
_COUNTS = (0, 1, 3, 6, 15, 50)
_REPLIES = (Say.ASK, Say.CHECK, Say.OFFER, Say.NO_MATCH, Say.ANSWER, Say.NOT_UNDERSTOOD)
_ACTS = (User.INFORM, User.AFFIRM, User.DENY)
OF_SEARCH = len(_COUNTS) + len(_REPLIES) + len(_ACTS) + 8
# Where the entropies stand among the features, and the most that either may be.
SLOT_ENTROPY, ROW_ENTROPY = 10, len(_COUNTS) + len(_REPLIES) + len(_ACTS) + 1
MOST_BITS, MOST_ROW_BITS = 6, 8
_UNSAID = Belief()

NETWORK_FILE = "policy.onnx"


class PolicyInput(NamedTuple):
    slots: Floats
    search: Floats
    allowed: NDArray[np.bool_]

    def padded(self, slots: int) -> "PolicyInput":
        if not (spare := slots - len(self.slots)):
            return self
        allowed = np.insert(self.allowed, -1, np.zeros(len(ON_A_SLOT) * spare, np.bool_))
        return PolicyInput(np.pad(self.slots, ((0, spare), (0, 0))), self.search, allowed)


def policy_input_of(situation: Situation) -> PolicyInput:
    search, state, lookup = situation
    task = state.task(search.name)
    allowed = [each for slot in search.slots.values() for each in _moves_on(situation, slot)]
    if task.sort and lookup.count:
        allowed = [False] * len(allowed)
    is_blind = not (task.beliefs or task.asked) and lookup.count > HANDFUL and any(allowed)
    return PolicyInput(
        np.array([*_slot_features(situation)], np.float32).reshape(-1, OF_SLOT),
        np.array(_search_features(situation), np.float32),
        np.array([*allowed, not is_blind]),
    )


def _moves_on(situation: Situation, slot: Slot) -> tuple[bool, bool, bool]:
    """Whether each move of ON_A_SLOT is allowed."""
    search, state, lookup = situation
    task = state.task(search.name)
    belief = task.beliefs.get(slot.name, _UNSAID)
    first, second = _two_best(belief)
    is_doubtful = FAINT < first < CERTAIN
    is_plain = all(isinstance(each, OneOf) for each, _ in belief.weights[:2])
    may_ask = lookup.count > 1 and len(task.asked) < MOST_QUESTIONS
    is_new = may_ask and lookup.entropies[slot.name] > FAINT and is_open(search, task, slot)
    return is_doubtful or is_new, is_doubtful, is_doubtful and second > FAINT and is_plain


def _slot_features(situation: Situation) -> Iterator[tuple[float, ...]]:
    search, state, lookup = situation
    task, changed = state.task(search.name), state.changed(search.name)
    constraints, question = task.constraints, state.question
    informs = [act for act in state.heard if act.type is User.INFORM]
    for position, (name, slot) in enumerate(search.slots.items()):
        first, second = _two_best(task.beliefs.get(name, _UNSAID))
        yield (
            first,
            second,
            first - second,
            FAINT < first < CERTAIN,
            name in constraints,
            isinstance(constraints.get(name), DontCare),
            max((act.score for act in informs if act.slot == name), default=0),
            name in changed,
            name in task.asked,
            question is not None and question.slot == name,
            min(lookup.entropies[name], MOST_BITS) / 3,
            ease_of(slot),
            0.9**position,
            *_shape(slot.type),
        )


def _search_features(situation: Situation) -> tuple[float, ...]:
    search, state, lookup = situation
    task = state.task(search.name)
    replied = {act.type for act in state.decided}
    heard = {act.type for act in state.acts(*_ACTS)}
    confidences = [each.confidence for each in task.beliefs.values() if each.confidence > FAINT]
    return (
        *(lookup.count <= most for most in _COUNTS),
        *(each in replied for each in _REPLIES),
        *(each in heard for each in _ACTS),
        min(math.log1p(lookup.count), 6) / 3,
        min(lookup.entropy, MOST_ROW_BITS) / 4,
        bool(state.changed(search.name)),
        bool(lookup.best) and lookup.best[0].key in task.shown,
        len(task.constraints) / 3,
        len(task.asked) / 3,
        min(confidences, default=1),
        math.prod(confidences),
    )


def _two_best(belief: Belief) -> tuple[float, float]:
    return belief.confidence, belief.weights[1][1] if belief.weights[1:] else 0


@cache
def _shape(kind: SlotType) -> tuple[bool, ...]:
    return kind in ENUMERATED, kind in ORDERED, kind is SlotType.BOOLEAN


def move_of(situation: Situation, number: int) -> Move:
    names, (position, kind) = list(situation.search.slots), divmod(number, len(ON_A_SLOT))
    if position < len(names):
        return Move(ON_A_SLOT[kind], names[position])
    return Move(MoveKind.PRESENT)


def number_of(situation: Situation, move: Move) -> int:
    names = list(situation.search.slots)
    if move.kind is MoveKind.PRESENT:
        return len(ON_A_SLOT) * len(names)
    return len(ON_A_SLOT) * names.index(move.slot) + move.kind


class LearnedChooser:
    def __init__(
        self, network: Path, view: Callable[[Situation], PolicyInput] = policy_input_of
    ) -> None:
        self._session, self._view = open_session(network), view

    def __call__(self, situation: Situation) -> Move:
        view = self._view(situation)
        scores = view.allowed.astype(np.float32)
        if scores.sum() > 1:
            given = {"slots": view.slots[None], "search": view.search[None]}
            scores = np.where(view.allowed, self._session.run(["moves"], given)[0][0], -np.inf)
        return move_of(situation, int(scores.argmax()))
