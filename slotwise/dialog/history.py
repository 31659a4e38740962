"""A conversation's events and snapshots as versioned JSON, and their replay."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, Field

from slotwise.dialog.events import Event, Resolved, Understood
from slotwise.dialog.fold import fold
from slotwise.dialog.references import settle_choices
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError

FORMAT = 2


class _Versioned(BaseModel):
    format: int


class _Events(_Versioned):
    events: list[Annotated[Event, Field(discriminator="kind")]]


class _Snapshot(_Versioned):
    state: State


def replay(history: Iterable[Event], state: State | None = None) -> State:
    state = state or State()
    for event in history:
        state = fold(state, event)
        if isinstance(event, Understood):
            # Format 1 has no `Resolved`. In a later one, the stored event overrides this.
            state = fold(state, Resolved(*settle_choices(state)))
    return state


def dump_events(events: Iterable[Event]) -> str:
    return _Events.model_construct(format=FORMAT, events=list(events)).model_dump_json()


def load_events(text: str) -> list[Event]:
    _check_format(text)
    return _Events.model_validate_json(text).events


def dump_state(state: State) -> str:
    snapshot = _Snapshot.model_construct(format=FORMAT, state=state)
    return snapshot.model_dump_json()


def load_state(text: str) -> State:
    _check_format(text)
    return _Snapshot.model_validate_json(text).state


def _check_format(text: str) -> None:
    found = _Versioned.model_validate_json(text).format
    if found > FORMAT:
        raise SlotwiseError(
            f"this conversation is in format {found}, and this Slotwise reads up to {FORMAT}: "
            "upgrade Slotwise"
        )
