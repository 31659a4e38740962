"""The `slotwise` command. Each subcommand imports what it needs when run, so help is quick."""

import logging
import sys

import typer

from slotwise.cli import check, init, test
from slotwise.errors import SlotwiseError

app = typer.Typer(
    help="Turn a table into an assistant that finds things and books things.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(init.init)
app.command()(check.check)
app.command()(test.test)


def main() -> None:
    logging.basicConfig(format="%(levelname)s: %(message)s")
    try:
        app()
    except SlotwiseError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
