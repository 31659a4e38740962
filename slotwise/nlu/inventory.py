"""The labels that a bot's schema calls for."""

from collections.abc import Mapping
from typing import NamedTuple

from slotwise.dialog.acts import User
from slotwise.dialog.schema import Schema, Search, SlotType
from slotwise.language.data import load
from slotwise.language.vocabulary import spoken_name
from slotwise.nlu.labels import Intent, Labels, label_of

# Labels that stand for no column.
POSITION = "@position"  # "the second one"
ASKED = "@asked"  # whichever slot the bot asked for, as in "I don't mind"

# Intents other than a user's act.
PLAIN = "plain"  # the spans and the stance say it all
OUT_OF_SCOPE = "out_of_scope"


def start_intent(task: str) -> str:
    return f"{User.START}:{task}"


def faq_intent(name: str) -> str:
    return f"{User.FAQ}:{name}"


def label_for(schema: Schema, task: str, slot: str) -> str:
    """A slot that takes a row is filled by naming one, so it has its search's label."""
    found = schema.tasks[task].columns[slot]
    return label_of(schema.searches[found.source].label if found.source else found)


def labels_of(schema: Schema) -> Labels:
    general = load("labels")
    slots = dict(general["slots"])
    intents = {name: Intent(text) for name, text in general["intents"].items()}
    for task in schema.tasks.values():
        intents[start_intent(task.name)] = Intent(task.about)
        for slot in (slot for slot in task.columns.values() if not slot.source):
            noun = [task.noun] if isinstance(task, Search) and slot.type is SlotType.ROW else []
            slots.setdefault(label_of(slot), " ".join([*noun, spoken_name(slot), *slot.also]))
    for name, faq in schema.faq.items():
        intents[faq_intent(name)] = Intent(
            name.replace("_", " "), [each.text for each in faq.examples]
        )
    return Labels(slots, intents, {name: task.about for name, task in schema.tasks.items()})


class Pinned(NamedTuple):
    """Spelt in a model's digest as it always was, whatever its class comes to be called."""

    name: str
    fields: Mapping[str, object]

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(f'{k}={v!r}' for k, v in self.fields.items())})"


def outline(schema: Schema) -> object:
    """The parts of a schema that the model learns from. A change to any other needs no training."""
    tasks = [
        (
            (task.name, task.about, task.noun if isinstance(task, Search) else None),
            [
                (each.text, [(a.slot, a.start, a.end) for a in each.annotations])
                for each in task.examples
            ],
            [
                (name, slot.type.value, slot.about, slot.also, slot.source, name in task.slots)
                for name, slot in task.columns.items()
            ],
            [(dict(slot.values), slot.lookup, slot.pattern) for slot in task.slots.values()],
        )
        for task in schema.described.tasks.values()
    ]
    faq = [(each.name, [example.text for example in each.examples]) for each in schema.faq.values()]
    if not schema.has_flows:
        return tasks, faq
    entities = {name: Pinned("Entity", vars(each)) for name, each in schema.script.entities.items()}
    return (schema.script.intents, entities, *tasks), faq
