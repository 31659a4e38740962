"""A sentence that is yet to be filled in."""

from dataclasses import dataclass, field
from typing import Any

from slotwise.dialog.messages import Button


@dataclass(frozen=True)
class Line:
    name: str  # of a reply, or of the builder's response that replaces it
    values: dict[str, Any] = field(default_factory=dict)
    buttons: tuple[Button, ...] = ()


def line(name: str, /, **values: Any) -> Line:
    return Line(name, values)
