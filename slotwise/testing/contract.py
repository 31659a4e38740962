"""Checks that a builder's own stages keep the contract that the bus relies on."""

import copy
import json
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from slotwise.actions.runner import History
from slotwise.dialog.acts import User
from slotwise.dialog.bus import Bus
from slotwise.dialog.events import CallFinished, CallRequested, Event
from slotwise.dialog.history import dump_events, load_events, replay
from slotwise.dialog.schema import Schema, Slot, Task
from slotwise.dialog.stages import Catalog, Stage
from slotwise.dialog.state import State
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.runtime.bot import Bot
from slotwise.runtime.pipeline import own_stages
from slotwise.testing.run import DEFAULT_CLOCK
from slotwise.testing.script import Outcome, TestScript
from slotwise.values import NUMERIC, SlotType, Value

CONVERSATIONS = 20
TURNS = 12

Probe = tuple[str, Mapping[str, Any] | None]  # a message and its metadata

_OUTCOMES: tuple[Outcome, ...] = ("ok", "ok", "failed", "unknown")


@dataclass(frozen=True)
class ContractCheck:
    stage: str  # its role, or for an extra stage its import path
    handled: int  # the events that it was given
    fault: str | None


class _ContractError(Exception):
    """Its message says how the contract was broken."""


@dataclass(frozen=True)
class _Exchange:
    event: Event
    state: State
    results: tuple[Event, ...]


class _RecordedStage:
    """A stage, and a record of all that went into and came out of it."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.subscribes, self.publishes = stage.subscribes, stage.publishes
        self.exchanges: list[_Exchange] = []

    def handle(self, event: Event, state: State) -> Iterable[Event]:
        before = repr((event, state))
        results = tuple(self._stage.handle(event, state))
        if repr((event, state)) != before:
            raise _ContractError("it changes the state or the event in place; publish an event")
        for result in results:
            if type(result) in self.publishes and not _survives_storing(result):
                raise _ContractError(f"{result} changes when it is stored; use plain JSON values")
        self.exchanges.append(_Exchange(event, state, results))
        return results


def check_stages(bot: Bot, scripts: Sequence[TestScript] = ()) -> list[ContractCheck]:
    """Try each of the bot's own stages on generated conversations, and on those of the scripts.

    No action is run and no row is saved.
    """
    catalog = SoftKnowledgeBase(bot.schema, bot.definition.tables)
    conversations = list(probes(bot.schema, catalog, scripts))
    # Three instances of each stage, none of which has seen a conversation.
    first, second, third = (own_stages(bot.definition, catalog) for _ in range(3))
    verdicts = []
    for name, stage in first.items():
        recorded, fault = _RecordedStage(stage), None
        trial = copy.copy(bot)
        trial.bus = Bus({**bot.bus.stages, name: recorded})
        try:
            for seed, conversation in enumerate(conversations):
                _converse(trial, conversation, seed)
            _check_purity(recorded.exchanges, second[name], third[name])
        except _ContractError as violation:
            fault = str(violation)
        verdicts.append(ContractCheck(name, len(recorded.exchanges), fault))
    return verdicts


def _converse(bot: Bot, turns: Sequence[Probe], seed: int) -> None:
    talk = bot.conversation(
        clock=lambda: DEFAULT_CLOCK, actions=AnyOutcome(seed), seed=seed, second_opinions=False
    )
    for text, metadata in turns:
        try:
            talk.say(text, metadata)
        except _ContractError:
            raise
        except Exception as error:
            raise _ContractError(f"{text!r} raised {type(error).__name__}: {error}") from error
    if replay(load_events(dump_events(talk.events))) != talk.state:
        raise _ContractError("replaying the stored events does not give the live state")


def _check_purity(exchanges: Sequence[_Exchange], in_order: Stage, backwards: Stage) -> None:
    if event := next(_differing(in_order, exchanges), None):
        raise _ContractError(
            f"a second instance answers the same {type(event).__name__} differently; "
            "take chance from `state.message.seed` and the time from `state.clock`, "
            "and keep nothing in the class or the module"
        )
    if event := next(_differing(backwards, reversed(exchanges)), None):
        raise _ContractError(
            f"its answer to a {type(event).__name__} depends on what it handled before; "
            "keep nothing on `self`, and publish an event to remember something"
        )


def _differing(stage: Stage, exchanges: Iterable[_Exchange]) -> Iterator[Event]:
    for each in exchanges:
        try:
            same = tuple(stage.handle(each.event, each.state)) == each.results
        except Exception:  # it did not raise the first time
            same = False
        if not same:
            yield each.event


def _survives_storing(event: Event) -> bool:
    try:
        return load_events(dump_events([event])) == [event]
    except ValueError:
        return False


class AnyOutcome:
    """Stands in for the bot's actions: it runs nothing, and succeeds about half the time."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def perform(
        self, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> CallFinished:
        return CallFinished(call, self._rng.choice(_OUTCOMES))


def probes(
    schema: Schema, catalog: Catalog, scripts: Sequence[TestScript]
) -> Iterator[list[Probe]]:
    for script in scripts:
        for scenario in script.file.conversations:
            yield [(turn.user, turn.metadata) for turn in scenario.turns]
    rng = random.Random(0)
    messages = ["", *(f"/{name}" for name in (*User, *schema.faq, *schema.script.intents))]
    for task in schema.described.tasks.values():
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
    samples = schema.language.phrases.samples
    return 2 if slot.type in NUMERIC else samples.get(slot.type, [slot.about])[0]
