"""Moves a conversation on by one commit: from a message or a call's outcome to a call or reply.

Running the bus has no effect on the world, so a step whose commit is beaten is simply taken again.
"""

import logging
import zlib
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING

from pydantic_core import to_json

from slotwise.dialog import events
from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.bus import Step
from slotwise.dialog.fold import fold
from slotwise.dialog.history import replay
from slotwise.dialog.reply import reply_of
from slotwise.dialog.schema import Search
from slotwise.dialog.state import State
from slotwise.runtime.bot import Bot
from slotwise.server.database import StoreError
from slotwise.server.display import display_of
from slotwise.server.hand_offs import HandOffs
from slotwise.server.inbox import Clock, Inbox
from slotwise.server.inspection.turn import inspection_of
from slotwise.server.protocol import Code, MessageFrame, Refusal, RelayedMessage
from slotwise.server.settings import BURST, Settings
from slotwise.server.store import CommitConflict, ConversationHead, Store, StoredReply, StoredTurn

if TYPE_CHECKING:
    from slotwise.llm.second_opinion import LlmReply, OpinionRequest

LEASE = 5  # seconds without word from a call's worker, after which it is taken for dead

_APOLOGY = "Sorry, something went wrong, and I can't tell whether that worked."

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Committed:
    head: ConversationHead
    turn: StoredTurn


@dataclass(frozen=True)
class Doubted:
    """A turn that waits for a second opinion. Nothing of it is stored, so a crash loses nothing."""

    head: ConversationHead
    turn: StoredTurn
    request: "OpinionRequest"


