"""Reads a sheet of an .xlsx workbook, as a spreadsheet program shows it.

openpyxl's worksheets either make an object of every place in a range, or do not tell what is
merged or hidden. So this drives the two parsers behind them.
"""

import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cache
from itertools import islice, product
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.table import Table
from openpyxl.xml.constants import REL_NS
from openpyxl.xml.functions import fromstring

from slotwise.errors import SlotwiseError
from slotwise.language import Language
from slotwise.tables.files import MAX_FILE_BYTES, choose_table
from slotwise.tables.grid import check_width, within_limit
from slotwise.tables.number_formats import NumberFormat, number_format
from slotwise.tables.sheets import Covered, Sheet
from slotwise.tables.totals import NO_RESULT

MOST_PACKED = 100  # times; real sheets shrink about tenfold
_SMALL = 20_000_000  # bytes, which are read however tightly they were packed


def read_sheet(path: Path, title: str | None, language: Language) -> Sheet:
    try:
        # openpyxl warns of styles and other things that are not read.
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
            book = ExcelReader(file, read_only=True, data_only=True, keep_links=False)
            _check_unpacked_size(path, book.archive)
            book.read_manifest()
            book.read_strings()
            book.read_workbook()
            apply_stylesheet(book.archive, book.wb)
            return _SheetParser(book, _part_of(path.name, book, title), language).sheet(path.name)
    except SlotwiseError:
        raise
    except PermissionError as error:
        raise SlotwiseError(f"cannot read {path}: {error.strerror}") from None
    except Exception as error:  # zip, zlib, XML and openpyxl each have their own for damage
        raise SlotwiseError(
            f"{path.name} cannot be opened as a workbook, and may be damaged or cut short; "
            "save it again as .xlsx, without a password"
        ) from error


def _check_unpacked_size(path: Path, archive: ZipFile) -> None:
    size = sum(part.file_size for part in archive.infolist())
    most = min(MAX_FILE_BYTES, max(_SMALL, MOST_PACKED * path.stat().st_size))
    if size > most:
        raise SlotwiseError(
            f"{path.name} unpacks to {size // 10**6:,} MB, and a workbook of its size may unpack "
            f"to {most // 10**6} MB; delete its unused rows and sheets, or save the table as .csv"
        )


def _part_of(name: str, book: Any, title: str | None) -> str:
    """Unless one is named, passes over hidden and empty sheets, and a "Read me" in one column."""
    parts = {
        sheet.name: link.target
        for sheet, link in book.parser.find_sheets()
        if link.Type.endswith("/worksheet") and (title or sheet.state == "visible")
    }
    titles = list(parts)
    if not title:
        widths = {each: _width(book, part) for each, part in parts.items()}
        titles = [each for each in parts if widths[each] > 1] or [*filter(widths.get, parts)]
    return str(parts[choose_table(name, titles, title)])


def _width(book: Any, part: str) -> int:
    with closing(book.archive.open(part)) as source:
        rows = islice(WorkSheetParser(source, book.shared_strings).parse(), 50)
        return max((sum(c["value"] is not None for c in cells) for _, cells in rows), default=0)


class _SheetParser(WorkSheetParser):
    def __init__(self, book: Any, part: str, language: Language) -> None:
        self.parent, self._archive, self._part = book.wb, book.archive, part
        super().__init__(
            book.archive.open(part),
            book.shared_strings,
            data_only=True,
            epoch=book.wb.epoch,
            date_formats=book.wb._date_formats,
            timedelta_formats=book.wb._timedelta_formats,
        )
        # A library that cannot work formulas out stores 0, and asks the next program to do it.
        settings = book.archive.read(book.parser.workbook_part_name)
        self._is_uncalculated = bool(re.search(rb'fullCalcOnLoad="(1|true)"', settings))
        self._language, self._style = language, cache(self._read_style)

    def _read_style(self, style: int) -> tuple[NumberFormat, bool]:
        cell = ReadOnlyCell(self, 1, 1, None, style_id=style)  # type: ignore[arg-type]
        return number_format(cell.number_format, self._language), bool(cell.font.b)

    def parse_cell(self, element: Any) -> Any:
        if not len(element) and element.get("r"):  # it is only formatted
            return None
        cell = super().parse_cell(element)
        if not cell["value"] and element.find(FORMULA_TAG) is not None:
            is_missing = cell["value"] is None and element.get("t") != "str"
            if is_missing or (self._is_uncalculated and cell["data_type"] == "n"):
                cell["value"] = NO_RESULT
        if cell["style_id"] and type(cell["value"]) in (int, float):
            cell["value"] = self._style(cell["style_id"])[0].show(cell["value"])
        return None if cell["value"] is None else cell

    def sheet(self, name: str) -> Sheet:
        """Of just the rows and columns that hold something."""
        rows: dict[int, dict[int, Any]] = {}
        used, hidden, bold = set[int](), set[int](), set[int]()
        for number, found in within_limit(name, self.parse()):
            is_hidden = _is_hidden(self.row_dimensions.pop(str(number), {}))
            if cells := [*filter(None, found)]:
                rows[number] = {cell["column"]: cell["value"] for cell in cells}
                used.update(rows[number])
                check_width(name, len(used))
                if is_hidden:
                    hidden.add(number)
                if cells[0]["style_id"] and self._style(cells[0]["style_id"])[1]:
                    bold.add(number)
        numbers, columns = sorted(rows), sorted(used)
        self._fill_merged(rows, numbers, columns)
        for first, last in self._filtered_rows() if hidden else ():
            hidden.difference_update(_between(numbers, first, last))
        hidden_columns = {
            column
            for each in filter(_is_hidden, self.column_dimensions.values())
            for column in _between(columns, int(each["min"]), int(each["max"]))
        }
        return Sheet(
            name,
            [(number, [*map(rows.pop(number).get, columns)]) for number in numbers],
            prominent_rows=bold,
            hidden_rows=hidden,
            hidden_columns={at for at, column in enumerate(columns) if column in hidden_columns},
            is_workbook=True,
        )

    def _fill_merged(
        self, rows: dict[int, dict[int, Any]], numbers: Sequence[int], columns: Sequence[int]
    ) -> None:
        room = 2 * len(numbers) * len(columns)
        for merged in self.merged_cells.mergeCell if self.merged_cells else ():
            left, top, right, bottom = merged.bounds
            if (value := rows.get(top, {}).get(left)) is None:
                continue
            for row, column in product(
                _between(numbers, top, bottom), _between(columns, left, right)
            ):
                if (room := room - 1) < 0:
                    raise ValueError("merged cells overlap")
                if (row, column) != (top, left):
                    rows[row][column] = Covered(value, is_below=row > top)

    def _filtered_rows(self) -> Iterator[tuple[int, int]]:
        """The first and last row under each filter that is in use, the sheet's or a table's."""
        filters = [getattr(self, "auto_filter", None)]
        if self.tables.tablePart:
            listing = get_rels_path(self._part)  # type: ignore[no-untyped-call]
            links = get_dependents(self._archive, listing).find(f"{REL_NS}/table")
            parts = (self._archive.read(link.target) for link in links)
            filters += [getattr(Table.from_tree(fromstring(p)), "autoFilter", None) for p in parts]
        for each in filters:
            if each is not None and each.ref and each.filterColumn:
                _, first, _, last = range_boundaries(each.ref)
                yield first or 1, last or self.row_counter


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true")


def _between(ordered: Sequence[int], first: int, last: int) -> Sequence[int]:
    return ordered[bisect_left(ordered, first) : bisect_right(ordered, last)]
