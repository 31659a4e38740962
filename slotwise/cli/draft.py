"""`slotwise draft`: whatever the studio does to a bot's files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from slotwise.cli.options import BotFolder, Store
from slotwise.cli.terminal import printable
from slotwise.errors import SlotwiseError

if TYPE_CHECKING:
    from slotwise.studio.draft import Draft

app = typer.Typer(help="Edit a bot's draft, check it and publish it.", no_args_is_help=True)

Text = Annotated[str | None, typer.Option()]
Search = Annotated[str | None, typer.Option(help="Which search, where there are several.")]


@app.command()
def add(
    bot: BotFolder,
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    table: Annotated[str | None, typer.Option(help="Which sheet, where there are several.")] = None,
    decimal: Annotated[Literal[".", ","] | None, typer.Option()] = None,
    date_order: Annotated[Literal["dmy", "mdy"] | None, typer.Option()] = None,
    encoding: Text = None,
) -> None:
    """Add a spreadsheet or a document, or a newer copy of one. The bot need not exist yet."""
    from slotwise.studio.edits import Reading, add_file

    reading = Reading(table=table, decimal=decimal, date_order=date_order, encoding=encoding)
    with _opened(bot, may_be_new=True) as draft:
        print(f"{add_file(draft, file, reading)}.")


@app.command()
def introduce(bot: BotFolder, name: Text = None, greeting: Text = None) -> None:
    """Set the bot's name or its greeting."""
    with _opened(bot) as draft:
        _apply(draft, "Introduce", name=name, greeting=greeting)


@app.command()
def column(
    bot: BotFolder,
    name: str,
    role: Annotated[Literal["search", "answer", "hidden"] | None, typer.Option()] = None,
    about: Annotated[str | None, typer.Option(help="What the bot calls it.")] = None,
    also: Annotated[list[str] | None, typer.Option(help="Another word for it. Repeatable.")] = None,
    type: Text = None,
    unit: Text = None,
    search: Search = None,
) -> None:
    """Rename, describe, hide or retype a column."""
    settings = {"role": role, "about": about, "also": also, "type": type, "unit": unit}
    with _opened(bot) as draft:
        _apply(draft, "ChangeColumn", task=_search(draft, search), column=name, **settings)


@app.command()
def faq(
    bot: BotFolder,
    question: Annotated[list[str], typer.Option(help="Repeatable.")],
    answer: Annotated[str, typer.Option()],
    name: Annotated[str | None, typer.Option(help="Of an FAQ to change.")] = None,
) -> None:
    """Add an FAQ, or change one."""
    with _opened(bot) as draft:
        _apply(draft, "SetFaq", name=name, questions=question, answer=answer)


@app.command()
def form(
    bot: BotFolder,
    about: Annotated[str, typer.Argument(help="Such as “book a table”.")],
    field: Annotated[list[str], typer.Option(metavar="NAME:TYPE", help="Repeatable.")],
    search: Annotated[str | None, typer.Option(help="The search whose rows it books.")] = None,
    limit: Annotated[int | None, typer.Option(help="Bookings of one row, day and time.")] = None,
    earliest: Annotated[str | None, typer.Option(help="Time, such as 09:00.")] = None,
    latest: Text = None,
) -> None:
    """Add a booking form."""
    fields = [dict(zip(("about", "type"), each.rsplit(":", 1), strict=False)) for each in field]
    with _opened(bot) as draft:
        _apply(
            draft,
            "AddForm",
            about=about,
            search=search,
            fields=fields,
            limit=limit,
            earliest=earliest,
            latest=latest,
        )


@app.command()
def remove(
    bot: BotFolder, part: Literal["faq", "tasks", "documents", "out_of_scope", "tests"], name: str
) -> None:
    """Remove an FAQ, a task, a document, an out-of-scope message or a taught test."""
    with _opened(bot) as draft:
        if part == "tests":
            _apply(draft, "DropTest", name=name)
        else:
            _apply(draft, "Remove", part=part, name=name)


