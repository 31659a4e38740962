"""Finds a table's file or database, and reads it on demand. A large file's reading is kept."""

import hashlib
import logging
import os
import re
import shutil
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import numpy as np
from pydantic_core import from_json, to_json

from slotwise.config.botfile import TableSection
from slotwise.config.joins import ForeignKeys, JoinPlanner, sections_behind
from slotwise.dialog.schema import Schema, Search
from slotwise.errors import SlotwiseError, require
from slotwise.files import named_path
from slotwise.language import Language
from slotwise.tables.columns import Declared, Notation, read_column
from slotwise.tables.exports import with_whole_variants
from slotwise.tables.files import SQLITE_SUFFIXES, read_file
from slotwise.tables.grid import Grid, NoRows
from slotwise.tables.joins import RelatedTable
from slotwise.tables.keys import RowKeys, keys_of
from slotwise.tables.labels import label_column
from slotwise.tables.roles import secrets_in
from slotwise.tables.table import Column, Live, Table
from slotwise.values import SlotType

if TYPE_CHECKING:
    from sqlalchemy import URL

LARGE = 2_000_000  # bytes
_KEPT_FORMAT = 2  # changes with what is kept of a large file, or with how files are read

logger = logging.getLogger(__name__)

Stamp = tuple[tuple[int, int], ...]


VARIABLE = re.compile(r"\$\{(\w+)\}")


class TableSource:
    def __init__(
        self,
        name: str,
        sections: Mapping[str, TableSection],
        folder: Path,
        language: Language,
        *,
        is_private: bool,
    ) -> None:
        self._entry, self._sections, source = name, sections, sections[name]
        self._source, self._folder, self._language = source, folder, language
        self._is_private = is_private
        self.stamp = stamp_of(local_files(name, sections, folder))  # first, to miss no change
        self._kept: Path | None = None
        readings = folder / "model" / "tables" / _digest(name)
        if is_private:  # a model's folder is copied about, and the table may once have been public
            shutil.rmtree(readings, ignore_errors=True)
        elif source.file and sum(size for _, size in self.stamp) > LARGE:
            reader = version("slotwise"), _KEPT_FORMAT
            state = _digest((self.stamp, sections_behind(name, sections), reader))
            self._kept = readings / state
        outline = self._remembered("outline", self._outline)
        self.name, self.columns, self.unproposed, self.hidden, self.warnings = outline

    @property
    def is_empty(self) -> bool:
        """Only a private table may be, since a new business has no orders yet."""
        return self._is_private and not any(self._related.own.columns.values())

    def require(self, column: str) -> None:
        require(column, self.columns, f"{self.name} has no column")

    def read(self, name: str, declared: Declared) -> tuple[Column, str | None]:
        if not self._kept:
            return read_column(name, declared, self._notation)

        def fields() -> Any:
            column, warning = read_column(name, declared, self._notation)
            codes, strays = column.codes.tolist(), [*column.strays.items()]
            return column.type, column.unit, column.values, codes, strays, column.per, warning

        kind, unit, values, codes, strays, per, warning = self._remembered(
            ("column", name, declared), fields
        )
        cells = tuple(map(tuple, values) if kind == SlotType.LIST else values)
        return Column(
            name, SlotType(kind), unit, cells, np.array(codes, np.int32), dict(strays), per
        ), warning

    def table(self, columns: Mapping[str, Column], searches: Sequence[Search]) -> Table:
        """Of these columns, with the labels that are made of them."""
        made = {each.label.name: each.named_by for each in searches if each.named_by}
        labels = {
            name: label_column(name, [columns[part] for part in parts], self._language)
            for name, parts in made.items()
        }
        keys, aliases = self._keys(searches[0].named_by or (searches[0].label.name,))
        live = self._live(columns, made, searches)
        return Table(self._entry, {**columns, **labels}, keys, live, aliases, None, self._language)

    def _keys(self, label: tuple[str, ...]) -> RowKeys:
        """From the table's own columns, so that no change to a joined table alters them."""

        def find() -> RowKeys:
            own = self._related.own
            grid = self._notation.grid if own.is_sample else own
            return keys_of(grid, self._source.key, [*map(self._related.origin, label)])

        return RowKeys(*self._remembered(("row keys", label), find))

    def _live(
        self,
        columns: Mapping[str, Column],
        made: Mapping[str, Sequence[str]],
        searches: Iterable[Search],
    ) -> Live | None:
        """None, unless its rows are only a sample."""
        source = self._source
        if not (source.url and self._notation.grid.is_sample):
            return None
        from slotwise.kb.live_table import LiveTable
        from slotwise.tables.sql_joins import view_of

        keys = [source.key] if source.key else self._notation.grid.primary_key
        if len(keys) != 1 or not keys[0]:
            raise SlotwiseError("a live table needs a column that tells rows apart, as its `key:`")
        public = [search for search in searches if not search.privacy]
        searched = {name for search in public for name in (search.label.name, *search.slots)}
        prose = {name for search in public for name in search.prose}
        url, view = _address(source, self._folder), partial(view_of, self._related)
        return LiveTable(
            url, view, keys[0], columns, searched, made, prose, self._notation, source.timeout
        )

    @cached_property
    def _related(self) -> RelatedTable:
        return read_related(
            self._entry, self._sections, self._folder, self._language, may_be_empty=self._is_private
        )

    @cached_property
    def _notation(self) -> Notation:
        grid = joined_grid(self._related, self._source, self._folder)
        return Notation(grid, self._source.decimal, self._source.date_order)

    def _outline(self) -> tuple[str, list[str], list[str], list[str], list[str]]:
        grid = self._notation.grid
        if self._kept:
            shutil.rmtree(self._kept.parent, ignore_errors=True)  # of the file as it was before
        unproposed = [*secrets_in(grid), *self._related.copies, *grid.hidden]
        return grid.name, list(grid.columns), unproposed, list(grid.hidden), grid.warnings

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


