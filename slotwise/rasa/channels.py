"""Rasa's REST and Socket.IO channels and `/model/parse`, for clients that already speak them."""

import asyncio
import hashlib
import json
import secrets
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import socketio
from fastapi import FastAPI, Request, Response
from pydantic import BaseModel, ConfigDict, JsonValue, TypeAdapter

from slotwise.dialog.events import Understood
from slotwise.dialog.state import State
from slotwise.language.tokens import tokenize
from slotwise.rasa.sdk.tracker import parse_of
from slotwise.server.access import Access, Identity, bearer
from slotwise.server.api import body_of
from slotwise.server.protocol import MAX_FRAME, Message, Refusal, read_frame
from slotwise.server.reloading import LiveBot
from slotwise.server.turns import Turns

Json = dict[str, Any]


class _Sent(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    sender: str | None = None
    session_id: str | None = None
    message: str | None = None
    text: str | None = None
    metadata: dict[str, JsonValue] | None = None

    def as_message(self) -> Message:
        """Under the same limits as any other."""
        fields = {
            "id": secrets.token_hex(8),
            "text": self.message or self.text or "",
            "metadata": self.metadata,
        }
        return read_frame(json.dumps(fields), _MESSAGE)


_SENT = TypeAdapter(_Sent)
_MESSAGE = TypeAdapter(Message)


def attach(app: FastAPI, live: LiveBot, turns: Turns, access: Access) -> None:
    _attach_rest(app, live, turns, access)
    app.mount("/socket.io", socketio.ASGIApp(_socket_server(turns, access), socketio_path=None))


def _attach_rest(app: FastAPI, live: LiveBot, turns: Turns, access: Access) -> None:
    async def received(request: Request) -> tuple[_Sent, Identity]:
        access.check_origin(request.headers)
        return read_frame(await body_of(request), _SENT), access.identify(bearer(request.headers))

    @app.get("/webhooks/rest/", include_in_schema=False)
    async def health() -> Json:
        return {"status": "ok"}

    async def webhook(request: Request) -> Response:
        sent, identity = await received(request)
        sender = sent.sender or "default"
        utterances = await _answer(turns, sender, sent, identity)
        said = [{"recipient_id": sender, **each} for each in utterances]
        if request.query_params.get("stream", "").lower() == "true":
            lines = "".join(f"{json.dumps(each)}\n" for each in said)
            return Response(lines, media_type="text/event-stream")
        return Response(json.dumps(said), media_type="application/json")

    # Starlette's own kind of route, as FastAPI's checking of arguments is a tenth of a turn.
    app.add_route("/webhooks/rest/webhook", webhook, methods=["POST"])

    @app.post("/model/parse", include_in_schema=False)
    async def parse(request: Request) -> Json:
        bot = live.bot
        sent, _ = await received(request)
        said = bot.hear(sent.as_message().content, datetime.now(UTC), seed=0)
        step = await asyncio.to_thread(bot.bus.run, State(), said, until=Understood)
        tokens = [(token.start, token.end) for token in tokenize(said.text)]
        return {**parse_of(said, step.state.heard), "text_tokens": tokens}


def _socket_server(turns: Turns, access: Access) -> socketio.AsyncServer:
    server = socketio.AsyncServer(
        async_mode="asgi",
        cors_allowed_origins=[],
        max_http_buffer_size=MAX_FRAME,
        async_handlers=False,
    )

    async def connect(sid: str, environ: Json, auth: Any = None) -> None:
        headers = {
            key: environ[name]
            for key in ("origin", "host")
            if (name := f"HTTP_{key.upper()}") in environ
        }
        try:
            access.check_origin(headers)
            token = auth.get("token") if isinstance(auth, dict) else None
            await server.save_session(sid, {"identity": access.identify(token and str(token))})
        except Refusal as refusal:
            raise socketio.exceptions.ConnectionRefusedError(refusal.frame().message) from None

    async def session_request(sid: str, data: Any = None) -> None:
        given = data.get("session_id") if isinstance(data, dict) else None
        await server.emit("session_confirm", given or secrets.token_hex(16), to=sid)

    async def user_uttered(sid: str, data: Any = None) -> None:
        try:
            sent = read_frame(json.dumps(data, default=repr), _SENT)
            session = await server.get_session(sid)
            said = await _answer(turns, sent.session_id or sid, sent, session["identity"])
        except Refusal as refusal:
            said = [{"text": f"Not sent: {refusal.frame().message}."}]
        for each in said:
            await server.emit("bot_uttered", _for_a_socket(each), to=sid)

    for handler in (connect, session_request, user_uttered):
        server.on(handler.__name__, handler)
    return server


async def _answer(turns: Turns, sender: str, sent: _Sent, identity: Identity) -> list[Json]:
    owner = repr((sender, identity and identity["sub"])).encode()
    # No native conversation's id has a colon, so no sender can name one.
    conversation = f"rasa:{hashlib.sha256(owner).hexdigest()[:32]}"
    reply = await turns.answer(conversation, sent.as_message().sent_by(identity))
    return list(_utterances(json.loads(reply.frame)))


def _utterances(frame: Json) -> Iterator[Json]:
    whole = [
        {"text": frame["text"], "buttons": frame["buttons"]},
        *({"image": image} for image in frame["images"]),
    ]
    for message in frame["messages"] or whole:
        text = message.get("text", "")
        if message.get("buttons"):
            yield {"text": text, "buttons": message["buttons"]}
        else:
            yield from ({"text": part} for part in text.strip().split("\n\n") if part)
        yield from ({key: message[key]} for key in ("custom", "image") if key in message)


def _for_a_socket(utterance: Json) -> Any:
    if "custom" in utterance:
        custom = utterance["custom"]
        return custom.get("data", custom) if isinstance(custom, dict) else custom
    if "image" in utterance:
        return {"attachment": {"type": "image", "payload": {"src": utterance["image"]}}}
    replies = [{"content_type": "text", **button} for button in utterance.get("buttons", ())]
    return {"text": utterance["text"]} | ({"quick_replies": replies} if replies else {})
