"""What a plain Python action is given, and what it may return."""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from datetime import date, time
from typing import Any

from pydantic_core import to_jsonable_python

from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search, Slot
from slotwise.values import SlotType


class Record(dict[str, Any]):
    """A table's row: its cells by column, and the `key` that tells it from every other."""

    def __init__(self, key: str, cells: Mapping[str, Any]) -> None:
        super().__init__(cells)
        self.key = key


@dataclass(frozen=True)
class ActionResult:
    """What an action returns when text is not enough."""

    text: str = ""
    _: KW_ONLY
    response: str | None = None  # from the bot file, said before `text`
    slots: Mapping[str, Any] = field(default_factory=dict)  # None empties a slot
    reference: str | None = None
    failed: bool = False


_PYTHON_TYPES: Mapping[SlotType, type] = {
    SlotType.LIST: list,
    SlotType.BOOLEAN: bool,
    SlotType.INTEGER: int,
    SlotType.NUMBER: float,
    SlotType.DATE: date,
    SlotType.TIME: time,
    SlotType.ROW: Record,
}


def python_type(slot: Slot) -> type:
    return _PYTHON_TYPES.get(slot.type, str)


def to_python(slot: Slot, value: Any) -> Any:
    if isinstance(value, tuple):
        return list(value)
    if not slot.holds(value):  # an empty cell, or a value that a validator chose
        return value
    match slot.type:
        case SlotType.DATE:
            return date.fromisoformat(value)
        case SlotType.TIME:
            return time.fromisoformat(re.sub("^24", "00", value))
        case SlotType.INTEGER:
            return int(value)
    return value


def record_of(search: Search, row: Row) -> Record:
    columns = search.columns.items()
    return Record(row.key, {name: to_python(each, row.cells.get(name)) for name, each in columns})


def to_stored(value: Any) -> Any:
    """As the state holds it. Raises `ValueError` for what JSON cannot."""
    if isinstance(value, time):
        return value.strftime("%H:%M:%S" if value.second else "%H:%M")
    return to_jsonable_python(value)
