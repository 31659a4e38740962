"""Rasa's REST and Socket.IO channels and `/model/parse`, for clients that already speak them."""

import hashlib
import json
import secrets
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from typing import Any

import socketio
from fastapi import FastAPI, Request, Response
from pydantic import BaseModel, ConfigDict, JsonValue, TypeAdapter
from pydantic import Json as JsonText
from starlette.types import ASGIApp

from slotwise.config.sections import as_list
from slotwise.dialog.events import Understood
from slotwise.dialog.state import State
from slotwise.language.tokens import tokenize
from slotwise.rasa.sdk.tracker import parse_of
from slotwise.server.access import Access, Identity, bearer
from slotwise.server.affinity import SessionAffinity, socket_folder
from slotwise.server.api import body_of
from slotwise.server.protocol import MAX_FRAME, Refusal, RelayedMessage, read_frame
from slotwise.server.queueing import HasLeft
from slotwise.server.reloading import LiveBot
from slotwise.server.turns import Turns

Json = dict[str, Any]


class _RasaMessage(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    sender: str | None = None
    session_id: str | None = None
    message: str | None = None
    text: str | None = None
    input_channel: str | None = None
    metadata: dict[str, JsonValue] | JsonText[dict[str, JsonValue] | None] | None = None

    def as_message(self, channel: str, sender: str) -> RelayedMessage:
        """Under the same limits as any other."""
        fields = {
            "id": secrets.token_hex(8),
            "text": self.message or self.text or "",
            "metadata": self.metadata,
            "channel": channel,
            "sender": sender,
        }
        return read_frame(json.dumps(fields), _MESSAGE)


_RASA_MESSAGE = TypeAdapter(_RasaMessage)
_MESSAGE = TypeAdapter(RelayedMessage)


def attach(app: FastAPI, live: LiveBot, turns: Turns, access: Access) -> None:
    _attach_rest(app, live, turns, access)
    app.mount("/socket.io", _socket_app(_socket_server(turns, access)))


def _attach_rest(app: FastAPI, live: LiveBot, turns: Turns, access: Access) -> None:
    async def received(request: Request) -> tuple[_RasaMessage, Identity]:
        access.check_origin(request.headers)
        return read_frame(await body_of(request), _RASA_MESSAGE), access.identify(
            bearer(request.headers)
        )

    @app.get("/webhooks/rest/", include_in_schema=False)
    async def health() -> Json:
        return {"status": "ok"}

    async def webhook(request: Request) -> Response:
        sent, identity = await received(request)
        sender = sent.sender or "default"
        message = sent.as_message(sent.input_channel or "rest", sender)
        parts = await _answer(turns, message, identity, request.is_disconnected)
        said = [{"recipient_id": sender, **_for_rest(part)} for part in parts]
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
        said = bot.hear(sent.as_message("rest", "").content, datetime.now(UTC), seed=0)
        understand = partial(bot.bus.run, State(), said, until=Understood)
        step = await turns.queued(understand, request.is_disconnected)
        tokens = [(token.start, token.end) for token in tokenize(said.text)]
        return {**parse_of(bot.schema, said, step.state.heard), "text_tokens": tokens}


def _socket_app(server: socketio.AsyncServer) -> ASGIApp:
    app: ASGIApp = socketio.ASGIApp(server, socketio_path=None)
    if not (folder := socket_folder()):
        return app
    affinity, new_id = SessionAffinity(app, folder, "sid"), server.eio.generate_id
    server.eio.generate_id = lambda: affinity.name + new_id()
    server.eio.allow_upgrades = False  # the websocket could reach another worker
    return affinity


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
            sent = read_frame(json.dumps(data, default=repr), _RASA_MESSAGE)
            session = await server.get_session(sid)
            message = sent.as_message("socketio", sent.session_id or sid)
            parts = await _answer(turns, message, session["identity"])
        except Refusal as refusal:
            parts = [{"text": f"Not sent: {refusal.frame().message}."}]
        for part in parts:
            for each in _for_a_socket(part):
                await server.emit("bot_uttered", each, to=sid)

    for handler in (connect, session_request, user_uttered):
        server.on(handler.__name__, handler)
    return server


async def _answer(
    turns: Turns, message: RelayedMessage, identity: Identity, has_left: HasLeft | None = None
) -> list[Json]:
    owner = repr((message.sender, identity and identity["sub"])).encode()
    # No native conversation's id has a colon, so no sender can name one.
    conversation = f"rasa:{hashlib.sha256(owner).hexdigest()[:32]}"
    reply = await turns.answer(conversation, message.sent_by(identity), has_left)
    return list(_parts(json.loads(reply.frame)))


def _parts(frame: Json) -> Iterator[Json]:
    """A reply's contents one by one, in the order that Rasa sends them."""
    whole = [
        {"text": frame["text"], "buttons": frame["buttons"]},
        *({"custom": custom} for custom in frame["custom"]),
        *({"image": image} for image in frame["images"]),
    ]
    for message in frame["messages"] or whole:
        text, extras = message.get("text", ""), message.get("extras", {})
        if buttons := [*message.get("buttons", ()), *extras.get("buttons", ())]:
            yield {"text": text, "buttons": buttons}
        else:
            yield from ({"text": each} for each in _paragraphs(text) if each)
        if message.get("custom", extras) != extras:  # which stand in for it where there is none
            yield {"custom": message["custom"]}
        if "image" in message:
            yield {"image": message["image"]}
        if "attachment" in extras:
            yield {"attachment": extras["attachment"]}
        yield from ({"element": each} for each in as_list(extras.get("elements")))


def _for_rest(part: Json) -> Json:
    if not isinstance(element := part.get("element"), dict):
        return part
    text = f"{element.get('title', '')} : {element.get('subtitle', '')}"
    return {"text": text, "buttons": element.get("buttons", [])}


def _for_a_socket(part: Json) -> Iterator[Any]:
    match part:
        case {"custom": {"data": custom}} | {"custom": custom}:
            yield custom
        case {"image": image}:
            yield {"attachment": {"type": "image", "payload": {"src": image}}}
        case {"element": element}:
            payload = {"template_type": "generic", "elements": element}
            yield {"attachment": {"type": "template", "payload": payload}}
        case {"text": text, "buttons": buttons}:
            *earlier, last = _paragraphs(text)
            yield from ({"text": each, "quick_replies": []} for each in earlier)
            replies = [{"content_type": "text", **button} for button in buttons]
            yield {"text": last, "quick_replies": replies}
        case _:
            yield part


def _paragraphs(text: str) -> list[str]:
    return text.strip().split("\n\n")
