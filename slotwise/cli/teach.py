"""`slotwise teach`."""

from typing import Annotated

import typer

from slotwise.cli.options import BotFolder
from slotwise.cli.terminal import printable, show_progress
from slotwise.errors import SlotwiseError


def teach(
    bot: BotFolder,
    as_draft: Annotated[
        bool, typer.Option("--draft", help="Leave what is kept in the draft, unpublished.")
    ] = False,
) -> None:
    """Have the bot's language model write names, synonyms and messages for its tables."""
    from slotwise.config.definition import load_definition
    from slotwise.studio.draft import Draft
    from slotwise.studio.llm_teaching import LlmTeacher

    with (draft := Draft(load_definition(bot).folder)).opened():
        if draft.changed() and not as_draft:
            raise SlotwiseError(
                "the draft has other edits; publish or discard them, or add --draft"
            )
        teacher = LlmTeacher(draft)
        for each in teacher.teach(show_progress):
            verdict = "Kept" if each.is_kept else "Left out"
            print(printable(f"{verdict} {each.size} {each.name}: {each.why}."), flush=True)
        print(f"That took {teacher.writer.calls} calls and {teacher.writer.tokens} tokens.")
        if not draft.changed():
            print("The bot is as it was.")
        elif as_draft:
            print(f"Read the changes with `slotwise draft check {bot}`, and then publish them.")
        else:
            names = ", ".join(draft.publish())
            print(f"Changed {names}. `slotwise draft rollback {bot}` takes that back.")
