"""The order in which a search's rows are offered, in terms that numpy and SQL can both apply.

Rows go by their faults, the fewest first; if they have none, by the user's sort; then by the
posterior; then by their distance from what was wanted; and last as the table has them.
"""

import math
from collections.abc import Callable, Iterator
from datetime import date
from typing import Any, NamedTuple

import numpy as np

from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import Constraint, DontCare, Either, OneOf, Range, values_in
from slotwise.dialog.schema import Search, Slot
from slotwise.dialog.state import TaskState
from slotwise.kb.posterior import DOUBT, Weights
from slotwise.tables.table import Column
from slotwise.values import ORDERED, SlotType

BROKEN, UNKNOWN = 4, 3  # the faults of a cell that breaks a wish, and of an empty one
WEIGHED = 3  # of a belief's constraints
FAR = 1e9  # the distance of a cell that has none


class Levels(NamedTuple):
    """One slot's factor of the posterior, as whole logarithms, so that ties stay ties."""

    constraints: tuple[Constraint, ...]
    by_pattern: tuple[int, ...]  # bit i of a pattern says that the cell meets constraint i
    if_empty: int


def levels_of(belief: Belief, filled: int, meeting: Callable[[Constraint], int]) -> Levels:
    weights = [pair for pair in belief.weights if not isinstance(pair[0], DontCare)][:WEIGHED]
    said = sum(weight for _, weight in weights)
    shares = [weight * filled / max(meeting(each), 1) for each, weight in weights]

    def level(share: float) -> int:
        return round(1e4 * math.log(share + max(1 - said, DOUBT)))

    patterns = range(2 ** len(shares))
    sums = (sum(share for bit, share in enumerate(shares) if p >> bit & 1) for p in patterns)
    return Levels(tuple(each for each, _ in weights), tuple(map(level, sums)), level(said))


def telling(task: TaskState, all_match: bool) -> Iterator[tuple[str, Belief]]:
    """The beliefs that can tell the rows apart."""
    for name, belief in task.beliefs.items():
        if not (all_match and len(belief.weights) == 1 and belief.likeliest):
            yield name, belief


def measured(
    search: Search, task: TaskState, all_match: bool
) -> Iterator[tuple[str, Constraint, list[float]]]:
    """The wishes that some row is at a distance from, each with the points to measure it from."""
    for name, wish in task.constraints.items():
        slot = search.slots[name]
        values = values_in(wish) if isinstance(wish, Range | Either | OneOf) else ()
        if is_always_measured(slot) or not all_match:
            points = (measure(slot, value) for value in values)
            if targets := [point for point in points if not math.isnan(point)]:
                yield name, wish, targets


def is_always_measured(slot: Slot) -> bool:
    """Of the trains that leave after nine, the first is the one that is meant."""
    return slot.type is SlotType.TIME


def measure(slot: Slot, value: Any) -> float:
    """A value as a point on its slot's scale, or NaN if it has none."""
    if value in slot.order:
        return slot.order.index(value)
    if value is None or slot.type not in ORDERED:
        return math.nan
    if slot.type is SlotType.DATE:
        return date.fromisoformat(value).toordinal()
    if slot.type is SlotType.TIME:
        hours, minutes = value.split(":")[:2]
        return 60 * int(hours) + int(minutes)
    return float(value)


def scale_of(slot: Slot, column: Column) -> tuple[Weights, float]:
    """Each value's point, with an empty cell's last, and the spread of the rows' points."""
    points = np.array([measure(slot, value) for value in (*column.values, None)], np.float64)
    known = points[column.codes][~np.isnan(points)[column.codes]]
    return points, (float(known.std()) if len(known) else 0) + 1e-9
