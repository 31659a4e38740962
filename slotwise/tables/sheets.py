"""Finds the table in a sheet as a person would: its header, and the rows that are its items."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import Any

from slotwise.errors import SlotwiseError
from slotwise.language import Language
from slotwise.tables.grid import Grid, check_width, grid_of_columns, text_of, tidy
from slotwise.tables.totals import NO_RESULT, Line, is_total_word, totals_in

_HEADER_WITHIN = 50  # rows
_TALLEST_HEADER = 3  # rows
_BRACKETED = re.compile(r"[(\[](.*)[)\]]")
# Exports write '+44 and ="0123" so that a spreadsheet shows them as text. "'71" is a title.
_GUARDED = re.compile(r"""'([-+=@].*|0\d+|\d{4,})|="([^"]*)\"""", re.DOTALL)


@dataclass(frozen=True)
class Covered:
    """A place that lies under a merged cell, other than its first."""

    value: Any
    is_below: bool


@dataclass(frozen=True)
class Sheet:
    name: str  # of its file
    lines: Sequence[Line]
    prominent_rows: Collection[int] = ()  # in bold, or written with no separator
    hidden_rows: Collection[int] = ()
    hidden_columns: Collection[int] = ()  # by position
    is_workbook: bool = False


def grid_of_sheet(sheet: Sheet, language: Language) -> Grid:
    name, lines = sheet.name, [line for line in sheet.lines if _has_content(line[1])]
    top = [line for line in lines if line[0] not in sheet.hidden_rows][:_HEADER_WITHIN]
    if not top:
        problem = "has only hidden rows" if lines else "is empty"
        raise SlotwiseError(f"{name} {problem}; it needs a header row and a row for each item")
    header_lines = _header_lines(top, language)
    header_rows, end = [row for _, row in header_lines], header_lines[-1][0]
    header = _checked_header(name, end, _stacked(header_rows))
    body = [line for line in lines if line[0] > end and line[1] not in header_rows]
    units = body.pop(0)[1] if len(body) > 1 and _is_units(body[0][1], language) else []
    body, warnings = _items(sheet, header, body, language)
    for number, row in body:
        if len(row) > len(header) and _filled(row[len(header) :]):
            raise SlotwiseError(
                f"{name}, row {number} has {len(row)} cells but the header has {len(header)}; "
                "name every column, and put quotes around a cell that holds the separator"
            )
    columns: list[tuple[Any, Sequence[Any]]] = []
    hidden: set[int] = set()
    for position, cells in enumerate(zip_longest(header, *(row for _, row in body))):
        if _has_content(cells):
            if position in sheet.hidden_columns:
                hidden.add(len(columns))
            (title, *values), faults = _values(cells, language)
            columns.append((title, values))
            warnings += (f"column '{title or len(columns)}' has {fault}" for fault in faults)
    grid = grid_of_columns(name, columns, language, hidden)
    for title, cell in zip(header, units, strict=False):
        if unit := _unit_in(cell, language):
            grid.units[text_of(tidy(title))] = unit
    grid.warnings += warnings
    return grid


def _has_content(cells: Iterable[Any]) -> bool:
    """A rule drawn across the sheet is no more content than an empty row is."""
    return any(
        cell is not None and type(cell) is not Covered and str(cell).strip(" \t\n\xa0-=_`")
        for cell in cells
    )


def _own(cell: Any) -> Any:
    return None if isinstance(cell, Covered) else tidy(cell)


def _filled(row: Iterable[Any]) -> list[str]:
    return [text_of(cell) for cell in map(_own, row) if cell is not None]


