"""Loads and commits turns. No lock outlasts a commit, which fails if another came first."""

import json
import secrets
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import sqlalchemy as sql
from sqlalchemy import bindparam
from sqlalchemy.exc import IntegrityError

from slotwise.dialog.events import Event, Understood
from slotwise.dialog.history import dump_events, dump_state, load_events, load_state
from slotwise.dialog.state import State
from slotwise.server.database import Database, StoreError, conversations, keys, turns
from slotwise.server.protocol import Code, Id, Refusal

PAGE = 500  # rows to a query
FORGOTTEN = 1800  # seconds of silence, after which a take-over lapses
STATES_KEPT = 1000
TRIAL_SIZE = 64 * 1024  # characters; more than a turn writes


class CommitConflict(Exception):
    """Another worker has changed the conversation, or is making a call in it. Look again."""


@dataclass(frozen=True)
class ConversationHead:
    """A conversation as of its latest commit. The fields are the table's columns."""

    id: str
    version: int = 0
    seq: int = 0
    state: State = field(default_factory=State)
    active_at: float = 0
    rested_at: float = 0
    wake_at: float | None = None
    handed_at: float | None = None
    person: str | None = None
    contact: str | None = None

    @property
    def next_reminder(self) -> float | None:
        dues = (max(each.due.timestamp(), self.held_until) for each in self.state.reminders)
        return min(dues, default=None)

    @property
    def held_until(self) -> float:
        """A person who forgets to hand it back does not keep the bot silent for ever."""
        return self.active_at + FORGOTTEN if self.person else 0


@dataclass(frozen=True)
class StoredReply:
    """A reply that is stored, and so may be sent."""

    seq: int
    frame: str


@dataclass(frozen=True)
class StoredTurn:
    seq: int
    to: Id | None
    events: tuple[Event, ...] = ()
    reply: StoredReply | None = None  # None while a call is out


