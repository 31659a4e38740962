"""`slotwise train`."""

import logging
import time
from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.progress import show_progress


def train(
    bot: Annotated[Path, typer.Argument(help="The bot's folder.")],
    force: Annotated[
        bool, typer.Option("--force", help="Train even if nothing has changed.")
    ] = False,
) -> None:
    """Train a bot's model, if it is missing or stale."""
    from slotwise.bot import model
    from slotwise.bot.definition import load_definition
    from slotwise.bot.pipeline import check_pipeline

    started = time.perf_counter()
    definition = load_definition(bot)
    check_pipeline(definition)
    for warning in definition.warnings:
        logging.warning(warning)
    current = not force and model.current_model(definition)
    model.train(definition, show_progress, force=force)
    print(
        "The model is up to date."
        if current
        else f"Trained in {time.perf_counter() - started:.0f} s."
    )
