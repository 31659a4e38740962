"""What a message puts into the conversation's slots, by the sources that each one names."""

from collections.abc import Callable, Collection
from typing import Any

from slotwise.dialog.acts import Say, User
from slotwise.dialog.constraints import values_in
from slotwise.dialog.flows import NO_FORM, UNCLEAR, Script, SharedSlot, Source
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State


def intent_of(state: State) -> str:
    return next((a.name for a in state.heard if a.type in (User.INTENT, User.FAQ)), None) or UNCLEAR


def mapped_values(schema: Schema, state: State, *, opening: bool = False) -> dict[str, Any]:
    """`opening` is whether the message has just started the form that is open."""
    script, form, question = schema.script, state.open_form(schema), state.question
    asked = question.slot if question and question.type is Say.ASK and not opening else None
    wanted = schema.forms[form].slots if form else {}
    has_intent = any(act.type in (User.INTENT, User.FAQ) for act in state.heard)
    if not has_intent or state.acts(User.RESTART, User.CANCEL, User.UNDO):
        return {}

    def applies(name: str, source: Source) -> bool:
        if source.opening:
            return opening and source.form in (None, form) and name in wanted
        if source.form not in (None, form or NO_FORM) or source.asked not in (None, asked):
            return False
        # An entity that two of a form's slots take goes to the one that was asked for.
        return not (source.entity and name in wanted and name != asked) or is_sole(name, source)

    def is_sole(name: str, source: Source) -> bool:
        return _takers(script, wanted, source.entity, form) == {name}

    def applies_unasked(name: str, source: Source) -> bool:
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


def _values(script: Script, state: State, applies: Callable[[str, Source], bool]) -> dict[str, Any]:
    intent, values = intent_of(state), {}
    for name, slot in script.slots.items():
        for source in slot.sources:
            is_meant = intent in (source.intents or [intent]) and intent not in source.unless
            if is_meant and applies(name, source) and (found := _found(source, state)):
                values[name] = found if slot.is_list else found[-1]
                break
    return values


def _found(source: Source, state: State) -> list[Any]:
    if source.entity:
        acts = (act for act in state.acts(User.ENTITY) if act.slot == source.entity)
        return [value for act in acts for value in values_in(act.constraint)]
    if source.text:
        return [state.message.text] if state.message and state.message.text.strip() else []
    return [source.value]