def reread(old: Table, sections: Mapping[str, TableSection], folder: Path, schema: Schema) -> Table:
    """With the columns and types that the bot was loaded with."""
    if old.hidden is not None:
        return replace(old, hidden=reread(old.hidden, sections, folder, schema))
    own = [each for each in schema.searches.values() if each.table == old.name]
    if old.live:
        sections = {**sections, old.name: sections[old.name].model_copy(update={"live": True})}
    try:
        fresh = TableSource(
            old.name, sections, folder, old.language, is_private=bool(own[0].privacy)
        )
    except NoRows:
        return replace(old.emptied(), live=old.live)
    if (file := sections[old.name].file) and not file.lower().endswith(SQLITE_SUFFIXES):
        for warning in fresh.warnings:  # an edit may have hidden a row, or broken a formula
            logger.warning("%s: %s", fresh.name, warning)
    made, columns = {each.label.name for each in own if each.named_by}, {}
    for name, column in old.columns.items():
        if name not in made:
            fresh.require(name)
            columns[name], _ = fresh.read(name, Declared(column.type, column.unit))
    new = fresh.table(columns, own)
    return replace(new, keys=RowKeys(new.keys, new.aliases).after(RowKeys(old.keys, old.aliases)))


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
    grid = _read_grid(source, folder, language)
    return with_whole_variants(grid, source.group_by) if source.group_by else grid


def _read_grid(source: TableSection, folder: Path, language: Language) -> Grid:
    if source.file is not None:
        return read_file(named_path(source.file, folder), language, source.table, source.encoding)

    from slotwise.tables.database import parse_url, read_database

    url = parse_url(expand(source.url or ""), folder)
    return read_database(
        url, source.table, language, live=source.live, key=source.key, timeout=source.timeout
    )


def read_related(
    name: str,
    sections: Mapping[str, TableSection],
    folder: Path,
    language: Language,
    *,
    may_be_empty: bool = False,
) -> RelatedTable:
    known: dict[object, ForeignKeys] = {}

    def foreign_keys(source: TableSection) -> ForeignKeys:
        place = source.file, source.url, (source.table or "").rpartition(".")[0]
        if place not in known:
            known[place] = foreign_keys_in(source, folder, language)
        return known[place]

    read = partial(read_source, folder=folder, language=language)
    return JoinPlanner(sections, read, foreign_keys).plan(name, may_be_empty=may_be_empty)


def joined_grid(related: RelatedTable, source: TableSection, folder: Path) -> Grid:
    """Samples of two tables need not hold each other's rows, so the database joins those."""
    if not (related.joins and related.own.is_sample):
        return related.grid
    from slotwise.tables.database import read_sample
    from slotwise.tables.sql_joins import view_of

    url, view = _address(source, folder), partial(view_of, related)
    return read_sample(url, view, related.own, source.timeout)


def foreign_keys_in(source: TableSection, folder: Path, language: Language) -> ForeignKeys:
    """Only a database has any."""
    if source.file and Path(source.file).suffix.lower() not in SQLITE_SUFFIXES:
        return {}
    from slotwise.tables.database import read_foreign_keys

    return read_foreign_keys(_address(source, folder), source.table, language, source.timeout)


def samples_in(source: TableSection, tables: Iterable[str], language: Language) -> dict[str, Grid]:
    """Of those of a database's tables that have rows, and may be read."""
    from slotwise.tables.database import read_database

    samples = {}
    for name in tables:
        with suppress(SlotwiseError):
            samples[name] = read_database(_address(source, Path()), name, language, live=True)
    return samples


def _address(source: TableSection, folder: Path) -> "URL":
    from slotwise.tables.database import parse_url, sqlite_url

    path = _local_file(source, folder)
    return sqlite_url(path) if path else parse_url(expand(source.url or ""), folder)


def local_files(name: str, sections: Mapping[str, TableSection], folder: Path) -> list[Path]:
    """Those of a table and of all that it joins. There are none if any is on a server."""
    files = [_local_file(each, folder) for each in sections_behind(name, sections).values()]
    return [] if None in files else list(dict.fromkeys(filter(None, files)))


def _local_file(source: TableSection, folder: Path) -> Path | None:
    if source.file is not None:
        return named_path(source.file, folder)
    from slotwise.tables.database import parse_url, sqlite_path

    return sqlite_path(parse_url(expand(source.url or ""), folder))


def stamp_of(files: Collection[Path]) -> Stamp:
    """It differs once a file has been written to. SQLite writes to a log beside it."""
    stamps = []
    for path in (each for file in files for each in (file, Path(f"{file}-wal"))):
        with suppress(OSError):
            status = path.stat()
            stamps.append((status.st_mtime_ns, status.st_size))
    return tuple(stamps)
