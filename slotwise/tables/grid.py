"""A table as its source has it: named columns of tidy, untyped cells."""

import json
import math
import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from decimal import Decimal
from functools import cache
from typing import Any

from slotwise.errors import SlotwiseError
from slotwise.language import Language
from slotwise.language.tables import parts_of
from slotwise.tables.cells import Raw
from slotwise.tables.dates import parse_date

MAX_ROWS = 2_000_000
MAX_COLUMNS = 500

_UNPRINTED = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\u2060\ufeff\ud800-\udfff]")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_TIMESTAMP = re.compile(
    r"(.*\d{4}.*?|\d+[/.-]\d+[/.-]\d\d),?[T ]"
    r"(\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?)(?:\.\d+)? ?(?:Z|UTC|[+-]\d\d(?::?\d\d)?)?"
)
_MIDNIGHT = re.compile(r"0?0:00(:00)?|12:00(:00)? ?[Aa][Mm]")


class NoRows(SlotwiseError):
    """A mistake in a new table, and a fact about one that has been emptied."""

    def __init__(self, grid: "Grid", problem: str | None = None) -> None:
        usual = "has no rows; add one for each item, below the column names"
        super().__init__(f"{grid.name} {problem or usual}")
        self.grid = grid  # with the columns, where the source names them without a row


@dataclass
class Grid:
    name: str  # of the file or the database table
    columns: dict[str, list[Raw]]
    language: Language
    primary_key: tuple[str, ...] = ()
    units: dict[str, str] = field(default_factory=dict)  # from a row under the header
    semicolons: bool = False  # a sign that a comma may be the decimal mark
    is_sample: bool = False  # of a table that stays in its database
    warnings: list[str] = field(default_factory=list)
    hidden: Sequence[str] = ()  # columns that a workbook hides, to be used only if they are named


def grid_of_records(name: str, records: Iterable[Mapping[str, Any]], language: Language) -> Grid:
    rows = [record for record in within_limit(name, records) if record]
    keys = dict.fromkeys(key for record in rows for key in record)
    check_width(name, len(keys))
    return grid_of_columns(
        name, [(key, [record.get(key) for record in rows]) for key in keys], language
    )


def grid_of_columns(
    name: str,
    columns: Sequence[tuple[Any, Sequence[Any]]],
    language: Language,
    hidden: Container[int] = (),
) -> Grid:
    """`hidden` has the positions of the columns that a workbook hides."""
    if not columns or not columns[0][1]:
        raise NoRows(Grid(name, {text_of(tidy(title)): [] for title, _ in columns}, language))
    named: dict[str, list[Raw]] = {}
    unseen = []
    for position, (title, cells) in enumerate(columns):
        heading = f"column {position + 1}" if tidy(title) is None else text_of(tidy(title))
        try:
            for flat_name, flat_cells in flatten(heading, cells, language):
                named[unused := _unused(flat_name, named)] = flat_cells
                unseen += [unused] if position in hidden else []
                check_width(name, len(named))
        except RecursionError:
            raise SlotwiseError(
                f"{name}, column '{heading}' has a cell that is nested too deeply; flatten it"
            ) from None
    unseen += [n for n, halves in name_halves(named, language).items() if {*halves} & {*unseen}]
    return Grid(name, full_names(named, language) | named, language, hidden=unseen)


def within_limit(name: str, rows: Iterable[Any]) -> Iterator[Any]:
    for count, row in enumerate(rows, 1):
        if count > MAX_ROWS:
            raise SlotwiseError(
                f"{name} has over {MAX_ROWS:,} rows, the most that a table may have; "
                "use an export or a database view with the rows that users search"
            )
        yield row


def check_width(name: str, width: int) -> None:
    if width > MAX_COLUMNS:
        raise SlotwiseError(
            f"{name} has over {MAX_COLUMNS} columns, the most that a table may have; "
            "keep those that users search by or ask about"
        )


def _unused(name: str, taken: Mapping[str, object]) -> str:
    candidates = (name if count == 1 else f"{name} {count}" for count in range(1, len(taken) + 2))
    return next(candidate for candidate in candidates if candidate not in taken)


def text_of(cell: Raw) -> str:
    return ", ".join(cell) if isinstance(cell, tuple) else str(cell)


