"""A column of a live table: its cells as the bot reads them, and a constraint on them in SQL."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cache, lru_cache, reduce
from itertools import islice
from typing import Any

import sqlalchemy as sql

from slotwise.dialog.constraints import (
    COMPARISONS,
    Constraint,
    DontCare,
    Either,
    NoneOf,
    Range,
)
from slotwise.dialog.schema import Slot
from slotwise.errors import SlotwiseError
from slotwise.kb import ranking
from slotwise.tables.columns import Declared, Notation, read_column
from slotwise.tables.grid import grid_of_columns, tidy
from slotwise.tables.labels import label_text
from slotwise.tables.sql_types import (
    BINARY,
    Condition,
    StoredColumn,
    Term,
    Verbatim,
    key_text,
    untyped,
    written,
)
from slotwise.tables.table import Column, Tally
from slotwise.values import ENUMERATED, NUMERIC, Cell, Value, items_of

MOST_SPELLINGS = 2_000  # each may become a bound parameter, several times in a query
WAY_OUT = "search a view that has it as a plain column, or set the table's `live: false`"
_BETWEEN = "\x1f"  # the parts of a made label


class SqlColumn:
    """A constraint becomes a list of those of its `spellings` that meet it.

    If the column is listed, they are all its distinct stored cells. Otherwise they are the odd
    ones, such as "n/a" among numbers, and the database compares the rest as they are.
    """

    def __init__(self, column: Column, notation: Notation, stored: StoredColumn) -> None:
        self._column, self._notation, self.stored = column, notation, stored
        # Distinct cells do not show which of "North" and "north" is the usual one. The sample does.
        items = (item for cell in column.values for item in items_of(cell))
        self._usual = {str(e).casefold(): str(e) for e in items if column.type in ENUMERATED}
        self.spellings: Mapping[Any, Cell] = {}
        self._is_listed = self._is_date = False
        self._read_one = lru_cache(maxsize=10_000)(lambda cell: self.read([cell])[0])
        self.stray = lru_cache(maxsize=1_000)(lambda text: self._typed([text]).strays.get(0))

    @property
    def sql(self) -> Term:
        return self.stored.plain

    def survey(self, counted: Sequence[Any]) -> Tally:
        """Learn how to search it, from each distinct stored cell and its count."""
        stored = [each for each, _ in counted]
        cells = self.read(stored)
        self._is_date = any(isinstance(each, date) for each in stored[:100])
        self.spellings, self._is_listed = self._to_list(dict(zip(stored, cells, strict=True)))
        return _tally(cells, counted)

    def _to_list(self, every: Mapping[Any, Cell]) -> tuple[Mapping[Any, Cell], bool]:
        odd = {each: cell for each, cell in every.items() if cell is None or cell != tidy(each)}
        is_numbers = self._column.type in NUMERIC and set(odd.values()) <= {None}
        if len(every) <= MOST_SPELLINGS and not (is_numbers and len(odd) < len(every)):
            return every, True
        if len(odd) > MOST_SPELLINGS:
            raise SlotwiseError(
                f"'{self._column.name}' has over {MOST_SPELLINGS:,} values that are not stored as "
                f"{self._column.type}, so the database cannot compare them; {WAY_OUT}"
            )
        untidy = ((e, cell) for e, cell in every.items() if isinstance(e, str) and cell != e)
        return odd | dict(islice(untidy, MOST_SPELLINGS)), False

    def tally(self, counted: Sequence[Any]) -> Tally:
        return _tally(self.cells([each for each, _ in counted]), counted)

    def read(self, stored: Sequence[Any]) -> list[Cell]:
        return [*map(self._respelt, self._typed(stored).cells(slice(None)))] if stored else []

    def _typed(self, stored: Sequence[Any]) -> Column:
        column, like = self._column, self._notation
        if self.stored.kind in BINARY and column.values:  # it is a key, or it would be empty
            stored = [None if each is None else key_text(each) for each in stored]
        grid = grid_of_columns(column.name, [(column.name, stored)], like.grid.language)
        if self.stored.is_money and column.unit:  # as a number, it has lost its sign
            grid.units[column.name] = column.unit
        notation = Notation(grid, like.decimal, like.date_order)
        declared = Declared(column.type, column.unit)
        return read_column(column.name, declared, notation, strict=False)[0]

    def _respelt(self, cell: Cell) -> Cell:
        if isinstance(cell, tuple):
            return tuple(self._usual.get(item.casefold(), item) for item in cell)
        return self._usual.get(cell.casefold(), cell) if isinstance(cell, str) else cell

    def cell(self, stored: Any) -> Cell:
        if isinstance(stored, list | dict):
            return self.read([stored])[0]
        return self.spellings[stored] if stored in self.spellings else self._read_one(stored)

    def cells(self, stored: Sequence[Any]) -> list[Cell]:
        return [*map(self.cell, stored)] if self._is_listed else self.read(stored)

    @property
    def is_empty(self) -> Condition:
        return self.sql.is_(None) | self._spelt(lambda cell: cell is None)

    def meets(self, constraint: Constraint) -> Condition:
        """Never NULL, so it may be negated."""
        if isinstance(constraint, DontCare):
            return sql.true()
        test = self._spelt(constraint.admits)
        if not self._is_listed:
            test |= ~self.stored.among(self.spellings) & self._compared(constraint)
        return self.sql.is_not(None) & test

    def _spelt(self, test: Callable[[Cell], bool]) -> Condition:
        return self.stored.among([each for each, cell in self.spellings.items() if test(cell)])

    def _compared(self, constraint: Constraint) -> Condition:
        if isinstance(constraint, DontCare):
            return sql.true()
        if isinstance(constraint, Either):
            return sql.or_(*map(self._compared, constraint.parts))
        if isinstance(constraint, Range):
            bounds = constraint.as_json().items()
            tests = (COMPARISONS[name](self.sql, untyped(self._bound(at))) for name, at in bounds)
            return sql.and_(*tests)
        test = self.stored.among([*map(self._bound, constraint.values)])
        return ~test if isinstance(constraint, NoneOf) else test

    def _bound(self, value: Value) -> Any:
        return date.fromisoformat(str(value)) if self._is_date else value

    def penalty(self, constraint: Constraint) -> Term:
        return sql.case(
            (self.meets(constraint), 0), (self.is_empty, ranking.UNKNOWN), else_=ranking.BROKEN
        )

    def point(self, slot: Slot) -> Term | None:
        """Its place on the slot's scale. SQL has no one way to tell that of a date."""
        if not (self._is_listed or slot.type in NUMERIC):
            return None
        points = {each: ranking.measure(slot, cell) for each, cell in self.spellings.items()}
        known = [
            (self.sql == untyped(each), sql.null() if math.isnan(at) else float(at))
            for each, at in points.items()
        ]
        rest = sql.null() if self._is_listed else self.sql
        return sql.cast(sql.case(*known, else_=rest) if known else rest, sql.Double)


