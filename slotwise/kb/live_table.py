"""A table that stays in its database: the values kept in memory, and its columns in SQL."""

import time
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

from slotwise.dialog.constraints import Constraint, DontCare, Either, NoneOf, Range
from slotwise.dialog.schema import Slot
from slotwise.errors import SlotwiseError
from slotwise.kb.ranking import measure
from slotwise.kb.rows import Unreachable
from slotwise.tables.columns import Declared, read_column
from slotwise.tables.database import SAMPLED, open_engine, reason_of, table_named
from slotwise.tables.grid import MAX_ROWS, grid_of_columns, tidy
from slotwise.tables.notation import Notation
from slotwise.tables.table import Column, Tally
from slotwise.values import ENUMERATED, NUMERIC, Cell, Value, items_of

Condition = sql.ColumnElement[bool]

MOST_SPELLINGS = 2_000  # each may become a bound parameter, several times in a query


class Field:
    """With `spellings`, which are all its distinct stored cells, a constraint becomes a list of
    those that meet it. With none, the database compares the cells as they are."""

    def __init__(
        self, column: Column, notation: Notation, stored: Sequence[Any], *, is_listed: bool
    ) -> None:
        self.sql: sql.ColumnClause[Any] = sql.column(column.name)
        self._column, self._notation = column, notation
        self._is_date = any(isinstance(each, date) for each in stored[:100])
        # Distinct cells do not show which of "North" and "north" is the usual one. The sample does.
        items = (item for cell in column.values for item in items_of(cell))
        self._usual = {str(e).casefold(): str(e) for e in items if column.type in ENUMERATED}
        self.spellings: Mapping[Any, Cell] | None = None
        if is_listed:
            self.spellings = dict(zip(stored, self.read(stored), strict=True))
        self._read_one = lru_cache(maxsize=10_000)(lambda cell: self.read([cell])[0])

    def read(self, stored: Sequence[Any]) -> list[Cell]:
        name, like = self._column.name, self._notation
        if not stored:
            return []
        notation = Notation(grid_of_columns(name, [(name, stored)]), like.decimal, like.date_order)
        declared = Declared(self._column.type, self._column.unit)
        column, _ = read_column(name, declared, notation, strict=False)
        return [*map(self._respelt, column.cells(slice(None)))]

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

    def meets(self, wish: Constraint) -> Condition:
        """Never NULL, so it may be negated."""
        if isinstance(wish, DontCare):
            return sql.true()
        if self.spellings is not None:
            test = self._among([each for each, cell in self.spellings.items() if wish.admits(cell)])
        elif isinstance(wish, Either):
            test = sql.or_(*map(self.meets, wish.parts))
        elif isinstance(wish, Range):
            bounds = {name: self._bound(value) for name, value in wish.as_json().items()}
            tests = {"min": "__ge__", "above": "__gt__", "max": "__le__", "below": "__lt__"}
            test = sql.and_(*(getattr(self.sql, tests[n])(each) for n, each in bounds.items()))
        else:
            test = self._among([*map(self._bound, wish.values)])
            test = ~test if isinstance(wish, NoneOf) else test
        return sql.and_(self.sql.is_not(None), test)

    def point(self, slot: Slot) -> sql.ColumnElement[Any] | None:
        """Its place on the slot's scale. SQL has no one way to tell that of a date."""
        if self.spellings is None:
            return sql.cast(self.sql, sql.Double) if slot.type in NUMERIC else None
        points = {each: measure(slot, cell) for each, cell in self.spellings.items()}
        known = [
            (self.sql == each, float(point)) for each, point in points.items() if point == point
        ]
        return sql.cast(sql.case(*known) if known else sql.null(), sql.Double)

    def _among(self, stored: Sequence[Any]) -> Condition:
        # Each is bound as its own type, since SQLite lets one column hold several.
        return self.sql.in_([*map(sql.literal, stored)]) if stored else sql.false()

    def _bound(self, value: Value) -> Any:
        return date.fromisoformat(str(value)) if self._is_date else value


class LiveTable:
    """`columns` are those of a sample of the rows, which settled their types."""

    def __init__(
        self,
        url: sql.URL,
        name: str | None,
        key: str,
        columns: Mapping[str, Column],
        searched: Collection[str],
        notation: Notation,
        timeout: float,
    ) -> None:
        self._engine, self._timeout, self._name = (
            open_engine(url, timeout),
            timeout,
            notation.grid.name,
        )
        self.key: sql.ColumnClause[Any] = sql.column(key)
        self.fields: dict[str, Field] = {}
        self.tallies: dict[str, Tally] = {}
        try:
            with self._engine.connect() as connection:
                self.table = table_named(connection, "the database", name)
            sample = self.fetch(sql.select(sql.text("*")).select_from(self.table).limit(SAMPLED))
            self.key_type = type(sample[0]._mapping[key]) if sample else str
            for column in columns.values():
                self._survey(column, sample, notation, is_searched=column.name in searched)
        except (Unreachable, SQLAlchemyError) as error:
            raise SlotwiseError(
                f"{error}; check the database, or raise the table's `timeout`"
            ) from None

    def fetch(self, query: sql.Executable, patience: float = 1) -> Sequence[Any]:
        try:
            with self._engine.connect() as connection:
                connection.info["deadline"] = time.monotonic() + patience * self._timeout
                if connection.dialect.name == "postgresql":
                    limit = str(round(1000 * patience * self._timeout))
                    connection.execute(
                        sql.select(sql.func.set_config("statement_timeout", limit, True))
                    )
                return connection.execute(query).all()
        except SQLAlchemyError as error:
            raise Unreachable(f"cannot read {self._name}: {reason_of(error)}") from None

    def tally(self, field: Field, counted: Sequence[Any]) -> Tally:
        cells = field.cells([each for each, _ in counted])
        totals: Counter[Value] = Counter()
        for cell, (_, count) in zip(cells, counted, strict=True):
            for item in items_of(cell):
                totals[item] += count
        return Tally.of(totals)

    def grouped(self, name: str) -> sql.Select[Any, int]:
        column: sql.ColumnClause[Any] = sql.column(name)
        query = sql.select(column, sql.func.count()).select_from(self.table)
        return query.where(column.is_not(None)).group_by(column).limit(MAX_ROWS)

    def _survey(
        self, column: Column, sample: Sequence[Any], notation: Notation, is_searched: bool
    ) -> None:
        name = column.name
        way_out = "search a view that has it as a plain column, or set the table's `live: false`"
        if sample and name not in sample[0]._fields:
            raise SlotwiseError(f"'{name}' is no column of {self._name} itself; {way_out}")
        stored = [each for row in sample if (each := row._mapping[name]) is not None]
        field = Field(column, notation, stored, is_listed=False)
        if is_searched:
            if any(isinstance(each, list | dict) for each in stored):
                raise SlotwiseError(f"'{name}' holds arrays or JSON; {way_out}")
            counted = self.fetch(self.grouped(name), patience=20)
            is_plain = field.read(stored) == [*map(tidy, stored)]
            if len(counted) <= MOST_SPELLINGS and not (is_plain and column.type in NUMERIC):
                field = Field(column, notation, [each for each, _ in counted], is_listed=True)
            elif not is_plain:
                raise SlotwiseError(
                    f"'{name}' has over {MOST_SPELLINGS:,} values that are not stored as "
                    f"{column.type}, so the database cannot compare them; {way_out}"
                )
            self.tallies[name] = self.tally(field, counted)
        self.fields[name] = field
