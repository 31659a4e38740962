"""Names for rows that no one column names, such as "Dr Lee, Thursday 2 May 2030, 09:00"."""

from collections.abc import Container, Iterable, Mapping, Sequence
from datetime import date
from itertools import count

from slotwise.language import Language
from slotwise.language.tables import TableWords
from slotwise.tables.table import Column
from slotwise.values import Cell, SlotType, items_of

MOST_PARTS = 4

_MOMENTS = (SlotType.DATE, SlotType.TIME)
_KINDS = (SlotType.CATEGORY, SlotType.NAME, SlotType.TEXT, SlotType.INTEGER)


def label_parts(columns: Mapping[str, Column], words: TableWords) -> list[str]:
    """A few columns that between them tell rows apart: who or what, and then when.

    Of those that would do, the earliest are taken, so that a joined label comes before its details.
    """
    usable = [
        column
        for column in columns.values()
        if column.values and not words.ends_with(column.name, "id", "prose", "contact", "money")
    ]
    moments = [next((each for each in usable if each.type is kind), None) for kind in _MOMENTS]
    when = [each for each in moments if each]
    what: list[Column] = []
    for column in sorted((e for e in usable if e.type in _KINDS), key=_is_number):
        is_needed = _variety([*what, column, *when]) > _variety([*what, *when])
        if len(what + when) < MOST_PARTS and (is_needed or not (what or _is_number(column))):
            what.append(column)
    return [each.name for each in what + when]


def label_name(taken: Container[str], words: TableWords) -> str:
    """What to call the column of made labels."""
    usual = words.columns["label"]
    names = (f"{name} {number}" if number > 1 else name for number in count(1) for name in usual)
    return next(name for name in names if name not in taken)


def label_column(name: str, parts: Sequence[Column], language: Language) -> Column:
    rows = zip(*(part.cells(slice(None)) for part in parts), strict=True)
    return Column.of(name, SlotType.NAME, (label_text(parts, row, language) for row in rows))


def label_text(parts: Iterable[Column], cells: Iterable[Cell], language: Language) -> str | None:
    texts = (
        language.dates.text(date.fromisoformat(str(value)), weekday=True)
        if part.type is SlotType.DATE
        else _described(part, value, language)
        for part, cell in zip(parts, cells, strict=True)
        for value in items_of(cell)
    )
    return ", ".join(texts) or None


def _described(part: Column, value: Cell, language: Language) -> str:
    """A bare 3 says nothing, where "room 3" does."""
    if isinstance(value, str):
        return value
    return f"{value} {part.unit}" if part.unit else f"{language.tables.words_of(part.name)} {value}"


def _is_number(column: Column) -> bool:
    return column.type is SlotType.INTEGER


def _variety(columns: Sequence[Column]) -> int:
    return len(set(zip(*(each.codes.tolist() for each in columns), strict=True))) or 1
