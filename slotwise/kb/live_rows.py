"""A search whose filtering, counting and ranking run in the database."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import Any

import sqlalchemy as sql

from slotwise.dialog.constraints import Constraint, OneOf
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search
from slotwise.dialog.state import TaskState
from slotwise.kb import ranking
from slotwise.kb.live_table import Condition, Field, LiveTable
from slotwise.kb.rows import SAMPLE, Spread, Wishes, spread_of
from slotwise.tables.grid import text_of, tidy
from slotwise.tables.table import Table, Tally

Term = sql.ColumnElement[Any]


class LiveRows:
    def __init__(self, search: Search, sample: Table) -> None:
        assert isinstance(sample.live, LiveTable)
        self._search, self._live, self._fields = search, sample.live, sample.live.fields
        self._spread = cache(lambda n: ranking.scale_of(search.columns[n], sample.columns[n])[1])
        # These only weigh rows against each other, so they may be as old as the catalog.
        self._meeting = lru_cache(1_000)(lambda name, wish: self.count({name: wish}))
        self._filled = cache(lambda name: self._count([~self._fields[name].is_empty]))

    def tally(self, column: str, wishes: Wishes) -> Tally:
        counted = self._live.fetch(self._live.grouped(column).where(*self._tests(wishes)))
        return self._live.tally(self._fields[column], counted)

    def count(self, wishes: Wishes) -> int:
        return self._count(self._tests(wishes))

    def matches(self, task: TaskState, most: int) -> list[Row]:
        order = [*self._sorting(task), *self._preferences(task, all_match=True)]
        rows = self._rows(self._tests(task.constraints), order, most)
        # A cell may be of a type that the database compares in its own way.
        return [r for r in rows if all(w.admits(r.cells[n]) for n, w in task.constraints.items())]

    def nearest(self, task: TaskState, most: int, name: OneOf | None = None) -> list[Row]:
        faults = [
            sql.case(
                (field.meets(wish), 0), (field.is_empty, ranking.UNKNOWN), else_=ranking.BROKEN
            )
            for slot, wish in task.constraints.items()
            for field in [self._fields[slot]]
        ]
        order = [*_total(faults), *self._preferences(task, all_match=False)]
        return self._rows(self._tests({self._search.label.name: name} if name else {}), order, most)

    def keyed(self, keys: Collection[str]) -> Mapping[str, Row]:
        stored = []
        for key in keys:
            try:
                stored.append(self._live.key_type(key))
            except (ValueError, TypeError):  # from a conversation that began with another table
                continue
        rows = self._rows([self._live.key.in_(stored)], [], len(stored)) if stored else []
        return {row.key: row for row in rows}

    def spread(self, task: TaskState, count: int) -> Spread:
        fields = {name: self._fields[name] for name in self._search.slots}
        query = self._select(*(field.sql for field in fields.values())).limit(SAMPLE)
        rows = (
            self._live.fetch(query.where(*self._tests(task.constraints)))
            if count and fields
            else []
        )
        cells = {n: f.cells([row[i] for row in rows]) for i, (n, f) in enumerate(fields.items())}
        return spread_of(cells, count)

    def _select(self, *terms: Term) -> sql.Select[Any]:
        return sql.select(*terms).select_from(self._live.table)

    def _tests(self, wishes: Wishes) -> list[Condition]:
        return [self._fields[name].meets(wish) for name, wish in wishes.items()]

    def _count(self, tests: list[Condition]) -> int:
        return int(self._live.fetch(self._select(sql.func.count()).where(*tests))[0][0])

    def _rows(self, tests: list[Condition], order: list[Term], most: int) -> list[Row]:
        fields, key = {name: self._fields[name] for name in self._search.columns}, self._live.key
        query = self._select(key.label(None), *(field.sql for field in fields.values())).where(
            *tests
        )
        return [
            Row(
                text_of(tidy(own)),
                {n: f.cell(c) for (n, f), c in zip(fields.items(), cells, strict=True)},
            )
            for own, *cells in self._live.fetch(query.order_by(*order, key).limit(most))
        ]

    def _sorting(self, task: TaskState) -> Iterator[Term]:
        if task.sort:
            field = self._fields[task.sort.slot]
            point = field.point(self._search.columns[task.sort.slot])
            point = field.sql if point is None else point
            yield sql.case((point.is_(None), 1), else_=0)
            yield point.desc() if task.sort.descending else point

    def _preferences(self, task: TaskState, *, all_match: bool) -> Iterator[Term]:
        levels = [
            _level(
                self._fields[name],
                ranking.levels_of(belief, self._filled(name), partial(self._meeting, name)),
            )
            for name, belief in ranking.telling(task, all_match)
        ]
        yield from (each.desc() for each in _total(levels))
        measured = ranking.measured(self._search, task, all_match)
        yield from _total([term for each in measured for term in self._distance(*each)])

    def _distance(self, name: str, wish: Constraint, targets: list[float]) -> Iterator[Term]:
        field, slot = self._fields[name], self._search.slots[name]
        if (point := field.point(slot)) is not None:
            ordered = sorted(map(float, targets))
            halves = [(point <= (low + high) / 2, low) for low, high in pairwise(ordered)]
            target = sql.case(*halves, else_=ordered[-1]) if halves else ordered[-1]
            gap = sql.func.coalesce(sql.func.abs(point - target) / self._spread(name), ranking.FAR)
            yield (
                gap
                if ranking.is_always_measured(slot)
                else sql.case((field.meets(wish), 0), else_=gap)
            )


def _level(field: Field, levels: ranking.Levels) -> Term:
    tests = [field.meets(each) for each in levels.constraints]

    def branch(bit: int, pattern: int) -> Any:
        if bit == len(tests):
            return levels.by_pattern[pattern]
        return sql.case(
            (tests[bit], branch(bit + 1, pattern | 1 << bit)), else_=branch(bit + 1, pattern)
        )

    return sql.case((field.is_empty, levels.if_empty), else_=branch(0, 0))


def _total(terms: Sequence[Term]) -> list[Term]:
    return [sum(terms[1:], terms[0])] if terms else []
