"""Finds the table in a sheet or a list of records: named columns of tidy, untyped cells."""

import json
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from decimal import Decimal
from itertools import zip_longest
from typing import Any

from slotwise.errors import SlotwiseError
from slotwise.language import Language
from slotwise.language.tables import parts_of
from slotwise.tables.cells import Raw

MAX_ROWS = 2_000_000
MAX_COLUMNS = 500
_HEADER_WITHIN = 50  # rows
_BRACKETED = re.compile(r"[(\[](.*)[)\]]")

Line = tuple[int, Sequence[Any]]  # a row of a sheet, after its number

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


def grid_of_sheet(name: str, rows: Iterable[Sequence[Any]], language: Language) -> Grid:
    """Skips titles, empty rows, repeated headers and footers, as a person reading it would."""
    lines = [line for line in enumerate(within_limit(name, rows), 1) if _has_content(line[1])]
    if not lines:
        raise SlotwiseError(f"{name} is empty; it needs a header row and a row for each item")
    start = _header_position([row for _, row in lines[:_HEADER_WITHIN]])
    header = _checked_header(name, *lines[start])
    body = [line for line in lines[start + 1 :] if line[1] != header]
    units = body.pop(0)[1] if len(body) > 1 and _is_units(body[0][1], language) else []
    footers: list[int] = []
    while len(body) > 1 and _is_footer(body[-1], body[-2], header, language):
        footers.insert(0, body.pop()[0])
    for number, row in body:
        if len(row) > len(header) and _filled(row[len(header) :]):
            raise SlotwiseError(
                f"{name}, row {number} has {len(row)} cells but the header has {len(header)}; "
                "name every column, and put quotes around a cell that holds the separator"
            )
    columns = zip_longest(header, *(row for _, row in body))
    grid = grid_of_columns(
        name, [(cells[0], cells[1:]) for cells in columns if _has_content(cells)], language
    )
    for title, cell in zip(header, units, strict=False):
        if unit := _unit_in(cell, language):
            grid.units[text_of(tidy(title))] = unit
    grid.warnings += [f"row {row} looks like a total or a note, and is left out" for row in footers]
    return grid


def grid_of_records(name: str, records: Iterable[Mapping[str, Any]], language: Language) -> Grid:
    rows = [record for record in within_limit(name, records) if record]
    keys = dict.fromkeys(key for record in rows for key in record)
    check_width(name, len(keys))
    return grid_of_columns(
        name, [(key, [record.get(key) for record in rows]) for key in keys], language
    )


def grid_of_columns(
    name: str, columns: Sequence[tuple[Any, Sequence[Any]]], language: Language
) -> Grid:
    if not columns or not columns[0][1]:
        raise NoRows(Grid(name, {text_of(tidy(title)): [] for title, _ in columns}, language))
    named: dict[str, list[Raw]] = {}
    for position, (title, cells) in enumerate(columns, 1):
        heading = f"column {position}" if tidy(title) is None else text_of(tidy(title))
        for flat_name, flat_cells in flatten(heading, cells):
            named[_unused(flat_name, named)] = flat_cells
            check_width(name, len(named))
    return Grid(name, full_names(named, language) | named, language)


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


def _has_content(cells: Iterable[Any]) -> bool:
    """A rule drawn across the sheet is no more content than an empty row is."""
    return any(cell is not None and str(cell).strip(" \t\n\xa0-=_`") for cell in cells)


def _filled(row: Iterable[Any]) -> list[str]:
    return [text_of(cell) for cell in map(tidy, row) if cell is not None]


def _header_position(rows: Sequence[Sequence[Any]]) -> int:
    """A title fills a cell or two; the header is the first row about as wide as the full ones."""
    widths = [len(_filled(row)) for row in rows]
    full = sorted(widths)[-1 - (len(widths) + 1) // 4]
    return next(index for index, width in enumerate(widths) if width >= 0.7 * full)


def _checked_header(name: str, number: int, header: Sequence[Any]) -> Sequence[Any]:
    titles = _filled(header)
    check_width(name, len(titles))
    for title in titles:
        is_year = re.fullmatch(r"(19|20)\d\d", title)
        if re.fullmatch(r"[^\w\s]?\d[\d.,:/ -]*", title) and not is_year:
            raise SlotwiseError(
                f"{name}, row {number} should name the columns, but has the value '{title}'; "
                "add a header row, with a word in each name"
            )
    return header


def _unit_in(cell: Any, language: Language) -> str | None:
    text = text_of(tidy(cell) or "").strip("()[]")
    return text if language.units.canonical(text) else None


def _is_units(row: Sequence[Any], language: Language) -> bool:
    texts = [text for text in _filled(row) if text not in language.tables.cells.blank]
    return all(_BRACKETED.fullmatch(text) or _unit_in(text, language) for text in texts)


def _is_footer(line: Line, previous: Line, header: Sequence[Any], language: Language) -> bool:
    (number, row), width = line, len(_filled(header))
    texts = _filled(row)
    if texts and texts[0].strip(" :").casefold() in language.tables.cells.total:
        return len(texts) < width
    is_set_apart = number > previous[0] + 1 or len(row) == 1
    return len(texts) <= 1 and width > 2 and is_set_apart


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


def flatten(name: str, cells: Sequence[Any]) -> Iterator[tuple[str, list[Raw]]]:
    """One column, or several where its cells hold objects, or a date with a time."""
    kinds = set(map(type, cells))
    if kinds <= {str, int, type(None)} and not any(map(_may_be_json, distinct := set(cells))):
        tidied = {cell: tidy(cell) for cell in distinct}
        yield from _split_timestamps(name, list(map(tidied.__getitem__, cells)))
        return
    cells = [_unpacked(cell) for cell in cells]
    plain = [None if isinstance(cell, dict) else tidy(cell) for cell in cells]
    keys = dict.fromkeys(key for cell in cells if isinstance(cell, dict) for key in cell)
    if not keys or plain.count(None) < len(plain):
        yield from _split_timestamps(name, plain)
    for key in keys:
        inner = [cell.get(key) if isinstance(cell, dict) else None for cell in cells]
        yield from flatten(f"{name}_{tidy(key)}", inner)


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


def _split_timestamps(name: str, cells: list[Raw]) -> Iterator[tuple[str, list[Raw]]]:
    """People search by the day or by the time of day, so each gets a column."""
    stamps: dict[Raw, re.Match[str]] = {
        cell: stamp
        for cell in set(cells)
        if isinstance(cell, str) and ":" in cell and len(cell) < 50
        if (stamp := _TIMESTAMP.fullmatch(cell))
    }
    if not stamps or 2 * sum(cell in stamps for cell in cells) < len(cells) - cells.count(None):
        yield name, cells
        return
    yield name, [stamps[cell][1] if cell in stamps else cell for cell in cells]
    if not all(_MIDNIGHT.fullmatch(stamp[2]) for stamp in stamps.values()):
        yield f"{name}_time", [stamps[cell][2] if cell in stamps else None for cell in cells]
