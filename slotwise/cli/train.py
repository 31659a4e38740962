"""`slotwise train`."""

import logging
import time
from typing import TYPE_CHECKING, Annotated

import typer

from slotwise.cli.options import BotFolder
from slotwise.cli.terminal import show_progress

if TYPE_CHECKING:
    from slotwise.simulator.report import Estimate


def train(
    bot: BotFolder,
    force: Annotated[
        bool, typer.Option("--force", help="Train even if nothing has changed.")
    ] = False,
    end_to_end: Annotated[
        bool,
        typer.Option(
            "--end-to-end", help="Then train the tracker and policy together, from reward."
        ),
    ] = False,
    ray: Annotated[
        str | None, typer.Option(help="A Ray cluster for the policy's dialogs, or local.")
    ] = None,
) -> None:
    """Train a bot's model, if it is missing or stale."""
    from slotwise.config.definition import load_definition
    from slotwise.runtime.model import current_model
    from slotwise.runtime.pipeline import check_pipeline, texts_of
    from slotwise.training.bot import is_outdated
    from slotwise.training.bot import train as train_bot
    from slotwise.training.reinforcement.for_bots import (
        check_trainable,
        gain_over_rules,
        has_choices,
        try_end_to_end,
    )

    started = time.perf_counter()
    definition = load_definition(bot)
    check_pipeline(definition)
    for warning in definition.warnings:
        logging.warning(warning)
    if end_to_end:
        check_trainable(definition)
    is_current = not (force or end_to_end or is_outdated(definition)) and current_model(definition)
    trained = train_bot(definition, show_progress, force=force, ray=ray)
    # Now, so that the bot starts with all of its text indexed.
    for each in definition.by_language.values():
        texts_of(each, trained.folder, show_progress).take_tables(each.tables, wait=True)
    if is_current:
        print("The model is up to date.")
        return
    if end_to_end:
        gain = try_end_to_end(definition, trained, show_progress)
        print(f"End to end: {_figures(gain)}, so it is {'kept' if gain.mean > 0 else 'not kept'}.")
    elif has_choices(definition):
        gain = gain_over_rules(definition, trained.folder, show_progress)
        print(f"The learned policy against the rules, on fresh goals: {_figures(gain)}.")
        if gain.mean < 0:
            logging.warning(
                f"the learned policy {'loses' if gain.high < 0 else 'may lose'} to the rules here; "
                "set `learning: {dialogs: 8000}` to train it on this bot, or "
                "`pipeline: {policy: rules}`"
            )
    print(f"Trained in {time.perf_counter() - started:.0f} s.")


def _figures(gain: "Estimate") -> str:
    return f"{gain.mean:+.2f} reward a dialog ({gain.low:+.2f} to {gain.high:+.2f})"
