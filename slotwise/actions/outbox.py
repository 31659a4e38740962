"""Tells the business of each saved, changed or cancelled row, at least once and in order.

A message is stored in its row's own transaction, and deleted once the webhook has taken it. It is
signed as the Standard Webhooks specification says (https://www.standardwebhooks.com).
"""

import base64
import hmac
import json
import logging
import secrets
import threading
import time
from datetime import UTC
from typing import Any

import httpx
import sqlalchemy as sql

from slotwise.actions.database import SavingDatabase
from slotwise.dialog.rows import Booking, lines_json
from slotwise.dialog.state import State
from slotwise.errors import CallError

FIRST_PAUSE, LONGEST_PAUSE = 5, 3_600  # seconds between tries, which double
LOOK_EVERY = 5  # seconds, for what another worker has left

logger = logging.getLogger(__name__)

_messages = sql.Table(
    "slotwise_outbox",
    sql.MetaData(),
    sql.Column("position", sql.Integer, primary_key=True),
    sql.Column("id", sql.String(40), nullable=False),
    sql.Column("reference", sql.String(16), nullable=False, index=True),
    sql.Column("body", sql.Text, nullable=False),
    sql.Column("tries", sql.Integer, nullable=False, default=0),
    sql.Column("due", sql.Double, nullable=False, default=0),
)


class Outbox:
    def __init__(self, database: SavingDatabase, url: str, key: bytes, timeout: float) -> None:
        self._database, self._url, self._key, self._timeout = database, url, key, timeout
        self._lock, self._woken = threading.Lock(), threading.Event()
        self._is_running, self._looked = False, -float("inf")

    def create(self, connection: sql.Connection) -> None:
        _messages.create(connection, checkfirst=True)

    def put(
        self,
        connection: sql.Connection,
        kind: str,
        booking: Booking,
        state: State,
        before: Booking | None = None,
    ) -> None:
        data: dict[str, Any] = {"task": booking.task, "reference": booking.reference}
        data |= {"values": dict(booking.values), "keys": dict(booking.keys)}
        data |= lines_json(booking.lines)
        if before and not booking.is_cancelled:
            data["before"] = {"values": dict(before.values), "keys": dict(before.keys)}
            data["before"] |= lines_json(before.lines)
        moment = state.clock.astimezone(UTC).isoformat(timespec="seconds")
        body = json.dumps({"format": 1, "type": kind, "timestamp": moment, "data": data})
        message = {"id": secrets.token_hex(16), "reference": booking.reference, "body": body}
        connection.execute(_messages.insert().values(message))

    def look(self) -> None:
        """For a chore that comes round often: wake now and then."""
        if time.monotonic() - self._looked > LOOK_EVERY:
            self.wake()

    def wake(self) -> None:
        """Deliver in the background, until no message is left."""
        with self._lock:
            self._looked = time.monotonic()
            self._woken.set()
            if not self._is_running:
                self._is_running = True
                threading.Thread(target=self._run, name="slotwise-outbox", daemon=True).start()

    def _run(self) -> None:
        while True:
            self._woken.clear()
            try:
                pause = self._deliver_next()
            except CallError as error:
                logger.error("the outbox cannot be read: %s", error.reason)
                pause = LOOK_EVERY
            except Exception:  # or no later message would be delivered either
                logger.exception("the outbox failed, and will try again")
                pause = LOOK_EVERY
            with self._lock:
                if pause is None and not self._woken.is_set():
                    self._is_running = False
                    return
            self._woken.wait(pause)

    def _deliver_next(self) -> float | None:
        """Returns how long to wait before the next, or None if there is none."""
        if not (message := self._first()):
            return None
        if (early := message.due - time.time()) > 0:
            return float(early)
        is_it = (_messages.c.id == message.id) & (_messages.c.position == message.position)
        # If this worker dies, the message falls due again once its request must have ended.
        claim = {"due": time.time() + 2 * self._timeout, "tries": message.tries + 1}
        if not self._write(_messages.update().where(is_it, _messages.c.due == message.due), claim):
            return 0
        if self._post(message.id, message.body):
            self._write(_messages.delete().where(is_it))
        else:
            pause = min(FIRST_PAUSE * 2**message.tries, LONGEST_PAUSE)
            self._write(_messages.update().where(is_it), {"due": time.time() + pause})
        return 0

    def _first(self) -> Any:
        """The one that is due soonest, of those that wait for no earlier one of their booking."""
        if not self._database.exists:
            return None
        position = _messages.c.position
        earliest = sql.select(sql.func.min(position)).group_by(_messages.c.reference)
        query = _messages.select().where(position.in_(earliest.correlate(None)))
        with self._database.reading() as connection:
            if not sql.inspect(connection).has_table(_messages.name):
                return None
            return connection.execute(query.order_by(_messages.c.due, position).limit(1)).first()

    def _write(self, statement: sql.Executable, values: dict[str, Any] | None = None) -> int:
        with self._database.writing() as connection:
            return connection.execute(statement, values).rowcount

    def _post(self, id: str, body: str) -> bool:
        now = str(int(time.time()))
        signature = hmac.digest(self._key, f"{id}.{now}.{body}".encode(), "sha256")
        headers = {
            "content-type": "application/json",
            "webhook-id": id,
            "webhook-timestamp": now,
            "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
        }
        options: dict[str, Any] = {"headers": headers, "timeout": self._timeout, "trust_env": False}
        try:
            with httpx.stream("POST", self._url, content=body, **options) as response:
                problem = None if response.is_success else f"HTTP {response.status_code}"
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            problem = type(error).__name__
        if problem:
            logger.warning(
                "the webhook did not take a message (%s); it stays in the outbox", problem
            )
        return problem is None