class Steps:
    """Every method blocks, and may raise `CommitConflict`."""

    def __init__(self, store: Store, inbox: Inbox, settings: Settings, clock: Clock) -> None:
        self._store, self._inbox, self._settings, self._clock = store, inbox, settings, clock
        # Calls' outcomes that the store has yet to take, with the version that each follows.
        self._unstored: dict[str, tuple[int, events.CallFinished]] = {}

    def begin(
        self, bot: Bot, conversation: str, message: MessageFrame | None
    ) -> Committed | Doubted | StoredReply | None:
        """Finishes an abandoned turn; or else opens the message's; or, with none, a reminder's."""
        head, earlier = self._store.load(conversation, message.id if message else None)
        if earlier:
            return earlier
        version, outcome = self._unstored.pop(conversation, (None, None))
        now = self._clock()
        if call := head.state.pending:
            if outcome is None or version != head.version:
                if head.wake_at and head.wake_at > now:
                    raise CommitConflict
                outcome = events.CallFinished(call, "unknown", error="its worker stopped")
            return self.finish_call(bot, head, None, outcome)
        moment = datetime.fromtimestamp(now, UTC)
        if message:
            if message.answers not in (None, head.seq):
                problem = f"this answers reply {message.answers}, but the latest is {head.seq}"
                raise Refusal(Code.OUT_OF_TURN, problem)
            seed = zlib.crc32(conversation.encode()) >> 1
            said = bot.hear(message.content, moment, seed, message.metadata)
            if isinstance(message, RelayedMessage):
                said = replace(said, channel=message.channel, sender=message.sender)
            return self._open(
                bot, self._rate_limited(head, now), StoredTurn(head.seq + 1, message.id), said
            )
        reminder = min(head.state.reminders, key=lambda each: each.due, default=None)
        if reminder and max(reminder.due.timestamp(), head.held_until) <= now:
            fired = events.ReminderFired(reminder, bot.local_time(moment))
            return self._open(bot, head, StoredTurn(head.seq + 1, None), fired)
        return None

    def finish_call(
        self,
        bot: Bot,
        head: ConversationHead,
        turn: StoredTurn | None,
        outcome: events.CallFinished,
    ) -> Committed:
        try:
            return self._step(bot, head, turn or self._store.open_turn(head), outcome)
        except StoreError:
            self._unstored[head.id] = head.version, outcome
            raise

    def finish_doubted(self, bot: Bot, doubted: Doubted, reply: "LlmReply") -> Committed:
        """From the state that the model was asked about, so it fails if another turn came since."""
        return self._step(bot, doubted.head, doubted.turn, doubted.request.answered(reply))

    def _rate_limited(self, head: ConversationHead, now: float) -> ConversationHead:
        """The rate limit is kept with the conversation, so that all workers share it."""
        interval = 1 / self._settings.rate
        rested_at = max(head.rested_at, now)
        if rested_at - now > (BURST - 0.5) * interval:
            problem = f"send at most {self._settings.rate:g} messages a second; wait, and retry"
            raise Refusal(Code.RATE_LIMITED, problem)
        return replace(head, rested_at=rested_at + interval)

    def _open(
        self, bot: Bot, head: ConversationHead, turn: StoredTurn, opening: events.Event
    ) -> Committed | Doubted:
        if head.seq and (expiry := bot.expiry(self._clock() - head.active_at)):
            head = replace(head, state=fold(head.state, expiry))
            turn = replace(turn, events=(expiry,))
        after, step = self._try(bot, head, opening)
        if request := bot.opinion_request(head.state, step):
            return Doubted(head, turn, request)
        return self._commit(bot, head, after, turn, step)

    def _step(
        self, bot: Bot, before: ConversationHead, turn: StoredTurn, event: events.Event
    ) -> Committed:
        head, step = self._try(bot, before, event)
        return self._commit(bot, before, head, turn, step)

    def _try(
        self, bot: Bot, head: ConversationHead, event: events.Event
    ) -> tuple[ConversationHead, Step]:
        hand_offs = HandOffs(self._inbox, bot.schema_for(head.state), partial(_run, bot))
        return hand_offs.step(head, event, self._clock())

    def _commit(
        self,
        bot: Bot,
        before: ConversationHead,
        head: ConversationHead,
        turn: StoredTurn,
        step: Step,
    ) -> Committed:
        now = self._clock()
        head = replace(head, version=before.version + 1, state=step.state, active_at=now)
        turn = replace(turn, events=turn.events + step.events)
        if step.state.pending:
            head = replace(head, wake_at=now + LEASE)
        else:
            head = replace(head, seq=turn.seq, wake_at=head.next_reminder)
            turn = replace(turn, reply=self._reply(bot, head, turn, step))
        self._store.commit(before, head, turn)
        return Committed(head, turn)

    def _reply(self, bot: Bot, head: ConversationHead, turn: StoredTurn, step: Step) -> StoredReply:
        frame: dict[str, object] = {"type": "reply", "to": turn.to, "seq": turn.seq}
        frame |= reply_of(bot.schema_for(step.state), step.state).as_json()
        frame["said"] = step.state.message and step.state.message.text
        frame["expired"] = isinstance(turn.events[0], events.Restarted)
        frame["units"] = _units(step.state.topic(bot.schema))
        frame["conversation"], frame["person"] = head.id, head.person
        frame["display"] = display_of(bot, step.state)
        if self._settings.inspect:
            frame["inspect"] = inspection_of(bot, turn.events, step)
        return StoredReply(turn.seq, to_json(frame, inf_nan_mode="null").decode())


def _units(search: Search | None) -> dict[str, str]:
    columns = search.columns if search else {}
    return {name: column.unit for name, column in columns.items() if column.unit}


def _run(bot: Bot, state: State, event: events.Event) -> Step:
    """A message that breaks a stage is refused. Anything else must end its turn, or stay due."""
    try:
        step = bot.step(state, event)
        if not (step.state.pending or any(isinstance(e, events.BotSaid) for e in step.events)):
            raise RuntimeError("no stage replied")
        return step
    except Exception:
        if isinstance(event, events.UserSaid):
            raise
        logger.exception("a stage failed, so the turn ends with an apology")
        ending = (event, events.Decided((BotAct(Say.UNCERTAIN),)), events.BotSaid(_APOLOGY))
        return Step(replay(ending, state), ending, {})
