"""Reads a table or a view through SQLAlchemy."""

import math
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from slotwise.errors import SlotwiseError
from slotwise.language import Language
from slotwise.tables.files import choose_table
from slotwise.tables.grid import MAX_ROWS, Grid, NoRows, grid_of_columns, within_limit
from slotwise.tables.joins import Reference
from slotwise.tables.keys import is_called

LIVE_PAST = 100_000  # rows
SAMPLED = 5_000

View = Callable[[sql.Connection], sql.FromClause]


def parse_url(url: str, folder: Path) -> sql.URL:
    """The URL, with a relative SQLite path taken to start at `folder`."""
    try:
        parsed = sql.make_url(url)
    except (ArgumentError, ValueError):
        raise SlotwiseError(
            "that is not a database URL; write one such as sqlite:///shop.db "
            "or postgresql://user@host/shop"
        ) from None
    if path := sqlite_path(parsed):
        return parsed.set(database=str((folder / path).resolve()))
    return parsed


def sqlite_path(url: sql.URL) -> Path | None:
    if url.get_backend_name() != "sqlite" or not url.database:
        return None
    return None if url.database.startswith((":memory:", "file:")) else Path(url.database)


def sqlite_url(path: Path) -> sql.URL:
    return sql.URL.create("sqlite", database=str(path))


def read_sqlite(path: Path, table: str | None, language: Language) -> Grid:
    return read_database(sqlite_url(path), table, language, live=False)


def read_database(
    url: sql.URL,
    table: str | None,
    language: Language,
    *,
    live: bool | None = None,
    key: str | None = None,
    timeout: float = 5,
) -> Grid:
    """Unless `live` says otherwise, a large table that has a key is only sampled."""
    with _connected(url, timeout) as connection:
        return _read_table(connection, _shown(url), table, live, key, language)


def read_sample(url: sql.URL, view: View, like: Grid, timeout: float) -> Grid:
    """Of a view that adds columns to the table that `like` is a sample of."""
    with _connected(url, timeout) as connection:
        query = sql.select(sql.text("*")).select_from(view(connection))
        return _grid_of(connection, query, like.name, like.primary_key, True, like.language)


def read_foreign_keys(
    url: sql.URL, table: str | None, language: Language, timeout: float
) -> dict[str, dict[str, Reference]]:
    """Of every table beside this one. Where none is declared, `room_id` points at `rooms`."""
    with _connected(url, timeout) as connection:
        schema = table_named(connection, _shown(url), table).schema if table else None
        inspector, prefix = sql.inspect(connection), f"{schema}." if schema else ""
        names = inspector.get_table_names(schema)
        spelled = {name.lower(): name for name in names}  # SQLite's references ignore case
        found: dict[str, dict[str, Reference]] = {}
        for name in names:
            columns = [each["name"] for each in inspector.get_columns(name, schema)]
            references = {
                column: Reference(prefix + other)
                for column in columns
                for other in names
                if other != name and is_called(column, [other], language)
            }
            for key in inspector.get_foreign_keys(name, schema):
                other = spelled.get(key["referred_table"].lower())
                if other and len(key["constrained_columns"]) == 1:
                    declared = Reference(prefix + other, *key["referred_columns"])
                    references[key["constrained_columns"][0]] = declared
            found[prefix + name] = {
                each: references[each] for each in columns if each in references
            }
        return found


@contextmanager
def _connected(url: sql.URL, timeout: float) -> Iterator[sql.Connection]:
    engine = open_engine(url, timeout)
    try:
        with engine.connect() as connection:
            yield connection
    except (SQLAlchemyError, UnicodeDecodeError) as error:  # SQLite quotes a damaged schema
        raise SlotwiseError(
            f"cannot read {_shown(url)}: {reason_of(error)}; check the address, and that it is a "
            "working database"
        ) from None
    finally:
        engine.dispose()


def open_engine(url: sql.URL, timeout: float) -> sql.Engine:
    """SQLite and PostgreSQL refuse writes on it. SQLite heeds a connection's `deadline`."""
    path = sqlite_path(url)
    if path and not path.is_file():  # connecting would create it
        raise SlotwiseError(f"there is no database file {path}; check the path")
    seconds = math.ceil(timeout)
    settings: dict[str, dict[str, Any]] = {
        "sqlite": {"connect_args": {"timeout": timeout}, "poolclass": sql.NullPool},
        "postgresql": {
            "connect_args": {"connect_timeout": seconds, "tcp_user_timeout": 1000 * seconds},
            "execution_options": {"postgresql_readonly": True},
            "pool_timeout": timeout,
        },
    }
    try:
        engine = sql.create_engine(
            url, pool_pre_ping=True, **settings.get(url.get_backend_name(), {})
        )
    except (ImportError, ArgumentError) as error:
        raise SlotwiseError(
            f"there is no driver for {_shown(url)} ({error}); install one, and name it in the URL, "
            "as in postgresql+psycopg://"
        ) from None
    if url.get_backend_name() == "sqlite":
        sql.event.listen(engine, "connect", _restrain)
    return engine


def _restrain(connection: sqlite3.Connection, record: Any) -> None:
    connection.execute("PRAGMA query_only = ON")
    info = record.info
    connection.set_progress_handler(
        lambda: time.monotonic() > info.get("deadline", math.inf), 10_000
    )


def reason_of(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _shown(url: sql.URL) -> str:
    path = sqlite_path(url)
    return path.name if path else url.set(query={}).render_as_string(hide_password=True)


def table_named(connection: sql.Connection, source: str, wanted: str | None) -> sql.TableClause:
    """Untyped, since SQLite lets a cell disagree with the type that its column declares."""
    inspector, schema = sql.inspect(connection), None
    if wanted and wanted.partition(".")[0] in inspector.get_schema_names() and "." in wanted:
        schema, _, wanted = wanted.partition(".")
    available = inspector.get_table_names(schema) + inspector.get_view_names(schema)
    return sql.table(choose_table(source, available, wanted), schema=schema)


def _read_table(
    connection: sql.Connection,
    source: str,
    wanted: str | None,
    live: bool | None,
    key: str | None,
    language: Language,
) -> Grid:
    table = table_named(connection, source, wanted)
    constraint = sql.inspect(connection).get_pk_constraint(table.name, table.schema)
    primary = tuple(constraint["constrained_columns"])
    query = sql.select(sql.text("*")).select_from(table)
    if live is None and (key or len(primary) == 1):
        live = connection.execute(query.offset(LIVE_PAST).limit(1)).first() is not None
    return _grid_of(connection, query, table.name, primary, bool(live), language)


def _grid_of(
    connection: sql.Connection,
    query: sql.Select[Any],
    name: str,
    primary: tuple[str, ...],
    is_sample: bool,
    language: Language,
) -> Grid:
    result = connection.execute(
        query.order_by(*map(sql.column, primary)).limit(SAMPLED if is_sample else MAX_ROWS + 1)
    )
    titles, cells = list(result.keys()), list(zip(*within_limit(name, result), strict=True))
    if not cells:
        raise NoRows(Grid(name, {e: [] for e in titles}, language, primary, is_sample=is_sample))
    grid = grid_of_columns(name, list(zip(titles, cells, strict=True)), language)
    grid.primary_key, grid.is_sample = primary, is_sample
    return grid
