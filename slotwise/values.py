"""The values that a cell or a slot can hold, and their types. Tables and dialogs share them."""

from enum import StrEnum

# Dates and times are ISO 8601 strings, which order as the things they stand for.
Value = bool | int | float | str
Cell = Value | tuple[str, ...] | None

TODAY = "today"  # as the bound of a date


def items_of(cell: Cell) -> tuple[Value, ...]:
    """The values in a cell: none if it is empty, several if it is a list."""
    if cell is None:
        return ()
    return cell if isinstance(cell, tuple) else (cell,)


class SlotType(StrEnum):
    CATEGORY = "category"
    LIST = "list"
    BOOLEAN = "boolean"
    INTEGER = "integer"
    NUMBER = "number"
    DATE = "date"
    TIME = "time"
    EMAIL = "email"
    PHONE = "phone"
    PATTERN = "pattern"
    NAME = "name"
    TEXT = "text"
    ROW = "row"  # a search's label, or a form's slot that takes a row `from` a search


NUMERIC = (SlotType.INTEGER, SlotType.NUMBER)

ORDERED = (*NUMERIC, SlotType.DATE, SlotType.TIME)

ENUMERATED = (SlotType.CATEGORY, SlotType.LIST)