@app.command()
def teach(
    bot: BotFolder,
    message: str,
    words: Annotated[str | None, typer.Option(help="Those that mean what --means says.")] = None,
    means: Annotated[str | None, typer.Option(metavar="COLUMN[=VALUE]")] = None,
    example_of: Annotated[str | None, typer.Option(help="A task, an FAQ or an intent.")] = None,
    answer: Annotated[str | None, typer.Option(help="For a new FAQ.")] = None,
    out_of_scope: Annotated[bool, typer.Option("--out-of-scope")] = False,
    search: Search = None,
) -> None:
    """Say what a message meant, and add a test of it. With no option, suggest what it meant."""
    from slotwise.studio.suggestions import suggestions

    if sum(map(bool, (means, example_of, answer, out_of_scope))) > 1:
        raise SlotwiseError("give one of --means, --example-of, --answer and --out-of-scope")
    with _opened(bot) as draft:
        if means:
            name, _, value = means.partition("=")
            mend: dict[str, Any] = {"kind": "synonym", "task": _search(draft, search)}
            mend |= {"column": name, "value": value or None, "words": words or message}
        elif example_of:
            mend = {"kind": "example", "name": example_of}
        elif answer or out_of_scope:
            mend = {"kind": "new_faq", "answer": answer} if answer else {"kind": "out_of_scope"}
        else:
            print("It may be:", *(f"  {e}" for e in suggestions(draft.bot(), message)), sep="\n")
            return
        _apply(draft, "Teach", message=message, mend=mend)


@app.command()
def check(bot: BotFolder, store: Store = None) -> None:
    """Show the draft's changes, run its tests and replay recent turns. Exit 1 if a test fails."""
    from slotwise.server.archive import Archive
    from slotwise.server.database import Database, store_url
    from slotwise.studio.rehearsal import preview

    with _opened(bot) as draft:
        has_store = store or (draft.live / "conversations.db").exists()
        found = preview(
            draft, Archive(Database(store_url(store, draft.live))) if has_store else None
        )
    for name, difference in found.files.items():
        note = " (also changed outside the draft)" if name in found.conflicts else ""
        print(f"{name}{note}", *map(printable, difference.splitlines()), "", sep="\n")
    for test in found.tests:
        print(f"{test.verdict}: {printable(test.name)}", *test.report.splitlines()[1:], sep="\n")
    for each in found.changes:
        lines = ("user:", each.said), ("was: ", each.before), ("now: ", each.after)
        print("", *(f"{who} {printable(text)}" for who, text in lines), sep="\n")
    print(f"\n{len(found.changes)} of {found.replayed} recent replies would change.")
    if found.has_failures:
        raise typer.Exit(1)


@app.command()
def publish(
    bot: BotFolder,
    anyway: Annotated[bool, typer.Option("--anyway", help="Even if a test fails.")] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Even over changes made outside the draft.")
    ] = False,
) -> None:
    """Put the draft's changes in the bot's folder, where a running server finds them."""
    from slotwise.studio import rehearsal

    with _opened(bot) as draft:
        names = rehearsal.publish(draft, anyway=anyway, overwrite=overwrite)
    print(f"Published {', '.join(names)}.")


@app.command()
def rollback(bot: BotFolder) -> None:
    """Take the last publication back. Its edits return to the draft."""
    with _opened(bot) as draft:
        print(f"Rolled back: {printable(draft.roll_back())}.")


@app.command()
def undo(bot: BotFolder) -> None:
    """Undo the draft's last edit."""
    with _opened(bot) as draft:
        print(f"Undid: {printable(draft.undo())}.")


@app.command()
def discard(bot: BotFolder) -> None:
    """Throw away all that has not been published."""
    with _opened(bot) as draft:
        draft.discard()
    print("The draft is as the bot is.")


@contextmanager
def _opened(bot: Path, *, may_be_new: bool = False) -> Iterator["Draft"]:
    from slotwise.studio.draft import FOLDER, Draft

    if not (may_be_new or bot.is_file() or any((bot / e).exists() for e in ("bot.yml", FOLDER))):
        raise SlotwiseError(f"{bot} holds no bot; start one with `slotwise draft add {bot} FILE`")
    with (draft := Draft(bot)).opened():
        yield draft


def _apply(draft: "Draft", kind: str, /, **fields: Any) -> None:
    from pydantic import ValidationError

    from slotwise.dialog.logged import first_fault
    from slotwise.studio import edits, teaching

    try:
        edit = (vars(edits) | vars(teaching))[kind](**fields)
    except ValidationError as error:
        raise SlotwiseError(f"{first_fault(error)}; see --help") from None
    print(f"{printable(edit.apply(draft))}.")


def _search(draft: "Draft", given: str | None) -> str:
    names = [given] if given else [*draft.bot().schema.searches]
    if len(names) != 1:
        raise SlotwiseError(f"give --search, as one of: {', '.join(names) or 'none yet'}")
    return names[0]
