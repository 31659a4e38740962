"""The same conversations over HTTP."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field, TypeAdapter
from starlette.requests import ClientDisconnect

from slotwise.dialog.reply import Reply
from slotwise.server import metrics
from slotwise.server.access import Access, Identity, bearer
from slotwise.server.protocol import (
    MAX_FRAME,
    Code,
    ErrorFrame,
    Guess,
    Id,
    MessageFrame,
    Rating,
    Refusal,
    Resume,
    read_frame,
)
from slotwise.server.turns import Turns

_STATUSES = {
    Code.BAD_FRAME: HTTPStatus.BAD_REQUEST,
    Code.TOO_DEEP: HTTPStatus.BAD_REQUEST,
    Code.BAD_IDENTITY: HTTPStatus.UNAUTHORIZED,
    Code.BAD_ORIGIN: HTTPStatus.FORBIDDEN,
    Code.UNKNOWN_TOKEN: HTTPStatus.NOT_FOUND,
    Code.OUT_OF_TURN: HTTPStatus.CONFLICT,
    Code.TOO_LARGE: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Code.TOO_LONG: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Code.RATE_LIMITED: HTTPStatus.TOO_MANY_REQUESTS,
    Code.INTERNAL: HTTPStatus.INTERNAL_SERVER_ERROR,
    Code.BUSY: HTTPStatus.SERVICE_UNAVAILABLE,
    Code.STORE_UNAVAILABLE: HTTPStatus.SERVICE_UNAVAILABLE,
}


class Session(BaseModel):
    type: Literal["session"] = "session"
    token: str


class PostedMessage(MessageFrame):
    token: str = Field(description="From `POST /api/session`, or from a websocket.")


@dataclass(frozen=True, kw_only=True)
class ReplyFrame(Reply):
    """A turn's reply, exactly as the websocket sends it."""

    type: Literal["reply"]
    to: Id | None
    seq: int
    said: str | None
    expired: bool
    units: dict[str, str]
    conversation: str
    display: dict[str, object]
    person: str | None


_MESSAGE, _RESUME, _RATING = TypeAdapter(PostedMessage), TypeAdapter(Resume), TypeAdapter(Rating)

# The page at /docs fills in the token and the id.
_BLANKS = {"token": "<token>", "id": "<id>"}
_MESSAGES = {
    "Typed": {**_BLANKS, "text": "hello"},
    "A button's payload, with metadata": {**_BLANKS, "text": "/help", "metadata": {"page": "/"}},
    "Spoken": {
        **_BLANKS,
        "hypotheses": [{"text": "hello", "score": 0.8}, {"text": "yellow", "score": 0.1}],
    },
}
_IDENTITY = HTTPBearer(
    scheme_name="identity",
    bearerFormat="JWT",
    description="The signed-in user's identity token. Without one, the user is anonymous.",
    auto_error=False,
)
_OR_ANONYMOUS: dict[str, Any] = {"security": [{}]}


def api(turns: Turns, access: Access) -> APIRouter:
    router = APIRouter(
        prefix="/api",
        responses={"default": {"model": ErrorFrame}},
        dependencies=[Depends(_IDENTITY)],  # only describes what `admit` checks
    )

    def admit(request: Request) -> Identity:
        access.check_origin(request.headers)
        return access.identify(bearer(request.headers))

    @router.post("/session", openapi_extra=_OR_ANONYMOUS)
    async def start_a_conversation(request: Request) -> Session:
        """Nothing is stored until its first message."""
        return Session(token=access.new_token(admit(request)))

    @router.post(
        "/message",
        response_model=ReplyFrame,
        openapi_extra=_takes(_MESSAGE, _MESSAGES),
    )
    async def send_a_message(request: Request) -> Response:
        """The turn is stored before it is answered, and a repeated `id` runs nothing."""
        identity, message = admit(request), read_frame(await body_of(request), _MESSAGE)
        try:
            conversation = access.conversation_of(message.token, identity)
            reply = await turns.answer(
                conversation, message.sent_by(identity), request.is_disconnected
            )
        except Refusal as refusal:
            refusal.to = message.id
            raise
        return _json(reply.frame)

    @router.post(
        "/resume",
        response_model=list[ReplyFrame],
        openapi_extra=_takes(_RESUME, {"From the start": {"token": _BLANKS["token"], "after": 0}}),
    )
    async def get_missed_replies(request: Request) -> Response:
        """Every reply after a `seq`, reminders among them."""
        identity, resume = admit(request), read_frame(await body_of(request), _RESUME)
        conversation = access.conversation_of(resume.token, identity)
        after = min(resume.after, await turns.seq_of(conversation))
        frames = [reply.frame async for reply in turns.replies(conversation, after)]
        return _json(f"[{','.join(frames)}]")

    @router.post(
        "/rate",
        status_code=HTTPStatus.NO_CONTENT,
        openapi_extra=_takes(
            _RATING, {"Unhelpful": {"token": _BLANKS["token"], "seq": 1, "helpful": False}}
        ),
    )
    async def rate_a_reply(request: Request) -> None:
        """The studio reviews the replies that were rated down."""
        identity, rating = admit(request), read_frame(await body_of(request), _RATING)
        await turns.rate(access.conversation_of(rating.token, identity), rating.seq, rating.helpful)

    return router


async def error_response(_request: Request, refusal: Refusal) -> Response:
    metrics.ERRORS.labels(refusal.code).inc()
    frame = refusal.frame()
    response = _json(frame.model_dump_json(), _STATUSES[refusal.code])
    if frame.retry:
        response.headers["Retry-After"] = "1"
    return response


async def body_of(request: Request) -> bytes:
    """Stops once there is too much, which `read_frame` then refuses."""
    body = bytearray()
    with suppress(ClientDisconnect):
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_FRAME:
                break
    return bytes(body)


def _json(text: str, status: int = HTTPStatus.OK) -> Response:
    return Response(text, status, media_type="application/json")


def _takes(body: TypeAdapter[Any], examples: Mapping[str, Any]) -> dict[str, Any]:
    """Describes a body that is read as a socket's frame is, and so is unknown to FastAPI."""
    schema = body.json_schema()
    if schema.pop("$defs", None):  # references would point outside the OpenAPI document
        schema["properties"]["hypotheses"]["anyOf"][0]["items"] = Guess.model_json_schema()
        schema["properties"]["metadata"]["anyOf"][0]["additionalProperties"] = True
    named = {name: {"value": each} for name, each in examples.items()}
    content = {"application/json": {"schema": schema, "examples": named}}
    return {"requestBody": {"required": True, "content": content}, **_OR_ANONYMOUS}
