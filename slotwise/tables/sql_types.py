"""Makes a database compare a column's cells as Python compares them once they are read."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from numbers import Number
from typing import Any
from uuid import UUID

import sqlalchemy as sql
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.types import NullType

from slotwise.tables.engines import MYSQL
from slotwise.tables.grid import text_of, tidy

Condition = sql.ColumnElement[bool]
Term = sql.ColumnElement[Any]

BINARY = (bytes, memoryview)

# The types that need care, by the codes that a result has for them. Those see through any view.
_POSTGRESQL_TYPES = {114: "json", 3802: "json", 700: "single", 790: "money"}
_MYSQL_TYPES = {4: "single", 13: "year", 16: "bits"}
_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.+Z-]*")


class Verbatim(FunctionElement[str]):
    """A term as text in which case, accents and spaces count, whatever its collation."""

    type = sql.Text()
    inherit_cache = True


@compiles(Verbatim)
def _verbatim(element: Verbatim, compiler: SQLCompiler, **options: Any) -> str:
    (term,), dialect = element.clauses, compiler.dialect
    if dialect.name in MYSQL:
        collation = "nopad_bin" if getattr(dialect, "is_mariadb", False) else "0900_bin"
        text = compiler.process(term, **options)
        return f"(CONVERT({text} USING utf8mb4) COLLATE utf8mb4_{collation})"
    text = compiler.process(sql.cast(term, sql.Text), **options)
    return f"({text} COLLATE BINARY)" if dialect.name == "sqlite" else text


def untyped(value: object) -> Term:
    """A value that the database reads as the type of the column that it is compared with."""
    return sql.literal(value, NullType())


def written(constant: int | str) -> Term:
    """Of our own. As a parameter, PostgreSQL would not see the same term in SELECT and GROUP BY."""
    return sql.literal_column(f"'{constant}'" if isinstance(constant, str) else str(constant))


def special_types(result: sql.CursorResult[Any]) -> dict[str, str]:
    """Of the columns of a result that has not been read yet."""
    known = {"postgresql": _POSTGRESQL_TYPES, **dict.fromkeys(MYSQL, _MYSQL_TYPES)}
    types = known.get(result.dialect.name, {})
    return {name: types[code] for name, code, *_ in result.cursor.description if code in types}


def key_text(stored: Any) -> str:
    """Sixteen bytes are written as the UUID that they nearly always are."""
    if isinstance(stored, BINARY):
        return str(UUID(bytes=bytes(stored))) if len(stored) == 16 else stored.hex()
    return text_of(tidy(stored))


@dataclass(frozen=True)
class StoredColumn:
    raw: Term  # as it is stored, and so as it is indexed
    plain: Term  # as it is read, grouped and compared
    dialect: str = ""
    kind: Any = str  # the class of its raw cells
    is_money: bool = False

    def among(self, cells: Collection[Any]) -> Condition:
        """Each is bound by itself, since SQLite lets one column hold several types."""
        if not cells:
            return sql.false()
        if self.dialect in MYSQL and isinstance(self.plain, Verbatim):  # so that an index serves
            return self.raw.in_([Verbatim(untyped(each)) for each in cells])
        return self.plain.in_([*map(untyped, cells)])

    def keyed(self, texts: Collection[str]) -> Condition:
        """The rows whose `key_text` is one of these, and any that the database takes for them."""
        cells = []
        for text in texts:
            with suppress(ValueError, TypeError, ArithmeticError):  # then no row has it
                cells.append(self._raw_cell(text))
        if not cells:
            return sql.false()
        # Written out, since there may be more of them than a query may have parameters.
        if isinstance(cells[0], bytes):
            form = "decode('{}', 'hex')" if self.dialect == "postgresql" else "X'{}'"
            return self.raw.in_([sql.literal_column(form.format(each.hex())) for each in cells])
        return self.raw.in_(sql.bindparam(None, cells, expanding=True, literal_execute=True))

    def _raw_cell(self, text: str) -> Any:
        if issubclass(self.kind, BINARY):
            return bytes.fromhex(text.replace("-", ""))
        if issubclass(self.kind, date | time):
            return self.kind.fromisoformat(text)
        return self.kind(text) if issubclass(self.kind, Number | UUID) else text


def stored_columns(sample: sql.CursorResult[Any]) -> dict[str, StoredColumn]:
    """Those of some rows. As in memory, a timestamp is a day, and a time in a column of its own."""
    special, dialect = special_types(sample), sample.dialect.name
    names, rows = sample.keys(), sample.all()
    columns, times = {}, {}
    for position, name in enumerate(names):
        raw: Term = sql.column(name)
        cells = [row[position] for row in rows if row[position] is not None]
        kind = dict if special.get(name) == "json" else type(cells[0]) if cells else str
        if cells and 2 * sum(map(_is_timestamp, cells)) >= len(cells):
            plain, clock = _day_and_time(raw)
            times[f"{name}_time"] = StoredColumn(clock, clock, dialect)
        else:
            plain = _plain(raw, special.get(name), kind if cells else None, dialect)
        columns[name] = StoredColumn(raw, plain, dialect, kind, special.get(name) == "money")
    return times | columns


def _plain(raw: Term, special: str | None, kind: type | None, dialect: str) -> Term:
    if special == "single":  # 4.4 is printed as 4.4, but compared as 4.400000095
        return sql.cast(Verbatim(raw), sql.Double)
    if special == "money":
        return sql.cast(raw, sql.Numeric)
    if special in ("bits", "year"):
        return raw + written(0)
    if dialect == "sqlite":  # a cast would change those of its cells that are numbers
        return raw.op("COLLATE")(sql.literal_column("BINARY"))
    return Verbatim(raw) if kind in (str, UUID) else raw


def _is_timestamp(cell: Any) -> bool:
    return isinstance(cell, datetime) or bool(isinstance(cell, str) and _TIMESTAMP.fullmatch(cell))


def _day_and_time(raw: Term) -> tuple[Term, Term]:
    text = Verbatim(raw)
    day, colon, clock = (
        sql.func.substr(text, written(start), written(length))
        for start, length in [(1, 10), (14, 1), (12, 5)]
    )
    has_time = colon == written(":")
    return sql.case((has_time, day), else_=text), sql.case((has_time, clock))
