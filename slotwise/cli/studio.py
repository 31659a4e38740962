"""`slotwise studio`: the web app in which a bot is built, watched and taught."""

import os
from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.options import Store


def studio(
    bot: Annotated[Path, typer.Argument(help="The bot's folder, which need not exist yet.")],
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8100,
    store: Store = None,
) -> None:
    """Build, review and teach a bot in the browser, and answer its hand-offs."""
    from slotwise.studio.app import run_studio

    run_studio(bot, store, host, port, os.environ.get("SLOTWISE_STUDIO_KEY"))