def tidy(cell: Any) -> Raw:
    match cell:
        case str():
            if not cell.isascii():
                cell = unicodedata.normalize("NFC", cell).translate(_FULL_WIDTH)
            return " ".join(_UNPRINTED.sub("", cell).split()) or None
        case bool():
            return str(cell).lower()
        case int():
            return cell
        case None | bytes() | memoryview():
            return None
        case float() | Decimal():
            number = float(cell)
            if not math.isfinite(number):
                return None
            return int(number) if number.is_integer() else number
        case date() | time():
            return cell.isoformat()
        case timedelta():
            return "{:02}:{:02}".format(*divmod(int(cell.total_seconds()) // 60, 60))
        case dict():
            return " ".join(_texts(cell.values())) or None
        case list() | tuple():
            is_coordinates = any(isinstance(item, float) for item in cell)
            return (text_of(_texts(cell)) if is_coordinates else _texts(cell)) or None
    return str(cell)


def flatten(name: str, cells: Sequence[Any], language: Language) -> Iterator[tuple[str, list[Raw]]]:
    """One column, or several where its cells hold objects, or a date with a time."""
    kinds = set(map(type, cells))
    if kinds <= {str, int, type(None)} and not any(map(_may_be_json, distinct := set(cells))):
        tidied = {cell: tidy(cell) for cell in distinct}
        yield from _split_timestamps(name, list(map(tidied.__getitem__, cells)), language)
        return
    cells = [_unpacked(cell) for cell in cells]
    plain = [None if isinstance(cell, dict) else tidy(cell) for cell in cells]
    keys = dict.fromkeys(key for cell in cells if isinstance(cell, dict) for key in cell)
    if not keys or plain.count(None) < len(plain):
        yield from _split_timestamps(name, plain, language)
    for key in keys:
        inner = [cell.get(key) if isinstance(cell, dict) else None for cell in cells]
        yield from flatten(f"{name}_{tidy(key)}", inner, language)


def full_names(columns: Mapping[str, list[Raw]], language: Language) -> dict[str, list[Raw]]:
    return {
        name: [
            " ".join(_texts(pair)) or None
            for pair in zip(columns[first], columns[last], strict=True)
        ]
        for name, (first, last) in name_halves(columns, language).items()
    }


def name_halves(columns: Iterable[str], language: Language) -> dict[str, tuple[str, str]]:
    """A column to name people by, where a table has only the halves of their names."""
    words = language.tables.people
    spelled = {"".join(parts_of(name)).lower(): name for name in columns}
    first, last, whole = (
        next((spelled[name] for name in words[part] if name in spelled), None)
        for part in ("first", "last", "whole")
    )
    return {words["whole"][0]: (first, last)} if first and last and not whole else {}


def _texts(items: Any) -> tuple[str, ...]:
    return tuple(text_of(item) for item in map(tidy, items) if item is not None)


def _may_be_json(cell: Any) -> bool:
    return isinstance(cell, str) and cell.startswith(("[", "{"))


def _unpacked(cell: Any) -> Any:
    """Databases and CSV exports keep nested cells as JSON text."""
    if _may_be_json(cell):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
    return cell


def _split_timestamps(
    name: str, cells: list[Raw], language: Language
) -> Iterator[tuple[str, list[Raw]]]:
    """People search by the day or by the time of day, so each gets a column."""
    is_date = cache(
        lambda day: parse_date(day, "dmy", language) or parse_date(day, "mdy", language)
    )
    stamps: dict[Raw, re.Match[str]] = {
        cell: stamp
        for cell in set(cells)
        if isinstance(cell, str) and ":" in cell and len(cell) < 50
        if (stamp := _TIMESTAMP.fullmatch(cell)) and is_date(stamp[1])
    }
    if not stamps or 2 * sum(cell in stamps for cell in cells) < len(cells) - cells.count(None):
        yield name, cells
        return
    yield name, [stamps[cell][1] if cell in stamps else cell for cell in cells]
    if not all(_MIDNIGHT.fullmatch(stamp[2]) for stamp in stamps.values()):
        yield f"{name}_time", [stamps[cell][2] if cell in stamps else None for cell in cells]
