"""Reads a file or a database table into a grid."""

import csv
import io
import json
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from slotwise.errors import SlotwiseError, suggest
from slotwise.language import Language
from slotwise.tables.grid import Grid, grid_of_records, grid_of_sheet

MAX_FILE_BYTES = 500_000_000
SQLITE_SUFFIXES = (".db", ".sqlite", ".sqlite3")
_DELIMITED_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
_JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")


def read_file(
    path: Path, language: Language, table: str | None = None, encoding: str | None = None
) -> Grid:
    """`table` picks one of several: a sheet, a SQLite table, or a list in a JSON object."""
    if not path.is_file():
        raise SlotwiseError(f"there is no file {path}; {_suggest_neighbour(path)}")
    suffix = path.suffix.lower()
    if suffix in SQLITE_SUFFIXES:
        from slotwise.tables.database import read_sqlite

        return read_sqlite(path, table, language)
    if path.stat().st_size > MAX_FILE_BYTES:
        raise SlotwiseError(
            f"{path} is over {MAX_FILE_BYTES // 10**6} MB, the most that a table's file may be; "
            "keep the rows and columns that users search, or load it into a database"
        )
    if suffix in _WORKBOOK_SUFFIXES:
        return _read_workbook(path, table, language)
    if suffix in _DELIMITED_SUFFIXES:
        return _read_delimited(path.name, _read_text(path, encoding), language)
    if suffix == ".json":
        document = _parse_json(path.name, _read_text(path, encoding))
        return grid_of_records(path.name, _records_in(path.name, document, table), language)
    if suffix in _JSON_LINES_SUFFIXES:
        lines = enumerate(_read_text(path, encoding).split("\n"), 1)
        records = [_parse_json(path.name, line, number) for number, line in lines if line.strip()]
        return grid_of_records(path.name, _records_in(path.name, records, None), language)
    raise SlotwiseError(
        f"{path.name} is not a kind of file that can be read as a table; "
        "save it as .csv, .tsv, .xlsx, .json, .jsonl or .db (SQLite)"
    )


def holds_several(file: str) -> bool:
    """Whether a file of this kind can hold more than one table."""
    return Path(file).suffix.lower() in (*SQLITE_SUFFIXES, *_WORKBOOK_SUFFIXES, ".json")


def choose_table(source: str, available: Sequence[str], wanted: str | None) -> str:
    if not available:
        raise SlotwiseError(f"{source} has no tables; check that it is the right one")
    if wanted is None and len(available) > 1:
        raise SlotwiseError(
            f"{source} holds several tables: {', '.join(available)}; "
            "choose one with the table's `table:` setting, or `init --table`"
        )
    if wanted is not None and wanted not in available:
        raise SlotwiseError(f"{source} has no table '{wanted}'; {suggest(wanted, available)}")
    return wanted or available[0]


def _suggest_neighbour(path: Path) -> str:
    similar = sorted(file.name for file in islice(path.parent.glob(f"*{path.suffix}"), 20))
    return suggest(path.name, similar) if path.suffix and similar else "check the path"


def _read_text(path: Path, encoding: str | None) -> str:
    try:
        return path.read_text(encoding=encoding or "utf-8-sig")
    except UnicodeError:
        raise SlotwiseError(
            f"{path.name} is not {encoding or 'UTF-8'} text; save it as UTF-8, or name its "
            "encoding (cp1252, utf-16, ...) in the table's `encoding:` setting, "
            "or `init --encoding`"
        ) from None
    except LookupError:
        raise SlotwiseError(f"there is no encoding '{encoding}'; try cp1252 or utf-16") from None
    except OSError as error:
        raise SlotwiseError(f"cannot read {path}: {error.strerror}") from None


def _read_delimited(name: str, text: str, language: Language) -> Grid:
    delimiter = max("\t;,|", key=lambda candidate: _regularity(text[:50_000], candidate))
    grid = grid_of_sheet(name, _rows(name, text, delimiter), language)
    grid.semicolons = delimiter == ";"
    return grid


