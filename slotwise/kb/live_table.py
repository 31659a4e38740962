"""A table that stays in its database: what the bot holds of it, and how rows are fetched."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

from slotwise.dialog.privacy import MARKS
from slotwise.dialog.rows import Row
from slotwise.errors import SlotwiseError
from slotwise.kb import ranking
from slotwise.kb.live_column import WAY_OUT, SqlColumn, SqlLabel
from slotwise.tables.columns import Notation
from slotwise.tables.database import SAMPLED, View, connected, read_only_engine
from slotwise.tables.engines import reason_of
from slotwise.tables.grid import MAX_ROWS
from slotwise.tables.sql_types import Condition, Term, Verbatim, key_text, stored_columns, untyped
from slotwise.tables.table import MOST_DESCRIBED, Column, Table, Tally
from slotwise.values import Cell, SlotType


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
        self._engine, self._name = read_only_engine(url, timeout, timeout), notation.grid.name
        self.tallies: dict[str, Tally] = {}
        with connected(url, timeout) as connection:
            self.table = view(connection)
            sample = sql.select(sql.text("*")).select_from(self.table).limit(SAMPLED)
            stored = stored_columns(connection.execute(sample))
            for name in (each for each in (key, *columns) if each not in stored):
                raise SlotwiseError(f"'{name}' is no column of {self._name} itself; {WAY_OUT}")
            self.key = stored[key]
            self.fields = {n: SqlColumn(each, notation, stored[n]) for n, each in columns.items()}
            for name, parts in made.items():
                label = Column.of(name, SlotType.NAME, ())
                self.fields[name] = SqlLabel(label, notation, [self.fields[e] for e in parts])
            for name, field in self.fields.items():
                if name in searched:
                    if field.stored.kind in (list, dict):
                        raise SlotwiseError(f"'{name}' holds arrays or JSON; {WAY_OUT}")
                    self.tallies[name] = field.survey(_read_all(connection, self.grouped(field)))
            self.prose = self._read_prose(connection, [columns[name] for name in sorted(prose)])

    @property
    def spellings(self) -> set[str]:
        return {f"{name} {each}" for name, field in self.fields.items() for each in field.spellings}

    def fetch(self, query: sql.Executable) -> Sequence[Any]:
        try:
            with self._engine.connect() as connection:
                return connection.execute(query).all()
        except SQLAlchemyError as error:
            raise ranking.Unreachable(f"cannot read {self._name}: {reason_of(error)}") from None

    def keys_with(self, *terms: Term) -> sql.Select[Any]:
        return sql.select(self.key.raw.label(None), *terms).select_from(self.table)

    def grouped(self, field: SqlColumn) -> sql.Select[Any, int]:
        column = field.sql
        query = sql.select(column, sql.func.count()).select_from(self.table)
        return query.where(column.is_not(None)).group_by(column).limit(MAX_ROWS)

    def rows(
        self, columns: Iterable[str], tests: Sequence[Condition], order: Sequence[Term], most: int
    ) -> list[Row]:
        fields = {name: self.fields[name] for name in columns}
        query = self.keys_with(*(field.sql for field in fields.values()))
        rows = []
        for own, *stored in self.fetch(
            query.where(*tests).order_by(*order, self.key.raw).limit(most)
        ):
            cells = {name: fields[name].cell(at) for name, at in zip(fields, stored, strict=True)}
            strays = {
                name: text
                for name, at in zip(fields, stored, strict=True)
                if cells[name] is None and isinstance(at, str) and (text := fields[name].stray(at))
            }
            rows.append(Row(key_text(own), cells, strays))
        return rows

    def owned_by(self, user: str, column: str, columns: Collection[str], most: int) -> list[Row]:
        rows = self.rows({*columns, column}, [self.fields[column].stored.keyed([user])], [], most)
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
            bare: Term = Verbatim(self.fields[name].sql)
            for mark in MARKS:
                bare = sql.func.replace(bare, mark, "")
            typed = str(value).translate(dict.fromkeys(map(ord, MARKS)))
            return sql.func.lower(bare) == sql.func.lower(Verbatim(untyped(typed)))

        return self.rows(columns, [test(*each) for each in proof.items()], [], most)

    def _read_prose(self, connection: sql.Connection, columns: Sequence[Column]) -> Table:
        """SQL cannot search by meaning, so the free text of every row is read to be indexed."""
        size = max((each.counts.sum() for each in self.tallies.values()), default=0)
        fields = [self.fields[column.name] for column in columns]
        query = self.keys_with(*(field.sql for field in fields)).order_by(self.key.raw)
        rows = _read_all(connection, query) if columns and size <= MOST_DESCRIBED else []
        read = {
            column.name: Column.of(column.name, column.type, field.read([row[at] for row in rows]))
            for at, (column, field) in enumerate(zip(columns, fields, strict=True), 1)
        }
        return Table(self._name, read, [key_text(row[0]) for row in rows])


def _read_all(connection: sql.Connection, query: sql.Executable) -> Sequence[Any]:
    rows = connection.execute(query).all()
    connection.rollback()  # so that no lock is held while they are parsed
    return rows
