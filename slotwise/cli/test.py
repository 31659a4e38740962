"""`slotwise test`: runs a bot's scripted conversations."""

from pathlib import Path
from typing import Annotated

import typer


def test(
    bot: Annotated[Path, typer.Argument(help="The bot's folder.")],
    files: Annotated[
        list[Path] | None, typer.Argument(help="Scripts, or folders of them. Default: BOT/tests.")
    ] = None,
    junit: Annotated[Path | None, typer.Option(help="Also write JUnit XML to this file.")] = None,
) -> None:
    """Run scripted conversations, and exit 1 if any is not as expected."""
    from slotwise.bot.bot import Bot
    from slotwise.testing.reading import read_scripts
    from slotwise.testing.report import describe, summarise, write_junit
    from slotwise.testing.run import run_scripts

    # Read first, so that a mistake in a script does not wait for the bot to be trained.
    scripts = read_scripts(files or [(bot.parent if bot.is_file() else bot) / "tests"])
    results = []
    for result in run_scripts(Bot.load(bot), scripts):
        print(describe(result), flush=True)
        results.append(result)
    print(summarise(results))
    if junit:
        write_junit(results, junit)
    if any(result.failure for result in results):
        raise typer.Exit(1)
