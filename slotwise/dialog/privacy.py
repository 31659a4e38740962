"""Who the user is, and what they have given to prove that a row is theirs."""

from collections.abc import Mapping
from typing import Any

from slotwise.dialog.state import State
from slotwise.values import Cell

IDENTITY = "identity"  # the key of a message's metadata that has the server's verified claims
MARKS = " #-()"  # people write a number or a code with these or without them


def claims_of(state: State) -> Mapping[str, Any]:
    """What is verified of the user who sent the latest message."""
    claims = state.message.metadata.get(IDENTITY) if state.message else None
    return claims if isinstance(claims, Mapping) else {}


def signed_in(state: State) -> str | None:
    """The `sub` of the user who sent the latest message."""
    subject = claims_of(state).get("sub")
    return None if subject in (None, "") else str(subject)


def plain(value: Cell) -> str:
    """A proof as it is compared. In an email address, every mark counts."""
    text = str(value).strip().lower()
    return text if "@" in text else text.translate(dict.fromkeys(map(ord, MARKS)))
