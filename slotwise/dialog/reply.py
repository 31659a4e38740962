"""What a turn gives back to whoever is talking to the bot."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.events import BotSaid
from slotwise.dialog.forms import filled, form_constraints
from slotwise.dialog.messages import Message
from slotwise.dialog.rows import Booking, Row, lines_json
from slotwise.dialog.schema import Schema, Search
from slotwise.dialog.state import State
from slotwise.values import Cell

_LISTING = (Say.LIST, Say.NEAR_MISS, Say.COMPARE, Say.WINNER)


@dataclass(frozen=True)
class Reply:
    """Every field is plain JSON data. `docs/python.md` describes them."""

    text: str
    acts: list[dict[str, Any]]
    requested: list[str]
    state: dict[str, dict[str, Any]]
    slots: dict[str, Any]
    sort: dict[str, Any] | None
    matches: int | None
    offer: dict[str, Any] | None
    rows: list[dict[str, Any]]
    buttons: list[dict[str, str]]
    images: list[str]
    custom: list[Any]
    messages: list[dict[str, Any]]
    handoff: bool
    sources: list[dict[str, str | None]] = field(default_factory=list)
    language: str = "en"

    def as_json(self) -> dict[str, Any]:
        return dict(vars(self))

    def __str__(self) -> str:
        return self.text


def reply_of(schema: Schema, state: State) -> Reply:
    """The reply of the turn that ended in `state`. It has no text if no stage worded it."""
    said = state.said or BotSaid("")
    topic = state.topic(schema)
    search = state.task(topic.name if topic else "")
    sort = search.sort
    listed = {
        (act.task, row.key): row
        for act in state.decided
        if act.type in _LISTING
        for row in act.rows
    }
    return Reply(
        text=said.text,
        acts=acts_json(state.decided),
        requested=state.requested,
        state=goals_of(schema, state),
        slots=dict(state.progress.slots),
        sort={"slot": sort.slot, "descending": sort.descending} if sort else None,
        matches=state.counts.get(topic.name) if topic else None,
        offer=_offer_json(topic, search.offer) if topic and search.offer else None,
        rows=[_cells_json(row.cells) for row in listed.values()],
        buttons=[button.as_json() for button in said.buttons],
        images=list(said.images),
        custom=list(said.custom),
        messages=[_message_json(each) for each in said.messages],
        handoff=any(act.type is Say.HAND_OFF for act in state.decided),
        sources=[act.quote.source for act in state.decided if act.quote],
        language=schema.language.code,
    )


def goals_of(schema: Schema, state: State) -> dict[str, dict[str, Any]]:
    """Each said slot's likeliest constraint, by task. A form's list is a plain list."""
    shared, goals = state.progress.slots, {}
    for form in (each for each in schema.forms.values() if each.is_scripted):
        if form.name in state.stack:
            goals[form.name] = {slot: shared[slot] for slot in form.slots if slot in shared}
    for name, task in state.progress.tasks.items():
        held = (
            form_constraints(schema.forms[name], state) if task.basket.lines else task.constraints
        )
        goal = {slot: constraint.as_json() for slot, constraint in held.items()}
        if name in schema.forms:
            for slot, cell in filled(schema.forms[name], state).items():
                if slot in goal and isinstance(cell, tuple):
                    goal[slot] = list(cell)
        if goal:
            goals[name] = goal
    return goals


def acts_json(acts: Iterable[BotAct]) -> list[dict[str, Any]]:
    return [_act_json(act) for act in acts]


def _act_json(act: BotAct) -> dict[str, Any]:
    fields = {
        "act": act.type.value,
        "task": act.task,
        "slot": act.slot,
        "name": act.name
        or act.purpose
        or act.reason
        or act.manner
        or (act.message and act.message.response),
        "value": act.constraint and act.constraint.as_json(),
        "values": _cells_json(act.filled) or None,
        "booking": act.booking and _booking_json(act.booking),
        **lines_json(act.lines),
    }
    return {name: value for name, value in fields.items() if value is not None}


def _booking_json(booking: Booking) -> dict[str, Any]:
    values = _cells_json(booking.values)
    return {"reference": booking.reference, "values": values, "cancelled": booking.is_cancelled}


def _message_json(message: Message) -> dict[str, Any]:
    buttons = [button.as_json() for button in message.buttons]
    fields = {
        "text": message.text,
        "buttons": buttons,
        "image": message.image,
        "custom": message.custom or dict(message.extras),
        "extras": dict(message.extras),
    }
    return {name: value for name, value in fields.items() if value}


def _offer_json(search: Search, row: Row) -> dict[str, Any]:
    """The row may have been offered when the bot still showed other columns."""
    return _cells_json({name: row.cells.get(name) for name in search.columns})


def _cells_json(cells: Mapping[str, Cell]) -> dict[str, Any]:
    return {name: list(cell) if isinstance(cell, tuple) else cell for name, cell in cells.items()}
