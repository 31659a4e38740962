"""What a user can be sent."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Button:
    title: str
    payload: str  # sent as the user's next message when the button is pressed
    extras: Mapping[str, Any] = field(default_factory=dict, hash=False)  # such as a `url`

    def as_json(self) -> dict[str, Any]:
        return {"title": self.title, "payload": self.payload, **self.extras}


@dataclass(frozen=True, slots=True)
class Message:
    """Content from the builder or an action, which may name a response to be filled in."""

    text: str = ""
    buttons: tuple[Button, ...] = ()
    image: str | None = None
    custom: Any = None
    response: str | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    extras: Mapping[str, Any] = field(default_factory=dict)  # what only some channels can show
