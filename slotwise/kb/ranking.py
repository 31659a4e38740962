"""How a search ranks and summarises its rows, in terms that numpy and SQL can both apply.

Rows are ordered by the constraints that they break, the fewest first; if they break none, by the
user's sort; then by the posterior; then by their distance from what was wanted; and last as the
table has them.
"""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, Protocol

import numpy as np

from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import Constraint, DontCare, Either, OneOf, Range, values_in
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search, Slot
from slotwise.dialog.state import TaskState
from slotwise.kb.posterior import DOUBT, Weights, entropy
from slotwise.tables.table import Column, Tally
from slotwise.values import ORDERED, Cell, SlotType, Value, items_of

PAGE = 20
MOST_OPTIONS = 200
SAMPLE = 300  # of the matches, where there are too many rows for a whole posterior

BROKEN, UNKNOWN = 4, 3  # the penalties for a cell that breaks a constraint, and an empty one
WEIGHED = 3  # how many of a belief's constraints count in the ranking
LEVELS = 1e4  # to one unit of a logarithm
FAR = 1e9  # the distance of a cell that is not on the scale


class Unreachable(Exception):
    """The database did not answer in time."""


class MatchSummary(NamedTuple):
    """The fields of a `Lookup` that sum the rows up."""

    options: Mapping[str, tuple[Value, ...]]
    entropies: Mapping[str, float]
    entropy: float
    is_sampled: bool = False


class SearchableRows(Protocol):
    """A search's rows, in memory or in a database.

    Where they are grouped, a count is of things, and a ranking has each thing's best variant.
    """

    def tally(
        self, column: str, constraints: Mapping[str, Constraint], *, by_thing: bool = False
    ) -> Tally:
        """Of the rows that meet these constraints, or of one such row for each thing."""
        ...

    def count(self, constraints: Mapping[str, Constraint]) -> int: ...

    def matches(self, task: TaskState, most: int) -> list[Row]: ...

    def nearest(self, task: TaskState, most: int, name: OneOf | None = None) -> list[Row]:
        """The best of all rows, or of those that have this name."""
        ...

    def keyed(self, keys: Collection[str]) -> Mapping[str, Row]: ...

    def variants(self, keys: Collection[str]) -> Mapping[str, Sequence[Row]]:
        """For each key, all the rows of its thing. One that stands alone may be left out."""
        ...

    def summary(self, task: TaskState, count: int) -> MatchSummary: ...

    def cells(self, column: str, keys: Collection[str]) -> Mapping[str, Cell]:
        """Of any column that was read, shown or not."""
        ...

    def narrowed(
        self, constraints: Mapping[str, Constraint], without: Collection[str] = ()
    ) -> "SearchableRows":
        """As though there were no rows but those that meet these, and have none of these keys."""
        ...

    def weighed(self, scores: Mapping[str, float], *, only: bool) -> "SearchableRows":
        """With one more factor in the posterior, as its logarithm for the rows of these keys.

        The other rows come last, or with `only` are left out.
        """
        ...


def meets_all(row: Row, constraints: Mapping[str, Constraint]) -> bool:
    return all(each.admits(row.cells[name]) for name, each in constraints.items())


def summary_of(sample: Mapping[str, Sequence[Cell]], count: int) -> MatchSummary:
    """From some of the `count` matches, each taken to be as likely as any other."""
    options, entropies = {}, {}
    for name, cells in sample.items():
        tally = Counter(cells)
        del tally[None]
        entropies[name] = entropy(np.array([*tally.values()]) / max(tally.total(), 1))
        items = Counter(item for cell in cells for item in items_of(cell))
        options[name] = tuple(item for item, _ in items.most_common(MOST_OPTIONS))
    return MatchSummary(options, entropies, float(np.log2(max(count, 1))), count > SAMPLE)


class LogLikelihoods(NamedTuple):
    """One slot's factor of the posterior, as whole logarithms, so that ties stay ties."""

    constraints: tuple[Constraint, ...]
    by_pattern: tuple[int, ...]  # bit i of a pattern says that the cell meets constraint i
    if_empty: int


def log_likelihoods(
    belief: Belief, filled: int, meeting: Callable[[Constraint], int]
) -> LogLikelihoods:
    weights = [pair for pair in belief.weights if not isinstance(pair[0], DontCare)][:WEIGHED]
    said = sum(weight for _, weight in weights)
    shares = [weight * filled / max(meeting(each), 1) for each, weight in weights]

    def level(share: float) -> int:
        return round(LEVELS * math.log(share + max(1 - said, DOUBT)))

    patterns = range(2 ** len(shares))
    sums = (sum(share for bit, share in enumerate(shares) if p >> bit & 1) for p in patterns)
    return LogLikelihoods(tuple(each for each, _ in weights), tuple(map(level, sums)), level(said))


def ranking_beliefs(task: TaskState, all_match: bool) -> Iterator[tuple[str, Belief]]:
    """The beliefs that can tell the rows apart."""
    for name, belief in task.beliefs.items():
        if not (all_match and len(belief.weights) == 1 and belief.likeliest):
            yield name, belief


def distance_targets(
    search: Search, task: TaskState, all_match: bool
) -> Iterator[tuple[str, Constraint, list[float]]]:
    """The constraints by whose distance rows are ranked, each with its points on the scale."""
    for name, constraint in task.constraints.items():
        slot = search.slots[name]
        values = values_in(constraint) if isinstance(constraint, Range | Either | OneOf) else ()
        if is_always_measured(slot) or not all_match:
            points = (measure(slot, value) for value in values)
            if targets := [point for point in points if not math.isnan(point)]:
                yield name, constraint, targets


def is_always_measured(slot: Slot) -> bool:
    """Of the trains that leave after nine, the first is meant; of rooms for 30, the smallest."""
    return slot.type is SlotType.TIME or slot.is_capacity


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
