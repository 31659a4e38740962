"""A decision in the making."""

from collections.abc import Mapping, Sequence
from typing import Any

from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.constraints import Value, exactly
from slotwise.dialog.events import Event
from slotwise.dialog.fold import fold
from slotwise.dialog.rows import Lookup
from slotwise.dialog.schema import Form, Schema
from slotwise.dialog.state import QUESTIONS, State
from slotwise.policy.choices import Chooser

CHOICES_SHOWN = 8


class Plan:
    """The acts and events chosen so far. `state` already includes the events."""

    def __init__(
        self, schema: Schema, state: State, lookups: Mapping[str, Lookup], choose: Chooser
    ) -> None:
        self.schema, self.state, self.lookups, self.choose = schema, state, lookups, choose
        self.acts: list[BotAct] = []
        self.events: list[Event] = []

    @property
    def form(self) -> Form | None:
        """The active task, if it is a form."""
        return self.schema.forms.get(self.state.active or "")

    @property
    def asks(self) -> bool:
        return self.says(*QUESTIONS)

    @property
    def is_silent(self) -> bool:
        """Taking a row is an act with no words."""
        return all(act.type is Say.TAKE for act in self.acts)

    def says(self, *types: Say) -> bool:
        return any(act.type in types for act in self.acts)

    def asked(self, task: str | None, *types: Say) -> BotAct | None:
        """The bot's last question, if it was about this task and of one of these types."""
        question = self.state.question
        return question if question and question.task == task and question.type in types else None

    def say(self, type: Say, task: str | None = None, slot: str | None = None, **more: Any) -> None:
        self.acts.append(BotAct(type, task, slot, **more))

    def put_choices(
        self,
        type: Say,
        task: str,
        slot: str,
        values: Sequence[Value],
        most: int = CHOICES_SHOWN,
        name: str | None = None,
    ) -> None:
        """Say an act that names some of a slot's values, for the user to pick by position."""
        shown = tuple(values[:most])
        source = self.schema.searches.get(self.schema.tasks[task].slots[slot].source or "")
        options = tuple(
            UserAct(User.CHOOSE, source.name, source.label.name, exactly(value))
            if source
            else UserAct(User.INFORM, task, slot, exactly(value))
            for value in shown
        )
        self.say(type, task, slot, values=shown, count=len(values), options=options, name=name)

    def publish(self, event: Event) -> None:
        self.events.append(event)
        self.state = fold(self.state, event)
