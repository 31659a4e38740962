"""Checks that a builder's own stages keep the contract that the bus relies on."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from slotwise.bot.bot import Bot
from slotwise.bot.pipeline import own_stages
from slotwise.dialog.bus import Bus
from slotwise.dialog.events import Event
from slotwise.dialog.history import dump_events, load_events, replay
from slotwise.dialog.stages import Stage
from slotwise.dialog.state import State
from slotwise.kb.lookup import SoftKnowledgeBase
from slotwise.testing.probes import AnyOutcome, Probe, probes
from slotwise.testing.reading import Script
from slotwise.testing.run import DEFAULT_CLOCK


@dataclass(frozen=True)
class Verdict:
    stage: str  # its role, or for an extra stage its import path
    handled: int  # the events that it was given
    fault: str | None


class _BreachError(Exception):
    """Its message says how the contract was broken."""


@dataclass(frozen=True)
class _Exchange:
    event: Event
    state: State
    results: tuple[Event, ...]


class _Watched:
    """A stage, and a record of all that went into and came out of it."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.subscribes, self.publishes = stage.subscribes, stage.publishes
        self.exchanges: list[_Exchange] = []

    def handle(self, event: Event, state: State) -> Iterable[Event]:
        before = repr((event, state))
        results = tuple(self._stage.handle(event, state))
        if repr((event, state)) != before:
            raise _BreachError("it changes the state or the event in place; publish an event")
        for result in results:
            if type(result) in self.publishes and not _survives_storing(result):
                raise _BreachError(f"{result} changes when it is stored; use plain JSON values")
        self.exchanges.append(_Exchange(event, state, results))
        return results


def check_stages(bot: Bot, scripts: Sequence[Script] = ()) -> list[Verdict]:
    """Try each of the bot's own stages on generated conversations, and on those of the scripts.

    No action is run and no row is saved.
    """
    catalog = SoftKnowledgeBase(bot.schema, bot.definition.tables)
    conversations = list(probes(bot.schema, catalog, scripts))
    # Three instances of each stage, none of which has seen a conversation.
    first, second, third = (own_stages(bot.definition, catalog) for _ in range(3))
    verdicts = []
    for name, stage in first.items():
        watched, fault = _Watched(stage), None
        trial = copy.copy(bot)
        trial.bus = Bus({**bot.bus.stages, name: watched})
        try:
            for seed, conversation in enumerate(conversations):
                _converse(trial, conversation, seed)
            _check_purity(watched.exchanges, second[name], third[name])
        except _BreachError as breach:
            fault = str(breach)
        verdicts.append(Verdict(name, len(watched.exchanges), fault))
    return verdicts


def _converse(bot: Bot, turns: Sequence[Probe], seed: int) -> None:
    talk = bot.conversation(clock=lambda: DEFAULT_CLOCK, actions=AnyOutcome(seed), seed=seed)
    for text, metadata in turns:
        try:
            talk.say(text, metadata)
        except _BreachError:
            raise
        except Exception as error:
            raise _BreachError(f"{text!r} raised {type(error).__name__}: {error}") from error
    if replay(load_events(dump_events(talk.events))) != talk.state:
        raise _BreachError("replaying the stored events does not give the live state")


def _check_purity(exchanges: Sequence[_Exchange], in_order: Stage, backwards: Stage) -> None:
    if event := next(_differing(in_order, exchanges), None):
        raise _BreachError(
            f"a second instance answers the same {type(event).__name__} differently; "
            "take chance from `state.message.seed` and the time from `state.clock`, "
            "and keep nothing in the class or the module"
        )
    if event := next(_differing(backwards, reversed(exchanges)), None):
        raise _BreachError(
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
