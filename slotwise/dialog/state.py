"""All that is known of a conversation. Its size is bounded, however long the conversation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from slotwise.dialog.acts import LIKELY, BotAct, Say, User, UserAct
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import Constraint
from slotwise.dialog.events import (
    Basket,
    BotSaid,
    CallFinished,
    CallRequested,
    CarriedOut,
    Reminder,
    TaskClosed,
    UserSaid,
)
from slotwise.dialog.flows import Mark
from slotwise.dialog.rows import Booking, Row, Sort
from slotwise.dialog.schema import Schema, Search, Slot
from slotwise.values import Cell

EARLIER = 2  # messages that the state remembers

QUESTIONS = (
    Say.ASK, Say.CHECK, Say.PROPOSE, Say.CONFIRM, Say.RETRY, Say.RESUME,
    Say.WHAT_TO_CHANGE, Say.WHICH_ROW, Say.WHICH_INTENT, Say.ANYTHING_ELSE, Say.CHECK_OUT,
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class TaskState:
    beliefs: Mapping[str, Belief] = field(default_factory=dict)
    asked: tuple[str, ...] = ()  # or dropped by the user: a search does not ask for these again

    # Of a search.
    sort: Sort | None = None
    offer: Row | None = None  # the row under discussion
    offer_spent: bool = False  # a form was carried out with it
    listed: tuple[str, ...] = ()  # keys of the last list, which "the second one" points into
    shown: tuple[str, ...] = ()  # keys of the rows shown under these constraints

    # Of a form.
    rows: Mapping[str, Row] = field(default_factory=dict)
    validated: Mapping[str, Cell] = field(default_factory=dict)  # or a private search's proof
    complete: bool = False  # its validator wants no more slots
    ask: str | None = None  # the slot that its validator wants next
    attempted: bool = False  # its action was called, so another call needs the user's consent
    is_assumed: bool = False  # the bot filled some of it in, so it too needs consent
    booking: Booking | None = None  # that it is to change or cancel
    basket: Basket = field(default_factory=Basket)
    wish: str | None = None  # of a search: words to be found in the rows' text

    @property
    def keys(self) -> dict[str, str]:
        return {slot: row.key for slot, row in self.rows.items() if row.key}

    rejected: tuple[str, ...] = ()  # keys of a search's rows that the user has turned down

    @property
    def constraints(self) -> dict[str, Constraint]:
        """Each said slot's likeliest constraint."""
        return {
            slot: constraint
            for slot, belief in self.beliefs.items()
            if (constraint := belief.likeliest) is not None
        }


_UNTOUCHED = TaskState()


@dataclass(frozen=True, slots=True)
class Progress:
    """The part of the state that undo takes back."""

    tasks: Mapping[str, TaskState] = field(default_factory=dict)
    stack: tuple[str, ...] = ()  # the open tasks; the last is the active one
    slots: Mapping[str, Any] = field(default_factory=dict)  # those that belong to no task
    last_step: int = 0  # the turn in which a flow last moved


@dataclass(frozen=True, slots=True)
class State:
    progress: Progress = field(default_factory=Progress)
    undo: tuple[Progress, ...] = ()
    reminders: tuple[Reminder, ...] = ()
    trail: tuple[Mark, ...] = ()  # the latest steps of flows
    turn: int = 0
    clock: datetime = datetime(2000, 1, 1, tzinfo=UTC)
    failures: int = 0  # turns in a row that got nowhere

    earlier: tuple[str, ...] = ()  # the user's last messages before the latest, oldest first

    # Of the latest turn.
    message: UserSaid | None = None
    heard: tuple[UserAct, ...] = ()
    withheld: tuple[UserAct, ...] = ()  # until the user says which of two intents they meant
    before: Progress | None = None  # as the turn began; None if that cannot be returned to
    undone: bool = False
    closed: tuple[TaskClosed, ...] = ()
    pending: CallRequested | None = None
    calls: tuple[CallFinished, ...] = ()
    counts: Mapping[str, int] = field(default_factory=dict)

    # Of the latest reply.
    decided: tuple[BotAct, ...] = ()
    said: BotSaid | None = None

    done: tuple[CarriedOut, ...] = ()  # the latest, oldest first
    implied: tuple[UserAct, ...] = ()  # by the latest message, as in `Resolved`
    bookings: tuple[Booking, ...] = ()  # made or proved here, as last seen; the latest last
    basket_news: tuple[BotAct, ...] = ()  # of the latest turn, as in `BasketChanged`
    claims: Mapping[str, Any] = field(default_factory=dict)  # the user's, in a turn with no message
    language: str = ""  # as in the latest message that had one

    @property
    def finished(self) -> tuple[Booking | CarriedOut, ...]:
        """The bookings that are known, and then all that was carried out."""
        return (*self.bookings, *self.done)

    @property
    def stack(self) -> tuple[str, ...]:
        return self.progress.stack

    @property
    def active(self) -> str | None:
        return self.stack[-1] if self.stack else None

    @property
    def requested(self) -> list[str]:
        """The columns that the latest message asked about."""
        return list(dict.fromkeys(act.slot for act in self.acts(User.REQUEST) if act.slot))

    @property
    def questions(self) -> list[str]:
        """The words that a text is to answer, even where they only may be a question."""
        return [act.name for act in self.heard if act.type is User.QUESTION and act.name]

    @property
    def entities(self) -> tuple[str, ...]:
        return tuple(act.slot or "" for act in self.acts(User.ENTITY))

    @property
    def marks(self) -> list[Mark]:
        """Those that this turn has left on the trail."""
        return [mark for mark in self.trail if mark.turn == self.turn]

    @property
    def question(self) -> BotAct | None:
        """What the bot last asked, if its reply asked anything."""
        return next((act for act in reversed(self.decided) if act.type in QUESTIONS), None)

    def asked_slot(self, schema: Schema) -> Slot | None:
        """The slot whose value the bot has just asked for."""
        question = self.question
        if not (question and question.type is Say.ASK and question.task):
            return None
        return schema.tasks[question.task].columns.get(question.slot or "")

    def task(self, name: str) -> TaskState:
        return self.progress.tasks.get(name) or _UNTOUCHED

    def acts(self, *types: User, task: str | None = None) -> list[UserAct]:
        """The latest message's acts of these types, leaving out those that are unlikely."""
        return [
            act
            for act in self.heard
            if act.type in types and act.score > LIKELY and task in (None, act.task)
        ]

    def results(self, task: str | None, purpose: str) -> list[CallFinished]:
        """This turn's calls for a task, of one purpose."""
        return [
            each for each in self.calls if (each.call.task, each.call.purpose) == (task, purpose)
        ]

    def changed(self, task: str) -> list[str]:
        """The slots of a task whose constraints this turn has changed."""
        if self.before is None:
            return []
        old = self.before.tasks.get(task, _UNTOUCHED).constraints
        new = self.task(task).constraints
        return [slot for slot in {**old, **new} if old.get(slot) != new.get(slot)]

    def open_form(self, schema: Schema) -> str | None:
        return self.active if self.active in schema.forms else None

    def topic(self, schema: Schema) -> Search | None:
        """The search that was spoken of last, or else the bot's first."""
        names = (*reversed(self.stack), *schema.searches)
        return next((schema.searches[name] for name in names if name in schema.searches), None)
