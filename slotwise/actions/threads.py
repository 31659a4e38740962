"""Threads for work that may never finish. They are daemons, so none keeps the process alive."""

import asyncio
import weakref
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeVar

from slotwise.errors import CallError

MAX_WORKERS = 100

T = TypeVar("T")


class Workers:
    """Gives each job to the first idle worker, or to a new one.

    So jobs that come one at a time all see the same thread and event loop, as they would in an
    action server, and a job that hangs holds up no other.
    """

    def __init__(self) -> None:
        self._workers: list[_Worker] = []
        self._lock = Lock()
        weakref.finalize(self, _retire, self._workers).atexit = False

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """`job` may run coroutines on `asyncio.get_event_loop()`."""
        with self._lock:
            worker = next((each for each in self._workers if each.idle), None)
            if worker is None:
                if len(self._workers) == MAX_WORKERS:
                    raise CallError("failed", f"{MAX_WORKERS} earlier calls are still running")
                self._workers.append(worker := _Worker())
            return worker.submit(job)


class _Worker:
    def __init__(self) -> None:
        self.idle = True
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._loop = asyncio.new_event_loop()
        self._loop.set_default_executor(_DaemonExecutor())
        Thread(target=self._serve, name="slotwise-action", daemon=True).start()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        def run() -> T:
            try:
                return job()
            finally:
                self.idle = True  # before the caller hears, so that its next job comes here too

        future: Future[T] = Future()
        self.idle = False
        self.send(partial(_settle, future, run))
        return future

    def send(self, job: Callable[[], None] | None) -> None:
        self._jobs.put(job)
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _serve(self) -> None:
        while self._run_next():
            pass
        self._loop.close()

    def _run_next(self) -> bool:
        asyncio.set_event_loop(self._loop)  # each time, as `asyncio.run` in a job unsets it
        self._loop.run_forever()  # tasks that an action left behind go on until the next job
        if job := self._jobs.get():
            job()
        return job is not None


class _DaemonExecutor(ThreadPoolExecutor):
    """For `asyncio.to_thread`. Python waits at exit for the threads of the usual executor."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        Thread(target=_settle, args=(future, partial(fn, *args, **kwargs)), daemon=True).start()
        return future


def _settle(future: Future[T], job: Callable[[], T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except BaseException as error:
            future.set_exception(error)


def _retire(workers: list[_Worker]) -> None:
    for worker in workers:
        worker.send(None)
