"""What flows are made of: the builder's intents, entities, slots and steps."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

UNCLEAR = "unclear"  # the intent of a message that is like none of the examples
SESSION_START = "session_start"  # a payload that opens a new session
ANY_VALUE = "*"
NO_FORM = "none"


class Do(StrEnum):
    """What a step does. A flow is matched against the first seven."""

    USER = "user"
    SAY = "say"
    CALL = "call"
    START = "start"  # a form, or goes on with it
    DONE = "done"  # a form has all that it needs
    STOP = "stop"
    RESTART = "restart"

    HOOK = "hook"
    VALIDATE = "validate"  # these three are only in conversations of format 1
    ASK = "ask"
    ASIDE = "aside"


AWAITED = (Do.USER, Do.DONE)  # the bot waits for these, and takes the other steps itself
UNMATCHED = (Do.HOOK, Do.VALIDATE, Do.ASK, Do.ASIDE)


@dataclass(frozen=True)
class FlowStep:
    do: Do
    names: tuple[str, ...]  # any of them; only a user's step has several
    entities: frozenset[str] = frozenset()  # a message that has these fits better
    slots: Mapping[str, Any] = field(default_factory=dict)  # as they must be, just before it
    form: str | None = None  # that must be open then, or NO_FORM


@dataclass(frozen=True, slots=True)
class Mark:
    """A step that was taken, with the slots and the open form just before it."""

    do: Do
    name: str
    turn: int
    slots: Mapping[str, Any] = field(default_factory=dict)  # those that flows or responses name
    form: str | None = None
    entities: tuple[str, ...] = ()
    is_call: bool = False
    is_aside: bool = False
    calls: int = 0  # how many calls the turn had made before it
    flow: str | None = None  # that took it; empty for a step that an action or a form took


@dataclass(frozen=True)
class EntityDefinition:
    type: str | None = None  # if it is found by its shape, and not learned from the examples
    values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # to their synonyms
    pattern: str | None = None


@dataclass(frozen=True)
class SlotMapping:
    """One way to fill a slot: with an entity, with the whole text, or else with `value`."""

    entity: str | None = None
    text: bool = False
    value: Any = None
    intents: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    form: str | None = None
    asked: str | None = None
    opening: bool = False  # only in the message that starts a form


@dataclass(frozen=True)
class SharedSlot:
    """A slot that belongs to the conversation, and outlasts any form that asks for it."""

    initial: Any = None
    is_list: bool = False
    sources: tuple[SlotMapping, ...] = ()
    domain: Mapping[str, Any] = field(default_factory=dict)  # for rasa-sdk actions to read


@dataclass(frozen=True)
class Script:
    intents: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each with its examples
    entities: Mapping[str, EntityDefinition] = field(default_factory=dict)
    slots: Mapping[str, SharedSlot] = field(default_factory=dict)
    on_start: str | None = None  # these three name actions
    on_message: tuple[str, ...] = ()
    fallback: str | None = None
    carry_over: bool = False  # whether a new session keeps the slots
