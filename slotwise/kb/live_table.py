"""A table that stays in its database, where its rows are filtered, counted and ranked."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from datetime import date
from functools import cache, lru_cache, partial, reduce
from itertools import pairwise
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import (
    COMPARISONS,
    Constraint,
    DontCare,
    Either,
    NoneOf,
    OneOf,
    Range,
)
from slotwise.dialog.privacy import MARKS
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search, Slot
from slotwise.dialog.state import TaskState
from slotwise.errors import SlotwiseError
from slotwise.kb import ranking
from slotwise.language import Language
from slotwise.tables.columns import Declared, Notation, read_column
from slotwise.tables.database import SAMPLED, View, open_engine, reason_of
from slotwise.tables.grid import MAX_ROWS, grid_of_columns, text_of, tidy
from slotwise.tables.labels import label_text
from slotwise.tables.table import MOST_DESCRIBED, Column, Table, Tally
from slotwise.tables.variants import MOST_VARIANTS
from slotwise.values import ENUMERATED, NUMERIC, Cell, Value, items_of

Condition = sql.ColumnElement[bool]
Term = sql.ColumnElement[Any]

MOST_SPELLINGS = 2_000  # each may become a bound parameter, several times in a query
_BETWEEN = "\x1f"  # the parts of a made label


class SqlColumn:
    """A column in SQL.

    If it is listed, `spellings` has all its distinct stored cells, and a constraint becomes a list
    of those that meet it. Otherwise the database compares the cells as they are.
    """

    def __init__(
        self, column: Column, notation: Notation, stored: Sequence[Any], *, is_listed: bool
    ) -> None:
        self.sql: Term = sql.column(column.name)
        self._column, self._notation = column, notation
        self._is_date = any(isinstance(each, date) for each in stored[:100])
        # Distinct cells do not show which of "North" and "north" is the usual one. The sample does.
        items = (item for cell in column.values for item in items_of(cell))
        self._usual = {str(e).casefold(): str(e) for e in items if column.type in ENUMERATED}
        self.spellings: Mapping[Any, Cell] | None = None
        if is_listed:
            self.spellings = dict(zip(stored, self.read(stored), strict=True))
        self._read_one = lru_cache(maxsize=10_000)(lambda cell: self.read([cell])[0])
        self.stray = lru_cache(maxsize=1_000)(lambda text: self._typed([text]).strays.get(0))

    def read(self, stored: Sequence[Any]) -> list[Cell]:
        return [*map(self._respelt, self._typed(stored).cells(slice(None)))] if stored else []

    def _typed(self, stored: Sequence[Any]) -> Column:
        name, like = self._column.name, self._notation
        notation = Notation(
            grid_of_columns(name, [(name, stored)], like.grid.language),
            like.decimal,
            like.date_order,
        )
        declared = Declared(self._column.type, self._column.unit)
        return read_column(name, declared, notation, strict=False)[0]

    def _respelt(self, cell: Cell) -> Cell:
        if isinstance(cell, tuple):
            return tuple(self._usual.get(item.casefold(), item) for item in cell)
        return self._usual.get(cell.casefold(), cell) if isinstance(cell, str) else cell

    def cell(self, stored: Any) -> Cell:
        if isinstance(stored, list | dict):
            return self.read([stored])[0]
        if self.spellings and stored in self.spellings:
            return self.spellings[stored]
        return self._read_one(stored)

    def cells(self, stored: Sequence[Any]) -> list[Cell]:
        return [*map(self.cell, stored)] if self.spellings else self.read(stored)

    @property
    def is_empty(self) -> Condition:
        blank = [each for each, cell in (self.spellings or {}).items() if cell is None]
        return sql.or_(self.sql.is_(None), self._among(blank))

    def meets(self, constraint: Constraint) -> Condition:
        """Never NULL, so it may be negated."""
        if isinstance(constraint, DontCare):
            return sql.true()
        if self.spellings is not None:
            test = self._among(
                [each for each, cell in self.spellings.items() if constraint.admits(cell)]
            )
        elif isinstance(constraint, Either):
            test = sql.or_(*map(self.meets, constraint.parts))
        elif isinstance(constraint, Range):
            bounds = constraint.as_json().items()
            test = sql.and_(*(COMPARISONS[name](self.sql, self._bound(at)) for name, at in bounds))
        else:
            test = self._among([*map(self._bound, constraint.values)])
            test = ~test if isinstance(constraint, NoneOf) else test
        return sql.and_(self.sql.is_not(None), test)

    def penalty(self, constraint: Constraint) -> Term:
        return sql.case(
            (self.meets(constraint), 0), (self.is_empty, ranking.UNKNOWN), else_=ranking.BROKEN
        )

    def point(self, slot: Slot) -> Term | None:
        """Its place on the slot's scale. SQL has no one way to tell that of a date."""
        if self.spellings is None:
            return sql.cast(self.sql, sql.Double) if slot.type in NUMERIC else None
        points = {each: ranking.measure(slot, cell) for each, cell in self.spellings.items()}
        known = [(self.sql == each, float(at)) for each, at in points.items() if not math.isnan(at)]
        return sql.cast(sql.case(*known) if known else sql.null(), sql.Double)

    def _among(self, stored: Sequence[Any]) -> Condition:
        # Each is bound as its own type, since SQLite lets one column hold several.
        return self.sql.in_([*map(sql.literal, stored)]) if stored else sql.false()

    def _bound(self, value: Value) -> Any:
        return date.fromisoformat(str(value)) if self._is_date else value


