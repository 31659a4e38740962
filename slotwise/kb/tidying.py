"""Makes a source's cells flat and regular, before anything is known of their types."""

import json
import math
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from slotwise.language.data import load
from slotwise.language.names import parts_of

# A number that its source stored as one stays one, since no separator in it can be misread.
Raw = str | int | float | tuple[str, ...] | None

_UNPRINTED = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\u2060\ufeff\ud800-\udfff]")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_TIMESTAMP = re.compile(
    r"(.*\d{4}.*?|\d+[/.-]\d+[/.-]\d\d),?[T ]"
    r"(\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?)(?:\.\d+)? ?(?:Z|UTC|[+-]\d\d(?::?\d\d)?)?"
)
_MIDNIGHT = re.compile(r"0?0:00(:00)?|12:00(:00)? ?[Aa][Mm]")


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


def full_names(columns: Mapping[str, list[Raw]]) -> dict[str, list[Raw]]:
    """A column to name people by, where a table has only the halves of their names."""
    words = load("tables")["people"]
    spelled = {"".join(parts_of(name)).lower(): cells for name, cells in columns.items()}
    first, last, whole = (
        next((spelled[name] for name in words[part] if name in spelled), None)
        for part in ("first", "last", "whole")
    )
    if whole or not (first and last):
        return {}
    return {
        words["whole"][0]: [
            " ".join(_texts(pair)) or None for pair in zip(first, last, strict=True)
        ]
    }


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
