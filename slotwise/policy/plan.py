"""A decision in the making."""

from collections.abc import Mapping
from typing import Any

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.events import Event
from slotwise.dialog.fold import fold
from slotwise.dialog.rows import Lookup
from slotwise.dialog.schema import Form, Schema
from slotwise.dialog.state import QUESTIONS, State


class Plan:
    """The acts and events chosen so far. `state` already includes the events."""

    def __init__(self, schema: Schema, state: State, lookups: Mapping[str, Lookup]) -> None:
        self.schema, self.state, self.lookups = schema, state, lookups
        self.acts: list[BotAct] = []
        self.events: list[Event] = []

    @property
    def form(self) -> Form | None:
        """The active task, if it is a form."""
        return self.schema.forms.get(self.state.active or "")

    @property
    def asks(self) -> bool:
        return self.says(*QUESTIONS)

    def says(self, *types: Say) -> bool:
        return any(act.type in types for act in self.acts)

    def asked(self, task: str, *types: Say) -> BotAct | None:
        """The bot's last question, if it was about this task and of one of these types."""
        question = self.state.question
        return question if question and question.task == task and question.type in types else None

    def say(self, type: Say, task: str | None = None, slot: str | None = None, **more: Any) -> None:
        self.acts.append(BotAct(type, task, slot, **more))

    def publish(self, event: Event) -> None:
        self.events.append(event)
        self.state = fold(self.state, event)