def _rows(name: str, text: str, delimiter: str) -> Iterator[list[str]]:
    # The added line comes out as an empty row, unless an open quote swallows it.
    reader = csv.reader(io.StringIO(f"{text}\n\n"), delimiter=delimiter, skipinitialspace=True)
    row: list[str] = []
    first_line = next_line = 1
    try:
        for row in reader:
            first_line, next_line = next_line, reader.line_num + 1
            yield row
    except csv.Error:
        raise SlotwiseError(
            f"{name}, line {next_line} starts a cell of over {csv.field_size_limit():,} "
            "characters; close its quote, or shorten it"
        ) from None
    if row:
        raise SlotwiseError(
            f'{name}, line {first_line} opens a quote (") that never ends; close it'
        )


def _regularity(sample: str, delimiter: str) -> tuple[int, int]:
    """How many rows a delimiter cuts to one width, and that width. Titles mislead csv.Sniffer."""
    rows = islice(csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True), 100)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _read_workbook(path: Path, sheet: str | None, language: Language) -> Grid:
    from zipfile import BadZipFile

    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # about styles and other things not read
        try:
            workbook = load_workbook(path, read_only=True, data_only=True)
        except (BadZipFile, KeyError, OSError, SyntaxError):
            raise SlotwiseError(
                f"{path.name} cannot be opened as a workbook; save it again as .xlsx, "
                "without a password"
            ) from None
        try:
            for page in workbook.worksheets:
                page.reset_dimensions()  # some programs record a wrong size
            filled = workbook.sheetnames if sheet else _sheets_with_tables(workbook.worksheets)
            rows = workbook[choose_table(path.name, filled, sheet)].iter_rows()
            return grid_of_sheet(
                path.name, ([_as_shown(cell) for cell in row] for row in rows), language
            )
        finally:
            workbook.close()


def _sheets_with_tables(sheets: Sequence[Any]) -> list[str]:
    """Passes over hidden and empty sheets, and over a "Read me" in one column beside a table."""
    widths = {
        sheet.title: max(
            (len(row) - row.count(None) for row in islice(sheet.values, 50)), default=0
        )
        for sheet in sheets
        if sheet.sheet_state == "visible"
    }
    wide = [title for title, width in widths.items() if width > 1]
    return wide or [title for title, width in widths.items() if width]


def _as_shown(cell: Any) -> Any:
    """A workbook keeps percent signs and leading zeros in the format, apart from the number."""
    if type(cell.value) not in (int, float):
        return cell.value
    if cell.number_format.endswith("%"):
        return f"{cell.value * 100:.4f}%"
    if len(cell.number_format) > 1 and set(cell.number_format) == {"0"}:
        return str(cell.value).zfill(len(cell.number_format))
    return cell.value


def _parse_json(name: str, text: str, line: int = 1) -> Any:
    if not text.strip():
        raise SlotwiseError(f"{name} is empty; it needs an object for each row")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise SlotwiseError(
            f"{name}, line {line + error.lineno - 1} is not valid JSON ({error.msg}); remove any "
            "comment or trailing comma, and keep one list in .json, or one object a line in .jsonl"
        ) from None
    except RecursionError:
        raise SlotwiseError(f"{name} is nested too deeply; a table is a list of objects") from None


def _records_in(name: str, document: Any, table: str | None) -> list[dict[str, Any]]:
    """Accepts a list of objects, an object that holds such a list, or objects by their ids."""
    if isinstance(document, dict):
        lists = [
            key
            for key, value in document.items()
            if isinstance(value, list) and value and isinstance(value[0], dict)
        ]
        if lists:
            document = document[choose_table(name, lists, table)]
        elif all(isinstance(value, dict) for value in document.values()):
            document = [
                {"id" if "name" in record else "name": key, **record}
                for key, record in document.items()
            ]
    if not isinstance(document, list) or not all(isinstance(row, dict) for row in document):
        raise SlotwiseError(
            f'{name} is not a table; it should hold an object for each row: {{"name": "Roma", ...}}'
        )
    return document
