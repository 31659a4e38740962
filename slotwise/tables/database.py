"""Reads a table or a view through SQLAlchemy."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from slotwise.errors import SlotwiseError
from slotwise.language import Language
from slotwise.tables.engines import DRIVER_ADVICE, open_engine, reason_of
from slotwise.tables.files import choose_table
from slotwise.tables.grid import MAX_ROWS, Grid, NoRows, grid_of_columns, within_limit
from slotwise.tables.joins import Reference
from slotwise.tables.keys import id_columns, is_called
from slotwise.tables.sql_types import BINARY, key_text, special_types

LIVE_PAST = 100_000  # rows
SAMPLED = 5_000
PATIENCE = 20  # times the timeout, for a query that reads every row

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
    with connected(url, timeout) as connection:
        return _read_table(connection, _shown(url), table, live, key, language)


def read_sample(url: sql.URL, view: View, like: Grid, timeout: float) -> Grid:
    """Of a view that adds columns to the table that `like` is a sample of."""
    with connected(url, timeout) as connection:
        query = sql.select(sql.text("*")).select_from(view(connection))
        keys = [name for name, cells in like.columns.items() if any(cells)]  # if they are bytes
        return _grid_of(connection, query, like, True, keys)


def read_foreign_keys(
    url: sql.URL, table: str | None, language: Language, timeout: float
) -> dict[str, dict[str, Reference]]:
    """Of every table beside this one. Where none is declared, `room_id` points at `rooms`."""
    with connected(url, timeout) as connection:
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
def connected(url: sql.URL, timeout: float) -> Iterator[sql.Connection]:
    """To read a table whole. That may take long, but waits for a lock no longer than a search."""
    engine = read_only_engine(url, timeout, PATIENCE * timeout)
    try:
        with engine.connect() as connection:
            yield connection
    except (SQLAlchemyError, UnicodeDecodeError) as error:  # SQLite quotes a damaged schema
        raise SlotwiseError(
            f"cannot read {_shown(url)}: {reason_of(error)}; check the address, and that it is a "
            "working database, or raise the table's `timeout`"
        ) from None
    finally:
        engine.dispose()


def read_only_engine(url: sql.URL, wait: float, run: float) -> sql.Engine:
    path = sqlite_path(url)
    if path and not path.is_file():  # connecting would create it
        raise SlotwiseError(f"there is no database file {path}; check the path")
    is_sqlite = url.get_backend_name() == "sqlite"
    pool = {"poolclass": sql.NullPool} if is_sqlite else {"pool_timeout": wait}
    try:
        return open_engine(url, wait, run, read_only=True, pool_pre_ping=True, **pool)
    except (ImportError, ArgumentError) as error:
        raise SlotwiseError(
            f"there is no driver for {_shown(url)} ({error}); {DRIVER_ADVICE}"
        ) from None


def _shown(url: sql.URL) -> str:
    path = sqlite_path(url)
    return path.name if path else url.set(query={}).render_as_string(hide_password=True)


def table_named(connection: sql.Connection, source: str, wanted: str | None) -> sql.TableClause:
    """Untyped, since SQLite lets a cell disagree with the type that its column declares."""
    inspector, schema = sql.inspect(connection), None
    if wanted and wanted.partition(".")[0] in inspector.get_schema_names() and "." in wanted:
        schema, _, wanted = wanted.partition(".")
    return sql.table(choose_table(source, tables_in(inspector, schema), wanted), schema=schema)


def tables_in(inspector: sql.Inspector, schema: str | None) -> list[str]:
    """With the views of every kind."""
    names = inspector.get_table_names(schema) + inspector.get_view_names(schema)
    if hasattr(inspector, "get_foreign_table_names"):  # PostgreSQL's
        names += inspector.get_materialized_view_names(schema)
        names += inspector.get_foreign_table_names(schema)
    return names


def _read_table(
    connection: sql.Connection,
    source: str,
    wanted: str | None,
    live: bool | None,
    key: str | None,
    language: Language,
) -> Grid:
    table = table_named(connection, source, wanted)
    inspector = sql.inspect(connection)
    primary = tuple(inspector.get_pk_constraint(table.name, table.schema)["constrained_columns"])
    query = sql.select(sql.text("*")).select_from(table)
    if live is None and (key or len(primary) == 1):
        live = connection.execute(query.offset(LIVE_PAST).limit(1)).first() is not None
    references = inspector.get_foreign_keys(table.name, table.schema)
    keys = {key, *primary, *(name for each in references for name in each["constrained_columns"])}
    return _grid_of(connection, query, Grid(table.name, {}, language, primary), bool(live), keys)


def _grid_of(
    connection: sql.Connection,
    query: sql.Select[Any],
    like: Grid,
    is_sample: bool,
    keys: Container[str | None],
) -> Grid:
    """Bytes are read only in `keys` and id columns. Any others may be a picture, or a secret."""
    name, primary, language = like.name, like.primary_key, like.language
    result = connection.execute(
        query.order_by(*map(sql.column, primary)).limit(SAMPLED if is_sample else MAX_ROWS + 1)
    )
    special, titles = special_types(result), list(result.keys())
    cells = list(zip(*within_limit(name, result), strict=True))
    empty = Grid(name, {each: [] for each in titles}, language, primary, is_sample=is_sample)
    if not cells:
        raise NoRows(empty)
    columns, ids = dict(zip(titles, cells, strict=True)), id_columns(empty)
    for title, column in columns.items():
        if special.get(title) == "bits" or title in keys or title in ids:
            read = int.from_bytes if special.get(title) == "bits" else key_text
            columns[title] = tuple(read(e) if isinstance(e, BINARY) else e for e in column)
    grid = grid_of_columns(name, list(columns.items()), language)
    grid.primary_key, grid.is_sample = primary, is_sample
    return grid
