"""The frames that a client may send, their limits, and the errors that it may get."""

import json
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    TypeAdapter,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_core import from_json

from slotwise.dialog.events import MAX_MESSAGE
from slotwise.dialog.privacy import IDENTITY

MAX_FRAME = 128 * 1024  # bytes; a larger frame gets an error
MAX_RECEIVED = 2 * 1024 * 1024  # bytes; a larger one is not even read, and closes its socket
MAX_METADATA = 16 * 1024  # bytes, as JSON
MAX_NESTING = 16
MAX_HYPOTHESES = 100
MAX_ID = 128


Id = str | int
T = TypeVar("T")


class Code(StrEnum):
    BAD_FRAME = "bad_frame"
    TOO_LARGE = "too_large"
    TOO_LONG = "too_long"
    TOO_DEEP = "too_deep"
    UNKNOWN_TOKEN = "unknown_token"
    BAD_IDENTITY = "bad_identity"
    BAD_ORIGIN = "bad_origin"
    INTERNAL = "internal"
    RATE_LIMITED = "rate_limited"
    BUSY = "busy"
    TOO_MANY_CONNECTIONS = "too_many_connections"
    STORE_UNAVAILABLE = "store_unavailable"
    OUT_OF_TURN = "out_of_turn"


_RETRYABLE = (Code.RATE_LIMITED, Code.BUSY, Code.TOO_MANY_CONNECTIONS, Code.STORE_UNAVAILABLE)


class ErrorFrame(BaseModel):
    type: Literal["error"] = "error"
    to: Id | None
    code: Code
    message: str
    retry: bool = Field(description="Whether the same frame may succeed if it is sent again.")


class Refusal(Exception):
    """Becomes an error frame. The conversation is as it was, and goes on."""

    def __init__(self, code: Code, message: str, to: Id | None = None) -> None:
        super().__init__(message)
        self.code, self.to = code, to

    def frame(self) -> ErrorFrame:
        return ErrorFrame(
            to=self.to, code=self.code, message=str(self), retry=self.code in _RETRYABLE
        )


class _Frame(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Guess(_Frame):
    text: str
    score: float = Field(ge=0, le=1)


class MessageFrame(_Frame):
    type: Literal["message"] = "message"
    id: Id = Field(description="Yours to choose. A repeated one gets the stored reply.")
    text: str | None = None
    hypotheses: list[Guess] | None = Field(
        default=None,
        min_length=1,
        max_length=MAX_HYPOTHESES,
        description="A speech recogniser's n-best list, in place of `text`.",
    )
    metadata: dict[str, JsonValue] | None = Field(default=None, description="For actions.")
    answers: int | None = Field(
        default=None,
        ge=0,
        description="The `seq` of the reply whose button this is. Refused if there is a later one.",
    )

    @property
    def content(self) -> str | list[tuple[str, float]]:
        if self.text is not None:
            return self.text
        return [(guess.text, guess.score) for guess in self.hypotheses or ()]

    def sent_by(self, identity: Mapping[str, Any] | None) -> Self:
        if identity is None:
            return self
        return self.model_copy(update={"metadata": {**(self.metadata or {}), IDENTITY: identity}})

    @field_validator("id", mode="before")
    @classmethod
    def _check_id(cls, value: object) -> object:
        if not _is_id(value):
            raise ValueError(f"give a whole number, or text of 1 to {MAX_ID} characters")
        return value

    @field_validator("metadata", mode="before")
    @classmethod
    def _check_nesting(cls, metadata: object) -> object:
        if _nests_deeper(metadata, MAX_NESTING):
            raise Refusal(Code.TOO_DEEP, f"metadata may nest {MAX_NESTING} deep; flatten it")
        return metadata

    @model_validator(mode="after")
    def _check_content(self) -> Self:
        if (self.text is None) == (self.hypotheses is None):
            raise ValueError("a message needs either `text` or `hypotheses`")
        texts = [self.text or "", *(guess.text for guess in self.hypotheses or ())]
        if max(map(len, texts)) > MAX_MESSAGE:
            problem = f"a message may have {MAX_MESSAGE:,} characters; shorten it"
            raise Refusal(Code.TOO_LONG, problem)
        if IDENTITY in (self.metadata or ()):
            raise ValueError(f"only the server sets `metadata.{IDENTITY}`; use another key")
        stored = json.dumps(self.metadata, ensure_ascii=False, allow_nan=False).encode()
        if len(stored) > MAX_METADATA:
            raise Refusal(Code.TOO_LARGE, f"metadata may have {MAX_METADATA:,} bytes; send less")
        return self


class RelayedMessage(MessageFrame):
    """One that came through another channel. No client of this protocol can send it."""

    channel: str
    sender: str


class Resume(_Frame):
    type: Literal["resume"] = "resume"
    id: Id | None = Field(default=None, description="Asks for a `resumed` frame.")
    token: str
    after: int = Field(default=0, ge=0, lt=2**31, description="The last `seq` that you have.")


class Rating(_Frame):
    token: str
    seq: int = Field(ge=1, lt=2**31, description="Of the reply.")
    helpful: bool | None = Field(description="Null takes a rating back.")


SOCKET_FRAMES: TypeAdapter[MessageFrame | Resume] = TypeAdapter(
    Annotated[MessageFrame | Resume, Field(discriminator="type")]
)


def read_frame(received: str | bytes, kinds: TypeAdapter[T]) -> T:
    """A frame of one of these kinds. A refusal names the frame's id, if it has a readable one."""
    raw = received.encode() if isinstance(received, str) else received
    too_large = Refusal(Code.TOO_LARGE, f"a frame may have {MAX_FRAME:,} bytes; send less")
    try:
        fields = from_json(raw, allow_inf_nan=False)
    except ValueError as error:
        if len(raw) > MAX_FRAME:
            raise too_large from None
        raise Refusal(Code.BAD_FRAME, f"send one JSON object to a frame: {error}") from None
    try:
        if len(raw) > MAX_FRAME:
            raise too_large
        return _validate(fields, kinds)
    except Refusal as refusal:
        if isinstance(fields, dict) and _is_id(fields.get("id")):
            refusal.to = fields["id"]
        raise


def _validate(fields: object, kinds: TypeAdapter[T]) -> T:
    try:
        return kinds.validate_python(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "frame"
        problem = first["msg"].removeprefix("Value error, ")
        raise Refusal(Code.BAD_FRAME, f"{place}: {problem}"[:300]) from None


def _is_id(value: object) -> bool:
    return type(value) in (str, int) and 0 < len(str(value)) <= MAX_ID


def _nests_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_nests_deeper(child, levels - 1) for child in children)
