"""Reads a file or a database table into a grid."""

import json
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from slotwise.errors import SlotwiseError, suggest
from slotwise.language import Language
from slotwise.tables.delimited import read_delimited
from slotwise.tables.grid import Grid, grid_of_records
from slotwise.tables.sheets import grid_of_sheet

MAX_FILE_BYTES = 500_000_000
SQLITE_SUFFIXES = (".db", ".sqlite", ".sqlite3")
DELIMITED_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")


class SeveralTables(SlotwiseError):
    def __init__(self, source: str, names: Sequence[str]) -> None:
        super().__init__(
            f"{source} holds several tables: {', '.join(names)}; "
            "choose one with the table's `table:` setting, or `init --table`"
        )
        self.names = list(names)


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
    if suffix in WORKBOOK_SUFFIXES:
        from slotwise.tables.workbooks import read_sheet

        return grid_of_sheet(read_sheet(path, table, language), language)
    if suffix in DELIMITED_SUFFIXES:
        return read_delimited(path.name, _read_text(path, encoding), language)
    if suffix == ".json":
        document = _parse_json(path.name, _read_text(path, encoding))
        return grid_of_records(path.name, _records_in(path.name, document, table), language)
    if suffix in JSON_LINES_SUFFIXES:
        lines = enumerate(_read_text(path, encoding).split("\n"), 1)
        records = [_parse_json(path.name, line, number) for number, line in lines if line.strip()]
        return grid_of_records(path.name, _records_in(path.name, records, None), language)
    raise SlotwiseError(
        f"{path.name} is not a kind of file that can be read as a table; "
        "save it as .csv, .tsv, .xlsx, .json, .jsonl or .db (SQLite)"
    )


def holds_several(file: str) -> bool:
    """Whether a file of this kind can hold more than one table."""
    return Path(file).suffix.lower() in (*SQLITE_SUFFIXES, *WORKBOOK_SUFFIXES, ".json")


def choose_table(source: str, available: Sequence[str], wanted: str | None) -> str:
    if not available:
        raise SlotwiseError(f"{source} has no tables; check that it is the right one")
    if wanted is None and len(available) > 1:
        raise SeveralTables(source, available)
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
    except (LookupError, ValueError):
        raise SlotwiseError(f"there is no encoding '{encoding}'; try cp1252 or utf-16") from None
    except OSError as error:
        raise SlotwiseError(f"cannot read {path}: {error.strerror}") from None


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
    except ValueError:
        raise SlotwiseError(f"{name} has a number that is far too long; put it in quotes") from None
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
