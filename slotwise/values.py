"""The values that a cell or a slot can hold, and their types. Tables and dialogs share them."""

from enum import StrEnum
from typing import NamedTuple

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


class Shape(NamedTuple):
    """How the values of a type are written, where a regular expression can tell."""

    regex: str  # matches a whole value, and also finds one in a longer text
    is_personal: bool = False  # users give their own, so it is remembered between forms
    extent: str = r"\S*\w"  # the stretch around a value that the tagger has learned to see marked
    valid: str | None = None  # what a slot accepts, if that is more than `regex` should look for


# To add a type, see "Adding a slot type" in docs/architecture.md.
SHAPED = {
    SlotType.EMAIL: Shape(
        r"[\w+-][^\s@()<>\[\],;:=\"“”]*@[\w-]+(?:\.[\w-]*\w)+",
        is_personal=True,
        valid=r"[^\s@()<>\[\],;:\"“”]+@[\w-]+(?:\.[\w-]*\w)+",  # "=" may also end a label
    ),
    SlotType.PHONE: Shape(
        r"(?<![\w+])(?<!\d[ .-])(?<!\d[ .)-]{2})(?:\+ ?)?(?:\((?=[\d ]{1,6}\)))?"
        r"\d(?:[ ().-]{0,3}\d){6,14}(?!\w|[ ().-]{1,3}\d+\b)",
        is_personal=True,
        extent=r"\+?\(?\d[\d ().-]*\d",
    ),
}

PERSONAL = (SlotType.NAME, *(kind for kind, shape in SHAPED.items() if shape.is_personal))
