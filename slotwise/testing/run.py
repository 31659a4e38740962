"""Runs scripted conversations against a bot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from slotwise.dialog.events import CallFinished
from slotwise.runtime.bot import Bot
from slotwise.testing.calls import ScriptedActions, name_of
from slotwise.testing.expectations import Difference, differences, flow_differences
from slotwise.testing.names import check_names
from slotwise.testing.script import TestScript

DEFAULT_CLOCK = datetime(2030, 1, 1, 12)


@dataclass(frozen=True)
class Failure:
    """The first turn of a conversation that was not as expected."""

    summary: str  # with its file and line
    transcript: Sequence[tuple[str, str]]  # each message and its reply, up to this turn's
    differences: Sequence[Difference]
    call_errors: Sequence[str]


@dataclass(frozen=True)
class ScenarioResult:
    path: Path
    name: str
    seconds: float
    failure: Failure | None


def run_scripts(bot: Bot, scripts: Sequence[TestScript]) -> Iterator[ScenarioResult]:
    for script in scripts:
        check_names(script, bot.schema, bot.actions.names)
    for script in scripts:
        for number, scenario in enumerate(script.file.conversations):
            started = perf_counter()
            with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                failure = _converse(bot, script, number, f"sqlite:///{scratch}/saved.db")
            yield ScenarioResult(
                script.document.path, scenario.name, perf_counter() - started, failure
            )


def _converse(bot: Bot, script: TestScript, number: int, database: str) -> Failure | None:
    scenario = script.file.conversations[number]
    fakes = script.file.actions | scenario.actions
    actions = ScriptedActions(bot.actions.saving_to(database), fakes)
    now = scenario.clock or script.file.clock or DEFAULT_CLOCK
    conversation = bot.conversation(clock=lambda: now, actions=actions, seed=scenario.seed)
    transcript = []
    for index, turn in enumerate(scenario.turns):
        now = turn.clock or now
        actions.begin_turn(turn.actions)
        earlier = len(conversation.events)
        reply = conversation.say(turn.user, metadata=turn.metadata).as_json()
        found = list(flow_differences(turn, conversation, earlier))
        calls = [each for each in conversation.events[earlier:] if isinstance(each, CallFinished)]
        transcript.append((turn.user, reply["text"]))
        if found := found + differences(turn, reply, calls):
            at = ("conversations", number, "turns", index, found[0].key.partition(".")[0])
            summary = str(script.document.error(at, f"turn {index + 1} is not as expected"))
            errors = [f"{name_of(each.call)}: {each.error}" for each in calls if each.error]
            return Failure(summary, transcript, found, errors)
    return None
