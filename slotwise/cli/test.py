"""`slotwise test`: runs a bot's scripted conversations, or cross-validates its examples."""

from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.options import BotFolder
from slotwise.cli.terminal import show_progress
from slotwise.errors import SlotwiseError
from slotwise.files import writing


def test(
    bot: BotFolder,
    files: Annotated[
        list[Path] | None, typer.Argument(help="Scripts, or folders of them. Default: BOT/tests.")
    ] = None,
    junit: Annotated[Path | None, typer.Option(help="Also write JUnit XML to this file.")] = None,
    nlu: Annotated[
        bool, typer.Option("--nlu", help="Cross-validate the examples instead.")
    ] = False,
    picture: Annotated[
        Path | None, typer.Option(help="For --nlu. Default: BOT/confusion.svg.")
    ] = None,
) -> None:
    """Run scripted conversations, and exit 1 if any is not as expected."""
    if nlu and (files or junit):
        raise SlotwiseError("--nlu runs no scripts, so it takes none, and no --junit")
    if picture and not nlu:
        raise SlotwiseError("--picture is drawn by cross-validation: add --nlu")
    if nlu:
        _cross_validate(bot, picture)
    else:
        _run_scripts(bot, files, junit)


def _cross_validate(bot: Path, path: Path | None) -> None:
    from slotwise.config.definition import load_definition
    from slotwise.testing.cross_validation import cross_validate, picture, report

    definition = load_definition(bot)
    validation = cross_validate(definition, show_progress)
    print("\n".join(report(validation)))
    path = path or definition.folder / "confusion.svg"
    with writing(path, "set --picture"):
        path.write_text(picture(validation), encoding="utf-8")
    print(f"\nThe confusion picture is in {path}.")


def _run_scripts(bot: Path, files: list[Path] | None, junit: Path | None) -> None:
    from slotwise.runtime.bot import Bot
    from slotwise.testing.run import describe, run_scripts, summarise, write_junit
    from slotwise.testing.script import read_scripts

    # Read first, so that a mistake in a script does not wait for the bot to be trained.
    scripts = read_scripts(files or [(bot.parent if bot.is_file() else bot) / "tests"])
    results = []
    for result in run_scripts(Bot.load(bot, progress=show_progress), scripts):
        print(describe(result), flush=True)
        results.append(result)
    print(summarise(results))
    if junit:
        write_junit(results, junit)
    if any(result.failure for result in results):
        raise typer.Exit(1)
