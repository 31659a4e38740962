"""Reads the rows of a CSV file, whatever its separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from slotwise.errors import SlotwiseError
from slotwise.language import Language
from slotwise.tables.grid import Grid, within_limit
from slotwise.tables.sheets import Sheet, grid_of_sheet

SAMPLE = 50_000  # characters


def read_delimited(name: str, text: str, language: Language) -> Grid:
    delimiter, width = shape_of(text[:SAMPLE])
    lines = [*enumerate(within_limit(name, _rows(name, text, delimiter, width)), 1)]
    unseparated = {number for number, row in lines if len(row) == 1}
    grid = grid_of_sheet(Sheet(name, lines, prominent_rows=unseparated), language)
    grid.semicolons = delimiter == ";"
    return grid


def shape_of(sample: str) -> tuple[str, int]:
    """The delimiter that cuts most rows to one width, and the width. Titles mislead csv.Sniffer."""

    def regularity(delimiter: str) -> tuple[int, int]:
        rows = csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True)
        widths = Counter(len(row) for row in islice(rows, 100) if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    delimiter = max("\t;,|", key=regularity)
    return delimiter, regularity(delimiter)[1]


def _rows(name: str, text: str, delimiter: str, width: int) -> Iterator[list[str]]:
    # The added line comes out as an empty row, unless an open quote swallows it.
    lines = io.StringIO(f"{text}\n\n").readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    is_spaced = not re.search(rf"[{delimiter}]\S", text[:SAMPLE])
    start = 0
    try:
        for row in reader:
            end = reader.line_num
            if end > start + 1 and (
                end == len(lines) or _are_rows(lines[start:end], delimiter, width, is_spaced)
            ):
                raise SlotwiseError(
                    f'{name}, line {start + 1} opens a quote (") that runs on into the rows below; '
                    'close it or remove it, and write a quote that is part of a cell as "24"" wide"'
                )
            start = end
            yield row
    except csv.Error:
        raise SlotwiseError(
            f"{name}, line {start + 1} starts a cell of over {csv.field_size_limit():,} "
            "characters; close its quote, or shorten it"
        ) from None


def _are_rows(lines: Sequence[str], delimiter: str, width: int, is_spaced: bool) -> bool:
    """Whether lines that quotes hold together are several rows, and no cell of several lines.

    They are if the closing quote ends no cell, or if they are cut as rows are. In prose, a space
    follows each comma.
    """
    record = re.sub(rf'" +(?=[{delimiter}\n])', '"', "".join(lines))
    try:
        next(csv.reader([record], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    cut = re.compile(f"[{delimiter}]" if is_spaced else f"[{delimiter}](?! )")
    filled = [line.strip("\n") for line in lines if line.strip()]
    full = [line for line in filled if len(cut.findall(line)) >= width - 1]
    return sum(bool(cut.search(line[:-1])) for line in full) > max(1, len(filled) / 2)
