"""Reads a message against the builder's flows: which step comes next, and which slots it fills."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from slotwise.dialog.acts import Say, User
from slotwise.dialog.constraints import values_in
from slotwise.dialog.flows import (
    ANY_VALUE,
    AWAITED,
    NO_FORM,
    UNCLEAR,
    UNMATCHED,
    Do,
    FlowStep,
    Mark,
    Script,
    SharedSlot,
    SlotMapping,
)
from slotwise.dialog.schema import Flow, Schema
from slotwise.dialog.state import State


class FlowMatch(NamedTuple):
    flow: Flow
    next: FlowStep | None  # None at its end
    length: int

    @property
    def was_waiting(self) -> bool:
        """Whether the flow expected the message here, and does not merely open with it."""
        return self.length > 1 or self.flow.steps[0].form is not None


class FlowMatcher:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._after: dict[tuple[Do, str], list[tuple[Flow, int]]] = defaultdict(list)
        # The slots that a mark has to remember, since a step or a response names them.
        self._watched = set(re.findall(r"\{([\w-]+)\}", repr(schema.responses)))
        for flow in schema.flows.values():
            for taken, step in enumerate(flow.steps, 1):
                self._watched.update(step.slots)
                for name in step.names:
                    self._after[step.do, name].append((flow, taken))

    def mark(self, state: State, do: Do, name: str, **more: Any) -> Mark:
        slots = {slot: v for slot, v in state.progress.slots.items() if slot in self._watched}
        mark = Mark(do, name, state.turn, slots, state.open_form(self._schema))
        return replace(mark, calls=len(state.calls), **more)

    def expecting(self, state: State) -> FlowMatch | None:
        """The flow that expects the latest message, and has a step to take after it."""
        heard = self.mark(state, Do.USER, intent_of(state), entities=state.entities)
        match = self.best(replace(state, trail=(*state.trail, heard)))
        return match if match and match.next else None

    def best(self, state: State) -> FlowMatch | None:
        """The flow that matches the most of the latest steps, and then the most particular."""
        marks = [mark for mark in state.trail if mark.do not in UNMATCHED]
        now = self.mark(state, Do.SAY, "")
        asides = {mark.turn for mark in marks if mark.is_aside} - {now.turn}
        views = (marks, [mark for mark in marks if mark.turn not in asides])
        if not marks:
            return None
        found = []
        for flow, taken in self._after.get((marks[-1].do, marks[-1].name), ()):
            step = flow.steps[taken] if taken < len(flow.steps) else None
            is_due = step is not None and step.do not in AWAITED
            if step and is_due and not _holds(step, now):
                continue
            if view := next((each for each in views if _ends_with(each, flow, taken)), None):
                fit = sum(map(_fit, flow.steps[:taken], view[-taken:])) + flow.opens
                fit += _fit(step, now) if step and is_due else 0
                found.append(((taken, step is not None, fit, is_due), FlowMatch(flow, step, taken)))
        return max(found, key=lambda each: each[0])[1] if found else None


def _ends_with(marks: Sequence[Mark], flow: Flow, taken: int) -> bool:
    if len(marks) < taken or (flow.opens and len(marks) > taken):
        return False
    pairs = zip(flow.steps, marks[-taken:], strict=False)
    return all(
        step.do is mark.do and mark.name in step.names and _holds(step, mark)
        for step, mark in pairs
    )


def _holds(step: FlowStep, mark: Mark) -> bool:
    return step.form in (None, mark.form or NO_FORM) and all(
        _is(mark.slots.get(slot), wanted) for slot, wanted in step.slots.items()
    )


def _is(value: Any, wanted: Any) -> bool:
    if wanted is None or wanted == ANY_VALUE:
        return (value not in (None, [])) == (wanted is not None)
    return str(value).casefold() == str(wanted).casefold() or value == wanted


def _fit(step: FlowStep, mark: Mark) -> int:
    entities = sum(1 if each in mark.entities else -1 for each in step.entities)
    return len(step.slots) + bool(step.form) + entities


def conflicts_among(flows: Sequence[Flow]) -> Iterator[tuple[Flow, Flow, FlowStep, FlowStep]]:
    """Two flows that have gone the same way, under the same conditions, and then part."""
    openings: dict[tuple[object, ...], list[Flow]] = defaultdict(list)
    for flow in flows:
        for name in flow.steps[0].names:
            openings[flow.opens, flow.steps[0].do, name].append(flow)
    pairs = {
        (a.name, b.name): (a, b) for each in openings.values() for a, b in combinations(each, 2)
    }
    for one, other in pairs.values():
        for mine, theirs in zip(one.steps, other.steps, strict=False):
            if _conditions(mine) != _conditions(theirs):
                break
            if mine.do is not theirs.do or set(mine.names).isdisjoint(theirs.names):
                if not (mine.do in AWAITED and theirs.do in AWAITED):
                    yield one, other, mine, theirs
                break


def _conditions(step: FlowStep) -> tuple[Mapping[str, Any], str | None, frozenset[str]]:
    return step.slots, step.form, step.entities


def intent_of(state: State) -> str:
    return next((a.name for a in state.heard if a.type in (User.INTENT, User.FAQ)), None) or UNCLEAR


def mapped_values(schema: Schema, state: State, *, opening: bool = False) -> dict[str, Any]:
    """`opening` is whether the message has just started the form that is open."""
    script, form, question = schema.script, state.open_form(schema), state.question
    asked = question.slot if question and question.type is Say.ASK and not opening else None
    wanted = schema.forms[form].slots if form else {}
    has_intent = any(act.type in (User.INTENT, User.FAQ) for act in state.heard)
    is_restart = intent_of(state) == User.RESTART  # which a flow may take, but no slot
    if not has_intent or is_restart or state.acts(User.RESTART, User.CANCEL, User.UNDO):
        return {}

    def applies(name: str, source: SlotMapping) -> bool:
        if source.opening:
            return opening and source.form in (None, form) and name in wanted
        if source.form not in (None, form or NO_FORM) or source.asked not in (None, asked):
            return False
        # An entity that two of a form's slots take goes to the one that was asked for.
        return not (source.entity and name in wanted and name != asked) or is_sole(name, source)

    def is_sole(name: str, source: SlotMapping) -> bool:
        return _takers(script, wanted, source.entity, form) == {name}

    def applies_unasked(name: str, source: SlotMapping) -> bool:
        return bool(source.entity) and source.form in (None, form) and is_sole(name, source)

    values = _values(script, state, applies)
    if asked not in values:  # so it may be a correction, or an answer to a later question
        values |= _values(script, state, applies_unasked)
    return values


def _takers(
    script: Script, slots: Collection[str], entity: str | None, form: str | None
) -> set[str]:
    sources = (
        (name, each) for name in slots for each in script.slots.get(name, SharedSlot()).sources
    )
    return {name for name, each in sources if each.entity == entity and each.form in (None, form)}


def _values(
    script: Script, state: State, applies: Callable[[str, SlotMapping], bool]
) -> dict[str, Any]:
    intent, values = intent_of(state), {}
    for name, slot in script.slots.items():
        for source in slot.sources:
            is_meant = intent in (source.intents or [intent]) and intent not in source.unless
            if is_meant and applies(name, source) and (found := _found(source, state)):
                values[name] = found if slot.is_list else found[-1]
                break
    return values


def _found(source: SlotMapping, state: State) -> list[Any]:
    if source.entity:
        acts = (act for act in state.acts(User.ENTITY) if act.slot == source.entity)
        return [value for act in acts for value in values_in(act.constraint)]
    if source.text:
        return [state.message.text] if state.message and state.message.text.strip() else []
    return [source.value]
