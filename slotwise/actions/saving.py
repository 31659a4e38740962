"""Carries out a form's `save_to`, by adding a row to a SQL table."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Lock
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.schema import CreateColumn, CreateTable
from sqlalchemy.types import TypeEngine

from slotwise.dialog.schema import Form
from slotwise.errors import CallError, SlotwiseError
from slotwise.values import Cell, SlotType

DEFAULT_DATABASE = "sqlite:///saved.db"

_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # no 0, O, 1, I or L to mistake for each other

Types = dict[str, TypeEngine[Any]]
_COLUMN_TYPES: Types = {
    SlotType.BOOLEAN: sql.Boolean(),
    SlotType.INTEGER: sql.BigInteger(),
    SlotType.NUMBER: sql.Double(),
    SlotType.DATE: sql.Date(),
    SlotType.TIME: sql.Time(),
    SlotType.LIST: sql.JSON(),
}


class Saver:
    def __init__(self, database: str | None, folder: Path, timeout: float) -> None:
        self._engine = _engine(database or DEFAULT_DATABASE, folder, timeout)
        self._altering = Lock()

    def save(self, form: Form, table: str, values: Mapping[str, Cell], clock: datetime) -> str:
        """Adds the row, and returns its reference once it is committed."""
        key, created = (_own_column(name, form) for name in ("reference", "created_at"))
        wanted: Types = {
            key: sql.String(16),
            **{name: _COLUMN_TYPES.get(slot.type, sql.Text()) for name, slot in form.slots.items()},
            created: sql.DateTime(timezone=True),
        }
        reference = _new_reference()
        row = {key: reference, **values, created: clock.astimezone(UTC).isoformat(" ", "seconds")}
        committing = False
        try:
            with self._engine.connect() as connection:
                with self._altering:
                    columns = _ensure_columns(connection, table, wanted, key)
                _insert(connection, table, row, columns)
                committing = True
                connection.commit()
        except DBAPIError as error:
            raise CallError(
                "unknown" if committing and error.connection_invalidated else "failed",
                f"the database did not take the row ({type(error.orig).__name__})",
                str(error.orig),
            ) from error
        return reference


def _engine(database: str, folder: Path, timeout: float) -> sql.Engine:
    try:
        url, options = sql.make_url(database), {}
        if url.get_backend_name() == "sqlite":
            if url.database in (None, "", ":memory:"):
                raise SlotwiseError(
                    f"rows saved in memory would be lost; name a file, as in {DEFAULT_DATABASE}"
                )
            url = url.set(database=str(folder.resolve() / str(url.database)))
            # A locked file fails in time to be reported as a row that was not saved.
            options = {"timeout": timeout / 2}
        return sql.create_engine(url, poolclass=sql.NullPool, connect_args=options)
    except ImportError as error:
        raise SlotwiseError(
            f"there is no driver for the database that forms save to ({error}); install it"
        ) from None
    except (ArgumentError, ValueError):
        raise SlotwiseError(
            "the database that forms save to is not a database URL; write one such as "
            f"{DEFAULT_DATABASE} or postgresql://user@host/shop"
        ) from None


def _own_column(name: str, form: Form) -> str:
    return f"slotwise_{name}" if name in map(str.lower, form.slots) else name


def _new_reference() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(2))


def _ensure_columns(
    connection: sql.Connection, name: str, wanted: Types, key: str
) -> dict[str, sql.Column[Any]]:
    """The table's column for each wanted name, after making whichever are missing."""
    columns = [sql.Column(each, kind, primary_key=each == key) for each, kind in wanted.items()]
    if not sql.inspect(connection).has_table(name):
        table = sql.Table(name, sql.MetaData(), *columns)
        connection.execute(CreateTable(table, if_not_exists=True))
    found: dict[str, sql.Column[Any]] = {
        each["name"].lower(): sql.Column(each["name"], each["type"])
        for each in sql.inspect(connection).get_columns(name)
    }
    for each, kind in wanted.items():
        if each.lower() not in found:
            found[each.lower()] = column = sql.Column(each, kind)
            quoted = connection.dialect.identifier_preparer.quote(name)
            definition = CreateColumn(column).compile(dialect=connection.dialect)
            connection.exec_driver_sql(f"ALTER TABLE {quoted} ADD COLUMN {definition}")
    connection.commit()
    return {each: found[each.lower()] for each in wanted}


def _insert(
    connection: sql.Connection,
    name: str,
    row: Mapping[str, Cell],
    columns: Mapping[str, sql.Column[Any]],
) -> None:
    cells = {columns[each].name: _cell(value, columns[each]) for each, value in row.items()}
    # Untyped, so that the database reads ISO dates as whatever type the builder chose.
    insert = sql.table(name, *map(sql.column, cells)).insert().values(cells)
    if connection.execute(insert.execution_options(preserve_rowcount=True)).rowcount == 0:
        raise CallError("failed", "a rule or trigger of the table ignored the row")


def _cell(value: Cell, column: sql.Column[Any]) -> Cell:
    if isinstance(value, tuple):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(column.type, sql.Integer | sql.Numeric | sql.Float) and _would_change(
        value, whole=isinstance(column.type, sql.Integer)
    ):
        reason = f"the column '{column.name}' is {column.type}, which would alter the value"
        raise CallError("failed", f"{reason}; change the column's type")
    return value


def _would_change(value: Cell, *, whole: bool) -> bool:
    """Whether a numeric column would drop the 0 of "0123", or round 2.5."""
    if isinstance(value, str):
        with suppress(ValueError):
            return f"{float(value):.15g}" != value
    return whole and isinstance(value, float) and not value.is_integer()
