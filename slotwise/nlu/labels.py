"""What the understanding model predicts for a schema, and the messages that it learns from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Schema, Search
from slotwise.lexicon.index import label_of
from slotwise.values import SlotType, Value

STANCES = (None, User.AFFIRM, User.DENY)
QUESTION_KINDS = (Say.ASK, Say.WHAT_TO_CHANGE, Say.WHICH_ROW, Say.CONFIRM)

# Labels that stand for no column.
POSITION = "@position"  # "the second one"
ASKED = "@asked"  # whichever slot the bot asked for, as in "I don't mind"
TEXT = "@text"  # a wish, or a question, that only free text can meet
TOP = "@top"  # how many rows are wanted
QUANTITY = "@quantity"  # how many of a row go into a basket, or come out

# Intents other than a user's act.
PLAIN = "plain"  # the spans and the stance say it all
OUT_OF_SCOPE = "out_of_scope"


class Operator(StrEnum):
    """What a span does with its slot. A trained model knows them by place: add new ones last."""

    IS = "is"
    OR = "or"
    NOT = "not"
    BELOW = "below"
    AT_MOST = "at_most"
    ABOVE = "above"
    AT_LEAST = "at_least"
    AROUND = "around"
    DONTCARE = "dontcare"
    FORGET = "forget"
    SAME = "same"
    REQUEST = "request"
    OPTIONS = "options"
    LOWEST = "lowest"
    HIGHEST = "highest"
    LESS = "less"
    MORE = "more"
    FITS = "fits"  # an amount that a capacity must be large enough for
    AVERAGE = "average"
    RANGE = "range"
    TOTAL = "total"


NAMING = (Operator.IS, Operator.OR, Operator.NOT)  # the words of their spans give a value
TAGGED_OPERATORS = list(Operator)[:-4]  # a bot's own tagger lacks the rest


@dataclass(frozen=True)
class Span:
    label: str
    operator: Operator
    start: int  # in code points
    end: int
    score: float = 1.0
    value: Value | None = None  # the listed one that its words mean, however they are spelt

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Context:
    """What the model is told of the conversation."""

    question: Say | None = None  # one of QUESTION_KINDS
    asked: tuple[str, ...] = ()  # labels
    task: str | None = None
    earlier: tuple[str, ...] = ()  # the user's messages before this one, oldest first
    held: tuple[str, ...] = ()  # the labels of that task's slots that have a constraint


@dataclass(frozen=True)
class LabelledMessage:
    """A message with its meaning, to learn from."""

    text: str
    intent: str | None  # None if it is not known
    stance: User | None = None
    spans: tuple[Span, ...] = ()
    context: Context = Context()
    domain: str | None = None
    is_inferred: bool = False  # from a state, which shows no yes or no, and no "after" or "by"


@dataclass(frozen=True)
class Intent:
    description: str
    examples: Sequence[str] = ()  # if given, a message far from all of these is out of scope


class Labels:
    """All that a model tells apart, with descriptions, in the order of its outputs."""

    def __init__(
        self, slots: Mapping[str, str], intents: Mapping[str, Intent], domains: Mapping[str, str]
    ) -> None:
        # The network's layers cannot be empty, so each list has at least a blank.
        slots = slots or {"": "nothing"}
        self.names, self.descriptions = list(slots), list(slots.values())
        self.index = {name: position for position, name in enumerate(self.names)}
        self.intents, self.domains = intents, domains or {"": "nothing"}

    def first(self, count: int) -> "Labels":
        """With only so many slots, as a model knows them that was trained before the rest came."""
        slots = dict(zip(self.names[:count], self.descriptions, strict=False))
        return Labels(slots, self.intents, self.domains)


def start_intent(task: str) -> str:
    return f"{User.START}:{task}"


def faq_intent(name: str) -> str:
    return f"{User.FAQ}:{name}"


def label_for(schema: Schema, task: str, slot: str) -> str:
    """A slot that takes a row is filled by naming one, so it has its search's label."""
    found = schema.tasks[task].columns[slot]
    return label_of(schema.searches[found.source].label if found.source else found)


def labels_of(schema: Schema) -> Labels:
    general = schema.language.labels
    slots = dict(general["slots"])
    groups = {
        "intents": True,
        "search_intents": schema.searches,
        "basket_intents": schema.baskets,
        "document_intents": schema.has_documents,
    }
    intents = {
        name: Intent(text)
        for group, applies in groups.items()
        if applies
        for name, text in general[group].items()
    }
    for task in schema.tasks.values():
        intents[start_intent(task.name)] = Intent(task.about)
        for slot in (slot for slot in task.columns.values() if not slot.source):
            noun = [task.noun] if isinstance(task, Search) and slot.type is SlotType.ROW else []
            slots.setdefault(
                label_of(slot),
                " ".join([*noun, schema.language.words.spoken_name(slot.about), *slot.also]),
            )
    slots |= general["last_slots"]
    for name, faq in schema.faq.items():
        intents[faq_intent(name)] = Intent(
            name.replace("_", " "), [each.text for each in faq.examples]
        )
    return Labels(slots, intents, {name: task.about for name, task in schema.tasks.items()})
