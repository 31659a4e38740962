"""`slotwise import-rasa`."""

from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.terminal import printable


def import_rasa(
    project: Annotated[Path, typer.Argument(help="A Rasa 2 or 3 project's folder.")],
    bot: Annotated[Path, typer.Argument(help="The folder to write.")],
) -> None:
    """Convert a Rasa project into a bot. The project is not changed, and its code is not run."""
    from slotwise.rasa.importer.conversion import REPORT_FILE, import_project

    print(printable("\n".join(import_project(project, bot).lines())))
    print(f"\nThis report is in {bot / REPORT_FILE}. Next: slotwise check {bot}")
