"""The database that forms save to: its transactions, and tables that gain the columns they lack."""

import json
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.schema import CreateColumn, CreateTable
from sqlalchemy.types import NullType, TypeEngine

from slotwise.errors import CallError, SlotwiseError
from slotwise.values import Cell

DEFAULT_DATABASE = "sqlite:///saved.db"

_LOCK = zlib.crc32(b"slotwise saving")  # PostgreSQL's advisory locks go by number

Types = dict[str, TypeEngine[Any]]
Saved = Cell | Decimal
Term = sql.ColumnElement[Any]


class SavingDatabase:
    """Whatever goes wrong in a transaction is raised as a `CallError`."""

    def __init__(self, url: str | None, folder: Path, timeout: float) -> None:
        self._patience = timeout / 2  # so that a lock fails in time to be reported as a failure
        self._engine = _engine(url or DEFAULT_DATABASE, folder, self._patience)

    @property
    def exists(self) -> bool:
        """Connecting to a SQLite file would make it."""
        url = self._engine.url
        return url.get_backend_name() != "sqlite" or Path(str(url.database)).exists()

    @contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        try:
            with self._engine.connect() as connection:
                if connection.dialect.name == "postgresql":
                    waiting = f"{self._patience * 1000:.0f}"
                    connection.execute(
                        sql.select(sql.func.set_config("lock_timeout", waiting, True))
                    )
                yield connection
        except DBAPIError as error:
            reason = f"the database refused ({type(error.orig).__name__})"
            raise CallError("failed", reason, str(error.orig)) from error

    @contextmanager
    def writing(self) -> Iterator[sql.Connection]:
        """One at a time among all workers, so that what it has read holds until it commits."""
        with self.reading() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif connection.dialect.name == "postgresql":
                connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_LOCK)))
            yield connection
            try:
                connection.commit()
            except DBAPIError as error:
                if error.connection_invalidated:
                    reason = "the connection was lost as the row was committed"
                    raise CallError("unknown", reason, str(error.orig)) from error
                raise


class SavedTable:
    """Its columns are matched whatever their case, and one that it lacks reads as empty.

    They are untyped, so that the database reads ISO dates as whatever type the builder chose.
    """

    def __init__(self, connection: sql.Connection, name: str) -> None:
        self._connection, self._name = connection, name
        self._columns = self._inspect()

    @property
    def names(self) -> list[str]:
        return list(self._columns)

    def __getitem__(self, name: str) -> Term:
        column = self._columns.get(name.lower())
        return sql.null() if column is None else sql.column(column.name)

    def upgrade(self, wanted: Types, key: str | None = None) -> None:
        """Make the table, with this primary key, or else add the columns that it lacks."""
        if not self._columns:
            columns = (sql.Column(n, kind, primary_key=n == key) for n, kind in wanted.items())
            self._connection.execute(CreateTable(sql.Table(self._name, sql.MetaData(), *columns)))
            self._columns = self._inspect()
        dialect = self._connection.dialect
        for name, kind in wanted.items():
            if name.lower() not in self._columns:
                self._columns[name.lower()] = column = sql.Column(name, kind)
                quoted = dialect.identifier_preparer.quote(self._name)
                definition = CreateColumn(column).compile(dialect=dialect)
                self._connection.exec_driver_sql(f"ALTER TABLE {quoted} ADD COLUMN {definition}")

    def fetch(self, query: sql.Select[*tuple[Any, ...]]) -> list[Any]:
        if not self._columns:
            return []
        return list(self._connection.execute(query.select_from(sql.table(self._name))).all())

    def insert(self, row: Mapping[str, Saved]) -> None:
        cells = self._cells(row)
        self._write(sql.table(self._name, *map(sql.column, cells)).insert().values(cells))

    def update(self, where: Term, changes: Mapping[str, Saved]) -> None:
        cells = self._cells(changes)
        table = sql.table(self._name, *map(sql.column, cells))
        self._write(table.update().where(where).values(cells))

    def delete(self, where: Term) -> None:
        self._connection.execute(sql.table(self._name).delete().where(where))

    def _write(self, statement: sql.Insert | sql.Update) -> None:
        counted = statement.execution_options(preserve_rowcount=True)
        if self._connection.execute(counted).rowcount == 0:
            raise CallError("failed", "a rule or trigger of the table ignored the row")

    def _cells(self, row: Mapping[str, Saved]) -> dict[str, Cell]:
        pairs = ((self._columns[name.lower()], value) for name, value in row.items())
        return {column.name: _cell(value, column) for column, value in pairs}

    def _inspect(self) -> dict[str, sql.Column[Any]]:
        inspector = sql.inspect(self._connection)
        found = inspector.get_columns(self._name) if inspector.has_table(self._name) else []
        return {each["name"].lower(): sql.Column(each["name"], each["type"]) for each in found}


def untyped(value: Cell) -> Term:
    """A value that the database reads as the type of the column that it is compared with."""
    return sql.literal(value, NullType())


def _engine(database: str, folder: Path, patience: float) -> sql.Engine:
    try:
        url = sql.make_url(database)
        # Under its lock, a transaction of PostgreSQL's must see all that was committed before it.
        options: dict[str, Any] = {"isolation_level": "SERIALIZABLE"}
        if url.get_backend_name() == "postgresql":
            options = {"isolation_level": "READ COMMITTED"}
        elif url.get_backend_name() == "sqlite":
            if url.database in (None, "", ":memory:"):
                raise SlotwiseError(
                    f"rows saved in memory would be lost; name a file, as in {DEFAULT_DATABASE}"
                )
            url = url.set(database=str(folder.resolve() / str(url.database)))
            options = {"connect_args": {"timeout": patience}}
        return sql.create_engine(url, poolclass=sql.NullPool, **options)
    except ImportError as error:
        raise SlotwiseError(
            f"there is no driver for the database that forms save to ({error}); install it"
        ) from None
    except (ArgumentError, ValueError):
        raise SlotwiseError(
            "the database that forms save to is not a database URL; write one such as "
            f"{DEFAULT_DATABASE} or postgresql://user@host/shop"
        ) from None


def _cell(value: Saved, column: sql.Column[Any]) -> Cell:
    if isinstance(value, tuple):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(column.type, sql.Integer | sql.Numeric | sql.Float) and _would_change(
        value, whole=isinstance(column.type, sql.Integer)
    ):
        reason = f"the column '{column.name}' is {column.type}, which would alter the value"
        raise CallError("failed", f"{reason}; change the column's type")
    return f"{value.normalize():f}" if isinstance(value, Decimal) else value


def _would_change(value: Saved, *, whole: bool) -> bool:
    """Whether a numeric column would drop the 0 of "0123", or round 2.5."""
    if isinstance(value, str):
        with suppress(ValueError):
            return f"{float(value):.15g}" != value
    return whole and isinstance(value, float | Decimal) and value % 1 != 0
