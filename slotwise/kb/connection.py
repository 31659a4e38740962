"""A table that stays in its database, and what is kept of it in memory: its values."""

import time
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

from slotwise.dialog.constraints import Value, items_of
from slotwise.dialog.schema import NUMERIC
from slotwise.errors import SlotwiseError
from slotwise.kb.database import SAMPLED, open_engine, reason_of, table_named
from slotwise.kb.fields import Field
from slotwise.kb.grid import MAX_ROWS
from slotwise.kb.notation import Notation
from slotwise.kb.rows import Unreachable
from slotwise.kb.table import Column, Tally
from slotwise.kb.tidying import tidy

MOST_SPELLINGS = 2_000  # each may become a bound parameter, several times in a query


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
