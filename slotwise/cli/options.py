"""Arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

BotFolder = Annotated[Path, typer.Argument(help="The bot's folder.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Store = Annotated[
    str | None,
    typer.Option(
        envvar="SLOTWISE_STORE",
        metavar="URL",
        help="A SQLite or PostgreSQL URL. Default: conversations.db in the bot's folder.",
    ),
]
