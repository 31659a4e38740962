"""What a worker does between messages. A chore that fails is reported, and tried again."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager

from slotwise.server import metrics
from slotwise.server.protocol import Code, Refusal

TICK = 0.25  # seconds between one round of a chore and the next
REST = 1  # more, after a failure
STUCK = 600  # seconds, after which a round that still runs counts as a failure

Chore = Callable[[], Awaitable[None]]


class Chores:
    def __init__(self, chores: Mapping[str, Chore]) -> None:
        self._chores = chores
        self.failing: set[str] = set()  # those whose latest round failed

    @contextmanager
    def running(self) -> Iterator[None]:
        tasks = [asyncio.create_task(self._repeat(name)) for name in self._chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()

    async def _repeat(self, name: str) -> None:
        while True:
            await asyncio.sleep(TICK)
            alarm = asyncio.get_running_loop().call_later(STUCK, self._report, name)
            try:
                await self._chores[name]()
                self.failing.discard(name)
            except (Exception, SystemExit) as error:
                # A store that is down has its own line in the log, and its own check.
                if not (isinstance(error, Refusal) and error.code is Code.STORE_UNAVAILABLE):
                    self._report(name, error)
                await asyncio.sleep(REST)
            finally:
                alarm.cancel()

    def _report(self, name: str, error: BaseException | None = None) -> None:
        if name not in self.failing:
            metrics.record_failure(name, error)
        self.failing.add(name)
