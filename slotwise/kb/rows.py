"""What a search needs of its rows, be they in memory or in a database."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from slotwise.dialog.constraints import Constraint, OneOf
from slotwise.dialog.rows import Row
from slotwise.dialog.state import TaskState
from slotwise.kb.posterior import entropy
from slotwise.tables.table import Tally
from slotwise.values import Cell, Value, items_of

MOST_OPTIONS = 200
SAMPLE = 300  # of the matches, where there are too many rows for a whole posterior

Wishes = Mapping[str, Constraint]


class Unreachable(Exception):
    """The database did not answer in time."""


class Spread(NamedTuple):
    """The fields of a `Lookup` that sum the rows up."""

    options: Mapping[str, tuple[Value, ...]]
    entropies: Mapping[str, float]
    entropy: float
    is_sampled: bool = False


class Rows(Protocol):
    def tally(self, column: str, wishes: Wishes) -> Tally:
        """Of the rows that meet these wishes."""
        ...

    def count(self, wishes: Wishes) -> int: ...

    def matches(self, task: TaskState, most: int) -> list[Row]: ...

    def nearest(self, task: TaskState, most: int, name: OneOf | None = None) -> list[Row]:
        """The best of all rows, or of those that have this name."""
        ...

    def keyed(self, keys: Collection[str]) -> Mapping[str, Row]: ...

    def spread(self, task: TaskState, count: int) -> Spread: ...


def spread_of(sample: Mapping[str, Sequence[Cell]], count: int) -> Spread:
    """From some of the `count` matches, each taken to be as likely as any other."""
    options, entropies = {}, {}
    for name, cells in sample.items():
        tally = Counter(cells)
        del tally[None]
        entropies[name] = entropy(np.array([*tally.values()]) / max(tally.total(), 1))
        items = Counter(item for cell in cells for item in items_of(cell))
        options[name] = tuple(item for item, _ in items.most_common(MOST_OPTIONS))
    return Spread(options, entropies, float(np.log2(max(count, 1))), count > SAMPLE)
