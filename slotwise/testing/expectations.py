"""Compares a reply with what a turn expects of it."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import ndiff
from itertools import zip_longest
from typing import Any

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.events import CallFinished, CallRequested, Decided, Event, Marked
from slotwise.dialog.flow_matching import intent_of
from slotwise.dialog.flows import NO_FORM, Do
from slotwise.runtime.bot import Conversation
from slotwise.testing.script import ExpectedCall, ExpectedText, ScriptedTurn, name_of

Json = Mapping[str, Any]


@dataclass(frozen=True)
class Difference:
    key: str
    lines: tuple[str, ...]  # "- " is expected, "+ " was found, and "  " is both


def differences(turn: ScriptedTurn, reply: Json, calls: Sequence[CallFinished]) -> list[Difference]:
    found = []
    if turn.text and (unmet := [f"- {each}" for each in _unmet(turn.text, reply["text"])]):
        found.append(Difference("text", (*unmet, f"+ {_show(reply['text'])}")))
    return found + [each for pair in _pairs(turn, reply, calls) for each in difference(*pair)]


def difference(key: str, expected: Any, actual: Any) -> Iterator[Difference]:
    if not _same(expected, actual):
        diff = ndiff(_lines(expected), _lines(actual))
        yield Difference(key, tuple(line for line in diff if line[0] != "?"))


def _unmet(expected: ExpectedText, text: str) -> Iterator[str]:
    # A block of YAML ends with a line break that its writer did not mean.
    if expected.equals is not None and expected.equals.strip() != text.strip():
        yield _show(expected.equals)
    folded = text.casefold()
    yield from (f"contains {_show(w)}" for w in expected.contains if w.casefold() not in folded)
    yield from (f"lacks {_show(w)}" for w in expected.lacks if w.casefold() in folded)
    if expected.pattern is not None and not re.search(expected.pattern, text):
        yield f"pattern {expected.pattern}"


def _pairs(
    turn: ScriptedTurn, reply: Json, calls: Sequence[CallFinished]
) -> Iterator[tuple[str, Any, Any]]:
    """Each expectation, and as much of the reply as it speaks of."""
    if turn.acts is not None:
        acts = [act.model_dump(exclude_none=True) for act in turn.acts]
        yield "acts", acts, narrowed(reply["acts"], acts)
    if turn.state == {}:
        yield "state", {}, {task: slots for task, slots in reply["state"].items() if slots}
    for task, slots in (turn.state or {}).items():
        yield f"state.{task}", slots, reply["state"].get(task, {})
    if turn.offer is not None:
        offer = reply["offer"] and _only(reply["offer"], turn.offer)
        yield "offer", turn.offer or None, offer
    if turn.rows is not None:
        yield "rows", turn.rows, narrowed(reply["rows"], turn.rows)
    if turn.matches is not None:
        yield "matches", turn.matches, reply["matches"]
    if turn.requested is not None:
        yield "requested", sorted(turn.requested), sorted(reply["requested"])
    if turn.calls is not None:
        expected = [call.model_dump(exclude_none=True) for call in turn.calls]
        yield "calls", expected, narrowed(_calls(calls, turn.calls), expected)


def _calls(calls: Sequence[CallFinished], expected: Sequence[ExpectedCall]) -> list[Json]:
    """A validator runs on most turns, so its calls count only where the script names it."""
    named = {each.action for each in expected}
    return [
        {"action": name_of(each.call), "values": dict(each.call.values), "outcome": each.outcome}
        for each in calls
        if each.call.purpose in ("submit", "follow_up") or each.call.action in named
    ]


def narrowed(actual: Sequence[Json], expected: Sequence[Json]) -> list[Json]:
    pairs = zip_longest(actual, expected[: len(actual)])
    return [_only(found, wanted) for found, wanted in pairs]


def _only(actual: Json, expected: Json | None) -> Json:
    return {key: actual.get(key) for key in expected} if expected else actual


def _same(expected: Any, actual: Any) -> bool:
    """Equality, except that `true` is not 1, and that text of digits needs no quotes."""
    match expected, actual:
        case dict(), dict():
            keys = expected.keys()
            return keys == actual.keys() and all(_same(expected[key], actual[key]) for key in keys)
        case list(), list() | tuple():
            return len(expected) == len(actual) and all(map(_same, expected, actual))
        case (bool(), _) | (_, bool()):
            return expected is actual
        case int() | float(), str():
            return str(expected) == actual
    return bool(expected == actual)


def _lines(value: Any) -> list[str]:
    if isinstance(value, dict) and value:
        return sorted(f"{key}: {_show(each)}" for key, each in value.items())
    return [_show(each) for each in value] if isinstance(value, list) and value else [_show(value)]


def _show(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def flow_differences(
    turn: ScriptedTurn, conversation: Conversation, earlier: int
) -> Iterator[Difference]:
    """First finishes the turn's forms. `earlier` events were there before its message."""
    if turn.intent:
        yield from difference("intent", turn.intent, intent_of(conversation.state))
    for form in turn.finish:
        if conversation.state.active == form:
            conversation.mean(UserAct(User.FINISH))
    if turn.steps is not None:
        taken = [name for event in conversation.events[earlier:] for name in _steps(event)]
        yield from difference("steps", turn.steps, taken)
    if turn.form:
        found = conversation.state.open_form(conversation.schema)
        yield from difference("form", turn.form, found or NO_FORM)


def _steps(event: Event) -> Iterator[str | None]:
    match event:
        case Marked(mark=mark) if mark.do is Do.SAY:
            yield mark.name
        case CallRequested(purpose="follow_up"):
            yield event.action
        case Decided():
            asides = (Say.FAQ, Say.NOT_UNDERSTOOD, Say.CANCELLED)
            yield from (act.name or f"@{act.type}" for act in event.acts if act.type in asides)
