"""Runs scripted conversations against a bot, and reports them for a terminal and as JUnit XML."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, groupby, repeat
from pathlib import Path
from textwrap import indent
from time import perf_counter
from xml.etree.ElementTree import Element, ElementTree, SubElement

from slotwise.actions.runner import History
from slotwise.dialog.events import CallFinished, CallRequested
from slotwise.dialog.messages import Button, Message
from slotwise.dialog.state import State
from slotwise.files import writing
from slotwise.runtime.bot import Actions, Bot
from slotwise.testing.expectations import Difference, differences, flow_differences
from slotwise.testing.saved_rows import add_rows, own_database, saved_differences
from slotwise.testing.script import Fake, FakeMessage, TestScript, check_names, name_of

DEFAULT_CLOCK = datetime(2030, 1, 1, 12)

FakesByAction = Mapping[str, Sequence[Fake]]

_TURNS_SHOWN = 4
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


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


def run_scripts(
    bot: Bot, scripts: Sequence[TestScript], real: Actions | None = None
) -> Iterator[ScenarioResult]:
    """`real` makes the calls that have no fake, in place of the bot's own actions."""
    for script in scripts:
        check_names(script, bot.schema, bot.actions.names)
    for script in scripts:
        for number, scenario in enumerate(script.file.conversations):
            started = perf_counter()
            with own_database(bot):
                failure = _converse(bot, script, number, real or bot.actions)
            yield ScenarioResult(
                script.document.path, scenario.name, perf_counter() - started, failure
            )


def _converse(bot: Bot, script: TestScript, number: int, real: Actions) -> Failure | None:
    scenario = script.file.conversations[number]
    with script.document.blaming(("conversations", number, "existing")):
        add_rows(bot, scenario.existing)
    fakes = script.file.actions | scenario.actions
    actions = ScriptedActions(real, fakes)
    now = scenario.clock or script.file.clock or DEFAULT_CLOCK
    conversation = bot.conversation(
        clock=lambda: now, actions=actions, seed=scenario.seed, second_opinions=False
    )
    transcript = []
    for index, turn in enumerate(scenario.turns):
        now = turn.clock or now
        actions.begin_turn(turn.actions)
        earlier = len(conversation.events)
        reply = conversation.say(turn.user, metadata=turn.metadata).as_json()
        found = list(flow_differences(turn, conversation, earlier))
        calls = [each for each in conversation.events[earlier:] if isinstance(each, CallFinished)]
        transcript.append((turn.user, reply["text"]))
        if found := [*found, *differences(turn, reply, calls), *saved_differences(bot, turn.saved)]:
            at = ("conversations", number, "turns", index, found[0].key.partition(".")[0])
            summary = str(script.document.error(at, f"turn {index + 1} is not as expected"))
            errors = [f"{name_of(each.call)}: {each.error}" for each in calls if each.error]
            return Failure(summary, transcript, found, errors)
    return None


class ScriptedActions:
    """An action's fakes answer its calls in order, and the last one answers all the rest."""

    def __init__(self, real: Actions, fakes: FakesByAction) -> None:
        self._real, self._lasting, self._this_turn = real, _in_order(fakes), _in_order({})

    def begin_turn(self, fakes: FakesByAction) -> None:
        self._this_turn = _in_order(fakes)

    def perform(
        self, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> CallFinished:
        if not (fakes := (self._lasting | self._this_turn).get(name_of(call))):
            return self._real.perform(call, state, conversation_id, history)
        fake = next(fakes)
        messages = tuple(_message(each) for each in fake.messages)
        return CallFinished(call, messages=messages, **fake.model_dump(exclude={"messages"}))


def _in_order(fakes: FakesByAction) -> dict[str, Iterator[Fake]]:
    return {name: chain(each, repeat(each[-1])) for name, each in fakes.items()}


def _message(fake: FakeMessage) -> Message:
    buttons = tuple(Button(each.title, each.payload or each.title) for each in fake.buttons)
    return Message(buttons=buttons, **fake.model_dump(exclude={"buttons"}))


def describe(result: ScenarioResult) -> str:
    heading = f"{'FAIL' if result.failure else 'ok  '}  {result.path.name}: {result.name}"
    return f"{heading}\n{indent(_explain(result.failure), '      ')}" if result.failure else heading


def summarise(results: Sequence[ScenarioResult]) -> str:
    failed = _count_failed(results)
    return f"{len(results) - failed} passed, {failed} failed"


def write_junit(results: Sequence[ScenarioResult], path: Path) -> None:
    root = Element("testsuites", _totals(results))
    for file, group in groupby(results, lambda result: result.path):
        cases = list(group)
        suite = SubElement(root, "testsuite", _totals(cases), name=_for_xml(str(file)))
        for result in cases:
            names = {"classname": _for_xml(file.stem), "name": _for_xml(result.name)}
            case = SubElement(suite, "testcase", names, time=f"{result.seconds:.3f}")
            if result.failure:
                failure = SubElement(case, "failure", message=_for_xml(result.failure.summary))
                failure.text = _for_xml(_explain(result.failure))
    with writing(path, "name another file"):
        path.parent.mkdir(parents=True, exist_ok=True)
        ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def _explain(failure: Failure) -> str:
    lines = [failure.summary, ""]
    for said, answered in failure.transcript[-_TURNS_SHOWN:]:
        lines += [f"user: {said}", "bot:  " + answered.replace("\n", "\n      ")]
    for difference in failure.differences:
        lines += ["", f"{difference.key} (- expected, + found)", *difference.lines]
    if failure.call_errors:
        lines += ["", *failure.call_errors]
    return "\n".join(lines) + "\n"


def _totals(results: Sequence[ScenarioResult]) -> dict[str, str]:
    return {
        "tests": str(len(results)),
        "failures": str(_count_failed(results)),
        "errors": "0",
        "time": f"{sum(result.seconds for result in results):.3f}",
    }


def _count_failed(results: Sequence[ScenarioResult]) -> int:
    return sum(result.failure is not None for result in results)


def _for_xml(text: str) -> str:
    return _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", text)
