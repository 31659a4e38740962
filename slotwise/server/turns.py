"""Takes a conversation's turns one at a time, and makes their calls.

Within a worker, a conversation's messages queue on a lock. Between workers, a commit fails if
another came first, and a call holds its conversation by a lease that its worker keeps renewing.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from slotwise.actions.threads import MAX_WORKERS
from slotwise.dialog.events import CallFinished, CallRequested
from slotwise.runtime.bot import Bot
from slotwise.server import metrics
from slotwise.server.database import StoreError
from slotwise.server.inbox import Clock, Inbox
from slotwise.server.protocol import Code, MessageFrame, Refusal
from slotwise.server.queueing import HasLeft, TurnQueue
from slotwise.server.reloading import LiveBot
from slotwise.server.settings import Settings
from slotwise.server.steps import LEASE, Committed, Doubted, Steps
from slotwise.server.store import PAGE, CommitConflict, ConversationHead, Store, StoredReply

PATIENCE = 60  # seconds that a message may wait behind the earlier ones of its conversation
TURNS_SHOWN = 250  # to an action; they hold more events than its tracker takes

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)


class Turns:
    """All that a channel needs of conversations. Whatever goes wrong is raised as a `Refusal`."""

    def __init__(
        self, live: LiveBot, store: Store, inbox: Inbox, settings: Settings, clock: Clock
    ) -> None:
        self._live, self._store, self._clock = live, store, clock
        self._steps = Steps(store, inbox, settings, clock)
        self._threads = ThreadPoolExecutor(store.threads, "slotwise-turn")
        self._queue = TurnQueue(store.threads, settings.max_wait)
        # Apart, so that no call's lease runs out in a queue of other turns; and more than the
        # runner takes, so that a call too many is refused and not kept waiting.
        self._callers = ThreadPoolExecutor(2 * MAX_WORKERS, "slotwise-call")
        self._checker = ThreadPoolExecutor(1, "slotwise-health")
        self._check: asyncio.Task[None] | None = None
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waking: dict[str, asyncio.Task[None]] = {}

    async def answer(
        self, conversation: str, message: MessageFrame, has_left: HasLeft | None = None
    ) -> StoredReply:
        """The stored reply to a message, whose turn is taken now unless it was before."""
        arrived = time.monotonic()
        async with self._locks.setdefault(conversation, asyncio.Lock()):
            while time.monotonic() - arrived <= PATIENCE:
                try:
                    if reply := await self._take_turn(conversation, message, arrived, has_left):
                        return reply
                except CommitConflict:
                    await asyncio.sleep(0.02)
        raise Refusal(Code.BUSY, "earlier messages are still being answered; retry")

    async def queued(self, job: Callable[[], T], has_left: HasLeft | None = None) -> T:
        """Does work for a client, in its turn."""
        async with self._queue.thread(has_left):
            return await _on(self._threads, job)

    async def check_store(self) -> None:
        """Waits behind no turn. Those who ask at the same time share one trial."""
        if not self._check or self._check.done():
            self._check = asyncio.create_task(_on(self._checker, self._store.try_writing))
        await asyncio.shield(self._check)

    async def seq_of(self, conversation: str) -> int:
        head, _ = await self.queued(partial(self._store.load, conversation))
        return head.seq

    async def rate(self, conversation: str, seq: int, helpful: bool | None) -> None:
        await self.queued(partial(self._store.rate, conversation, seq, helpful))

    async def replies(self, conversation: str, after: int) -> AsyncIterator[StoredReply]:
        while page := await _on(self._threads, self._store.replies, conversation, after):
            for reply in page:
                yield reply
            if len(page) < PAGE:
                return
            after = page[-1].seq

    async def latest(self, conversations: Sequence[str]) -> dict[str, int]:
        return await _on(self._threads, self._store.latest, conversations)

    async def wake_due(self) -> None:
        """Starts the turns that no message asks for, few enough that their calls all have room."""
        for conversation in await _on(self._threads, self._store.due, self._clock()):
            if conversation not in self._waking and len(self._waking) < MAX_WORKERS // 2:
                self._waking[conversation] = asyncio.create_task(self._wake(conversation))

    async def close(self) -> None:
        await asyncio.gather(*self._waking.values())
        for threads in (self._threads, self._callers, self._checker):
            threads.shutdown()

    async def _wake(self, conversation: str) -> None:
        try:
            with suppress(CommitConflict, Refusal):  # if it is still due, the next sweep finds it
                async with self._locks.setdefault(conversation, asyncio.Lock()):
                    await self._take_turn(conversation, None, time.monotonic(), None)
        finally:
            del self._waking[conversation]

    async def _take_turn(
        self,
        conversation: str,
        message: MessageFrame | None,
        arrived: float,
        has_left: HasLeft | None,
    ) -> StoredReply | None:
        """The message's reply, unless another turn had to be finished first."""
        bot = self._live.bot  # a turn ends with the bot that it began with
        done = await self.queued(partial(self._steps.begin, bot, conversation, message), has_left)
        if isinstance(done, Doubted):
            reply = await asyncio.wrap_future(done.request.send())
            done = await _on(self._threads, self._steps.finish_doubted, bot, done, reply)
        if not isinstance(done, Committed):
            return done
        while call := done.head.state.pending:
            outcome = await self._call(bot, call, done.head)
            done = await _on(
                self._callers, self._steps.finish_call, bot, done.head, done.turn, outcome
            )
        metrics.record_turn(conversation, done.turn, time.monotonic() - arrived)
        return done.turn.reply if message and message.id == done.turn.to else None

    async def _call(self, bot: Bot, call: CallRequested, head: ConversationHead) -> CallFinished:
        history = partial(self._store.history, head.id, head.seq - TURNS_SHOWN)
        running = asyncio.get_running_loop().run_in_executor(
            self._callers, bot.actions.perform, call, head.state, head.id, history
        )
        while not (await asyncio.wait([running], timeout=LEASE / 5))[0]:
            with suppress(Refusal):  # at worst, the outcome is stored as unknown
                await _on(self._callers, self._store.renew, head, self._clock() + LEASE)
        return running.result()


async def _on(
    threads: ThreadPoolExecutor, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs
) -> T:
    try:
        return await asyncio.wrap_future(threads.submit(job, *args, **kwargs))
    except (CommitConflict, Refusal):
        raise
    except StoreError as error:
        logger.error("%s", error)
        problem = "the conversation store is not available; retry with the same id"
        raise Refusal(Code.STORE_UNAVAILABLE, problem) from None
    except (Exception, SystemExit):
        logger.exception("a turn failed")
        raise Refusal(Code.INTERNAL, "the bot failed on this; the log says where") from None
