"""A search of a live table, whose database filters, counts and ranks the rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import Any

import sqlalchemy as sql

from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import (
    Constraint,
    OneOf,
)
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search
from slotwise.dialog.state import TaskState
from slotwise.kb import ranking
from slotwise.kb.live_table import LiveTable
from slotwise.tables.sql_types import Condition, Term, Verbatim, key_text
from slotwise.tables.table import Table, Tally
from slotwise.tables.variants import MOST_VARIANTS
from slotwise.values import Cell


class LiveRows:
    def __init__(self, search: Search, sample: Table) -> None:
        assert isinstance(sample.live, LiveTable)
        self._search, self._live, self._fields = search, sample.live, sample.live.fields
        self._has_key = sample.live.key.keyed
        self._kept: list[Condition] = []
        self._scores: list[Term] = []  # by their text, if it is weighed
        self._deviation = cache(lambda n: ranking.scale_of(search.columns[n], sample.columns[n])[1])
        # These only weigh rows against each other, so they may be as old as the catalog.
        self._meeting = lru_cache(1_000)(lambda name, each: self._count(self._tests({name: each})))
        self._filled = cache(lambda name: self._count([~self._fields[name].is_empty]))

    def tally(
        self, column: str, constraints: Mapping[str, Constraint], *, by_thing: bool = False
    ) -> Tally:
        tests = self._tests(constraints)
        tests = self._one_each(tests, []) if by_thing else tests
        grouped = self._live.grouped(self._fields[column])
        return self._fields[column].tally(self._live.fetch(grouped.where(*self._kept, *tests)))

    def count(self, constraints: Mapping[str, Constraint]) -> int:
        things: Term = sql.func.count()
        if self._search.group_by:
            group, alone = self._thing
            things = sql.func.count(group.distinct()) + sql.func.count(alone)
        return int(self._live.fetch(self._select(things).where(*self._tests(constraints)))[0][0])

    def matches(self, task: TaskState, most: int) -> list[Row]:
        order = [*self._sorting(task), *self._preferences(task, all_match=True)]
        rows = self._rows(self._one_each(self._tests(task.constraints), order), order, most)
        # A cell may be of a type that the database compares in its own way.
        return [row for row in rows if ranking.meets_all(row, task.constraints)]

    def nearest(self, task: TaskState, most: int, name: OneOf | None = None) -> list[Row]:
        faults = [
            self._fields[slot].penalty(constraint) for slot, constraint in task.constraints.items()
        ]
        order = [*_total(faults), *self._preferences(task, all_match=False)]
        tests = self._tests({self._search.label.name: name} if name else {})
        return self._rows(self._one_each(tests, order), order, most)

    def keyed(self, keys: Collection[str]) -> Mapping[str, Row]:
        rows = self._rows([self._has_key(keys)], [], len(keys)) if keys else []
        return {row.key: row for row in rows}

    def cells(self, column: str, keys: Collection[str]) -> Mapping[str, Cell]:
        field = self._fields[column]
        query = self._live.keys_with(field.sql).where(*self._kept, self._has_key(keys))
        found = self._live.fetch(query) if keys else []
        return {key_text(key): field.cell(stored) for key, stored in found}

    def narrowed(
        self, constraints: Mapping[str, Constraint], without: Collection[str] = ()
    ) -> "LiveRows":
        other = copy(self)
        other._kept = [*self._kept, *self._tests(constraints), ~self._has_key(without)]
        return other

    def variants(self, keys: Collection[str]) -> Mapping[str, Sequence[Row]]:
        if not (self._search.group_by and keys):
            return {}
        group = self._fields[self._search.group_by]
        every = self._live.keys_with(group.sql)
        asked = self._live.fetch(every.where(self._has_key(keys), Verbatim(group.sql) != ""))
        related = group.stored.among({each for _, each in asked})
        things = {key_text(own): each for own, each in self._live.fetch(every.where(related))}
        found = defaultdict(list)
        for row in self._rows([related], [], len(keys) * MOST_VARIANTS):
            found[things.get(row.key)].append(row)
        return {each: found[things[each]] for each in keys if each in things}

    def weighed(self, scores: Mapping[str, float], *, only: bool) -> "LiveRows":
        bands = defaultdict(list)
        for key, score in scores.items():
            bands[round(ranking.LEVELS * round(score, 1))].append(key)
        other = copy(self)
        if cases := [(self._has_key(keys), level) for level, keys in bands.items()]:
            other._scores = [sql.case(*cases, else_=min(bands) - round(ranking.LEVELS))]
        if only:
            other._kept = [*self._kept, self._has_key(scores)]
        return other

    def summary(self, task: TaskState, count: int) -> ranking.MatchSummary:
        fields = {name: self._fields[name] for name in self._search.slots}
        query = self._select(*(field.sql for field in fields.values())).limit(ranking.SAMPLE)
        query = query.where(*self._tests(task.constraints))
        rows = self._live.fetch(query) if count and fields else []
        cells = {n: f.cells([row[i] for row in rows]) for i, (n, f) in enumerate(fields.items())}
        size = self._count(self._tests(task.constraints)) if self._search.group_by else count
        return ranking.summary_of(cells, size)

    @property
    def _thing(self) -> tuple[Term, Term]:
        """What a row shares with its variants alone: its group, or if it has none, its key."""
        group = sql.func.nullif(Verbatim(self._fields[str(self._search.group_by)].sql), "")
        return group, sql.case((group.is_(None), self._live.key.raw))

    def _one_each(self, tests: list[Condition], order: list[Term]) -> list[Condition]:
        """Tests that only each thing's first row in this order passes."""
        if not self._search.group_by:
            return tests
        key = self._live.key.raw
        place = sql.func.row_number().over(partition_by=self._thing, order_by=[*order, key])
        ranked = self._select(key.label("key"), place.label("place")).where(*tests).subquery()
        return [key.in_(sql.select(ranked.c["key"]).where(ranked.c["place"] == 1))]

    def _select(self, *terms: Term) -> sql.Select[Any]:
        return sql.select(*terms).select_from(self._live.table).where(*self._kept)

    def _tests(self, constraints: Mapping[str, Constraint]) -> list[Condition]:
        return [self._fields[name].meets(constraint) for name, constraint in constraints.items()]

    def _count(self, tests: list[Condition]) -> int:
        return int(self._live.fetch(self._select(sql.func.count()).where(*tests))[0][0])

    def _rows(self, tests: list[Condition], order: list[Term], most: int) -> list[Row]:
        return self._live.rows(self._search.columns, [*self._kept, *tests], order, most)

    def _sorting(self, task: TaskState) -> Iterator[Term]:
        if task.sort:
            field = self._fields[task.sort.slot]
            point = field.point(self._search.columns[task.sort.slot])
            yield sql.case((field.is_empty if point is None else point.is_(None), 1), else_=0)
            point = field.sql if point is None else point
            yield point.desc() if task.sort.descending else point

    def _preferences(self, task: TaskState, *, all_match: bool) -> Iterator[Term]:
        levels = [self._level(*each) for each in ranking.ranking_beliefs(task, all_match)]
        yield from (each.desc() for each in _total([*levels, *self._scores]))
        distance_targets = ranking.distance_targets(self._search, task, all_match)
        yield from _total([term for each in distance_targets for term in self._distance(*each)])

    def _distance(self, name: str, constraint: Constraint, targets: list[float]) -> Iterator[Term]:
        field, slot = self._fields[name], self._search.slots[name]
        if (point := field.point(slot)) is not None:
            ordered = sorted(map(float, targets))
            halves = [(point <= (low + high) / 2, low) for low, high in pairwise(ordered)]
            target = sql.case(*halves, else_=ordered[-1]) if halves else ordered[-1]
            gap = sql.func.coalesce(
                sql.func.abs(point - target) / self._deviation(name), ranking.FAR
            )
            yield (
                gap
                if ranking.is_always_measured(slot)
                else sql.case((field.meets(constraint), 0), else_=gap)
            )

    def _level(self, name: str, belief: Belief) -> Term:
        field = self._fields[name]
        levels = ranking.log_likelihoods(belief, self._filled(name), partial(self._meeting, name))
        tests = [field.meets(each) for each in levels.constraints]

        def branch(bit: int, pattern: int) -> Any:
            if bit == len(tests):
                return levels.by_pattern[pattern]
            met, unmet = branch(bit + 1, pattern | 1 << bit), branch(bit + 1, pattern)
            return sql.case((tests[bit], met), else_=unmet)

        return sql.case((field.is_empty, levels.if_empty), else_=branch(0, 0))


def _total(terms: Sequence[Term]) -> list[Term]:
    return [sum(terms[1:], terms[0])] if terms else []