class SqlLabel(SqlColumn):
    """A label that is made of several columns. The database only strings their cells together."""

    def __init__(self, parts: Sequence[SqlColumn], language: Language) -> None:
        # Not as parameters, or PostgreSQL would not see the same term in SELECT and GROUP BY.
        empty, between = (sql.literal_column(f"'{each}'", sql.Text) for each in ("", _BETWEEN))
        texts: list[Term] = [sql.func.coalesce(sql.cast(e.sql, sql.Text), empty) for e in parts]
        self.sql = reduce(lambda left, right: left.concat(between).concat(right), texts)
        self._parts, self._language, self.spellings = parts, language, None
        self.stray = cache(lambda text: None)  # it is empty only where all its parts are
        self._read_one = lru_cache(maxsize=10_000)(lambda cell: self.read([cell])[0])

    def read(self, stored: Sequence[Any]) -> list[Cell]:
        split = zip(*(text.split(_BETWEEN) for text in stored), strict=False)
        cells = (part.read(texts) for part, texts in zip(self._parts, split, strict=False))
        columns = [part._column for part in self._parts]
        return [label_text(columns, row, self._language) for row in zip(*cells, strict=True)]


class LiveTable:
    """`columns` are those of a sample of the rows, which settled their types.

    `made` has the labels that are made of several of them.
    """

    def __init__(
        self,
        url: sql.URL,
        view: View,
        key: str,
        columns: Mapping[str, Column],
        searched: Collection[str],
        made: Mapping[str, Sequence[str]],
        prose: Collection[str],
        notation: Notation,
        timeout: float,
    ) -> None:
        self._engine = open_engine(url, timeout)
        self._timeout, self._name = timeout, notation.grid.name
        self.key: sql.ColumnClause[Any] = sql.column(key)
        self.fields: dict[str, SqlColumn] = {}
        self.tallies: dict[str, Tally] = {}
        try:
            with self._engine.connect() as connection:
                self.table = view(connection)
            sample = self.fetch(sql.select(sql.text("*")).select_from(self.table).limit(SAMPLED))
            self.types = {  # of the cells as they are stored
                name: type(cell)
                for row in sample[::-1]
                for name, cell in row._mapping.items()
                if cell is not None
            }
            self.key_type = self.types.get(key, str)
            for column in columns.values():
                self._survey(column, sample, notation, is_searched=column.name in searched)
            for name, parts in made.items():
                label = SqlLabel([self.fields[each] for each in parts], notation.grid.language)
                self.fields[name] = label
                if name in searched:
                    counted = self.fetch(self.grouped(label), patience=20)
                    texts = [text for text, _ in counted]
                    label.spellings = dict(zip(texts, label.read(texts), strict=True))
                    self.tallies[name] = self.tally(label, counted)
            self.prose = self._read_prose([columns[name] for name in sorted(prose)])
        except (ranking.Unreachable, SQLAlchemyError) as error:
            raise SlotwiseError(
                f"{error}; check the database, or raise the table's `timeout`"
            ) from None

    def fetch(self, query: sql.Executable, patience: float = 1) -> Sequence[Any]:
        try:
            with self._engine.connect() as connection:
                connection.info["deadline"] = time.monotonic() + patience * self._timeout
                if connection.dialect.name == "postgresql":
                    limit = str(round(1000 * patience * self._timeout))
                    setting = sql.func.set_config("statement_timeout", limit, True)
                    connection.execute(sql.select(setting))
                return connection.execute(query).all()
        except SQLAlchemyError as error:
            raise ranking.Unreachable(f"cannot read {self._name}: {reason_of(error)}") from None

    def rows(
        self, columns: Iterable[str], tests: Sequence[Condition], order: Sequence[Term], most: int
    ) -> list[Row]:
        fields = {name: self.fields[name] for name in columns}
        query = sql.select(self.key.label(None), *(field.sql for field in fields.values()))
        query = query.select_from(self.table).where(*tests).order_by(*order, self.key)
        rows = []
        for own, *stored in self.fetch(query.limit(most)):
            cells = {name: fields[name].cell(at) for name, at in zip(fields, stored, strict=True)}
            strays = {
                name: text
                for name, at in zip(fields, stored, strict=True)
                if cells[name] is None and isinstance(at, str) and (text := fields[name].stray(at))
            }
            rows.append(Row(text_of(tidy(own)), cells, strays))
        return rows

    def owned_by(self, user: str, column: str, columns: Collection[str], most: int) -> list[Row]:
        try:
            stored = self.types.get(column, str)(user)
        except (ValueError, TypeError, ArithmeticError):
            return []
        rows = self.rows({*columns, column}, [self.fields[column].sql == stored], [], most)
        # The database may take "07" for 7, or "Ann" for "ann".
        mine = (row for row in rows if row.cells[column] == user)
        return [
            Row(
                row.key,
                {name: row.cells[name] for name in columns},
                {name: text for name, text in row.strays.items() if name in columns},
            )
            for row in mine
        ]

    def like(self, proof: Mapping[str, Cell], columns: Collection[str], most: int) -> list[Row]:
        """The rows whose cells may be these, if case and marks are set aside."""

        def test(name: str, value: Cell) -> Condition:
            bare: sql.ColumnElement[str] = sql.cast(self.fields[name].sql, sql.Text)
            for mark in MARKS:
                bare = sql.func.replace(bare, mark, "")
            typed = str(value).translate(dict.fromkeys(map(ord, MARKS)))
            return sql.func.lower(bare) == sql.func.lower(typed)

        return self.rows(columns, [test(*each) for each in proof.items()], [], most)

    def tally(self, field: SqlColumn, counted: Sequence[Any]) -> Tally:
        cells = field.cells([each for each, _ in counted])
        totals: Counter[Value] = Counter()
        for cell, (_, count) in zip(cells, counted, strict=True):
            for item in items_of(cell):
                totals[item] += count
        return Tally.of(totals)

    def grouped(self, field: SqlColumn) -> sql.Select[Any, int]:
        column = field.sql
        query = sql.select(column, sql.func.count()).select_from(self.table)
        return query.where(column.is_not(None)).group_by(column).limit(MAX_ROWS)

    def _read_prose(self, columns: Sequence[Column]) -> Table:
        """SQL cannot search by meaning, so the free text of every row is read to be indexed."""
        size = max((each.counts.sum() for each in self.tallies.values()), default=0)
        fields = [self.fields[column.name] for column in columns]
        query = sql.select(self.key.label(None), *(field.sql for field in fields))
        query = query.select_from(self.table).order_by(self.key)
        rows = self.fetch(query, patience=20) if columns and size <= MOST_DESCRIBED else []
        read = {
            column.name: Column.of(column.name, column.type, field.read([row[at] for row in rows]))
            for at, (column, field) in enumerate(zip(columns, fields, strict=True), 1)
        }
        return Table(self._name, read, [text_of(tidy(row[0])) for row in rows])

    def _survey(
        self, column: Column, sample: Sequence[Any], notation: Notation, is_searched: bool
    ) -> None:
        name = column.name
        way_out = "search a view that has it as a plain column, or set the table's `live: false`"
        if sample and name not in sample[0]._fields:
            raise SlotwiseError(f"'{name}' is no column of {self._name} itself; {way_out}")
        stored = [each for row in sample if (each := row._mapping[name]) is not None]
        field = SqlColumn(column, notation, stored, is_listed=False)
        if is_searched:
            if any(isinstance(each, list | dict) for each in stored):
                raise SlotwiseError(f"'{name}' holds arrays or JSON; {way_out}")
            counted = self.fetch(self.grouped(field), patience=20)
            is_plain = field.read(stored) == [*map(tidy, stored)]
            if len(counted) <= MOST_SPELLINGS and not (is_plain and column.type in NUMERIC):
                field = SqlColumn(column, notation, [each for each, _ in counted], is_listed=True)
            elif not is_plain:
                raise SlotwiseError(
                    f"'{name}' has over {MOST_SPELLINGS:,} values that are not stored as "
                    f"{column.type}, so the database cannot compare them; {way_out}"
                )
            self.tallies[name] = self.tally(field, counted)
        self.fields[name] = field


