"""A table that rows are saved to: how it is found by name, and gains the columns that it lacks."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

import sqlalchemy as sql
from sqlalchemy.schema import CreateColumn, CreateTable
from sqlalchemy.types import TypeEngine

from slotwise.errors import CallError
from slotwise.tables.database import tables_in
from slotwise.tables.engines import MYSQL
from slotwise.tables.sql_types import Term, Verbatim
from slotwise.values import Cell

Types = dict[str, TypeEngine[Any]]
Saved = Cell | Decimal | datetime

# MariaDB's plain NUMERIC has no decimals, and its plain text may be Latin-1.
MONEY = sql.Numeric().with_variant(sql.Numeric(30, 10), *MYSQL)
_UNICODE: dict[str, Any] = {f"{each}_charset": "utf8mb4" for each in MYSQL}


class SavedTable:
    """Its columns are matched whatever their case, and one that it lacks reads as empty.

    They are untyped, so that the database reads ISO dates as whatever type the builder chose.
    """

    def __init__(self, connection: sql.Connection, name: str, schema: str | None = None) -> None:
        self._connection = connection
        self.table = _find(sql.inspect(connection), name, schema)
        self._columns = self._inspect()

    @property
    def names(self) -> list[str]:
        return list(self._columns)

    def __getitem__(self, name: str) -> Term:
        column = self._columns.get(name.lower())
        return sql.null() if column is None else sql.column(column.name)

    def text(self, name: str) -> Term:
        """A column in which "Ann" is not "ann"."""
        return Verbatim(self[name]) if name.lower() in self._columns else sql.null()

    def beside(self, suffix: str) -> "SavedTable":
        return SavedTable(self._connection, self.table.name + suffix, self.table.schema)

    def upgrade(self, wanted: Types, key: str | None = None) -> None:
        """Make the table, with this primary key, or else add the columns that it lacks."""
        if not self._columns:
            columns = (sql.Column(n, kind, primary_key=n == key) for n, kind in wanted.items())
            metadata = sql.MetaData(self.table.schema)
            new = sql.Table(self.table.name, metadata, *columns, **_UNICODE)
            self._connection.execute(CreateTable(new))
            self._columns = self._inspect()
        dialect = self._connection.dialect
        for name, kind in wanted.items():
            if name.lower() not in self._columns:
                self._columns[name.lower()] = column = sql.Column(name, kind)
                quoted = dialect.identifier_preparer.format_table(self.table)
                definition = CreateColumn(column).compile(dialect=dialect)
                self._connection.exec_driver_sql(f"ALTER TABLE {quoted} ADD COLUMN {definition}")

    def fetch(self, query: sql.Select[*tuple[Any, ...]]) -> list[Any]:
        if not self._columns:
            return []
        rows = self._connection.execute(query.select_from(self.table))
        return [tuple(map(_as_written, row)) for row in rows]

    def insert(self, row: Mapping[str, Saved]) -> None:
        cells = self._cells(row)
        self._write(self._with(cells).insert().values(cells))

    def update(self, where: Term, changes: Mapping[str, Saved]) -> None:
        cells = self._cells(changes)
        self._write(self._with(cells).update().where(where).values(cells))

    def delete(self, where: Term) -> None:
        self._connection.execute(self.table.delete().where(where))

    def _with(self, columns: Iterable[str]) -> sql.TableClause:
        return sql.table(self.table.name, *map(sql.column, columns), schema=self.table.schema)

    def _write(self, statement: sql.Insert | sql.Update) -> None:
        counted = statement.execution_options(preserve_rowcount=True)
        if self._connection.execute(counted).rowcount == 0:
            raise CallError("failed", "a rule or trigger of the table ignored the row")

    def _cells(self, row: Mapping[str, Saved]) -> dict[str, object]:
        pairs = ((self._columns[name.lower()], value) for name, value in row.items())
        return {column.name: self._cell(value, column) for column, value in pairs}

    def _cell(self, value: Saved, column: sql.Column[Any]) -> object:
        kind = column.type
        if isinstance(value, tuple):
            return json.dumps(value, ensure_ascii=False)
        if isinstance(value, datetime):
            return self._moment(value.astimezone(UTC).replace(microsecond=0), kind)
        is_whole = isinstance(kind, sql.Integer) or getattr(kind, "scale", None) == 0
        is_numeric = isinstance(kind, sql.Integer | sql.Numeric | sql.Float)
        if is_numeric and _would_change(value, whole=is_whole):
            reason = f"the column '{column.name}' is {kind}, which would alter the value"
            raise CallError("failed", f"{reason}; change the column's type")
        return f"{value.normalize():f}" if isinstance(value, Decimal) else value

    def _moment(self, utc: datetime, kind: TypeEngine[Any]) -> object:
        """MariaDB takes no offset, and reads a TIMESTAMP in its own zone, which we leave alone."""
        if self._connection.dialect.name not in MYSQL or isinstance(kind, sql.String):
            return utc.isoformat(" ")
        if isinstance(kind, sql.TIMESTAMP):
            return sql.func.from_unixtime(int(utc.timestamp()))
        return utc.replace(tzinfo=None).isoformat(" ")

    def _inspect(self) -> dict[str, sql.Column[Any]]:
        inspector, place = sql.inspect(self._connection), (self.table.name, self.table.schema)
        found = inspector.get_columns(*place) if inspector.has_table(*place) else []
        return {each["name"].lower(): sql.Column(each["name"], each["type"]) for each in found}


def _find(inspector: sql.Inspector, name: str, schema: str | None) -> sql.TableClause:
    """A table with this very name comes first, even if it has a dot. It need not exist yet."""
    if inspector.has_table(name, schema):
        return sql.table(name, schema=schema)
    if "." in name and not schema and inspector.dialect.name != "sqlite":  # which has no schemas
        wanted, _, name = name.partition(".")
        if not (schema := _spelling(wanted, inspector.get_schema_names())):
            raise CallError("failed", f"there is no schema '{wanted}'; make it, or mend `save_to`")
    return sql.table(_spelling(name, tables_in(inspector, schema)) or name, schema=schema)


def _spelling(wanted: str, names: Iterable[str]) -> str | None:
    alike = sorted(each for each in names if each.lower() == wanted.lower())
    if len(alike) > 1 and wanted not in alike:
        choices = " or ".join(f"'{each}'" for each in alike)
        raise CallError("failed", f"'{wanted}' may be {choices}; give `save_to` one of those")
    return wanted if wanted in alike else next(iter(alike), None)


def _as_written(cell: Any) -> Any:
    """MariaDB gives a TIME as a length of time, and a BIT as bytes."""
    if isinstance(cell, timedelta):
        return (datetime.min + cell % timedelta(1)).time()
    return int.from_bytes(cell) if isinstance(cell, bytes) else cell


def _would_change(value: Saved, *, whole: bool) -> bool:
    """Whether a numeric column would drop the 0 of "0123", or round 2.5."""
    if isinstance(value, str):
        with suppress(ValueError):
            return f"{float(value):.15g}" != value
    return whole and isinstance(value, float | Decimal) and value % 1 != 0