def _header_lines(lines: Sequence[Line], language: Language) -> Sequence[Line]:
    """A title fills a cell or two; the header is the first row about as wide as the full ones."""
    widths = [len(_filled(row)) for _, row in lines]
    full = sorted(widths)[-1 - (len(widths) + 1) // 4]
    for start in range(len(lines)):
        tiers = [lines[start]]
        for (_, upper), line in pairwise(lines[start : start + _TALLEST_HEADER]):
            if _is_units(line[1], language) or not _is_lower_tier(line[1], upper):
                break
            tiers.append(line)
        if len(_filled(_stacked([row for _, row in tiers]))) >= 0.7 * full:
            break
    return tiers


def _is_lower_tier(row: Sequence[Any], upper: Sequence[Any]) -> bool:
    """As "Single" and "Double" are, under "Price". Saved as CSV, only their gaps show it."""
    above = (cell.value if isinstance(cell, Covered) else cell for cell in upper)
    if any(cell == Covered(value, is_below=True) for cell, value in zip(row, above, strict=False)):
        return True
    marks = "".join(
        " ^v|"[(_own(high) is not None) + 2 * (_own(low) is not None)]
        for high, low in zip_longest(upper, row)
    )  # ^ is filled above, v below, and | in both
    is_tiered = re.fullmatch(r"\^+(\|v+\^*)+", marks.strip())
    return bool(is_tiered) and not any(map(_is_value, _filled(row)))


def _stacked(tiers: Sequence[Sequence[Any]]) -> Sequence[Any]:
    """One name for each column, such as "Price Single"."""
    if len(tiers) == 1:
        return [None if isinstance(cell, Covered) else cell for cell in tiers[0]]
    names, beside = [], [None] * len(tiers)
    for cells in zip_longest(*tiers):
        parts = [*map(_own, cells)]
        first = next((at for at, part in enumerate(parts) if part is not None), 0)
        parts[:first] = beside[:first]  # the heading to the left spans this column too
        names.append(" ".join(_filled(beside := parts)) or None)
    return names


def _is_value(text: str) -> bool:
    is_year = re.fullmatch(r"(19|20)\d\d", text)
    return bool(re.fullmatch(r"[^\w\s]?\d[\d.,:/ -]*", text)) and not is_year


def _checked_header(name: str, number: int, header: Sequence[Any]) -> Sequence[Any]:
    titles = _filled(header)
    check_width(name, len(titles))
    for title in filter(_is_value, titles):
        raise SlotwiseError(
            f"{name}, row {number} should name the columns, but has the value '{title}'; "
            "add a header row, with a word in each name"
        )
    return header


def _unit_in(cell: Any, language: Language) -> str | None:
    text = text_of(_own(cell) or "").strip("()[]")
    return text if language.units.canonical(text) else None


def _is_units(row: Sequence[Any], language: Language) -> bool:
    texts = [text for text in _filled(row) if text not in language.tables.cells.blank]
    return all(_BRACKETED.fullmatch(text) or _unit_in(text, language) for text in texts)


def _items(
    sheet: Sheet, header: Sequence[Any], body: list[Line], language: Language
) -> tuple[list[Line], list[str]]:
    """The rows that are items, and a warning about each kind of row that is not, or may not be."""
    width = len(_filled(header))
    lone = set(_lone_rows(sheet, header, body)) if width > 1 else set()
    totals = set(totals_in(body, lone, width, language))
    notes = set[int]()
    for (before, _), (number, row) in pairwise(body):
        is_apart = number > before + 1 or len(row) == 1 or sheet.is_workbook
        is_apart = is_apart or before in notes or before in totals
        if number not in lone and number not in totals:
            notes.clear()  # they stand at the foot
        elif number not in totals and is_apart and width > 2:
            notes.add(number)
    headings = _headings(sheet, body, lone - totals)
    left_out = {
        "a total is": totals,
        "a heading or a note is": notes | headings,
        "a hidden row is": sheet.hidden_rows,
    }
    warnings = [f"{kind} left out ({_listed(rows)})" for kind, rows in left_out.items() if rows]
    unwanted = {number for rows in left_out.values() for number in rows}
    items = [line for line in body if line[0] not in unwanted]
    if items and any(is_total_word(text, language) for text in _filled(items[-1][1])[:1]):
        warnings.append(f"row {items[-1][0]} may be a total, but does not add up, so it is kept")
    if width > 2 and (doubtful := lone - unwanted):
        warnings.append(
            f"a row with just one cell is kept as an item ({_listed(doubtful)}); "
            "if it is a heading, put an empty row above it"
        )
    return items, warnings


def _lone_rows(sheet: Sheet, header: Sequence[Any], body: Sequence[Line]) -> Iterator[int]:
    """Those of one cell, less any that go on from the row above, as one more size of it does."""
    first = next(at for at, title in enumerate(header) if tidy(title) is not None)
    for (before, _), (number, row) in pairwise([*body[:1], *body]):
        merged = [cell for cell in row if type(cell) is Covered] if sheet.is_workbook else ()
        is_sparse = len(row) - row.count(None) - row.count("") - len(merged) <= 1
        if is_sparse and not any(cell.is_below for cell in merged):
            stands_out = merged or number != before + 1 or number in sheet.prominent_rows
            if stands_out or _filled(row[: first + 1]):
                yield number


def _headings(sheet: Sheet, body: Sequence[Line], lone: Collection[int]) -> set[int]:
    """Rows of one cell that stand out from those below them. Any other is a bare item."""
    spacing = min((lower[0] - upper[0] for upper, lower in pairwise(body)), default=1)
    headings, leading = set[int](), set[int]()
    for at, (number, row) in enumerate(body):
        if number in lone and Covered in map(type, row):
            headings.add(number)
        if number not in lone or at + 1 == len(body):
            continue
        below, next_row = body[at + 1]
        text, next_text = ("".join(_filled(each)[:1]) for each in (row, next_row))
        if below not in lone:
            leading.add(number)
        if (
            (at and number - body[at - 1][0] > spacing)
            or (number in sheet.prominent_rows and below not in sheet.prominent_rows)
            or (text.isupper() and next_text != next_text.upper())
            or text.endswith(":")
        ):
            headings.add(number)
    has_sections = len(leading) > 1 and body[0][0] in leading - headings
    return headings | leading if has_sections else headings


def _listed(rows: Collection[int]) -> str:
    more = f" and {len(rows) - 5:,} more" if len(rows) > 5 else ""
    return f"row{'s' * (len(rows) > 1)} {', '.join(map(str, sorted(rows)[:5]))}{more}"


def _values(cells: Sequence[Any], language: Language) -> tuple[Sequence[Any], list[str]]:
    """A column's cells as they are meant, and what is wrong with those that have no value."""
    if Covered in map(type, cells):
        cells = [cell.value if isinstance(cell, Covered) else cell for cell in cells]
    odd = sorted(cell for cell in set(cells) if isinstance(cell, str) and cell[:1] in "'=#")
    errors = [cell for cell in odd if cell.strip().casefold() in language.tables.cells.errors]
    faults = [f"errors such as {each}, which count as empty; mend them" for each in errors[:1]]
    if NO_RESULT in odd:
        faults.append(
            "formulas with no stored result, which count as empty; "
            "open the workbook in a spreadsheet program, recalculate it and save it"
        )
    meant: dict[Any, Any] = dict.fromkeys([*errors, NO_RESULT])
    meant |= {cell: found[1] or found[2] for cell in odd if (found := _GUARDED.fullmatch(cell))}
    return [meant.get(cell, cell) for cell in cells] if any(odd) else cells, faults