class LiveRows:
    def __init__(self, search: Search, sample: Table) -> None:
        assert isinstance(sample.live, LiveTable)
        self._search, self._live, self._fields = search, sample.live, sample.live.fields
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
        counted = self._live.fetch(grouped.where(*self._kept, *tests))
        return self._live.tally(self._fields[column], counted)

    def count(self, constraints: Mapping[str, Constraint]) -> int:
        things = (
            sql.func.count(self._thing.distinct()) if self._search.group_by else sql.func.count()
        )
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
        query = self._select(self._live.key.label(None), field.sql).where(self._has_key(keys))
        found = self._live.fetch(query) if keys else []
        return {text_of(tidy(key)): field.cell(stored) for key, stored in found}

    def narrowed(
        self, constraints: Mapping[str, Constraint], without: Collection[str] = ()
    ) -> "LiveRows":
        other = copy(self)
        other._kept = [*self._kept, *self._tests(constraints), ~self._has_key(without)]
        return other

    def variants(self, keys: Collection[str]) -> Mapping[str, Sequence[Row]]:
        if not (self._search.group_by and keys):
            return {}
        key, group = self._live.key.label(None), self._fields[self._search.group_by].sql
        every = sql.select(key, group).select_from(self._live.table)
        asked = self._live.fetch(
            every.where(self._has_key(keys), sql.cast(group, sql.String) != "")
        )
        related = group.in_([*map(sql.literal, {each for _, each in asked})])
        things = {text_of(tidy(own)): each for own, each in self._live.fetch(every.where(related))}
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
    def _thing(self) -> Term:
        """What a row shares with its variants alone."""
        group = sql.cast(self._fields[str(self._search.group_by)].sql, sql.String)
        return sql.case(
            (group != "", "=" + group), else_="#" + sql.cast(self._live.key, sql.String)
        )

    def _one_each(self, tests: list[Condition], order: list[Term]) -> list[Condition]:
        """Tests that only each thing's first row in this order passes."""
        if not self._search.group_by:
            return tests
        key = self._live.key
        place = sql.func.row_number().over(partition_by=self._thing, order_by=[*order, key])
        ranked = self._select(key.label("key"), place.label("place")).where(*tests).subquery()
        return [key.in_(sql.select(ranked.c["key"]).where(ranked.c["place"] == 1))]

    def _select(self, *terms: Term) -> sql.Select[Any]:
        return sql.select(*terms).select_from(self._live.table).where(*self._kept)

    def _has_key(self, keys: Collection[str]) -> Condition:
        stored = []
        for key in keys:
            try:
                stored.append(self._live.key_type(key))
            except (ValueError, TypeError):  # from a conversation that began with another table
                continue
        # Written out, since there may be more of them than a query may have parameters.
        listed: Any = sql.bindparam(None, stored, expanding=True, literal_execute=True)
        return self._live.key.in_(listed) if stored else sql.false()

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
            point = field.sql if point is None else point
            yield sql.case((point.is_(None), 1), else_=0)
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
