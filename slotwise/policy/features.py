"""A situation as the policy network's input, with the moves that are allowed in it.

A slot is seen through its belief and its statistics alone. The moves are numbered slot by slot,
with PRESENT last.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.acts import Say, User
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import DontCare, OneOf
from slotwise.dialog.schema import ENUMERATED, ORDERED, SlotType
from slotwise.neural.runtime import Floats
from slotwise.policy.choices import Kind, Move, Situation
from slotwise.policy.rules import ease_of, is_open

CERTAIN = 0.95  # to check what is surer than this would seem deaf
FAINT = 0.1
MOST_QUESTIONS = 5
HANDFUL = 3  # so few rows may be offered before anything is known of the user

ON_A_SLOT = (Kind.ASK, Kind.CHECK, Kind.EITHER)
OF_SLOT = 16
_COUNTS = (0, 1, 3, 6, 15, 50)
_REPLIES = (Say.ASK, Say.CHECK, Say.OFFER, Say.NO_MATCH, Say.ANSWER, Say.NOT_UNDERSTOOD)
_ACTS = (User.INFORM, User.AFFIRM, User.DENY)
OF_SEARCH = len(_COUNTS) + len(_REPLIES) + len(_ACTS) + 8
# Where the entropies stand among the features, and the most that either may be.
SLOT_ENTROPY, ROW_ENTROPY = 10, len(_COUNTS) + len(_REPLIES) + len(_ACTS) + 1
MOST_BITS, MOST_ROW_BITS = 6, 8
_UNSAID = Belief()


class View(NamedTuple):
    slots: Floats
    search: Floats
    allowed: NDArray[np.bool_]

    def padded(self, slots: int) -> "View":
        if not (spare := slots - len(self.slots)):
            return self
        allowed = np.insert(self.allowed, -1, np.zeros(len(ON_A_SLOT) * spare, np.bool_))
        return View(np.pad(self.slots, ((0, spare), (0, 0))), self.search, allowed)


def view_of(situation: Situation) -> View:
    search, state, lookup = situation
    task, question = state.task(search.name), state.question
    changed, constraints = state.changed(search.name), task.constraints
    heard: dict[str | None, float] = {}
    for act in state.heard:
        if act.type is User.INFORM:
            heard[act.slot] = max(heard.get(act.slot, 0), act.score)
    may_ask = lookup.count > 1 and len(task.asked) < MOST_QUESTIONS
    rows, allowed = [], []
    for position, (name, slot) in enumerate(search.slots.items()):
        belief, entropy = task.beliefs.get(name, _UNSAID), lookup.entropies[name]
        first, second = (*(weight for _, weight in belief.weights[:2]), 0, 0)[:2]
        is_doubtful, was_asked = FAINT < first < CERTAIN, question and question.slot == name
        is_plain = all(isinstance(each, OneOf) for each, _ in belief.weights[:2])
        is_new = may_ask and entropy > FAINT and is_open(search, task, slot)
        allowed += [is_doubtful or is_new, is_doubtful, is_doubtful and second > FAINT and is_plain]
        rows.append(
            (
                *(first, second, first - second, is_doubtful, name in constraints),
                *(isinstance(constraints.get(name), DontCare), heard.get(name, 0)),
                *(name in changed, name in task.asked, bool(was_asked)),
                *(min(entropy, MOST_BITS) / 3, ease_of(slot), 0.9**position, *_shape(slot.type)),
            )
        )
    doubts = [belief.confidence for belief in task.beliefs.values() if belief.confidence > FAINT]
    said, acts = {act.type for act in state.decided}, {a.type for a in state.heard if a.score > 0.5}
    shown = bool(lookup.best) and lookup.best[0].key in task.shown
    facts = (
        *(lookup.count <= most for most in _COUNTS),
        *(each in said for each in _REPLIES),
        *(each in acts for each in _ACTS),
        *(
            min(math.log1p(lookup.count), 6) / 3,
            min(lookup.entropy, MOST_ROW_BITS) / 4,
            bool(changed),
            shown,
        ),
        *(len(constraints) / 3, len(task.asked) / 3, min(doubts, default=1), math.prod(doubts)),
    )
    if task.sort and lookup.count:
        allowed = [False] * len(allowed)
    is_blind = not (task.beliefs or task.asked) and lookup.count > HANDFUL and any(allowed)
    slots = np.array(rows, np.float32).reshape(-1, OF_SLOT)
    return View(slots, np.array(facts, np.float32), np.array([*allowed, not is_blind]))


@cache
def _shape(kind: SlotType) -> tuple[bool, ...]:
    return kind in ENUMERATED, kind in ORDERED, kind is SlotType.BOOLEAN


def move_of(situation: Situation, number: int) -> Move:
    names, (position, kind) = list(situation.search.slots), divmod(number, len(ON_A_SLOT))
    return Move(ON_A_SLOT[kind], names[position]) if position < len(names) else Move(Kind.PRESENT)


def number_of(situation: Situation, move: Move) -> int:
    names = list(situation.search.slots)
    if move.kind is Kind.PRESENT:
        return len(ON_A_SLOT) * len(names)
    return len(ON_A_SLOT) * names.index(move.slot) + move.kind
