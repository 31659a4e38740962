"""A search over a table in memory.

A constraint is tested once for each distinct value, and the rows that meet it are kept as a mask.
Ranking then looks only at the rows that can still be among the best.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import copy
from functools import cache, lru_cache, partial, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.constraints import Constraint, DontCare, OneOf
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search
from slotwise.dialog.state import TaskState
from slotwise.kb import ranking
from slotwise.kb.posterior import (
    Mask,
    Weights,
    count_meeting,
    entropy,
    meeting,
    posterior,
    value_weights,
)
from slotwise.kb.ranking import MOST_OPTIONS, SAMPLE, MatchSummary, summary_of
from slotwise.tables.table import Table, Tally
from slotwise.tables.variants import things_of
from slotwise.values import ORDERED, Cell

WHOLE_POSTERIOR = 5_000  # rows; past this, a sample of the matches stands for it
ROWS_KEPT = 2_000
FEW = 200  # rows, which are quicker to sort outright than to narrow down

Positions = NDArray[np.intp]
Key = Callable[[Positions], NDArray[Any]]


def row_at(table: Table, position: int, columns: Collection[str]) -> Row:
    return Row(
        table.keys[position], table.cells(position, columns), table.strays(position, columns)
    )


class MemoryRows:
    def __init__(self, search: Search, table: Table) -> None:
        self._search, self._table, self._columns = search, table, table.columns
        self._row = lru_cache(ROWS_KEPT)(partial(row_at, table, columns=search.columns))
        self._matching = lru_cache(8)(self._find_matching)
        self._scale = cache(self._read_scale)
        self._positions = {**table.aliases, **{key: at for at, key in enumerate(table.keys)}}
        self._kept: Mask | None = None  # all, unless it is narrowed
        self._things = things_of(self._columns[search.group_by]) if search.group_by else None
        self._most_variants = (
            1 if self._things is None else np.bincount(self._things, minlength=1).max()
        )
        self._scores: Weights | None = None  # by their text, if it is weighed
        for name, slot in search.slots.items():  # now, so that no turn waits for it
            if slot.type in ORDERED:
                self._scale(name)

    def tally(
        self, column: str, constraints: Mapping[str, Constraint], *, by_thing: bool = False
    ) -> Tally:
        if by_thing:
            return self._columns[column].tally(self._one_each(self._matching(*constraints.items())))
        return self._columns[column].tally(
            self._matching(*constraints.items()) if constraints or self._kept is not None else None
        )

    def count(self, constraints: Mapping[str, Constraint]) -> int:
        return len(self._one_each(self._matching(*constraints.items())))

    def matches(self, task: TaskState, most: int) -> list[Row]:
        keys = [*self._sorting(task), *self._preferences(task, all_match=True)]
        return self._best(self._matching(*task.constraints.items()), keys, most)

    def nearest(self, task: TaskState, most: int, name: OneOf | None = None) -> list[Row]:
        def faults(rows: Positions) -> NDArray[Any]:
            own = slice(None) if len(rows) == len(self._table) else rows  # a slice copies nothing
            total = np.zeros(len(rows), np.int16)
            for slot, constraint in task.constraints.items():
                column = self._columns[slot]
                unmet, empty = ~meeting(column, constraint)[own], column.empty[own]
                total += (unmet & ~empty) * np.int8(ranking.BROKEN)
                total += (unmet & empty) * np.int8(ranking.UNKNOWN)
            return total

        named = {self._search.label.name: name} if name else {}
        keys = [faults, *self._preferences(task, all_match=False)]
        return self._best(self._matching(*named.items()), keys, most)

    def keyed(self, keys: Collection[str]) -> Mapping[str, Row]:
        return {key: self._row(position) for key, position in self._find(keys)}

    def cells(self, column: str, keys: Collection[str]) -> Mapping[str, Cell]:
        return {key: self._columns[column].cell(position) for key, position in self._find(keys)}

    def narrowed(
        self, constraints: Mapping[str, Constraint], without: Collection[str] = ()
    ) -> "MemoryRows":
        kept = np.zeros(len(self._table), np.bool_)
        kept[self._matching(*constraints.items())] = True
        kept[[position for _, position in self._find(without)]] = False
        other = copy(self)
        other._kept, other._matching = kept, lru_cache(8)(other._find_matching)
        return other

    def variants(self, keys: Collection[str]) -> Mapping[str, Sequence[Row]]:
        if self._things is None:
            return {}
        things = {key: self._things[self._positions[key]] for key in keys if key in self._positions}
        rows, found = self._matching(), defaultdict(list)
        for position in rows[np.isin(self._things[rows], [*things.values()])].tolist():
            found[self._things[position]].append(self._row(position))
        return {key: found[thing] for key, thing in things.items()}

    def weighed(self, scores: Mapping[str, float], *, only: bool) -> "MemoryRows":
        other, found = copy(self), dict(self._find(scores))
        other._scores = np.full(len(self._table), min(scores.values(), default=0) - 1, np.float64)
        other._scores[[*found.values()]] = [scores[key] for key in found]
        if only:
            other._kept = np.zeros(len(self._table), np.bool_)
            other._kept[[*found.values()]] = True
            other._matching = lru_cache(8)(other._find_matching)
        return other

    def summary(self, task: TaskState, count: int) -> MatchSummary:
        columns = {name: self._columns[name] for name in self._search.slots}
        matches = self._matching(*task.constraints.items())
        if not 0 < len(self._table) <= WHOLE_POSTERIOR:
            some = matches[:: max(-(-len(matches) // SAMPLE), 1)]
            return summary_of(
                {n: column.cells(some) for n, column in columns.items()}, len(matches)
            )
        weights = posterior(len(self._table), ((columns[n], b) for n, b in task.beliefs.items()))
        if self._scores is not None:
            weights *= np.exp(self._scores)
            weights /= weights.sum()
        if self._kept is not None and self._kept.any():
            weights = weights * self._kept / weights[self._kept].sum()
        few = {name: each for name, each in columns.items() if len(each.values) <= MOST_OPTIONS}
        return MatchSummary(
            {name: column.tally(matches).commonest() for name, column in few.items()},
            {name: entropy(value_weights(column, weights)) for name, column in columns.items()},
            entropy(weights),
        )

    def _find(self, keys: Collection[str]) -> Iterator[tuple[str, int]]:
        found = ((key, self._positions[key]) for key in keys if key in self._positions)
        return (each for each in found if self._kept is None or self._kept[each[1]])

    def _find_matching(self, *constraints: tuple[str, Constraint]) -> Positions:
        masks = [
            meeting(self._columns[name], constraint)
            for name, constraint in constraints
            if constraint != DontCare()
        ]
        if self._kept is not None:
            masks.append(self._kept)
        if not masks:
            return np.arange(len(self._table))
        return np.flatnonzero(reduce(np.logical_and, masks))

    def _one_each(self, rows: Positions) -> Positions:
        """The first of these rows of each thing."""
        if self._things is None:
            return rows
        return rows[np.sort(np.unique(self._things[rows], return_index=True)[1])]

    def _best(self, rows: Positions, keys: list[Key], most: int) -> list[Row]:
        ranked = self._ranked(rows, keys, most * self._most_variants)
        return [self._row(position) for position in self._one_each(ranked)[:most].tolist()]

    def _ranked(self, rows: Positions, keys: list[Key], most: int) -> Positions:
        """Each key in turn settles some rows, and leaves those that tie at the cut to the next."""
        settled = rows[:0]
        for key in keys:
            if len(rows) > max(FEW, room := most - len(settled)):
                values = key(rows)
                cut = np.partition(values, room - 1)[room - 1]
                settled, rows = np.concatenate([settled, rows[values < cut]]), rows[values == cut]
        rows = np.concatenate([settled, rows[: max(FEW, most)]])
        order = np.lexsort([rows, *(key(rows) for key in reversed(keys))])
        return rows[order[:most]]

    def _sorting(self, task: TaskState) -> Iterator[Key]:
        if task.sort:
            codes, points = self._columns[task.sort.slot].codes, self._scale(task.sort.slot)[0]
            sign = -1 if task.sort.descending else 1
            # `fmin` turns NaN into infinity, so that an empty cell goes last.
            yield lambda rows: np.fmin(sign * points.take(codes.take(rows)), np.inf)

    def _preferences(self, task: TaskState, *, all_match: bool) -> Iterator[Key]:
        levels = {
            name: ranking.log_likelihoods(belief, column.filled, partial(count_meeting, column))
            for name, belief in ranking.ranking_beliefs(task, all_match)
            for column in [self._columns[name]]
        }
        factors: list[Key] = [partial(self._level, name, each) for name, each in levels.items()]
        if self._scores is not None:
            factors.append((ranking.LEVELS * self._scores).take)
        if factors:
            yield lambda rows: -np.sum([factor(rows) for factor in factors], axis=0)
        if distance_targets := list(ranking.distance_targets(self._search, task, all_match)):
            yield lambda rows: np.sum(
                [self._distance(*each, rows) for each in distance_targets], axis=0
            )

    def _level(self, name: str, levels: ranking.LogLikelihoods, rows: Positions) -> NDArray[Any]:
        column, patterns = self._columns[name], np.zeros(len(rows), np.uint8)
        for bit, constraint in enumerate(levels.constraints):
            patterns |= meeting(column, constraint)[rows] << np.uint8(bit)
        return np.where(column.empty[rows], levels.if_empty, np.array(levels.by_pattern)[patterns])

    def _distance(
        self, name: str, constraint: Constraint, targets: list[float], rows: Positions
    ) -> Weights:
        column, (points, deviation) = self._columns[name], self._scale(name)
        gaps = np.abs(points[column.codes[rows], None] - np.array(targets)).min(axis=1) / deviation
        slot = self._search.slots[name]
        counted = ranking.is_always_measured(slot) | ~meeting(column, constraint)[rows]
        return np.asarray(counted * np.nan_to_num(gaps, nan=ranking.FAR))

    def _read_scale(self, name: str) -> tuple[Weights, float]:
        return ranking.scale_of(self._search.columns[name], self._columns[name])
