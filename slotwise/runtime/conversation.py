"""A conversation held in memory: the simplest driver of the turn."""

import asyncio
import secrets
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, Protocol

from slotwise.dialog.acts import UserAct
from slotwise.dialog.events import (
    BotSaid,
    CallFinished,
    CallRequested,
    Event,
    ReminderFired,
    Understood,
    UserSaid,
)
from slotwise.dialog.history import replay
from slotwise.dialog.reply import Reply, reply_of
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError

if TYPE_CHECKING:
    from slotwise.runtime.bot import Bot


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
        self,
        bot: "Bot",
        clock: Callable[[], datetime],
        actions: Actions,
        seed: int,
        events: Iterable[Event],
    ) -> None:
        self.schema = bot.schema
        self.id = secrets.token_hex(8)
        self.events = list(events)
        self.state = replay(self.events)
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

    def mean(self, *acts: UserAct) -> Reply:
        """Send acts, past understanding."""
        with self._lock:
            return self._take_turn(Understood(acts, stated=True))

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
        # After a turn that broke off in mid-call, the user must hear that before a yes can count.
        broken_off, earlier = self.state.pending, len(self.events)
        if broken_off:
            self._run(CallFinished(broken_off, "unknown"))
        else:
            self._run(opening, self._expiry(opening))
        while call := self.state.pending:
            self._run(self._actions.perform(call, self.state, self.id, lambda: self.events))
        if not any(isinstance(event, BotSaid) for event in self.events[earlier:]):
            raise SlotwiseError(
                "the turn ended with no reply: each of the nlu, dst, policy and nlg stages must "
                "publish its event every time"
            )
        return reply_of(self._bot.schema, self.state)

    def _expiry(self, opening: Event) -> list[Event]:
        """Idle time is told by the events' clocks, so it counts across a resumption too."""
        timed = (UserSaid, ReminderFired)
        last = next((each for each in reversed(self.events) if isinstance(each, timed)), None)
        if not (last and isinstance(opening, timed)):
            return []
        expiry = self._bot.expiry(opening.clock.timestamp() - last.clock.timestamp())
        return [expiry] if expiry else []

    def _run(self, event: Event, before: Sequence[Event] = ()) -> None:
        step = self._bot.step(replay(before, self.state), event)
        self.state = step.state
        self.events += [*before, *step.events]
