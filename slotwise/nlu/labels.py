"""What the understanding model predicts, and the labelled messages that it learns from."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Schema, Search, Slot, SlotType
from slotwise.language.vocabulary import spoken_name


class Operator(StrEnum):
    """What a span does with its slot."""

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


STANCES = (None, User.AFFIRM, User.DENY)
QUESTION_KINDS = (Say.ASK, Say.WHAT_TO_CHANGE, Say.WHICH_ROW, Say.CONFIRM)

# Labels that stand for no column.
POSITION = "@position"  # "the second one"
ASKED = "@asked"  # whichever slot the bot asked for, as in "I don't mind"

# Intents other than a user's act.
PLAIN = "plain"  # the spans and the stance say it all
OUT_OF_SCOPE = "out_of_scope"

_GENERAL_INTENTS = {
    PLAIN: "i would like that one",
    OUT_OF_SCOPE: "something unrelated",
    User.REQUEST: "does it have something else",  # about a column that the table lacks
    User.ALTERNATIVES: "what else is there",
    User.LIST: "show me all of them",
    User.COUNT: "how many are there",
    User.DESCRIBE: "tell me about it",
    User.RESTART: "start over",
    User.CANCEL: "cancel that",
    User.RESUME: "continue where we were",
    User.UNDO: "undo that",
    User.REPEAT: "say that again",
    User.WHY: "why do you need that",
    User.HELP: "what can you do",
    User.HUMAN: "talk to a person",
    User.GREET: "hello",
    User.THANK: "thank you",
    User.BYE: "goodbye",
}


@dataclass(frozen=True)
class Span:
    label: str
    operator: Operator
    start: int  # in code points
    end: int
    score: float = 1.0


@dataclass(frozen=True)
class Context:
    """What the model is told of the conversation."""

    question: Say | None = None  # one of QUESTION_KINDS
    asked: tuple[str, ...] = ()  # labels
    task: str | None = None


@dataclass(frozen=True)
class Reading:
    """A message with its meaning: an example to learn from, or the model's prediction."""

    text: str
    intent: str = PLAIN
    stance: User | None = None
    spans: tuple[Span, ...] = ()
    context: Context = Context()


def label_of(slot: Slot) -> str:
    """Slots of the same name and type share a label, so one task's examples teach the others."""
    return f"{slot.name}:{slot.type}"


def start_intent(task: str) -> str:
    return f"{User.START}:{task}"


def faq_intent(name: str) -> str:
    return f"{User.FAQ}:{name}"


class Labels:
    """A bot's labels and intents, in the order of the model's outputs."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.slots: dict[str, dict[str, Slot]] = {}  # for each label, its slot in each task
        for task in schema.tasks.values():
            for slot in task.columns.values():
                if not slot.source:
                    self.slots.setdefault(label_of(slot), {})[task.name] = slot
        self.names = [POSITION, ASKED, *self.slots]
        self.index = {name: position for position, name in enumerate(self.names)}

    def label_for(self, task: str, slot: str) -> str:
        """A slot that takes a row is filled by naming one, so it has its search's label."""
        found = self.schema.tasks[task].columns[slot]
        return label_of(self.schema.searches[found.source].label if found.source else found)

    @cached_property
    def descriptions(self) -> list[str]:
        described = [_describe(self.schema, members) for members in self.slots.values()]
        return ["the first second or last one", "it does not matter", *described]

    @cached_property
    def intents(self) -> Mapping[str, list[str]]:
        """Each intent, with the texts that describe it."""
        intents = {str(name): [text] for name, text in _GENERAL_INTENTS.items()}
        for task in self.schema.tasks.values():
            intents[start_intent(task.name)] = [task.about, *(each.text for each in task.examples)]
        for faq in self.schema.faq.values():
            intents[faq_intent(faq.name)] = [each.text for each in faq.examples]
        return intents


def _describe(schema: Schema, members: Mapping[str, Slot]) -> str:
    name, slot = next(iter(members.items()))
    task = schema.tasks[name]
    if slot.type is SlotType.ROW and isinstance(task, Search):
        return f"name of the {task.noun}"
    return " ".join([spoken_name(slot), *slot.also])


def outline(schema: Schema) -> object:
    """The parts of a schema that the model learns from. A change to any other needs no training."""
    tasks = [
        (
            (task.name, task.about, task.noun if isinstance(task, Search) else None),
            [
                (each.text, [tuple(vars(a).values()) for a in each.annotations])
                for each in task.examples
            ],
            [
                (name, slot.type.value, slot.about, slot.also, slot.source, name in task.slots)
                for name, slot in task.columns.items()
            ],
            [(dict(slot.values), slot.pattern) for slot in task.slots.values()],
        )
        for task in schema.tasks.values()
    ]
    return tasks, [(faq.name, [each.text for each in faq.examples]) for faq in schema.faq.values()]
