"""Hand-offs as a help desk sees them. They are in the store, so any process may answer one."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import sqlalchemy as sql
from pydantic_core import to_json

from slotwise.dialog.events import BotSaid, Decided
from slotwise.dialog.history import replay
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError
from slotwise.server.database import Database, conversations, people, turns
from slotwise.server.store import CommitConflict, ConversationHead, Store, StoredReply, StoredTurn

PRESENT = 120  # seconds after a person was last seen; a browser wakes a hidden tab once a minute
PATIENCE = 15  # seconds to wait for a call that is out
MOST_LISTED = 500

Clock = Callable[[], float]

# What a reply has where the bot has said nothing.
_SILENCE: dict[str, object] = {
    **{key: [] for key in ("acts", "requested", "rows", "buttons", "images", "custom")},
    **{"messages": [], "sources": [], "display": {}, "handoff": False, "expired": False},
    **{"to": None, "said": None},
}


class InboxError(SlotwiseError):
    """The conversation is not in a state for that."""


@dataclass(frozen=True)
class HandOff:
    conversation: str
    handed_at: float
    active_at: float
    seq: int
    person: str | None  # who has taken it over
    contact: str | None  # that the user left
    is_unanswered: bool  # nobody has taken it over, or the user wrote last


class Inbox:
    def __init__(self, database: Database, clock: Clock = time.time) -> None:
        self._database, self._store, self._clock = database, Store(database), clock

    def waiting(self) -> list[HandOff]:
        """The latest `MOST_LISTED`, of which the oldest is first."""
        is_last = (turns.c.conversation == conversations.c.id) & (
            turns.c.seq == conversations.c.seq
        )
        names = ("id", "handed_at", "active_at", "seq", "person", "contact")
        query = (
            sql.select(*(conversations.c[name] for name in names), turns.c.reply)
            .join(turns, is_last)
            .where(conversations.c.handed_at.is_not(None))
            .order_by(conversations.c.handed_at.desc())
            .limit(MOST_LISTED)
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return [
            HandOff(
                row.id,
                row.handed_at,
                row.active_at,
                row.seq,
                row.person,
                row.contact,
                is_unanswered=not row.person or json.loads(row.reply)["said"] is not None,
            )
            for row in reversed(rows)
        ]

    def open(self) -> None:
        """From now on, a user who is handed off is told when nobody is there."""
        self.attend("", is_there=False)

    def attend(self, person: str, *, is_there: bool = True) -> None:
        """To be called at least once a minute, for as long as they are there."""
        seen_at = self._clock() if is_there else 0
        with self._database.writing() as connection:
            connection.execute(self._database.upsert(people, {"name": person, "seen_at": seen_at}))

    def presence(self) -> dict[str, bool]:
        """Everyone who has ever attended, and whether they are there now."""
        with self._database.reading() as connection:
            seen = connection.execute(sql.select(people)).all()
        return {name: self._clock() - seen_at < PRESENT for name, seen_at in seen}

    def take_over(self, conversation: str, person: str) -> None:
        self._act(conversation, person, "", None, is_closing=False)

    def write(self, conversation: str, person: str, text: str, key: str | None = None) -> None:
        """Takes the conversation over if need be. A `key` that is repeated sends nothing."""
        self._act(conversation, person, text, key and f"person:{key}", is_closing=False)

    def hand_back(self, conversation: str, person: str) -> None:
        """Closes the hand-off, whether or not it was taken over."""
        self._act(conversation, person, "", None, is_closing=True)

    def _act(
        self, conversation: str, person: str, text: str, key: str | None, *, is_closing: bool
    ) -> None:
        self.attend(person)
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            before, earlier = self._store.load(conversation, key)
            if earlier or (before.person == person and not (text or is_closing)):
                return None
            self._check(before, person, is_closing=is_closing)
            head = replace(before, person=person)
            if is_closing:
                head = replace(before, person=None, handed_at=None, contact=None)
            try:
                if not before.state.pending:
                    return self._commit(before, head, text, key)
            except CommitConflict:
                pass
            time.sleep(0.02)
        raise InboxError("the bot is still waiting for an action in this conversation; try again")

    def _check(self, head: ConversationHead, person: str, *, is_closing: bool) -> None:
        if head.handed_at is None:
            raise InboxError(
                "this conversation is not waiting for a person; look at the inbox again"
            )
        if is_relayed(head.state) and not is_closing:
            raise InboxError("its channel can carry only the bot's replies; use the user's contact")
        if head.person not in (None, person) and self.presence().get(head.person or ""):
            raise InboxError(f"{head.person} has this conversation; ask them to hand it back")

    def _commit(
        self, before: ConversationHead, head: ConversationHead, text: str, key: str | None
    ) -> None:
        head = replace(head, version=before.version + 1)
        if not (before.person or head.person):  # the user need not hear that it was dismissed
            return self._store.commit(before, head, None)
        # No question of the bot's stays open, or a yes to the person might answer it.
        events, seq = (Decided(()), BotSaid(text)), before.seq + 1
        (last,) = self._store.replies(before.id, before.seq - 1)[:1]
        frame = (
            json.loads(last.frame) | _SILENCE | {"seq": seq, "text": text, "person": head.person}
        )
        frame.pop("inspect", None)
        head = replace(head, seq=seq, state=replay(events, head.state), active_at=self._clock())
        turn = StoredTurn(seq, key, events, StoredReply(seq, to_json(frame).decode()))
        return self._store.commit(before, replace(head, wake_at=head.next_reminder), turn)


def is_relayed(state: State) -> bool:
    """Whether the user is on one of Rasa's channels, which send nothing unasked."""
    return bool(state.message and state.message.channel)
