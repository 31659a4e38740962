"""A live table's columns in SQL: how a typed constraint is put to cells as they are stored."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import Any

import sqlalchemy as sql

from slotwise.dialog.constraints import (
    Cell,
    Constraint,
    DontCare,
    Either,
    NoneOf,
    Range,
    Value,
    items_of,
)
from slotwise.dialog.schema import ENUMERATED, NUMERIC, Slot
from slotwise.kb.columns import Declared, read_column
from slotwise.kb.grid import grid_of_columns
from slotwise.kb.notation import Notation
from slotwise.kb.ranking import measure
from slotwise.kb.table import Column

Condition = sql.ColumnElement[bool]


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
