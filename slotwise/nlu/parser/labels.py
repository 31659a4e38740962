"""What the parser predicts. None of it depends on a schema, and the weights know it by place."""

from dataclasses import dataclass
from enum import StrEnum, auto

from slotwise.dialog.acts import User
from slotwise.nlu.labels import Context, Span

REFERENCE = "@reference"  # of a booking or an order


class BotMove(StrEnum):
    """What the bot did last."""

    OPEN = auto()  # said hello, or nothing
    OFFER = auto()  # spoke of one row
    LIST = auto()
    NOMATCH = auto()
    ASK = auto()  # for a slot
    PROPOSE = auto()  # asked for a yes or a no
    CONFIRM = auto()  # read a form back
    CHANGE = auto()  # asked what to change
    DONE = auto()


class ClauseIntent(StrEnum):
    """`weights/conversations/README.md` defines each. Those before RECAP may have spans."""

    FIND = auto()
    ASK = auto()
    DESCRIBE = auto()
    PICK = auto()
    OTHER = auto()
    REJECT = auto()
    SIMILAR = auto()
    LIST = auto()
    COUNT = auto()
    COMPARE = auto()
    WHY_THIS = auto()
    START = auto()
    FILL = auto()
    ADD = auto()
    REMOVE = auto()
    MINE = auto()
    CHANGE_MINE = auto()
    CANCEL_MINE = auto()
    RECAP = auto()
    POLICY = auto()
    BASKET = auto()
    YES = auto()
    NO = auto()
    UNSURE = auto()
    STOP = auto()
    RESTART = auto()
    UNDO = auto()
    RESUME = auto()
    REPEAT = auto()
    WHY = auto()
    HELP = auto()
    HUMAN = auto()
    GREET = auto()
    THANK = auto()
    BYE = auto()
    CHAT = auto()
    OFF = auto()


INTENTS = list(ClauseIntent)
WITH_SPANS = INTENTS[: INTENTS.index(ClauseIntent.RECAP)]

Is = ClauseIntent

# These stand for one act, whatever else they say.
BARE = {
    **{Is.YES: User.AFFIRM, Is.NO: User.DENY, Is.UNSURE: User.HESITATE, Is.STOP: User.CANCEL},
    **{Is(act.name.lower()): act for act in (User.RECAP, User.RESTART, User.UNDO, User.RESUME)},
    **{Is(act.name.lower()): act for act in (User.REPEAT, User.WHY, User.HELP, User.HUMAN)},
    **{Is(act.name.lower()): act for act in (User.GREET, User.THANK, User.BYE)},
}
# And these for an act beside those of their spans.
LEADING = {
    **{Is.OTHER: User.ALTERNATIVES, Is.WHY_THIS: User.EXPLAIN},
    **{Is(act.name.lower()): act for act in (User.DESCRIBE, User.LIST, User.COUNT, User.COMPARE)},
    **{Is(act.name.lower()): act for act in (User.REJECT, User.SIMILAR)},
}
OF_A_BASKET = {Is.ADD: User.ADD, Is.REMOVE: User.REMOVE, Is.BASKET: User.BASKET}
OF_A_FORM = (Is.START, Is.FILL, Is.MINE, Is.CHANGE_MINE, Is.CANCEL_MINE)
OF_A_BOOKING = {Is.MINE: User.RECALL, Is.CHANGE_MINE: User.AMEND, Is.CANCEL_MINE: User.REVOKE}


@dataclass(frozen=True)
class Clause:
    """A stretch of a message that asks for one thing. None is for what is not known."""

    intent: ClauseIntent | None
    task: str | None
    start: int  # in code points
    end: int
    spans: tuple[Span, ...] = ()


@dataclass(frozen=True)
class ParsedMessage:
    """A message with its right parse, to learn from."""

    text: str
    move: BotMove
    context: Context
    clauses: tuple[Clause, ...]
