"""Reads and deletes stored conversations, for those who look after a bot."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sql
from pydantic_core import from_json

from slotwise.dialog.events import Event, Restarted, UserSaid
from slotwise.dialog.history import load_events
from slotwise.errors import SlotwiseError
from slotwise.server.database import Database, conversations, turns
from slotwise.server.store import PAGE

_KEPT = conversations.c.state.is_not(None)
_MISSES = (
    sql.select(sql.func.count())
    .where(turns.c.conversation == conversations.c.id, ~turns.c.understood)
    .scalar_subquery()
)


@dataclass(frozen=True)
class ConversationSummary:
    id: str
    turns: int
    not_understood: int
    active_at: datetime


@dataclass(frozen=True)
class ArchivedTurn:
    """A stored turn."""

    seq: int
    understood: bool
    events: Sequence[Event]
    reply: dict[str, Any] | None  # None while a call is out
    helpful: bool | None = None  # as the user rated the reply

    @property
    def said(self) -> UserSaid | None:
        return next((each for each in self.events if isinstance(each, UserSaid)), None)


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database

    def summaries(
        self, *, not_understood: bool = False, most: int | None = None
    ) -> list[ConversationSummary]:
        """The latest first."""
        query = (
            sql.select(conversations.c.id, conversations.c.seq, _MISSES, conversations.c.active_at)
            .where(_KEPT, _MISSES > 0 if not_understood else sql.true())
            .order_by(conversations.c.active_at.desc())
            .limit(most)
        )
        with self._database.reading() as connection:
            return [
                ConversationSummary(
                    conversation, seq, misses, datetime.fromtimestamp(active_at, UTC)
                )
                for conversation, seq, misses, active_at in connection.execute(query)
            ]

    def rated_down(self) -> set[tuple[str, int]]:
        """Each such reply's conversation and `seq`."""
        is_down = turns.c.helpful.is_not(None) & ~turns.c.helpful  # the first picks the index
        query = sql.select(turns.c.conversation, turns.c.seq).where(is_down)
        with self._database.reading() as connection:
            return {(conversation, seq) for conversation, seq in connection.execute(query)}

    def find(self, start: str) -> str:
        """The id that starts like this."""
        starts = conversations.c.id.startswith(start, autoescape=True)
        query = sql.select(conversations.c.id).where(_KEPT, starts).order_by(conversations.c.id)
        with self._database.reading() as connection:
            if connection.scalar(query.where(conversations.c.id == start)):  # this needs no scan
                return start
            found: Sequence[str] = connection.scalars(query.limit(2)).all() if start else []
        if not found:
            raise SlotwiseError(
                f"there is no conversation '{start}'; see `slotwise conversations list`"
            )
        if len(found) > 1:
            raise SlotwiseError(f"several conversations start with '{start}'; give more of the id")
        return found[0]

    def exchanges(self, conversation: str) -> list[ArchivedTurn]:
        query = sql.select(turns).filter_by(conversation=conversation).order_by(turns.c.seq)
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return [
            ArchivedTurn(
                row.seq,
                row.understood,
                load_events(row.events),
                row.reply and from_json(row.reply),
                row.helpful,
            )
            for row in rows
        ]

    def delete(self, conversation: str) -> int:
        return self._erase(conversations.c.id == conversation)

    def delete_idle_since(self, moment: float) -> int:
        return self._erase(conversations.c.active_at < moment)

    def _erase(self, which: sql.ColumnElement[bool]) -> int:
        """A page to a transaction, so that a running server is not kept waiting."""
        page = sql.select(conversations.c.id).where(_KEPT, which).limit(PAGE)
        erase = (
            conversations.update()
            .where(conversations.c.id.in_(page), which)
            .values(state=None, wake_at=None, seq=0, version=conversations.c.version + 1)
            .values(handed_at=None, person=None, contact=None)
            .returning(conversations.c.id)
        )
        count = 0
        while True:
            with self._database.writing() as connection:
                ids = connection.scalars(erase).all()
                connection.execute(turns.delete().where(turns.c.conversation.in_(ids)))
            if not ids:
                break
            count += len(ids)
        if self._database.is_sqlite:  # its log still holds what was deleted
            with self._database.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        return count


def logged_dialogs(exchanges: Sequence[ArchivedTurn]) -> Iterator[list[dict[str, Any]]]:
    """A conversation's turns as `slotwise track` reads them. An expiry starts a new dialog."""
    dialog: list[dict[str, Any]] = []
    prompt: dict[str, Any] = {}
    for exchange in exchanges:
        if isinstance(exchange.events[0], Restarted) and dialog:
            yield dialog
            dialog, prompt = [], {}
        if not (reply := exchange.reply):
            continue
        if (said := exchange.said) and not reply.get("person"):
            dialog.append(
                prompt
                | {"user": said.text, "clock": said.clock.isoformat(timespec="seconds")}
                | {"state": reply["state"], "requested": reply["requested"]}
                | ({"hypotheses": [*map(asdict, said.hypotheses)]} if said.hypotheses else {})
                | {"understood": exchange.understood}
            )
        asked = [act["slot"] for act in reply["acts"] if act["act"] == "ask" and "slot" in act]
        prompt = {"system": reply["text"], "acts": reply["acts"], "asked": asked}
    if dialog:
        yield dialog
