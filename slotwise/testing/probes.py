"""Conversations made up from a schema, which reach every kind of turn and need no script."""

import json
import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from slotwise.actions.runner import History
from slotwise.dialog.acts import User
from slotwise.dialog.constraints import Value
from slotwise.dialog.events import CallFinished, CallRequested
from slotwise.dialog.schema import NUMERIC, Schema, Slot, SlotType, Task
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.data import load
from slotwise.testing.reading import Script
from slotwise.testing.script import Outcome

CONVERSATIONS = 20
TURNS = 12

Probe = tuple[str, Mapping[str, Any] | None]  # a message and its metadata

_OUTCOMES: tuple[Outcome, ...] = ("ok", "ok", "failed", "unknown")


class AnyOutcome:
    """Stands in for the bot's actions: it runs nothing, and succeeds about half the time."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def perform(
        self, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> CallFinished:
        return CallFinished(call, self._rng.choice(_OUTCOMES))


def probes(schema: Schema, catalog: Catalog, scripts: Sequence[Script]) -> Iterator[list[Probe]]:
    for script in scripts:
        for scenario in script.file.conversations:
            yield [(turn.user, turn.metadata) for turn in scenario.turns]
    rng = random.Random(0)
    messages = ["", *(f"/{name}" for name in (*User, *schema.faq))]
    for task in schema.tasks.values():
        values = {name: _sample(schema, catalog, task, slot) for name, slot in task.slots.items()}
        yield [(f"/{task.name}{json.dumps(values)}", None), *[("/affirm", None)] * 3]
        messages += [task.about, *(example.text for example in task.examples)]
        messages += [f"/{task.name}{json.dumps({name: values[name]})}" for name in values]
        messages += [f"/request{json.dumps({'slot': name})}" for name in task.columns]
    for _ in range(CONVERSATIONS):
        yield [(text, None) for text in rng.choices(messages, k=TURNS)]


def _sample(schema: Schema, catalog: Catalog, task: Task, slot: Slot) -> Value:
    """A value that the slot is likely to accept."""
    if slot.source:
        known = catalog.values(slot.source, schema.searches[slot.source].label.name)
    elif task.name in schema.searches:
        known = catalog.values(task.name, slot.name)
    else:
        known = [*slot.values, *(bound for bound in (slot.min, slot.max) if bound is not None)]
    if known:
        return known[0]
    if slot.type is SlotType.BOOLEAN:
        return True
    samples: Mapping[str, list[str]] = load("replies")["words"]["samples"]
    return 2 if slot.type in NUMERIC else samples.get(slot.type, [slot.about])[0]
