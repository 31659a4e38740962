"""Puts a call to rasa-sdk in its own terms, and turns its answer into a `CallFinished`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any, Protocol
from uuid import uuid4

from pydantic import BaseModel, ConfigDict
from pydantic_core import to_json

from slotwise.actions.runner import History
from slotwise.dialog.events import CallFinished, CallRequested, Reminder
from slotwise.dialog.messages import Button, Message
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.errors import CallError
from slotwise.rasa.sdk.domain import REQUESTED_SLOT, domain_of
from slotwise.rasa.sdk.tracker import LISTEN, Json, tracker_of

_PROTOCOL_VERSION = "3.21.0"  # a server of another version only warns


class ActionServer(Protocol):
    names: frozenset[str] | None

    def call(self, request: bytes) -> bytes: ...


class SdkActions:
    def __init__(self, schema: Schema, server: ActionServer) -> None:
        self._schema, self._server, self._domain = schema, server, domain_of(schema)
        self.names = server.names

    def prepare(
        self, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> Callable[[], CallFinished]:
        tracker = tracker_of(self._schema, call, state, conversation_id, history())
        request = to_json(
            {
                "next_action": call.action,
                "sender_id": tracker["sender_id"],
                "tracker": tracker,
                "domain": self._domain,
                "version": _PROTOCOL_VERSION,
            }
        )
        return lambda: read_answer(self._server.call(request), call, self._schema, state)


class _Response(BaseModel):
    """Any other field is an argument for the named response."""

    model_config = ConfigDict(extra="allow")

    text: Any = None
    buttons: list[Json] | None = None
    image: str | None = None
    custom: Any = None
    response: str | None = None
    template: str | None = None
    attachment: Any = None
    elements: Any = None


class _Answer(BaseModel):
    events: list[Json] = []
    responses: list[_Response] = []


def read_answer(body: bytes, call: CallRequested, schema: Schema, state: State) -> CallFinished:
    try:
        answer = _Answer.model_validate_json(body)
        finished = CallFinished(call, "ok", messages=tuple(map(_message, answer.responses)))
        for event in answer.events:
            finished = _apply(event, finished, schema, state)
    except (ValueError, KeyError, TypeError) as error:
        raise CallError("unknown", "its answer cannot be read", str(error)) from error
    return finished


def _message(response: _Response) -> Message:
    buttons, extras = buttons_and_extras(vars(response))
    return Message(
        text="" if response.text is None else str(response.text),
        buttons=tuple(
            Button(str(each["title"]), str(each["payload"]), each.get("extras", {}))
            for each in buttons
        ),
        image=response.image,
        custom=response.custom or None,
        response=response.response or response.template,
        arguments=response.model_extra or {},
        extras=extras,
    )


def _apply(event: Json, so_far: CallFinished, schema: Schema, state: State) -> CallFinished:
    match event:
        case {"event": "slot", "name": name, "value": str() | None as slot} if (
            name == REQUESTED_SLOT
        ):
            return replace(so_far, ask=slot, complete=slot is None)
        case {"event": "slot", "name": str(name)}:
            return replace(so_far, slots={**so_far.slots, name: event.get("value")})
        case {"event": "restart"} | {"event": "followup", "name": "action_restart"}:
            return replace(so_far, restart=True, slots={}, start=None, follow_up=None)
        case {"event": "reset_slots"}:
            return replace(so_far, reset_slots=True, slots={})
        case {"event": "active_loop", "name": None}:
            return replace(so_far, stop_form=True, start=None)
        case {"event": "active_loop" | "followup", "name": str(name)} if name in (
            *schema.searches,
            *schema.forms,
        ):
            return replace(so_far, start=name)
        case {"event": "followup", "name": str(name)} if name in schema.responses:
            return replace(so_far, messages=(*so_far.messages, Message(response=name)))
        case {"event": "followup", "name": str(name)}:
            return replace(so_far, follow_up=None if name == LISTEN else name)
        case {"event": "session_started"} | {"event": "action", "name": "action_listen"}:
            return so_far
        case {"event": "reminder", "intent": str()}:
            return _schedule(event, so_far, state)
        case {"event": "cancel_reminder"}:
            return _cancel(event, so_far, state)
    return replace(so_far, unsupported=(*so_far.unsupported, str(event.get("event"))))


def _schedule(event: Json, so_far: CallFinished, state: State) -> CallFinished:
    reminder = Reminder(
        name=str(event.get("name") or uuid4().hex),
        # Actions write `datetime.now()`, so a time with no zone is in the machine's.
        due=datetime.fromisoformat(event["date_time"]).astimezone(state.clock.tzinfo),
        starts=event["intent"],
        values=_entities(event),
        cancel_on_message=bool(event.get("kill_on_user_msg", True)),
    )
    others = (each for each in so_far.reminders if each.name != reminder.name)
    return replace(so_far, reminders=(*others, reminder))


def _cancel(event: Json, so_far: CallFinished, state: State) -> CallFinished:
    def is_meant(reminder: Reminder) -> bool:
        return (
            event.get("name") in (None, reminder.name)
            and event.get("intent") in (None, reminder.starts)
            and _entities(event) in ({}, reminder.values)
        )

    cancelled = (*so_far.cancelled_reminders, *(r.name for r in state.reminders if is_meant(r)))
    return replace(
        so_far,
        reminders=tuple(each for each in so_far.reminders if not is_meant(each)),
        cancelled_reminders=tuple(dict.fromkeys(cancelled)),
    )


def _entities(event: Json) -> Json:
    entities = event.get("entities") or {}
    if isinstance(entities, dict):
        return entities
    return {entity["entity"]: entity["value"] for entity in entities}


def buttons_and_extras(message: Mapping[str, Any]) -> tuple[list[Json], Json]:
    """The buttons that any client can press, and what only some channels can show."""
    buttons, links = [], []
    for button in message.get("buttons") or ():
        others = {key: each for key, each in button.items() if key not in ("title", "payload")}
        if "title" in button and "payload" in button:
            own = {"title": button["title"], "payload": button["payload"]}
            buttons.append(own | ({"extras": others} if others else {}))
        else:
            links.append(button)
    extras = {key: message.get(key) for key in ("attachment", "elements")} | {"buttons": links}
    return buttons, {key: each for key, each in extras.items() if each}
