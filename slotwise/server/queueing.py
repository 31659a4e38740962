"""The queue for a worker's threads. Past capacity it refuses, so that the rest are served soon."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from slotwise.server import metrics
from slotwise.server.protocol import Code, Refusal

PLACES = 200  # for each second that a message may wait; a worker takes fewer turns in that time
BEHIND = 0.25  # seconds of waiting, after which nothing is done for a client that has left

HasLeft = Callable[[], Awaitable[bool]]


class TurnQueue:
    def __init__(self, threads: int, max_wait: float) -> None:
        self._free, self._max_wait, self._waiting = asyncio.Semaphore(threads), max_wait, 0

    @asynccontextmanager
    async def thread(self, has_left: HasLeft | None) -> AsyncIterator[None]:
        """Holds a free thread, first come first served, or raises `busy`."""
        arrived = time.monotonic()
        await self._wait()
        try:
            if has_left and time.monotonic() - arrived > BEHIND and await has_left():
                raise _busy()
            yield
        finally:
            self._free.release()

    async def _wait(self) -> None:
        if self._waiting >= PLACES * self._max_wait:
            raise _busy()
        self._waiting += 1
        try:
            with metrics.WAITING.track_inprogress():
                async with asyncio.timeout(self._max_wait):
                    await self._free.acquire()
        except TimeoutError:
            raise _busy() from None
        finally:
            self._waiting -= 1


def _busy() -> Refusal:
    return Refusal(Code.BUSY, "the server has more messages than it can answer; wait, and retry")
