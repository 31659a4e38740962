"""`slotwise serve`: the web chat, the websocket and HTTP."""

import os
from typing import Annotated

import typer

from slotwise.cli.options import BotFolder, Store
from slotwise.server.settings import BURST, Settings


def serve(
    bot: BotFolder,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    store: Store = None,
    workers: Annotated[int, typer.Option(min=1, help="Processes; one to a core.")] = 1,
    origin: Annotated[
        list[str] | None, typer.Option(help="A site that may use or embed the chat. Repeatable.")
    ] = None,
    inspect: Annotated[
        bool, typer.Option("--inspect", help="Show every user how each turn was decided.")
    ] = False,
    rate: Annotated[
        float,
        typer.Option(min=0.001, help=f"Messages a second in a conversation, after {BURST}."),
    ] = Settings.rate,
    max_connections: Annotated[
        int, typer.Option(min=1, help="Open sockets to each worker.")
    ] = Settings.max_connections,
    max_wait: Annotated[
        float, typer.Option(min=0.01, help="Seconds in the queue before a message is refused.")
    ] = Settings.max_wait,
    rasa_api: Annotated[
        bool, typer.Option("--rasa-api", help="Also serve Rasa's REST and Socket.IO channels.")
    ] = False,
    verbose: Annotated[bool, typer.Option("--verbose", help="Log every turn.")] = False,
) -> None:
    """Serve a bot: a web chat, a websocket and an HTTP API."""
    from slotwise.server import process

    settings = Settings(
        bot=bot,
        store=store,
        origins=tuple(origin or ()),
        identity_secret=os.environ.get("SLOTWISE_IDENTITY_SECRET"),
        inspect=inspect,
        rate=rate,
        max_connections=max_connections,
        channels=("slotwise.rasa.channels:attach",) if rasa_api else (),
        verbose=verbose,
        max_wait=max_wait,
    )
    process.serve(settings, host, port, workers)
