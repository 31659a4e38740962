"""Dialog acts: what a message means, and what the bot means to say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, get_args

from slotwise.dialog.constraints import Constraint
from slotwise.dialog.messages import Message
from slotwise.dialog.rows import BasketLine, Booking, Quote, Row
from slotwise.values import Cell, Value

LIKELY = 0.5  # an act must score above this to be acted on
IN_A_SENTENCE = 3  # rows that are compared; more are given as a numbered list


class User(StrEnum):
    """The kinds of thing that a user can do. Comments name the fields that each one uses."""

    INFORM = "inform"  # task, slot, constraint; name, for words that do not spell one
    FORGET = "forget"  # task, slot
    SAME = "same"  # task, slot: as in the task before
    REQUEST = "request"  # task, slot; neither, for something that no column holds
    OPTIONS = "options"  # task, slot: which values are there?
    LOWEST = "lowest"  # task, slot
    HIGHEST = "highest"  # task, slot
    CHOOSE = "choose"  # task; a constraint on the label, a position, or a key as name
    START = "start"  # task
    FAQ = "faq"  # name
    INTENT = "intent"  # name; these three are for a bot with flows
    ENTITY = "entity"  # slot (the entity), constraint, name (its unit or grain)
    FINISH = "finish"  # a test's, in place of the answers that the open form still needs
    ALTERNATIVES = "alternatives"
    LIST = "list"
    COUNT = "count"
    DESCRIBE = "describe"
    AFFIRM = "affirm"
    DENY = "deny"
    RESTART = "restart"
    CANCEL = "cancel"
    RESUME = "resume"
    UNDO = "undo"
    REPEAT = "repeat"
    WHY = "why"
    HELP = "help"
    HUMAN = "human"
    GREET = "greet"
    THANK = "thank"
    BYE = "bye"
    HESITATE = "hesitate"
    AMEND = "amend"  # task: wants what was carried out changed
    RECALL = "recall"  # task: what was carried out?
    WISH = "wish"  # task, name: words to find in the rows' text. No words take the wish back
    QUESTION = "question"  # name: words for a row's text or a document to answer; task, if of a row
    REVOKE = "revoke"  # task: wants what was carried out cancelled
    COMPARE = "compare"  # task; beside it, CHOOSE gives the rows, and REQUEST or LOWEST a column
    LESS = "less"  # task, slot: than the row under discussion has
    MORE = "more"  # task, slot
    SIMILAR = "similar"  # task: like the row under discussion, but for what else the message says
    REJECT = "reject"  # task; a row as for CHOOSE, or else the one under discussion
    AVERAGE = "average"  # task, slot
    RANGE = "range"  # task, slot
    TOTAL = "total"  # task, slot
    TOP = "top"  # task, count: so many of the best matches
    EXPLAIN = "explain"  # why that row?
    RECAP = "recap"  # what has been asked for so far?
    ADD = "add"  # task (a search), a row as for REJECT, variant, count: so many more in the basket
    SET_QUANTITY = "set_quantity"  # the same: so many in all
    REMOVE = "remove"  # the same: so many fewer, or with no count the whole line
    BASKET = "basket"  # task (a search): what is in it?
    OFF_TOPIC = "off_topic"  # is like one of the builder's `out_of_scope` messages


BASKET_EDITS = (User.ADD, User.SET_QUANTITY, User.REMOVE)
BASKET_ACTS = (*BASKET_EDITS, User.BASKET)

Variant = tuple[tuple[str, Constraint], ...]  # what a basket's line is to be, by column


@dataclass(frozen=True, slots=True)
class UserAct:
    type: User
    task: str | None = None
    slot: str | None = None
    constraint: Constraint | None = None
    position: int | None = None  # in the last list: 1 is the first, -1 the last
    name: str | None = None
    span: tuple[int, int] | None = None  # code points of the message
    score: float = 1.0
    count: int | None = None
    variant: Variant = ()


class Say(StrEnum):
    """The kinds of thing that the bot can say."""

    ASK = "ask"  # task, slot, values, count, options
    CHECK = "check"  # task, slot, constraint: is this what you said?
    COUNT = "count"  # task, count
    OFFER = "offer"  # task, rows, count
    DESCRIBE = "describe"  # task, rows
    LIST = "list"  # task, rows, count
    ANSWER = "answer"  # task, slot, rows
    OPTIONS = "options"  # task, slot, values, count
    NO_MATCH = "no_match"  # task; slot, rows and manner, if none is lower or higher than that row
    NEAR_MISS = "near_miss"  # task, rows
    NO_MORE = "no_more"  # task, count
    NO_SUCH_ROW = "no_such_row"  # task; values or count
    NO_SUCH_COLUMN = "no_such_column"  # task
    GONE = "gone"  # task, rows: the table no longer has it
    CHANGED = "changed"  # task, rows: since a form took it
    UNAVAILABLE = "unavailable"  # task: its database does not answer
    WHICH_ROW = "which_row"  # task, values (the columns that were asked about)
    WHICH_INTENT = "which_intent"  # options
    PROPOSE = "propose"  # task, slot, rows: shall this row fill the slot?
    TAKE = "take"  # task, rows: a form took this row, which is now the one under discussion
    NOTED = "noted"  # task, filled
    RECALL = "recall"  # task, filled: what the user said earlier
    REFUSE = "refuse"  # task, slot, values, reason
    CONFIRM = "confirm"  # task, filled
    WHAT_TO_CHANGE = "what_to_change"  # task
    DONE = "done"  # task, filled, name (the reference)
    FAILED = "failed"  # task, purpose
    UNCERTAIN = "uncertain"  # task: the action may or may not have happened
    RETRY = "retry"  # task, filled, purpose
    RESUME = "resume"  # task: shall we go back to it?
    CANCELLED = "cancelled"  # task
    RESTARTED = "restarted"
    UNDONE = "undone"
    NOTHING_TO_UNDO = "nothing_to_undo"
    REPEAT = "repeat"
    WHY = "why"  # task, slot
    FAQ = "faq"  # name
    MESSAGE = "message"  # message
    NOT_UNDERSTOOD = "not_understood"
    EXAMPLES = "examples"  # task, slot, values, options
    CHOICES = "choices"  # task, slot, values, options
    HAND_OFF = "hand_off"  # reason
    HELP = "help"
    GREET = "greet"
    WELCOME = "welcome"
    ANYTHING_ELSE = "anything_else"
    BYE = "bye"
    WAIT = "wait"
    RECEIPT = "receipt"  # task, filled, name (the reference): what was carried out earlier
    STANDS = "stands"  # task, filled, name (the reference): and has not been changed or cancelled
    CANNOT_AMEND = "cannot_amend"  # nor look up: the user has to ask a person
    NOT_PROVED = "not_proved"  # task: no row has those details, or none that is theirs
    TOO_MANY_TRIES = "too_many_tries"  # task
    SIGN_IN = "sign_in"  # task: its rows are shown to their owners alone
    FULL = "full"  # task, filled, values (what is left), rows (those that are given up)
    BOOKING = "booking"  # task, filled, name (the reference), booking
    NO_BOOKING = "no_booking"  # task
    CAN_AMEND = "can_amend"  # task; booking, if there is only one
    COMPARE = "compare"  # task, rows, values (the columns), count (if the rows are a page of more)
    WINNER = "winner"  # task, slot, rows (the winner first), manner
    AVERAGE = "average"  # task, slot, values, count (of the cells); rows, unless of the matches
    RANGE = "range"  # the same
    TOTAL = "total"  # the same
    EXPLAIN = "explain"  # task, rows, count; manner, if it leads a sort or misses a wish
    RECAP = "recap"  # task
    NOTHING_TO_RECAP = "nothing_to_recap"
    NO_VARIANT = "no_variant"  # task, rows: the thing does not come as it is wanted
    CHECK_OUT = "check_out"  # task (a form with a basket): is that everything?
    # Of a basket. Their task is the search that fills it.
    ADDED = "added"  # lines
    RECOUNTED = "recounted"  # lines
    REMOVED = "removed"  # lines
    BASKET = "basket"  # lines
    SUBTOTAL = "subtotal"  # lines
    LEFT_OUT = "left_out"  # the user gave up a line that was not yet whole
    NOT_YET = "not_yet"  # the order whose lines are to change has not been found
    NOT_IN_BASKET = "not_in_basket"
    NO_SUCH_VARIANT = "no_such_variant"  # options (the edit), rows (the thing, if it named one)
    SOLD_OUT = "sold_out"  # lines; count, if some are left
    REPRICED = "repriced"  # lines
    TOO_MANY = "too_many"  # count: the most of one row, or with a manner, of lines
    UNORDERED = "unordered"  # the user is leaving, and the basket has not been ordered
    QUOTE = "quote"  # quote; of a cell, also task and slot, and rows if it answers a question
    UNKNOWN = "unknown"  # no text has the answer; values, for a wish that none meets
    WISH_DROPPED = "wish_dropped"  # task
    TAKEN_AS = "taken_as"  # task, slot, constraint, values (the words that were taken to mean it)
    NOBODY_THERE = "nobody_there"  # to take a hand-off, so the user is asked for a contact
    CONTACT_TAKEN = "contact_taken"


# What a call is for.
Purpose = Literal["submit", "validate", "follow_up", "ask", "hook", "look_up", "prove"]
# Why a value or a message was refused, or a conversation handed off.
Reason = Literal[
    "needed", "vague", "type", "past", "choice", "pattern", "low", "high", "vetoed",
    "asked", "stuck", "off_topic",
]  # fmt: skip
# Which of an act's wordings applies. An act that is "told" has been worded by the builder.
Manner = Literal[
    "told", "either", "another", "more", "named", "range", "yes_no", "free",
    "besides", "top", "several", "different", "alike", "lowest", "highest", "brief", "overtaken",
    "known",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class BotAct:
    type: Say
    task: str | None = None
    slot: str | None = None
    constraint: Constraint | None = None
    values: tuple[Value, ...] = ()
    filled: Mapping[str, Cell] = field(default_factory=dict)
    rows: tuple[Row, ...] = ()
    count: int | None = None
    name: str | None = None  # an FAQ's, or a reference
    message: Message | None = None
    options: tuple[UserAct, ...] = ()  # what "the first one", "the second" and so on would mean
    purpose: Purpose | None = None
    reason: Reason | None = None
    manner: Manner | None = None
    booking: Booking | None = None  # that the act is about, as it stood
    lines: tuple[BasketLine, ...] = ()
    quote: Quote | None = None

    def __post_init__(self) -> None:
        """Conversations of format 1 have the last three fields in `name`."""
        if self.name and self.type not in _NAMED and (key := _FIELD_OF.get(self.name)):
            object.__setattr__(self, key, self.name)
            object.__setattr__(self, "name", None)

    @property
    def subject(self) -> Row | None:
        """The row that it leaves under discussion."""
        return self.rows[0] if self.rows and self.type in _OF_ONE_ROW else None


_OF_ONE_ROW = (
    Say.OFFER, Say.DESCRIBE, Say.ANSWER, Say.TAKE,
    Say.WINNER, Say.EXPLAIN, Say.NO_VARIANT, Say.NO_MATCH, Say.QUOTE,
)  # fmt: skip
_NAMED = (Say.FAQ, Say.DONE, Say.RECEIPT, Say.STANDS, Say.BOOKING)
_FIELD_OF = {
    word: key
    for key, words in {"purpose": Purpose, "reason": Reason, "manner": Manner}.items()
    for word in get_args(words)
}
