"""Everything that can happen in a conversation. Events are frozen, and stored as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import accumulate
from typing import Annotated, Any, Literal

from slotwise.dialog.acts import BotAct, Purpose, UserAct
from slotwise.dialog.belief import Belief
from slotwise.dialog.capacity import Vacancy
from slotwise.dialog.flows import Mark
from slotwise.dialog.messages import Button, Message
from slotwise.dialog.opinions import Opinion
from slotwise.dialog.rows import TRANSIENT, BasketLine, Booking, Lookup, Quote, Revision, Row, Sort
from slotwise.values import Cell

MAX_MESSAGE = 2_000  # characters; a longer message is not read
MOST_HYPOTHESES = 10


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """One of a speech recogniser's guesses."""

    text: str
    score: float


def hypotheses_of(guesses: Sequence[tuple[str, float]]) -> tuple[Hypothesis, ...]:
    """The best guesses, best first, with scores that sum to 1 at most.

    Together they are no longer than one message may be, so they cost no more to read.
    """
    ranked = sorted(guesses, key=lambda guess: -guess[1])[:MOST_HYPOTHESES]
    fitting = sum(length <= MAX_MESSAGE for length in accumulate(len(text) for text, _ in ranked))
    best = ranked[: max(fitting, 1)]
    total = max(sum(score for _, score in best), 1)
    return tuple(Hypothesis(text, score / total) for text, score in best)


@dataclass(frozen=True, slots=True)
class UserSaid:
    text: str
    clock: datetime  # in the conversation's time zone
    hypotheses: tuple[Hypothesis, ...] = ()  # if spoken; `text` is then the best of them
    metadata: Mapping[str, Any] = field(default_factory=dict)
    seed: int = 0
    model: str = ""
    channel: str | None = None  # these two, if it came through another system's channel
    sender: str | None = None  # the client's own name for the conversation
    kind: Literal["user_said"] = "user_said"
    language: str = ""  # that the conversation is in from here on, once a bot of several knows it
    opinion: Opinion | None = None  # a language model's, if the bot doubted its own reading


@dataclass(frozen=True, slots=True)
class Reminder:
    name: str
    due: datetime
    starts: str  # a task, an FAQ or a response
    values: Mapping[str, Any] = field(default_factory=dict)
    cancel_on_message: bool = False


@dataclass(frozen=True, slots=True)
class ReminderFired:
    """Opens a turn that no message asked for."""

    reminder: Reminder
    clock: datetime
    kind: Literal["reminder_fired"] = "reminder_fired"


@dataclass(frozen=True, slots=True)
class Understood:
    """No acts at all means that the message was not understood."""

    acts: tuple[UserAct, ...]
    stated: bool = False  # as acts, by a button or a simulator, and not in words
    # Every reading of the message that was weighed, the unlikely too, for a tracker to judge.
    guesses: Annotated[tuple[UserAct, ...], TRANSIENT] = field(default=(), compare=False)
    # The acts are all that the message means, unless a tracker has learned better from logs.
    is_final: Annotated[bool, TRANSIENT] = field(default=False, compare=False, kw_only=True)
    # Every clause was accounted for, so words outside the acts are no wish and no question.
    is_parsed: Annotated[bool, TRANSIENT] = field(default=False, compare=False, kw_only=True)
    # The parser's `ScoredClause`s, with all that it weighed, for the inspector.
    clauses: Annotated[Sequence[Any], TRANSIENT] = field(
        default=(), compare=False, repr=False, kw_only=True
    )
    kind: Literal["understood"] = "understood"


@dataclass(frozen=True, slots=True)
class Resolved:
    """What the message's acts refer to, given the conversation so far."""

    heard: tuple[UserAct, ...]
    withheld: tuple[UserAct, ...] = ()  # until the user says which of two intents they meant
    implied: tuple[UserAct, ...] = ()  # what a yes, a no or "the same" says of a slot
    kind: Literal["resolved"] = "resolved"


@dataclass(frozen=True, slots=True)
class AgendaChanged:
    stack: tuple[str, ...]
    kind: Literal["agenda_changed"] = "agenda_changed"