_LOAD = (
    sql.select(conversations, turns.c.seq.label("answered"), turns.c.reply)
    .outerjoin(
        turns,
        (turns.c.conversation == conversations.c.id) & (turns.c.message == bindparam("message")),
    )
    .where(conversations.c.id == bindparam("id"))
)
_ADVANCE = conversations.update().where(
    conversations.c.id == bindparam("which"), conversations.c.version == bindparam("seen")
)
_ADD_TURN = turns.insert()
_CONTINUE_TURN = turns.update().where(
    turns.c.conversation == bindparam("which"), turns.c.seq == bindparam("turn")
)


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Threads fight over the interpreter, so more pay only while they wait on a network.
        self.threads = 2 if database.is_sqlite else 4
        # Recent snapshots, as text and as read. Only the reading is saved: every turn still loads.
        self._states: OrderedDict[str, State] = OrderedDict()
        self._has_failed = False  # a write, and no trial has passed since

    def key(self) -> str:
        with self._database.reading() as connection:
            return str(connection.scalar(sql.select(keys)))

    def load(
        self, conversation: str, message: Id | None = None
    ) -> tuple[ConversationHead, StoredReply | None]:
        """The conversation, and its reply to this message if it has given one."""
        with self._database.reading() as connection:
            row = connection.execute(_LOAD, {"id": conversation, "message": _key(message)}).first()
        if row is None:
            return ConversationHead(conversation), None
        if row.state is None:
            raise Refusal(Code.UNKNOWN_TOKEN, "this conversation was deleted; start a new one")
        state = self._states.pop(row.state, None) or load_state(row.state)
        columns = dict(zip(conversations.c.keys(), row, strict=False))
        head = replace(ConversationHead(**columns), state=state)
        return head, StoredReply(row.answered, row.reply) if row.reply else None

    def open_turn(self, head: ConversationHead) -> StoredTurn:
        """The turn whose call is out."""
        query = sql.select(turns).filter_by(conversation=head.id, seq=head.seq + 1, reply=None)
        with self._database.reading() as connection:
            row = connection.execute(query).first()
        if row is None:
            raise CommitConflict
        return StoredTurn(
            row.seq, row.message and json.loads(row.message), (*load_events(row.events),)
        )

    def commit(
        self, before: ConversationHead, head: ConversationHead, turn: StoredTurn | None
    ) -> None:
        """Stores a conversation and its latest turn together, if it is still as `before`."""
        changed = vars(head) | {"state": self._snapshot(head.state)}
        logged = _logged(turn) if turn else {}
        with self._writing() as connection:
            if before.version == 0:
                try:
                    connection.execute(conversations.insert(), changed)
                except IntegrityError:
                    raise CommitConflict from None
            else:
                expected = {"which": changed.pop("id"), "seen": before.version}
                if connection.execute(_ADVANCE, changed | expected).rowcount == 0:
                    raise CommitConflict
            if turn and before.state.pending:
                connection.execute(_CONTINUE_TURN, logged | {"which": head.id, "turn": turn.seq})
            elif turn:
                connection.execute(_ADD_TURN, logged | _opening(head.id, turn))

    def rate(self, conversation: str, seq: int, helpful: bool | None) -> None:
        rating = (
            turns.update().filter_by(conversation=conversation, seq=seq).values(helpful=helpful)
        )
        with self._writing() as connection:
            if connection.execute(rating).rowcount == 0:
                raise Refusal(Code.BAD_FRAME, f"seq: there is no reply {seq} to rate")

    def renew(self, head: ConversationHead, until: float) -> None:
        """Extends the lease of a call that is still running."""
        with self._writing() as connection:
            connection.execute(_ADVANCE, {"which": head.id, "seen": head.version, "wake_at": until})

    def try_writing(self) -> None:
        """Commits a row and its deletion. After a failure the row is large, to prove the room."""
        filler = secrets.token_hex(TRIAL_SIZE // 2 if self._has_failed else 0)
        name = f"trial:{secrets.token_hex(8)}"
        with self._writing() as connection:
            connection.execute(_ADD_TURN, _opening(name, StoredTurn(0, None)) | {"events": filler})
            connection.execute(turns.delete().filter_by(conversation=name))
        if filler:
            self._has_failed = False

    def replies(self, conversation: str, after: int) -> list[StoredReply]:
        """The next page of them."""
        query = (
            sql.select(turns.c.seq, turns.c.reply)
            .filter_by(conversation=conversation)
            .where(turns.c.seq > after, turns.c.reply.is_not(None))
            .order_by(turns.c.seq)
            .limit(PAGE)
        )
        with self._database.reading() as connection:
            return [StoredReply(*row) for row in connection.execute(query)]

    def history(self, conversation: str, after: int) -> list[Event]:
        query = (
            sql.select(turns.c.events)
            .filter_by(conversation=conversation)
            .where(turns.c.seq > after)
            .order_by(turns.c.seq)
        )
        with self._database.reading() as connection:
            stored = connection.scalars(query).all()
        return [event for each in stored for event in load_events(each)]

    def latest(self, ids: Sequence[str]) -> dict[str, int]:
        """The last `seq` of each of these conversations that is stored."""
        query = sql.select(conversations.c.id, conversations.c.seq)
        pages = (ids[start : start + PAGE] for start in range(0, len(ids), PAGE))
        with self._database.reading() as connection:
            return {
                conversation: seq
                for page in pages
                for conversation, seq in connection.execute(
                    query.where(conversations.c.id.in_(page))
                )
            }

    def due(self, now: float) -> Sequence[str]:
        """Conversations with a reminder to fire, or with a call whose worker has gone."""
        wake_at = conversations.c.wake_at
        query = sql.select(conversations.c.id).where(wake_at <= now).order_by(wake_at).limit(PAGE)
        with self._database.reading() as connection:
            return connection.scalars(query).all()

    @contextmanager
    def _writing(self) -> Iterator[sql.Connection]:
        try:
            with self._database.writing() as connection:
                yield connection
        except StoreError:
            self._has_failed = True
            raise

    def _snapshot(self, state: State) -> str:
        self._states[text := dump_state(state)] = state
        if len(self._states) > STATES_KEPT:
            self._states.popitem(last=False)
        return text


def _logged(turn: StoredTurn) -> dict[str, object]:
    return {"events": dump_events(turn.events), "reply": turn.reply and turn.reply.frame}


def _opening(conversation: str, turn: StoredTurn) -> dict[str, object]:
    return {
        "conversation": conversation,
        "seq": turn.seq,
        "message": _key(turn.to),
        "understood": all(each.acts for each in turn.events if isinstance(each, Understood)),
    }


def _key(message: Id | None) -> str | None:
    """As JSON, 1 is not "1", and no character is one that PostgreSQL refuses."""
    return None if message is None else json.dumps(message)
