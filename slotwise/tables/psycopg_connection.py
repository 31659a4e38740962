"""A connection that stops waiting by itself.

PostgreSQL's own limits cannot end a wait in PgBouncer's queue, or for a server that has frozen, and
libpq has no limit on reading.
"""

import math
import time
from collections.abc import Generator
from typing import Any, Self

import psycopg
from psycopg.pq import TransactionStatus


class ImpatientConnection(psycopg.Connection[Any]):
    _to_begin: float
    _to_run: float

    @classmethod
    def open(
        cls, wait: float, run: float | None, _dialect: Any, _record: Any, given: Any, named: Any
    ) -> Self:
        """SQLAlchemy's `do_connect`. A prepared statement would be left in another session."""
        connection = cls.connect(*given, **named, prepare_threshold=None)
        # A second longer, so that a server that is alive gives its reason.
        connection._to_begin, connection._to_run = wait + 1, (run or math.inf) + 1
        return connection

    def wait(self, gen: Generator[Any, Any, Any], *given: Any, **named: Any) -> Any:
        """psycopg does all its waiting here, and resumes `gen` ten times a second at least."""
        is_idle = self.pgconn.transaction_status == TransactionStatus.IDLE
        seconds = self._to_begin if is_idle else self._to_run
        try:
            return super().wait(_within(seconds, gen), *given, **named)
        except TimeoutError:
            self.close()
            raise psycopg.OperationalError(f"there was no answer in {seconds:g} s") from None


def _within(seconds: float, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
    deadline, ready = time.monotonic() + seconds, None
    try:
        while True:
            ready = yield steps.send(ready)
            if not ready and time.monotonic() > deadline:
                raise TimeoutError
    except StopIteration as done:
        return done.value
