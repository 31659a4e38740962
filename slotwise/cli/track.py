"""`slotwise track`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.options import BotFolder
from slotwise.cli.terminal import show_progress
from slotwise.errors import blaming


def track(
    bot: BotFolder,
    dialogs: Annotated[Path, typer.Argument(help="Logged dialogs, one on each line.", exists=True)],
) -> None:
    """Replay logged dialogs through understanding and tracking, and print them with states."""
    from slotwise.dialog.logged import read_dialogs
    from slotwise.runtime.bot import Bot
    from slotwise.testing import scores as tracking

    loaded = Bot.load(bot, progress=show_progress)
    accuracy = tracking.Accuracy()
    for place, dialog in read_dialogs(dialogs):
        with blaming(place):
            tracked = tracking.track(loaded, dialog)
        accuracy.add(dialog, tracked)
        print(tracked.model_dump_json(exclude_unset=True))
    if metrics := accuracy.metrics():
        scores = ", ".join(f"{name} {score:.2f}%" for name, score in metrics.items())
        print(f"accuracy: {scores}", file=sys.stderr)
