"""`slotwise conversations`: lists, shows, exports and deletes what a server has stored."""

import json
import re
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slotwise.cli.options import BotFolder, Store
from slotwise.cli.terminal import spelt_out
from slotwise.errors import SlotwiseError

if TYPE_CHECKING:
    from slotwise.server.archive import Archive

app = typer.Typer(help="List, show, export and delete stored conversations.", no_args_is_help=True)

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}

AsJsonLines = Annotated[bool, typer.Option("--json", help="Print a JSON object to a line.")]
NotUnderstood = Annotated[
    bool, typer.Option("--not-understood", help="Only where a message was not understood.")
]
_ID = typer.Argument(metavar="ID", help="A conversation's id, or the start of it.")


@app.command("list")
def list_(
    bot: BotFolder,
    store: Store = None,
    not_understood: NotUnderstood = False,
    limit: Annotated[int | None, typer.Option(min=1, help="At most this many.")] = None,
    as_json: AsJsonLines = False,
) -> None:
    """List conversations, the latest first."""
    summaries = _archive(bot, store).summaries(not_understood=not_understood, most=limit)
    if not as_json:
        print(f"{'id':32}  {'last active (UTC)':19}  turns  not understood")
    for each in summaries:
        if as_json:
            print(json.dumps(vars(each) | {"active_at": each.active_at.isoformat()}))
        else:
            counts = f"{each.turns:5}  {each.not_understood:14}"
            print(f"{each.id:32}  {each.active_at:%Y-%m-%d %H:%M:%S}  {counts}")


@app.command()
def show(
    bot: BotFolder,
    conversation: Annotated[str, _ID],
    store: Store = None,
    as_json: AsJsonLines = False,
) -> None:
    """Print a conversation; with --json, each turn's events and reply."""
    from slotwise.dialog.events import CallFinished
    from slotwise.dialog.history import dump_events

    archive = _archive(bot, store)
    for turn in archive.exchanges(archive.find(conversation)):
        if as_json:
            events = json.loads(dump_events(turn.events))
            print(json.dumps({"seq": turn.seq, **events, "reply": turn.reply}))
            continue
        if turn.said:
            note = "" if turn.understood else "  [not understood]"
            _print(turn.seq, "user", turn.said.text + note)
        for done in (each for each in turn.events if isinstance(each, CallFinished)):
            parts = (done.call.action or "save_to", done.outcome, done.error)
            _print(turn.seq, "call", ": ".join(filter(None, parts)))
        if not turn.reply:
            _print(turn.seq, "bot", "[waiting for a call]")
        elif turn.reply["text"] or turn.reply["acts"]:
            _print(turn.seq, "desk" if turn.reply.get("person") else "bot", turn.reply["text"])


@app.command()
def review(
    bot: BotFolder,
    store: Store = None,
    days: Annotated[int, typer.Option(min=1, help="How far back to look.")] = 30,
    as_json: AsJsonLines = False,
) -> None:
    """List the turns that show signs of trouble, in groups, the commonest first."""
    from dataclasses import asdict

    from slotwise.config.definition import load_definition
    from slotwise.studio.review import Review, groups_of

    forms = load_definition(bot).schema.forms
    for group in groups_of(Review(_archive(bot, store)).conversations(forms, days)):
        if as_json:
            print(json.dumps(asdict(group)))
            continue
        print(f"{group.conversations:4}  {spelt_out(group.title)}  [{', '.join(group.signs)}]")
        for each in group.troubles[:3]:
            print(f"      {each.conversation[:8]} {each.seq:3}  {spelt_out(each.said)}")


@app.command()
def export(
    bot: BotFolder,
    conversation: Annotated[str | None, _ID] = None,
    store: Store = None,
    not_understood: NotUnderstood = False,
) -> None:
    """Print conversations as logged dialogs, which `slotwise track` reads."""
    from slotwise.server.archive import logged_dialogs

    archive = _archive(bot, store)
    if conversation is None:
        ids = [each.id for each in reversed(archive.summaries(not_understood=not_understood))]
    else:
        ids = [archive.find(conversation)]
    for each in ids:
        for dialog in logged_dialogs(archive.exchanges(each)):
            if turns := [turn for turn in dialog if not (not_understood and turn["understood"])]:
                print(json.dumps({"id": each, "turns": turns}))


@app.command()
def delete(
    bot: BotFolder,
    conversation: Annotated[str | None, _ID] = None,
    store: Store = None,
    older_than: Annotated[
        str | None, typer.Option(metavar="AGE", help="All that are idle for this long, as in 30d.")
    ] = None,
) -> None:
    """Delete one conversation, or all that are older than an age, with their reminders."""
    archive = _archive(bot, store)
    if conversation is not None and older_than is None:
        count = archive.delete(archive.find(conversation))
    elif older_than is not None and conversation is None:
        count = archive.delete_idle_since(time.time() - _seconds(older_than))
    else:
        raise SlotwiseError("give either a conversation's id, or --older-than with an age")
    print(f"Deleted {count} conversation{'' if count == 1 else 's'}.")


def _archive(bot: Path, store: str | None) -> "Archive":
    from slotwise.server.archive import Archive
    from slotwise.server.database import Database, store_url

    url = store_url(store, bot)
    if url.drivername == "sqlite" and not Path(url.database or "").is_file():
        raise SlotwiseError(
            f"there is no store at {url.database}; serve the bot first, or name one with --store"
        )
    return Archive(Database(url))


def _seconds(age: str) -> float:
    if not (match := re.fullmatch(r"(\d+(?:\.\d+)?) ?([smhdw])", age)):
        raise SlotwiseError(f"'{age}' is not an age; write one such as 90s, 45m, 12h, 30d or 2w")
    return float(match[1]) * _SECONDS[match[2]]


def _print(seq: int, who: str, text: str) -> None:
    print(f"{seq:4} {who:>4}  {spelt_out(text)}")