@dataclass(frozen=True, slots=True)
class TaskClosed:
    """The task is forgotten. If it was carried out, nothing before it can be undone."""

    task: str
    carried_out: bool = False
    kind: Literal["task_closed"] = "task_closed"


@dataclass(frozen=True, slots=True)
class CarriedOut:
    """What a form did in the world, which outlasts the form, an undo and a restart."""

    task: str
    values: Mapping[str, Cell]
    rows: Mapping[str, Row] = field(default_factory=dict)  # behind the slots that take a row
    reference: str | None = None
    is_certain: bool = True  # False if the call was never answered
    attempt: str | None = None  # as in its call
    kind: Literal["carried_out"] = "carried_out"


@dataclass(frozen=True, slots=True)
class BookingsKnown:
    """These are the user's own, as they now stand."""

    bookings: tuple[Booking, ...]
    kind: Literal["bookings_known"] = "bookings_known"


@dataclass(frozen=True, slots=True)
class BookingOpened:
    """The form is to change or cancel this booking, and not to make one."""

    task: str
    booking: Booking | None
    kind: Literal["booking_opened"] = "booking_opened"


@dataclass(frozen=True, slots=True)
class Basket:
    lines: tuple[BasketLine, ...] = ()
    waiting: tuple[UserAct, ...] = ()  # edits that lack a row or a variant
    question: BotAct | None = None  # that completes the first of those


@dataclass(frozen=True, slots=True)
class BasketChanged:
    task: str
    basket: Basket
    told: tuple[BotAct, ...] = ()  # what the reply must say of it, even after a call
    kind: Literal["basket_changed"] = "basket_changed"


@dataclass(frozen=True, slots=True)
class Outdated:
    """The bot has changed under the conversation, and these parts of it are gone."""

    tasks: tuple[str, ...]
    slots: Mapping[str, tuple[str, ...]]
    kind: Literal["outdated"] = "outdated"


@dataclass(frozen=True, slots=True)
class Restarted:
    keep_slots: bool = False
    expired: bool = False  # after a long silence, which cannot be undone
    keep_trail: bool = False  # by an action, in a turn whose steps have yet to be reported
    kind: Literal["restarted"] = "restarted"


@dataclass(frozen=True, slots=True)
class Undone:
    kind: Literal["undone"] = "undone"


@dataclass(frozen=True, slots=True)
class Sorted:
    task: str
    sort: Sort | None
    kind: Literal["sorted"] = "sorted"


@dataclass(frozen=True, slots=True)
class Wished:
    task: str
    words: str | None  # to be found in the rows' text
    kind: Literal["wished"] = "wished"


@dataclass(frozen=True, slots=True)
class SlotsSet:
    """Values known for certain, from the bot or an action. None empties a slot."""

    task: str | None  # None for the conversation's own slots, which hold any JSON
    values: Mapping[str, Any]
    rows: Mapping[str, Row] = field(default_factory=dict)  # behind the slots that take a row
    kind: Literal["slots_set"] = "slots_set"
    is_assumed: bool = False  # the user has not said them for this form, so must hear them
    waived: tuple[str, ...] = ()  # optional slots that are not to be asked for


@dataclass(frozen=True, slots=True)
class BeliefUpdated:
    changes: Mapping[str, Mapping[str, Belief]]  # by task and slot; the others stand
    heard: tuple[UserAct, ...] | None = None  # the message's acts, if the tracker revised them
    kind: Literal["belief_updated"] = "belief_updated"


@dataclass(frozen=True, slots=True)
class QueryRequested:
    """A lookup needs a database. The driver makes it, and resumes the turn with `Matched`."""

    kind: Literal["query_requested"] = "query_requested"


