"""The parts of `bot.yml` for a bot that follows flows."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from slotwise.config.sections import Lines, Phrases, Scalar, Section, Values

_KINDS = ("user", "say", "call", "start", "done", "stop", "restart")


class IntentSection(Section):
    examples: Lines = []
    """With entities marked, as in "to [Oslo](city)". With none, only a button can send it."""


class EntitySection(Section):
    type: (
        Literal["number", "money", "time", "email", "phone", "url", "name", "listed", "pattern"]
        | None
    ) = None
    """How it is found. If left out, it is learned from the examples."""
    values: Values = {}
    lookup: Lines = []
    pattern: str | None = None


class SourceSection(Section):
    entity: str | None = None
    text: bool = False
    """The whole message."""
    value: Any = None
    intent: Phrases = []
    unless: Phrases = []
    """Intents with which it does not apply."""
    form: str | None = None
    asked: str | None = None
    """Only in answer to the question for this slot."""
    opening: bool = False
    """Only in the message that starts a form."""


class SharedSlotSection(Section):
    initial: Any = None
    many: bool = False
    """Whether it holds a list."""
    sources: list[SourceSection] = Field(default=[], alias="from")
    domain: dict[str, Any] = {}
    """What rasa-sdk actions find of it in their `domain`, such as its `type` and `values`."""


class StepSection(Section):
    user: Phrases = []
    say: str | None = None
    call: str | None = None
    start: str | None = None
    done: str | None = None
    stop: bool = False
    restart: bool = False
    entities: Phrases = []
    slots: dict[str, Scalar | None] = Field(default={}, alias="if")
    """What these slots must hold just before it: a value, "*" for any, or null."""
    form: str | None = None
    """The form that must be open just before it, or none."""

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in _KINDS if getattr(self, kind)]

    @model_validator(mode="after")
    def _check_kind(self) -> "StepSection":
        if len(self.kinds) != 1:
            raise ValueError(f"a step has just one of: {', '.join(_KINDS)}")
        return self


class FlowSection(Section):
    steps: Annotated[list[StepSection], Field(min_length=1, max_length=60)]
    aside: bool = False
    """Whether other flows go on after it as though it had not been."""
    opens: bool = False
    """Whether it can only open a conversation."""


class HooksSection(Section):
    """Actions that are called outside any flow."""

    start: str | None = None
    message: Phrases = []
    fallback: str | None = None
