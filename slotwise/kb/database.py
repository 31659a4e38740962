"""Reads a table or a view through SQLAlchemy."""

from pathlib import Path

import sqlalchemy as sql
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from slotwise.errors import SlotwiseError
from slotwise.kb.grid import MAX_ROWS, Grid, grid_of_columns, within_limit
from slotwise.kb.sources import choose_table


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


def read_sqlite(path: Path, table: str | None) -> Grid:
    return read_database(sql.URL.create("sqlite", database=str(path)), table)


def read_database(url: sql.URL, table: str | None) -> Grid:
    path = sqlite_path(url)
    if path and not path.is_file():  # connecting would create it
        raise SlotwiseError(f"there is no database file {path}; check the path")
    source = path.name if path else url.set(query={}).render_as_string(hide_password=True)
    try:
        engine = sql.create_engine(url, poolclass=sql.NullPool)
    except (ImportError, ArgumentError) as error:
        raise SlotwiseError(
            f"there is no driver for {source} ({error}); install one, and name it in the URL, "
            "as in postgresql+psycopg://"
        ) from None
    try:
        with engine.connect() as connection:
            return _read_table(connection, source, table)
    except SQLAlchemyError as error:
        reason = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise SlotwiseError(
            f"cannot read {source}: {reason}; check the address, and that it is a working database"
        ) from None


def _read_table(connection: sql.Connection, source: str, wanted: str | None) -> Grid:
    inspector = sql.inspect(connection)
    schema = None
    if wanted and wanted.partition(".")[0] in inspector.get_schema_names() and "." in wanted:
        schema, _, wanted = wanted.partition(".")
    available = inspector.get_table_names(schema) + inspector.get_view_names(schema)
    name = choose_table(source, available, wanted)
    # Untyped, since SQLite lets a cell disagree with the type that its column declares.
    query = sql.select(sql.text("*")).select_from(sql.table(name, schema=schema))
    result = connection.execute(query.limit(MAX_ROWS + 1))
    cells = zip(*within_limit(name, result), strict=True)
    grid = grid_of_columns(name, list(zip(result.keys(), cells, strict=False)))
    grid.primary_key = tuple(inspector.get_pk_constraint(name, schema)["constrained_columns"])
    return grid
