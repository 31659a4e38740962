"""Finds a table's file or database, and reads it on demand. A large file's reading is kept."""

import hashlib
import os
import re
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from urllib.parse import quote

import numpy as np
from pydantic_core import from_json, to_json

from slotwise.config.botfile import TableSection
from slotwise.dialog.schema import Schema, Search
from slotwise.errors import SlotwiseError, require
from slotwise.language import Language
from slotwise.tables.columns import Declared, Notation, read_column
from slotwise.tables.files import read_file
from slotwise.tables.grid import Grid, NoRows
from slotwise.tables.keys import RowKeys, keys_of
from slotwise.tables.roles import secrets_in
from slotwise.tables.table import Column, Table
from slotwise.values import SlotType

LARGE = 2_000_000  # bytes

Stamp = tuple[tuple[int, int], ...]


VARIABLE = re.compile(r"\$\{(\w+)\}")


class TableSource:
    def __init__(self, name: str, source: TableSection, folder: Path, language: Language) -> None:
        self._source, self._folder, self._language = source, folder, language
        self.stamp = stamp_of(local_file(source, folder))  # first, so that no change is missed
        self._kept: Path | None = None
        if source.file and sum(size for _, size in self.stamp) > LARGE:
            state = _digest((self.stamp, source, version("slotwise")))
            self._kept = folder / "model" / "tables" / _digest(name) / state
        outline = self._remembered("outline", self._outline)
        self.name, self.columns, self.secrets, self.warnings = outline

    def require(self, column: str) -> None:
        require(column, self.columns, f"{self.name} has no column")

    def read(self, name: str, declared: Declared) -> tuple[Column, str | None]:
        if not self._kept:
            return read_column(name, declared, self._notation)

        def fields() -> Any:
            column, warning = read_column(name, declared, self._notation)
            codes, strays = column.codes.tolist(), [*column.strays.items()]
            return column.type, column.unit, column.values, codes, strays, warning

        kind, unit, values, codes, strays, warning = self._remembered(
            ("column", name, declared), fields
        )
        cells = tuple(map(tuple, values) if kind == SlotType.LIST else values)
        return Column(
            name, SlotType(kind), unit, cells, np.array(codes, np.int32), dict(strays)
        ), warning

    def keys(self, label: str) -> RowKeys:
        found = self._remembered(
            ("row keys", label), lambda: keys_of(self._notation.grid, self._source.key, label)
        )
        return RowKeys(*found)

    def connected(self, table: Table, searches: Iterable[Search]) -> Table:
        """The table as it is, unless its rows are only a sample."""
        source = self._source
        if not (source.url and self._notation.grid.is_sample):
            return table
        from slotwise.kb.live_table import LiveTable
        from slotwise.tables.database import parse_url

        keys = [source.key] if source.key else self._notation.grid.primary_key
        if len(keys) != 1 or not keys[0]:
            raise SlotwiseError("a live table needs a column that tells rows apart, as its `key:`")
        searched = {name for search in searches for name in (search.label.name, *search.slots)}
        url = parse_url(expand(source.url), self._folder)
        live = LiveTable(
            url, source.table, keys[0], table.columns, searched, self._notation, source.timeout
        )
        return replace(table, live=live)

    @cached_property
    def _notation(self) -> Notation:
        source = self._source
        return Notation(
            read_source(source, self._folder, self._language), source.decimal, source.date_order
        )

    def _outline(self) -> tuple[str, list[str], list[str], list[str]]:
        grid = self._notation.grid
        if self._kept:
            shutil.rmtree(self._kept.parent, ignore_errors=True)  # of the file as it was before
        return grid.name, list(grid.columns), secrets_in(grid), grid.warnings

    def _remembered(self, key: object, read: Callable[[], Any]) -> Any:
        if not self._kept:
            return read()
        path = self._kept / f"{_digest(key)}.json"
        with suppress(OSError, ValueError):
            return from_json(path.read_bytes(), cache_strings=False)
        found = read()
        with suppress(OSError):  # a folder that cannot be written to only starts more slowly
            path.parent.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
                draft.write(to_json(found))
            Path(draft.name).replace(path)
        return found


def reread(old: Table, source: TableSection, folder: Path, schema: Schema) -> Table:
    """With the columns and types that the bot was loaded with."""
    own = [each for each in schema.searches.values() if each.table == old.name]
    if old.live:
        source = source.model_copy(update={"live": True})
    try:
        fresh = TableSource(old.name, source, folder, schema.language)
    except NoRows:
        empty = {
            name: Column.of(name, column.type, [], column.unit)
            for name, column in old.columns.items()
        }
        return Table(old.name, empty, [], old.live)
    columns = {}
    for name, column in old.columns.items():
        fresh.require(name)
        columns[name], _ = fresh.read(name, Declared(column.type, column.unit))
    keys, aliases = fresh.keys(own[0].label.name).after(RowKeys(old.keys, old.aliases))
    return fresh.connected(Table(old.name, columns, keys, aliases=aliases), own)


def _digest(key: object) -> str:
    return hashlib.sha256(repr(key).encode()).hexdigest()[:16]


def expand(url: str) -> str:
    """Fills in each ${VAR}. One that stands for a password may hold any character."""

    def value_of(found: re.Match[str]) -> str:
        value = os.environ.get(found[1])
        if not value:
            raise SlotwiseError(
                f"the environment variable {found[1]} is not set; run `export {found[1]}=...`"
            )
        is_password = url[: found.start()].endswith(":") and url[found.end() :].startswith("@")
        return quote(value, safe="") if is_password else value

    return VARIABLE.sub(value_of, url)


def database_url(url: str, folder: Path) -> str:
    from slotwise.tables.database import parse_url

    return parse_url(expand(url), folder).render_as_string(hide_password=False)


def read_source(source: TableSection, folder: Path, language: Language) -> Grid:
    if source.file is not None:
        return read_file(
            folder / Path(source.file).expanduser(), language, source.table, source.encoding
        )

    from slotwise.tables.database import parse_url, read_database

    url = parse_url(expand(source.url or ""), folder)
    return read_database(
        url, source.table, language, live=source.live, key=source.key, timeout=source.timeout
    )


def local_file(source: TableSection, folder: Path) -> Path | None:
    if source.file is not None:
        return folder / Path(source.file).expanduser()
    from slotwise.tables.database import parse_url, sqlite_path

    return sqlite_path(parse_url(expand(source.url or ""), folder))


def stamp_of(file: Path | None) -> Stamp:
    """It differs once the file has been written to. SQLite writes to a log beside it."""
    if file is None:
        return ()
    stamps = []
    for path in (file, Path(f"{file}-wal")):
        with suppress(OSError):
            status = path.stat()
            stamps.append((status.st_mtime_ns, status.st_size))
    return tuple(stamps)
