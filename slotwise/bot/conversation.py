"""A conversation held in memory: the simplest driver of the turn."""

import asyncio
import secrets
import threading
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, Protocol

from slotwise.bot.reply import Reply, reply_of
from slotwise.dialog.events import CallFinished, CallRequested, Event, ReminderFired
from slotwise.dialog.state import State

if TYPE_CHECKING:
    from slotwise.bot.bot import Bot


class Actions(Protocol):
    def perform(
        self,
        call: CallRequested,
        state: State,
        conversation_id: str,
        history: Callable[[], Sequence[Event]],
    ) -> CallFinished: ...


class Conversation:
    """Made by `Bot.conversation`. Its turns never interleave, whichever threads call it."""

    def __init__(
        self, bot: "Bot", clock: Callable[[], datetime], actions: Actions, seed: int
    ) -> None:
        self.id = secrets.token_hex(8)
        self.state = State()
        self.events: list[Event] = []
        self._bot, self._clock, self._actions, self._seed = bot, clock, actions, seed
        self._lock = threading.Lock()

    def say(
        self, message: str | Sequence[tuple[str, float]], metadata: Mapping[str, Any] | None = None
    ) -> Reply:
        """Send text, or a speech recogniser's guesses with their probabilities."""
        with self._lock:
            return self._take_turn(self._bot.hear(message, self._clock(), self._seed, metadata))

    async def say_async(
        self, message: str | Sequence[tuple[str, float]], metadata: Mapping[str, Any] | None = None
    ) -> Reply:
        return await asyncio.to_thread(self.say, message, metadata)

    def remind(self) -> list[Reply]:
        """Fire the reminders that have fallen due."""
        with self._lock:
            now = self._bot.local_time(self._clock())
            due = sorted(
                (each for each in self.state.reminders if each.due <= now), key=lambda r: r.due
            )
            return [
                self._take_turn(ReminderFired(each, now))
                for each in due
                if each in self.state.reminders
            ]

    def _take_turn(self, opening: Event) -> Reply:
        if self.state.pending:  # the last turn was interrupted in mid-call
            self._run(CallFinished(self.state.pending, "unknown"))
            return reply_of(self._bot.schema, self.state)
        self._run(opening)
        while call := self.state.pending:
            self._run(self._actions.perform(call, self.state, self.id, lambda: self.events))
        return reply_of(self._bot.schema, self.state)

    def _run(self, event: Event) -> None:
        step = self._bot.bus.run(self.state, event)
        self.state = step.state
        self.events += step.events
