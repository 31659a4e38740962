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
from slotwise.kb.words import cell_words

# A number that its source stored as one stays one, since no separator in it can be misread.
Raw = str | int | float | tuple[str, ...] | None

MAX_ROWS = 2_000_000
MAX_COLUMNS = 500
_HEADER_WITHIN = 50  # rows
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_TIMESTAMP = re.compile(
    r"(.*\d{4}.*?|\d+[/.-]\d+[/.-]\d\d),?[T ]"
    r"(\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?)(?:\.\d+)? ?(?:Z|UTC|[+-]\d\d(?::?\d\d)?)?"
)
_MIDNIGHT = re.compile(r"0?0:00(:00)?|12:00(:00)? ?[Aa][Mm]")


@dataclass
class Grid:
    name: str  # of the file, sheet or database table
    columns: dict[str, list[Raw]]
    primary_key: tuple[str, ...] = ()
    semicolons: bool = False  # a sign that a comma may be the decimal mark
    warnings: list[str] = field(default_factory=list)


def grid_of_sheet(name: str, rows: Iterable[Sequence[Any]]) -> Grid:
    """Skips titles, empty rows, repeated headers and footers, as a person reading it would."""
    numbered = [(n, row) for n, row in enumerate(within_limit(name, rows), 1) if any(_marks(row))]
    if not numbered:
        raise SlotwiseError(f"{name} is empty; it needs a header row and a row for each item")
    start = _header_position([row for _, row in numbered[:_HEADER_WITHIN]])
    header_number, header = numbered[start]
    _check_header(name, header_number, header)
    body = [(number, row) for number, row in numbered[start + 1 :] if row != header]
    warnings = []
    while len(body) > 1 and _is_footer(body, header):
        warnings.append(f"row {body.pop()[0]} looks like a total or a footnote, and was left out")
    for number, row in body:
        if any(_marks(row[len(header) :])):
            raise SlotwiseError(
                f"{name}, row {number} has {len(row)} cells but the header has {len(header)}; "
                "put quotes around a cell that holds the separator"
            )
    columns = zip_longest(header, *(row for _, row in body))
    kept = [(title, cells) for title, *cells in columns if any(_marks([title, *cells]))]
    grid = grid_of_columns(name, kept)
    grid.warnings += warnings
    return grid


def grid_of_records(name: str, records: Iterable[Mapping[str, Any]]) -> Grid:
    rows = [record for record in within_limit(name, records) if record]
    return grid_of_columns(name, _columns_of(name, rows))


def grid_of_columns(name: str, columns: Sequence[tuple[Any, Sequence[Any]]]) -> Grid:
    if not columns or not columns[0][1]:
        raise SlotwiseError(f"{name} has no rows; add one for each item, below the column names")
    named: dict[str, list[Raw]] = {}
    for position, (title, cells) in enumerate(columns, 1):
        heading = f"column {position}" if _tidy(title) is None else text_of(_tidy(title))
        for flat_name, flat_cells in _flatten(heading, cells):
            named[_unused(flat_name, named)] = flat_cells
        _check_width(name, len(named))
    return Grid(name, named)


def within_limit(name: str, rows: Iterable[Any]) -> Iterator[Any]:
    for count, row in enumerate(rows, 1):
        if count > MAX_ROWS:
            raise SlotwiseError(
                f"{name} has over {MAX_ROWS:,} rows, the most that a table may have; "
                "use an export or a database view with the rows that users search"
            )
        yield row


def text_of(cell: Raw) -> str:
    return ", ".join(cell) if isinstance(cell, tuple) else str(cell)


def _check_width(name: str, width: int) -> None:
    if width > MAX_COLUMNS:
        raise SlotwiseError(
            f"{name} has over {MAX_COLUMNS} columns, the most that a table may have; "
            "keep those that users search by or ask about"
        )


def _marks(row: Iterable[Any]) -> Iterator[bool]:
    """Whether each cell has anything in it."""
    return (cell is not None and (not isinstance(cell, str) or bool(cell.strip())) for cell in row)


