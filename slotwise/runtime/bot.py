"""A loaded bot, and a conversation with it in memory: the simplest driver of the turn."""

import asyncio
import gc
import logging
import random
import secrets
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from slotwise.actions.runner import History
from slotwise.config.definition import Definition, load_definition
from slotwise.dialog.acts import UserAct
from slotwise.dialog.bus import Bus, Step
from slotwise.dialog.events import (
    BotSaid,
    CallFinished,
    CallRequested,
    Event,
    Hypothesis,
    ReminderFired,
    Restarted,
    Understood,
    UserSaid,
    hypotheses_of,
)
from slotwise.dialog.history import replay
from slotwise.dialog.reply import Reply, reply_of
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError
from slotwise.kb.stage import run_with_queries
from slotwise.llm.scope import LlmScope
from slotwise.neural.progress import ProgressBar, silent
from slotwise.nlu.language_follower import LanguageFollower
from slotwise.nlu.stage import UnderstandingStage
from slotwise.runtime.actions import attach_actions
from slotwise.runtime.document_refresh import DocumentRefresher
from slotwise.runtime.model import Model, current_model
from slotwise.runtime.pipeline import assemble_each, knowledge_base, take_documents, with_new_tables
from slotwise.runtime.table_refresh import TableRefresher
from slotwise.tables.table import Table

if TYPE_CHECKING:
    from slotwise.llm.second_opinion import OpinionRequest, SecondOpinions

logger = logging.getLogger(__name__)


