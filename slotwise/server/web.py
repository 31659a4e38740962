"""The web chat's page and files."""

import html
from pathlib import Path
from string import Template

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, HTMLResponse

from slotwise.server.reloading import LiveBot

_FOLDER = Path(__file__).parent / "page"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}


def web_chat(live: LiveBot, origins: list[str], *, inspect: bool) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    page = Template((_FOLDER / "index.html").read_text(encoding="utf-8"))
    policy = (
        "default-src 'self'; img-src * data:; base-uri 'none'; "
        f"frame-ancestors 'self' {' '.join(origins)}"
    )

    @router.api_route("/", methods=["GET", "HEAD"])
    async def index() -> Response:
        text = page.substitute(name=html.escape(live.bot.schema.name), inspect=str(inspect).lower())
        return HTMLResponse(text, headers=_HEADERS | {"Content-Security-Policy": policy})

    def add_file(file: Path) -> None:
        @router.get(f"/{file.name}")
        async def send() -> Response:
            return FileResponse(file, media_type=_TYPES[file.suffix], headers=_HEADERS)

    for file in _FOLDER.iterdir():
        if file.suffix in _TYPES:
            add_file(file)
    return router
