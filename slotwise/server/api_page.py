"""The page at /docs, on which every example can be run as it stands."""

import html
from pathlib import Path
from string import Template

from fastapi import FastAPI
from fastapi.responses import HTMLResponse

_CONVERSING = """\
Start a conversation with `POST /api/session`, and send its `token` with each message. Give each
message an `id` of its own, since a repeated one gets the stored reply.

On this page, `<token>` and `<id>` are filled in when you press **Execute**, so each message goes on
from the last. Execute `POST /api/session` to start afresh.
"""
_WITH_IDENTITY = """
To talk as a signed-in user, press **Authorize** and paste an identity token. Each identity has
its own conversation. Where `SLOTWISE_IDENTITY_SECRET` is set, this prints one that lasts an hour:

    python -c "import jwt, os, time; print(jwt.encode({'sub': '1', 'exp': time.time() + 3600}, \
os.environ['SLOTWISE_IDENTITY_SECRET']))"
"""
_WITHOUT_IDENTITY = """
This server ignores identity tokens. To try one, start it with `SLOTWISE_IDENTITY_SECRET` set.
"""


def add_api_page(app: FastAPI, *, identifies: bool) -> None:
    """In place of FastAPI's own page, which has no way to change a request before it is sent."""
    app.description = _CONVERSING + (_WITH_IDENTITY if identifies else _WITHOUT_IDENTITY)
    template = Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    page = template.substitute(title=html.escape(app.title))

    @app.get("/docs", include_in_schema=False)
    async def api_page() -> HTMLResponse:
        return HTMLResponse(page)