class SqlLabel(SqlColumn):
    """A label that is made of several columns. The database only strings their cells together."""

    def __init__(self, column: Column, notation: Notation, parts: Sequence[SqlColumn]) -> None:
        texts: list[Term] = [sql.func.coalesce(Verbatim(each.sql), written("")) for each in parts]
        text = reduce(lambda left, right: left.concat(written(_BETWEEN)).concat(right), texts)
        super().__init__(column, notation, StoredColumn(text, text))
        self._parts = parts
        self.stray = cache(lambda text: None)  # it is empty only where all its parts are

    def _to_list(self, every: Mapping[Any, Cell]) -> tuple[Mapping[Any, Cell], bool]:
        return every, True

    def read(self, stored: Sequence[Any]) -> list[Cell]:
        split = zip(*(text.split(_BETWEEN) for text in stored), strict=False)
        cells = (part.read(texts) for part, texts in zip(self._parts, split, strict=False))
        columns, language = [part._column for part in self._parts], self._notation.grid.language
        return [label_text(columns, row, language) for row in zip(*cells, strict=True)]


def _tally(cells: Sequence[Cell], counted: Sequence[Any]) -> Tally:
    totals: Counter[Value] = Counter()
    for cell, (_, count) in zip(cells, counted, strict=True):
        for item in items_of(cell):
            totals[item] += count
    return Tally.of(totals)
