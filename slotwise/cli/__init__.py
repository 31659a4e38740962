"""The `slotwise` command. Each subcommand imports what it needs when run, so help is quick."""

import io
import logging
import sys

import typer

from slotwise.cli import (
    bench,
    chat,
    check,
    conversations,
    draft,
    import_rasa,
    init,
    serve,
    simulate,
    studio,
    teach,
    test,
    track,
    train,
)
from slotwise.errors import SlotwiseError, lacking

app = typer.Typer(
    help="Turn a table into an assistant that finds things and books things.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(init.init)
app.command()(import_rasa.import_rasa)
app.command()(check.check)
app.command()(train.train)
app.command()(teach.teach)
app.command()(chat.chat)
app.command()(track.track)
app.command()(test.test)
app.command()(simulate.simulate)
app.command()(serve.serve)
app.command()(studio.studio)
app.add_typer(draft.app, name="draft")
app.add_typer(conversations.app, name="conversations")
app.command()(bench.bench)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    logging.basicConfig(format="%(levelname)s: %(message)s")
    try:
        try:
            app()
        except ModuleNotFoundError as error:
            raise SlotwiseError(lacking(error)) from None
    except SlotwiseError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
