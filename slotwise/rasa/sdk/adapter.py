"""Puts a call to rasa-sdk in its own terms, whether it runs in this process or behind a webhook."""

from collections.abc import Callable
from typing import Protocol

from pydantic_core import to_json

from slotwise.actions.runner import History
from slotwise.dialog.events import CallFinished, CallRequested
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.rasa.sdk.answer import read_answer
from slotwise.rasa.sdk.domain import domain_of
from slotwise.rasa.sdk.tracker import tracker_of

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
