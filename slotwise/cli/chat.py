"""`slotwise chat`."""

import json
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.progress import show_progress


def chat(
    bot: Annotated[Path, typer.Argument(help="The bot's folder.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each reply as one JSON line.")
    ] = False,
    record: Annotated[
        Path | None, typer.Option(help="Save the conversation as a scripted test.")
    ] = None,
) -> None:
    """Talk to a bot: one conversation, with a message on each line of standard input."""
    from slotwise.bot.bot import Bot

    out = sys.stdout
    with redirect_stdout(sys.stderr):  # what an action prints is no reply
        recorder = None
        if record:
            from slotwise.testing.record import Recorder

            recorder = Recorder(record)
        conversation = Bot.load(bot, progress=show_progress).conversation()
        for text in _messages():
            earlier = len(conversation.events)
            reply = conversation.say(text)
            if recorder:
                recorder.add(text, reply, conversation.events[earlier:])
            print(
                json.dumps(reply.as_json()) if as_json else _printable(reply.text),
                file=out,
                flush=True,
            )


def _messages() -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from (line.decode("utf-8-sig", "replace").rstrip("\r\n") for line in sys.stdin.buffer)
        return
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` its line editing)
    print("Type a message. Ctrl-D leaves.")
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            with redirect_stdout(
                sys.__stdout__ if sys.__stdout__ and sys.__stdout__.isatty() else sys.stderr
            ):
                text = input("> ")
            yield text
    print()


def _printable(text: str) -> str:
    """A table's or a user's text must not drive the terminal."""
    return "".join(
        char
        for char in text
        if char in "\n\t" or not ("\0" <= char < " " or "\x7f" <= char <= "\x9f")
    )
