"""Tells a sheet's totals from its items. "Total" may be a brand, so sums count as well as words."""

import math
import re
from collections.abc import Container, Iterator, Sequence
from itertools import product
from typing import Any

from slotwise.language import Language
from slotwise.tables.quantities import DecimalMark, parse_quantity

NO_RESULT = "=\0"  # stands for a formula whose result the workbook does not hold
_NESTED = 20  # sections, that a subtotal may span
_MARKS: tuple[DecimalMark, ...] = (".", ",")

Line = tuple[int, Sequence[Any]]  # a row of a sheet, after its number


def is_total_word(text: str, language: Language) -> bool:
    return text.strip(" :").casefold() in language.tables.cells.total


def totals_in(
    body: Sequence[Line], lone: Container[int], width: int, language: Language
) -> Iterator[int]:
    """The numbers of their rows. `lone` rows have one cell, and may each open a section."""
    words = "|".join(map(re.escape, sorted(language.tables.cells.total)))
    mention, sums = re.compile(rf"\b({words})\b"), _RunningSums(language)
    # The first column of words is where an item has its name.
    firsts = [_first_words(row, language) for _, row in body[:20]]
    named = max((at for at in firsts if at is not None), key=firsts.count, default=None)
    last = max((number for number, _ in body if number not in lone), default=0)
    for number, row in body:
        text = " ".join([cell for cell in row if type(cell) is str]).casefold()
        is_unnamed = named is not None and (named >= len(row) or row[named] in (None, ""))
        is_suspect = is_unnamed or mention.search(text)
        if is_suspect and _is_total(row, mention, sums, width, number >= last):
            yield number
            sums.starts.append(len(sums.rows))
        elif number in lone:
            sums.starts.append(len(sums.rows))
        else:
            sums.rows.append(row)


def _is_total(
    row: Sequence[Any], mention: re.Pattern[str], sums: "_RunningSums", width: int, is_last: bool
) -> bool:
    language = sums.language
    cells = {at: cell for at, cell in enumerate(row) if _is_written(cell, language)}
    words = {at: cell for at, cell in cells.items() if _is_words(cell, language)}
    amounts = {at: cell for at, cell in cells.items() if at not in words}
    labels = {at: cell for at, cell in words.items() if mention.search(cell.casefold())}
    if not labels:
        if words or not any(sums.adds_up(at, cell) for at, cell in amounts.items()):
            return False
        return all(sums.adds_up(at, cell, or_mean=True) for at, cell in amounts.items())
    (at, label), has_gaps = min(labels.items()), len(cells) < width
    is_plain, is_alone = is_total_word(label, language), len(words) == 1
    if is_plain and has_gaps and (is_alone or is_last) and at == min(cells):
        return True
    # "North Total" may add up one row, if that is of the north.
    above = sums.rows[-1][at : at + 1] if sums.rows else ()
    is_sure = has_gaps and (is_plain or any(cell and f"{cell} " in f"{label} " for cell in above))
    return (is_plain or is_alone) and any(
        sums.adds_up(at, cell, fewest=1 if is_sure else 2) for at, cell in amounts.items()
    )


def _is_written(cell: Any, language: Language) -> bool:
    if isinstance(cell, str):
        return bool(text := cell.strip().casefold()) and text not in language.tables.cells.blank
    return type(cell) in (int, float)


def _is_words(cell: Any, language: Language) -> bool:
    is_text = isinstance(cell, str) and cell.strip() and cell != NO_RESULT
    return bool(is_text) and not parse_quantity(cell.strip(), language)


def _first_words(row: Sequence[Any], language: Language) -> int | None:
    return next((at for at, cell in enumerate(row) if _is_words(cell, language)), None)


class _RunningSums:
    """Of the items so far. A column is added up only once some row may be its total."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.rows: list[Sequence[Any]] = []
        self.starts = [0]  # of sections, in `rows`
        self._sums: dict[tuple[int, DecimalMark], list[float]] = {}

    def adds_up(self, column: int, cell: Any, fewest: int = 2, *, or_mean: bool = False) -> bool:
        """Whether it is the sum of some last sections. `or_mean` allows their count as well."""
        for mark, start in product(_MARKS, {0, *self.starts[-_NESTED:]}):
            if (count := len(self.rows) - start) >= fewest:
                sums, amount = self._up_to_date(column, mark), self._amount(cell, mark)
                total = sums[-1] - sums[start]
                results = (total, total / count, count) if or_mean else (total,)
                is_met = any(math.isclose(amount, each, abs_tol=0.011) for each in results)
                if cell == NO_RESULT or (is_met and (amount or or_mean)):
                    return True
        return False

    def _up_to_date(self, column: int, mark: DecimalMark) -> list[float]:
        sums = self._sums.setdefault((column, mark), [0.0])
        for row in self.rows[len(sums) - 1 :]:
            sums.append(sums[-1] + self._amount(row[column] if column < len(row) else None, mark))
        return sums

    def _amount(self, cell: Any, mark: DecimalMark) -> float:
        is_written = type(cell) in (str, int, float)
        quantity = parse_quantity(str(cell).strip(), self.language) if is_written else None
        return (quantity and quantity.value(mark if isinstance(cell, str) else ".")) or 0