@dataclass(frozen=True, slots=True)
class Matched:
    counts: Mapping[str, int]
    lookups: Annotated[Mapping[str, Lookup], TRANSIENT] = field(default_factory=dict, compare=False)
    revisions: Mapping[str, Revision] = field(default_factory=dict, kw_only=True)  # made before it
    # By question: the words that answer it, and the row that they are of.
    answers: Annotated[Mapping[str, tuple[Quote, Row | None]], TRANSIENT] = field(
        default_factory=dict, compare=False, kw_only=True
    )
    kind: Literal["matched"] = "matched"
    # By form, and by the key of each row that it may take; "" if it takes none.
    vacancies: Annotated[Mapping[str, Mapping[str, Vacancy]], TRANSIENT] = field(
        default_factory=dict, compare=False
    )


@dataclass(frozen=True, slots=True)
class CallRequested:
    """Suspends the turn. The driver stores it, makes the call, and resumes with the outcome."""

    purpose: Purpose
    task: str | None
    action: str | None  # None saves a row, as the form's `save_to` says
    values: Mapping[str, Cell] = field(default_factory=dict)  # to validate: the new ones alone
    kind: Literal["call_requested"] = "call_requested"
    booking: Booking | None = None  # to be changed or cancelled
    limits: Mapping[str, float] = field(default_factory=dict)  # of its rows' capacity, by key
    attempt: str | None = None  # the same for a second try, if the first was never answered
    is_right: bool = False  # of a proof: it fits a row, so this is no wrong try


@dataclass(frozen=True, slots=True)
class CallFinished:
    """`unknown` is a call that was made and never answered: it may have had its effect."""

    call: CallRequested
    outcome: Literal["ok", "failed", "unknown"]
    error: str | None = None  # for the builder, never for the user
    messages: tuple[Message, ...] = ()
    reference: str | None = None
    restart: bool = False  # applied first, then the fields below
    reset_slots: bool = False
    slots: Mapping[str, Any] = field(default_factory=dict)
    ask: str | None = None  # the slot to ask for next
    complete: bool = False  # the form needs no more slots
    stop_form: bool = False
    start: str | None = None  # a task to open
    follow_up: str | None = None  # an action to call next
    reminders: tuple[Reminder, ...] = ()
    cancelled_reminders: tuple[str, ...] = ()
    unsupported: tuple[str, ...] = ()  # what the action returned that had no effect
    kind: Literal["call_finished"] = "call_finished"
    bookings: tuple[Booking, ...] = ()  # that were found
    is_refused: bool = False  # a proof was not tried, after too many wrong ones


@dataclass(frozen=True, slots=True)
class Validated:
    """A form's validator has accepted these values, so it need not see them again."""

    task: str
    values: Mapping[str, Cell]
    complete: bool = False
    ask: str | None = None
    kind: Literal["validated"] = "validated"


@dataclass(frozen=True, slots=True)
class Marked:
    """A flow has taken a step, or a hook has been run."""

    mark: Mark
    kind: Literal["marked"] = "marked"


@dataclass(frozen=True, slots=True)
class HandedOff:
    """For the host application: this conversation needs a person."""

    reason: Literal["asked", "stuck"]
    kind: Literal["handed_off"] = "handed_off"


@dataclass(frozen=True, slots=True)
class Decided:
    acts: tuple[BotAct, ...]
    kind: Literal["decided"] = "decided"


@dataclass(frozen=True, slots=True)
class BotSaid:
    text: str
    buttons: tuple[Button, ...] = ()
    images: tuple[str, ...] = ()
    custom: tuple[Any, ...] = ()
    messages: tuple[Message, ...] = ()  # the same, one by one, if the builder wrote any of them
    fallbacks: int = 0  # lines that a template worded, since a learned generator could not
    kind: Literal["bot_said"] = "bot_said"


Event = (
    UserSaid
    | ReminderFired
    | Understood
    | Resolved
    | AgendaChanged
    | TaskClosed
    | CarriedOut
    | BookingsKnown
    | BookingOpened
    | BasketChanged
    | Outdated
    | Restarted
    | Undone
    | Sorted
    | Wished
    | SlotsSet
    | BeliefUpdated
    | QueryRequested
    | Matched
    | CallRequested
    | CallFinished
    | Validated
    | Marked
    | HandedOff
    | Decided
    | BotSaid
)