def _header_position(rows: Sequence[Sequence[Any]]) -> int:
    """A title fills a cell or two; the header is the first row that is about as wide as any."""
    widths = [sum(_marks(row)) for row in rows]
    return next(index for index, width in enumerate(widths) if width >= 0.7 * max(widths))


def _check_header(name: str, number: int, header: Sequence[Any]) -> None:
    _check_width(name, sum(_marks(header)))
    for title in (text_of(_tidy(cell)) for cell in header):
        is_year = re.fullmatch(r"(19|20)\d\d", title)
        if re.fullmatch(r"[^\w\s]?\d[\d.,:/ -]*", title) and not is_year:
            raise SlotwiseError(
                f"{name}, row {number} should name the columns, but has the value '{title}'; "
                "add a header row, with a word in each name"
            )


def _is_footer(body: Sequence[tuple[int, Sequence[Any]]], header: Sequence[Any]) -> bool:
    (previous_number, _), (number, row) = body[-2:]
    cells = [cell for cell, marked in zip(row, _marks(row), strict=True) if marked]
    if str(cells[0]).strip(" :").casefold() in cell_words("total"):
        return len(cells) < sum(_marks(header))
    return len(cells) == 1 and sum(_marks(header)) > 2 and number > previous_number + 1


def _columns_of(name: str, records: Sequence[Mapping[str, Any]]) -> list[tuple[str, list[Any]]]:
    keys = dict.fromkeys(key for record in records for key in record)
    _check_width(name, len(keys))
    return [(key, [record.get(key) for record in records]) for key in keys]


def _flatten(name: str, cells: Sequence[Any]) -> Iterator[tuple[str, list[Raw]]]:
    """One column, or several where its cells hold objects or a date with a time."""
    cells = [_unpacked(cell) for cell in cells]
    if any(isinstance(cell, dict) for cell in cells):
        plain = [None if isinstance(cell, dict) else cell for cell in cells]
        if any(_marks(plain)):
            yield from _flatten(name, plain)
        objects = [cell if isinstance(cell, dict) else {} for cell in cells]
        for key, inner in _columns_of(name, objects):
            yield from _flatten(f"{name}_{key}", inner)
        return
    tidied = {text: _tidy(text) for text in {cell for cell in cells if isinstance(cell, str)}}
    tidy = [tidied[cell] if isinstance(cell, str) else _tidy(cell) for cell in cells]
    yield from _split_timestamps(name, tidy)


def _split_timestamps(name: str, cells: list[Raw]) -> Iterator[tuple[str, list[Raw]]]:
    """People search by the day or by the time of day, so each gets a column."""
    stamps: dict[Raw, re.Match[str]] = {
        cell: stamp
        for cell in set(cells)
        if isinstance(cell, str) and ":" in cell and len(cell) < 50
        if (stamp := _TIMESTAMP.fullmatch(cell))
    }
    if 2 * sum(cell in stamps for cell in cells) <= len(cells) - cells.count(None):
        yield name, cells
        return
    yield name, [stamps[cell][1] if cell in stamps else cell for cell in cells]
    if not all(_MIDNIGHT.fullmatch(stamp[2]) for stamp in stamps.values()):
        yield f"{name}_time", [stamps[cell][2] if cell in stamps else None for cell in cells]


def _unpacked(cell: Any) -> Any:
    """Databases and CSV exports keep nested cells as JSON text."""
    if isinstance(cell, str) and cell.startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
    return cell


def _tidy(cell: Any) -> Raw:
    match cell:
        case None | bytes() | memoryview():
            return None
        case str():
            return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split()) or None
        case bool():
            return str(cell).lower()
        case int():
            return cell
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
            return " ".join(text_of(item) for item in map(_tidy, cell.values()) if item) or None
        case list() | tuple():
            items = tuple(text_of(item) for item in map(_tidy, cell) if item is not None)
            is_coordinates = any(isinstance(item, float) for item in cell)
            return (text_of(items) if is_coordinates else items) or None
    return str(cell)


def _unused(name: str, taken: Mapping[str, object]) -> str:
    candidates = (name if count == 1 else f"{name} {count}" for count in range(1, len(taken) + 2))
    return next(candidate for candidate in candidates if candidate not in taken)
