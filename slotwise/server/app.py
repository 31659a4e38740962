"""One worker: its parts, its routes, and the chores that it does between messages."""

import logging
import pkgutil
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from prometheus_client import CONTENT_TYPE_LATEST

from slotwise.server import metrics
from slotwise.server.access import Access
from slotwise.server.api import api, error_response
from slotwise.server.api_page import add_api_page
from slotwise.server.chores import Chores
from slotwise.server.database import Database, store_url
from slotwise.server.inbox import Clock, Inbox
from slotwise.server.protocol import Refusal
from slotwise.server.reloading import LiveBot
from slotwise.server.settings import Settings
from slotwise.server.sockets import Sockets
from slotwise.server.store import Store
from slotwise.server.turns import Turns
from slotwise.server.web_chat import web_chat

logger = logging.getLogger(__name__)


def create_app(settings: Settings, clock: Clock = time.time) -> FastAPI:
    live = LiveBot(settings.bot)
    database = Database(store_url(settings.store, settings.bot))
    store = Store(database)
    access = Access(settings, store.key())
    turns = Turns(live, store, Inbox(database, clock), settings, clock)
    sockets = Sockets(turns, access, settings.max_connections)

    async def deliver() -> None:
        live.bot.actions.deliver()

    chores = Chores(
        {
            "reminders": turns.wake_due,
            "replies": sockets.poll_replies,
            "refresh": live.refresh,
            "outbox": deliver,
        }
    )

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        logger.info("ready", extra={"model": live.bot.version, "store": database.name})
        with chores.running(), metrics.WORKERS.track_inprogress():
            yield
        await turns.close()
        database.close()

    app = FastAPIOffline(
        title=live.bot.schema.name,
        version=version("slotwise"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    add_api_page(app, identifies=settings.identity_secret is not None)
    app.add_api_websocket_route("/ws", sockets.serve)
    app.include_router(api(turns, access))
    app.include_router(web_chat(live, access, inspect=settings.inspect))
    for channel in settings.channels:
        pkgutil.resolve_name(channel)(app, live, turns, access)
    app.exception_handler(Refusal)(error_response)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=access.origins,
        allow_methods=["POST"],
        allow_headers=["Authorization"],
    )

    @app.get("/health")
    async def health() -> Response:
        """200 when the store takes a write and no background task is failing; otherwise 503."""
        await turns.check_store()
        if chores.failing:
            return JSONResponse({"status": "failing", "tasks": sorted(chores.failing)}, 503)
        return JSONResponse({"status": "ok", "model": live.bot.version})

    @app.get("/metrics", include_in_schema=False)
    def prometheus() -> Response:
        return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)

    return app
