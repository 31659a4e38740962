"""Serves the web chat, and the script that embeds it, with the builder's look and words."""

import html
import json
import logging
from pathlib import Path
from string import Template
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse

from slotwise.config.chat import avatar_file
from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.events import MAX_MESSAGE, Decided
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.nlg.templates import TemplateGenerator
from slotwise.runtime.bot import Bot
from slotwise.server.access import Access
from slotwise.server.protocol import Refusal
from slotwise.server.reloading import LiveBot

logger = logging.getLogger(__name__)

FOLDER = Path(__file__).parent / "page"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
_EVEN_CONTRAST = 0.179  # the luminance against which black and white stand out equally


def web_chat(live: LiveBot, access: Access, *, inspect: bool) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    page = Template((FOLDER / "index.html").read_text(encoding="utf-8"))
    embedder = (FOLDER / "embed.js").read_text(encoding="utf-8")
    policy = (
        "default-src 'self'; img-src * data:; base-uri 'none'; "
        f"frame-ancestors 'self' {' '.join(access.origins)}"
    )

    @router.api_route("/", methods=["GET", "HEAD"])
    async def index() -> Response:
        bot = live.bot
        look = _look(bot)
        for code, schema in bot.schemas.items():
            look["languages"][code]["greeting"] = _greeting(schema)
        settings, first = (
            look | {"longest": MAX_MESSAGE},
            look["languages"][bot.schema.language.code],
        )
        values = first["words"] | {
            "name": first["title"],
            "language": bot.schema.language.code,
            "inspect": str(inspect).lower(),
            "settings": json.dumps(settings),
        }
        text = page.substitute({name: html.escape(each) for name, each in values.items()})
        return HTMLResponse(text, headers=_HEADERS | {"Content-Security-Policy": policy})

    @router.get("/embed.js")
    async def embed() -> Response:
        text = embedder.replace("/* look */", json.dumps(_look(live.bot)))
        return Response(text, media_type=_TYPES[".js"], headers=_HEADERS)

    @router.get("/avatar")
    async def avatar() -> Response:
        file = avatar_file(live.bot.definition.file.chat, live.bot.definition.folder)
        if not (file and file.is_file()):
            return Response(status_code=404)
        return FileResponse(file, headers=_HEADERS | {"Content-Security-Policy": "sandbox"})

    @router.post("/embed-check")
    async def check(
        request: Request, attribute: Literal["data-identity", "data-metadata"] | None = None
    ) -> Response:
        """A browser tells no page why its frame or its socket was refused, so any page may ask."""
        problem, origin = None, request.headers.get("origin")
        try:
            access.check_origin(request.headers)
        except Refusal:
            problem = f"{origin} is not allowed; start the server with --origin {origin}"
        if attribute and not problem:
            extra = {"attribute": attribute, "origin": origin}
            logger.warning("a page embeds the chat with a bad attribute", extra=extra)
        return JSONResponse({"problem": problem}, headers={"Access-Control-Allow-Origin": "*"})

    def add_file(file: Path) -> None:
        @router.get(f"/{file.name}")
        async def send() -> Response:
            return FileResponse(file, media_type=_TYPES[file.suffix], headers=_HEADERS)

    for file in FOLDER.iterdir():
        if file.suffix in _TYPES and file.name != "embed.js":
            add_file(file)
    return router


def _look(bot: Bot) -> dict[str, Any]:
    chat = bot.definition.file.chat
    return {
        "color": chat.color,
        "onColor": _readable_on(chat.color),
        "avatar": "avatar" if avatar_file(chat, bot.definition.folder) else chat.avatar,
        "languages": {
            code: {
                "title": each.file.chat.title or each.schema.name,
                "words": dict(each.schema.language.web_chat),
            }
            for code, each in bot.definition.by_language.items()
        },
    }


def _greeting(schema: Schema) -> dict[str, Any]:
    """The reply to "hello". It takes no turn, so nothing is stored of a visitor who only looks."""
    acts = (BotAct(Say.GREET),)
    said = next(TemplateGenerator(schema).handle(Decided(acts), State(decided=acts)))
    buttons = [button.as_json() for button in said.buttons]
    return {"text": said.text, "buttons": buttons, "images": said.images}


def _readable_on(color: str) -> str:
    """Black or white, by the relative luminance of WCAG 2."""
    digits = color[1:] if len(color) == 7 else "".join(2 * each for each in color[1:])
    levels = (each / 255 for each in bytes.fromhex(digits))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels)
    return "#000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > _EVEN_CONTRAST else "#fff"
