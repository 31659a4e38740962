"""A sentence that is yet to be filled in."""

from dataclasses import dataclass, field
from typing import Any

from slotwise.dialog.constraints import Cell
from slotwise.dialog.messages import Button
from slotwise.dialog.schema import Slot

Fact = tuple[Slot, Cell]


@dataclass(frozen=True)
class Line:
    name: str  # of a reply, or of the builder's response that replaces it
    values: dict[str, Any] = field(default_factory=dict)
    buttons: tuple[Button, ...] = ()
    facts: tuple[Fact, ...] = ()  # the cells behind its `details`, or behind an answer


def line(name: str, /, **values: Any) -> Line:
    return Line(name, values)
