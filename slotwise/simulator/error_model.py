"""A speech recogniser's mistakes, as n-best lists of acts.

Lengths, ranks and confidences are those that PyDial fitted to DSTC2 (Casanueva et al., 2017).
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from rapidfuzz.distance import Levenshtein

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import Constraint, Either, NoneOf, OneOf, Range, values_in
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.values import SlotType, Value

LONGEST = 5
MOST_RIVALS = 300  # of a column's values, the commonest
SUBSTITUTED = 0.7  # the share of mistakes that swap a value, a slot or a yes for another
DROPPED = 0.15  # the rest put a stray constraint in an act's place

Acts = tuple[UserAct, ...]


@dataclass(frozen=True)
class _NBestStatistics:
    """By length or rank. What a row leaves short of 1 lies beyond the longest list."""

    lengths: Sequence[float]
    true_ranks: Sequence[float]
    means: Sequence[float]
    variances: Sequence[float]


# For lists whose top is right, and those whose top is wrong.
_SET_A = (
    _NBestStatistics((.264, .215, .138, .099, .080), (1, 0, 0, 0, 0),
           (.871, .103, .045, .032, .027), (.029, .010, .002, .001, 0)),
    _NBestStatistics((.300, .068, .085, .072, .079), (0, .179, .063, .027, .017),
           (.757, .179, .077, .048, .037), (.052, .014, .003, .001, 0)),
)  # fmt: skip
_SET_B = (
    _NBestStatistics((.147, .430, .212, .147, .048), (1, 0, 0, 0, 0),
           (.905, .101, .017, .008, .005), (.016, .013, .002, .001, 0)),
    _NBestStatistics((.351, .388, .158, .071, .020), (0, .116, .027, .007, .002),
           (.871, .164, .065, .043, .030), (.029, .020, .005, .002, .001)),
)  # fmt: skip
_SET_B_FROM = 0.225  # A is for an error rate of 15%, and B for 30%


class ErrorModel:
    def __init__(self, schema: Schema, catalog: Catalog) -> None:
        self._schema, self._catalog = schema, catalog
        self._values, self._rivals = cache(self._read_values), cache(self._weigh_rivals)

    def hear(self, acts: Acts, task: str, rate: float, rng: Random) -> Acts:
        """Each act that any guess has, with the sum of those guesses' confidences."""
        if not rate:
            return acts
        lists = (_SET_B if rate >= _SET_B_FROM else _SET_A)[rng.random() < rate]
        truth, last = _place(lists.true_ranks, rng), min(_place(lists.lengths, rng), LONGEST - 1)
        ranks = range(1 + max(last, truth if truth < LONGEST else 0))
        scores = sorted(
            (_beta(lists.means[r], lists.variances[r], rng) for r in ranks), reverse=True
        )
        total = max(sum(scores), 1)
        heard: dict[UserAct, float] = defaultdict(float)
        for rank, score in enumerate(scores):
            for act in dict.fromkeys(acts if rank == truth else self._confused(acts, task, rng)):
                heard[act] += score / total
        return tuple(
            UserAct(act.type, act.task, act.slot, act.constraint, score=min(round(score, 3), 1))
            for act, score in heard.items()
        )

    def _confused(self, acts: Acts, task: str, rng: Random) -> Acts:
        telling = [act for act in acts if act.type not in (User.START, User.GREET)] or acts
        victim, roll = rng.choice(telling), rng.random()
        heard = self._substitute(victim, rng) if roll < SUBSTITUTED else None
        if roll > SUBSTITUTED + DROPPED:
            heard = self._stray(task, rng)
        kept = tuple(act for act in acts if act is not victim)
        return (*kept, heard) if heard and heard != victim else kept

    def _substitute(self, act: UserAct, rng: Random) -> UserAct | None:
        if act.type in (User.AFFIRM, User.DENY):
            return UserAct(User.DENY if act.type is User.AFFIRM else User.AFFIRM)
        if not (act.task and act.slot):
            return None
        if act.type is User.REQUEST:
            return replace(act, slot=rng.choice(list(self._schema.tasks[act.task].columns)))
        rivals, weights = self._rivals(act.task, act.slot, values_in(act.constraint)[:1])
        if not rivals:
            return None
        return replace(act, constraint=_with(act.constraint, rng.choices(rivals, weights)[0]))

    def _stray(self, task: str, rng: Random) -> UserAct | None:
        slot = rng.choice(list(self._schema.tasks[task].slots) or [""])
        values = self._values(task, slot) if slot else ()
        return UserAct(User.INFORM, task, slot, OneOf((rng.choice(values),))) if values else None

    def _read_values(self, task: str, name: str) -> Sequence[Value]:
        slot = self._schema.tasks[task].columns[name]
        if task in self._schema.searches:
            return self._catalog.values(task, name)[:MOST_RIVALS]
        if slot.type is SlotType.INTEGER:
            first = int(slot.min or 1)
            return range(first, int(slot.max or first + 9) + 1)[:MOST_RIVALS]
        return (True, False) if slot.type is SlotType.BOOLEAN else list(slot.values)

    def _weigh_rivals(
        self, task: str, slot: str, said: tuple[Value, ...]
    ) -> tuple[list[Value], list[float]]:
        rivals = [value for value in self._values(task, slot) if value not in said]
        text = str(said[0]) if said else ""
        gaps = (Levenshtein.normalized_distance(text, str(each)) for each in rivals)
        return rivals, [math.exp(-5 * gap) for gap in gaps]


def _with(constraint: Constraint | None, value: Value) -> Constraint:
    if isinstance(constraint, Either):
        return _with(constraint.parts[0], value)
    if isinstance(constraint, Range):
        return Range(max=value) if constraint.low is None else Range(min=value)
    return NoneOf((value,)) if isinstance(constraint, NoneOf) else OneOf((value,))


def _place(chances: Sequence[float], rng: Random) -> int:
    return rng.choices(range(LONGEST + 1), [*chances, max(0, 1 - sum(chances))])[0]


def _beta(mean: float, variance: float, rng: Random) -> float:
    if not variance:
        return mean
    size = mean * (1 - mean) / variance - 1
    return rng.betavariate(mean * size, (1 - mean) * size)
