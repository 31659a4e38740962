"""Passes a request to the worker that holds its session, for protocols that poll.

Workers share one port, so any of them may get any request. Each also listens on a Unix socket in
a private folder, and opens the ids of its sessions with that socket's name.
"""

import asyncio
import os
import secrets
import sys
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import Any

import httpx
import uvicorn
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from slotwise.server import metrics
from slotwise.server.api import body_of

FOLDER_VARIABLE = "SLOTWISE_WORKER_SOCKETS"  # set by the supervisor of several workers

_NAME_LENGTH = 8


def socket_folder() -> Path | None:
    folder = os.environ.get(FOLDER_VARIABLE)
    return Path(folder) if folder and sys.platform != "win32" else None


class SessionAffinity:
    """Wraps an app whose session ids open with `name`, and come in the query as `parameter`."""

    def __init__(self, app: ASGIApp, folder: Path, parameter: str) -> None:
        self.name = secrets.token_hex(_NAME_LENGTH // 2)
        self._app, self._folder, self._parameter = app, folder, parameter
        config = uvicorn.Config(
            app, uds=str(folder / self.name), lifespan="off", log_config=None, access_log=False
        )
        self._server = _EmbeddedServer(config)
        self._serving: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._listen()
        owner = QueryParams(scope["query_string"]).get(self._parameter, "")[:_NAME_LENGTH]
        is_anothers = scope["type"] == "http" and owner.isalnum() and owner != self.name
        if is_anothers and (self._folder / owner).is_socket():
            response = await _forward(Request(scope, receive), self._folder / owner)
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _listen(self) -> None:
        """From the first request on, since a mounted app is not told when its server starts."""
        self._serving = self._serving or asyncio.create_task(self._serve())
        while not (self._server.started or self._serving.done()):
            await asyncio.sleep(0.01)

    async def _serve(self) -> None:
        try:
            await self._server.serve()
        except (Exception, SystemExit) as error:
            metrics.record_failure("affinity", error)


class _EmbeddedServer(uvicorn.Server):
    def capture_signals(self) -> Any:
        return nullcontext()  # they belong to the worker's own server


async def _forward(request: Request, socket: Path) -> Response:
    url, body = f"http://worker/?{request.url.query}", await body_of(request)
    try:
        answer = await _client_for(socket).request(request.method, url, content=body)
    except httpx.TransportError:
        return Response("the session's worker has stopped; connect again", 400)
    kind = answer.headers.get("content-type")
    return Response(answer.content, answer.status_code, media_type=kind)


@cache
def _client_for(socket: Path) -> httpx.AsyncClient:
    """A poll is held until there is news, so there is no limit to their number or their time."""
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    transport = httpx.AsyncHTTPTransport(uds=str(socket), limits=limits)
    return httpx.AsyncClient(transport=transport, timeout=None)