class Actions(Protocol):
    def perform(
        self, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> CallFinished: ...


class Bot:
    """Keeps nothing about any conversation, so one instance serves them all, from any thread."""

    def __init__(
        self, definition: Definition, model: Model, progress: ProgressBar = silent
    ) -> None:
        self.definition, self.actions = attach_actions(definition)
        self.schema = self.definition.schema
        self.model, self.version = model, model.version
        languages = self.definition.by_language
        self.schemas = {code: each.schema for code, each in languages.items()}
        self._buses = assemble_each(self.definition, model.folder, progress)
        self._follower = self._new_follower()
        self._llm = self._open_llm()
        self.waits_for_files = True  # so that a turn sees a file that was saved just before it
        self.refresher = TableRefresher(self.definition, self._take_tables)
        self._documents = [
            DocumentRefresher(each, partial(take_documents, self._buses[code]))
            for code, each in languages.items()
        ]

    @property
    def bus(self) -> Bus:
        """That of its first language. Each language has its own."""
        return self._buses[self.schema.language.code]

    @bus.setter
    def bus(self, bus: Bus) -> None:
        self._buses = {**self._buses, self.schema.language.code: bus}

    def schema_for(self, state: State) -> Schema:
        """In the conversation's language."""
        return self.schemas.get(state.language, self.schema)

    @classmethod
    def load(cls, path: str | PathLike[str], *, progress: ProgressBar = silent) -> "Bot":
        """Open a bot's folder, and train it first if its model is missing or stale."""
        definition = load_definition(Path(path))
        for warning in definition.warnings:
            logger.warning(warning)
        if not (model := current_model(definition)):
            from slotwise.training.bot import train

            model = train(definition, progress)
        return cls(definition, model, progress)

    def conversation(
        self,
        *,
        clock: Callable[[], datetime] | None = None,
        actions: Actions | None = None,
        seed: int | None = None,
        events: Iterable[Event] = (),
        second_opinions: bool = True,
    ) -> "Conversation":
        """Begin a conversation, or go on with the one that had these events.

        The same clock, actions and seed give the same replies, unless the bot has an `llm`
        and takes its `second_opinions`.
        """
        if not actions:
            self.actions.deliver()
        return Conversation(
            self,
            clock or (lambda: datetime.now(UTC)),
            actions or self.actions,
            random.getrandbits(31) if seed is None else seed,
            events,
            second_opinions,
        )

    def step(self, state: State, event: Event, *, until: type[Event] | None = None) -> Step:
        """Run the bus up to a reply or a call, and read the tables that it needs on the way.

        That has no effect on the world, so a step may be taken again.
        """
        self.refresher.poll(waits=self.waits_for_files)
        for documents in self._documents:
            documents.poll(waits=self.waits_for_files)
        spoken = state
        if self._follower and isinstance(event, UserSaid):
            event = replace(event, language=self._follower.language_after(event, state))
            spoken = replace(state, language=event.language)
        code = self.schema_for(spoken).language.code
        bus = self._buses[code]
        run = partial(run_with_queries, until=until, ledger=self.actions.saver)
        step = run(bus, state, event)
        call = step.state.pending
        if not (call and call.purpose == "submit" and call.task):
            return step
        try:
            sources = self.schema.forms[call.task].sources
            self.refresher.renew({self.schema.searches[name].table for name in sources})
        except SlotwiseError as error:
            refusal = CallFinished(call, "failed", f"its row could not be read afresh: {error}")
            return step.then(run(bus, step.state, refusal))
        return step if bus is self._buses[code] else run(self._buses[code], state, event)

    def llm_scope(self, state: State) -> LlmScope:
        schema = self.schema_for(state)
        return LlmScope(schema, knowledge_base(self._buses[schema.language.code]))

    def opinion_request(self, before: State, step: Step) -> "OpinionRequest | None":
        """If there is one, the driver drops the step, and takes it again with the answer."""
        return self._llm.request(self.llm_scope(step.state), before, step) if self._llm else None

    def _open_llm(self) -> "SecondOpinions | None":
        file = self.definition.file
        if not (file.llm and file.llm.daily_calls):
            return None
        if not isinstance(self.bus.stages["nlu"], UnderstandingStage):
            problem = "your own `nlu` stage takes no second opinions; set `daily_calls: 0`"
            raise self.definition.error(("llm",), problem)
        from slotwise.llm.second_opinion import SecondOpinions  # its libraries are slow to import

        return SecondOpinions(file.llm, file.database, self.definition.folder)

    @contextmanager
    def saving_to(self, database: str) -> Iterator[None]:
        """For a test: meanwhile, rows are saved to another database, and counted there."""
        real, self.actions = self.actions, self.actions.saving_to(database)
        try:
            yield
        finally:
            self.actions = real

    def _take_tables(self, tables: Mapping[str, Table]) -> None:
        self.definition = replace(self.definition, tables=tables)
        self._buses = with_new_tables(self._buses, self.definition)
        self._follower = self._new_follower()
        gc.collect()  # the old indexes hold cycles, which Python would free only much later

    def _new_follower(self) -> LanguageFollower | None:
        if not self.definition.translations:
            return None
        return LanguageFollower(self.schemas, knowledge_base(self.bus))

    def hear(
        self,
        message: str | Sequence[tuple[str, float]],
        now: datetime,
        seed: int,
        metadata: Mapping[str, Any] | None = None,
    ) -> UserSaid:
        """The event that opens a turn."""
        hypotheses = () if isinstance(message, str) else _hypotheses(message)
        text = message if isinstance(message, str) else hypotheses[0].text
        return UserSaid(
            _storable(text), self.local_time(now), hypotheses, metadata or {}, seed, self.version
        )

    def local_time(self, now: datetime) -> datetime:
        return self.definition.local_time(now)

    def expiry(self, idle: float) -> Restarted | None:
        """The event that ends the session of a conversation that was idle for so many seconds."""
        session = self.definition.file.session
        if session.expire_after and idle > session.expire_after:
            return Restarted(expired=True, keep_slots=session.carry_over)
        return None


def _hypotheses(guesses: Sequence[tuple[str, float]]) -> tuple[Hypothesis, ...]:
    if not guesses or not all(0 <= score <= 1 for _, score in guesses):
        raise SlotwiseError(
            "an n-best list needs at least one guess, each with a score from 0 to 1"
        )
    return hypotheses_of([(_storable(text), score) for text, score in guesses])


def _storable(text: str) -> str:
    """Without the lone surrogates that a mangled terminal or a JSON escape can bring."""
    return text.encode(errors="replace").decode()


class Conversation:
    """Made by `Bot.conversation`. Its turns never interleave, whichever threads call it."""

    def __init__(
        self,
        bot: Bot,
        clock: Callable[[], datetime],
        actions: Actions,
        seed: int,
        events: Iterable[Event],
        second_opinions: bool,
    ) -> None:
        self.schema = bot.schema
        self.id = secrets.token_hex(8)
        self.events = list(events)
        self.state = replay(self.events)
        self._bot, self._clock, self._actions, self._seed = bot, clock, actions, seed
        self._second_opinions = second_opinions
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
            return [
                self._take_turn(ReminderFired(each, now))
                for each in sorted(self.state.reminders, key=lambda each: each.due)
                if each.due <= now and each in self.state.reminders  # an earlier one may cancel it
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
        return reply_of(self._bot.schema_for(self.state), self.state)

    def _expiry(self, opening: Event) -> list[Event]:
        """Idle time is told by the events' clocks, so it counts across a resumption too."""
        timed = (UserSaid, ReminderFired)
        last = next((each for each in reversed(self.events) if isinstance(each, timed)), None)
        if not (last and isinstance(opening, timed)):
            return []
        expiry = self._bot.expiry(opening.clock.timestamp() - last.clock.timestamp())
        return [expiry] if expiry else []

    def _run(self, event: Event, before: Sequence[Event] = ()) -> None:
        state = replay(before, self.state)
        step = self._bot.step(state, event)
        if self._second_opinions and (request := self._bot.opinion_request(state, step)):
            step = self._bot.step(state, request.answered(request.send().result()))
        self.state = step.state
        self.events += [*before, *step.events]
