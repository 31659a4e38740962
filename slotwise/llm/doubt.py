"""How far the bot doubts its own reading of a message, from 0 to 1."""

from collections.abc import Sequence

from slotwise.dialog.acts import Say
from slotwise.dialog.events import Decided, Event, Understood

# A reply that gets the user nowhere is the surest sign of a misreading, however sure the parser.
_DEAD_ENDS = (
    Say.NOT_UNDERSTOOD, Say.UNKNOWN, Say.NO_SUCH_COLUMN, Say.REFUSE, Say.WHICH_ROW,
    Say.WHICH_INTENT, Say.WISH_DROPPED, Say.NO_MATCH, Say.NO_SUCH_ROW, Say.NEAR_MISS,
)  # fmt: skip


def doubt_of(understood: Understood, events: Sequence[Event]) -> float:
    """`events` are those of the turn that the bot would take on this reading."""
    said = (act.type for each in events if isinstance(each, Decided) for act in each.acts)
    if not understood.acts or any(each in _DEAD_ENDS for each in said):
        return 1.0
    clauses = understood.clauses
    spans = [span for clause in clauses for span in clause.spans]
    intent = min((each.intents[each.intent] for each in clauses), default=1)
    span = min((each.chance for each in spans), default=1)
    link = min((each.links[0].score for each in spans), default=1)
    act = min(each.score for each in understood.acts)  # all that a tagger gives
    return max(0.0, round(1 - float(min(intent * span * link, act)), 3))
