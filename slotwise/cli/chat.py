"""`slotwise chat`."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.progress import show_progress
from slotwise.errors import SlotwiseError


def chat(
    bot: Annotated[Path | None, typer.Argument(help="The bot's folder.")] = None,
    url: Annotated[str | None, typer.Option(help="Talk to a running server instead.")] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each reply as one JSON line.")
    ] = False,
    record: Annotated[
        Path | None, typer.Option(help="Save the conversation as a scripted test.")
    ] = None,
) -> None:
    """Talk to a bot: one conversation, with a message on each line of standard input."""
    if url and not record:
        _chat_with_server(url, as_json)
        return
    if url or bot is None:
        raise SlotwiseError("name a bot's folder, or a server with --url; only a bot can --record")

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


def _chat_with_server(url: str, as_json: bool) -> None:
    from slotwise.server.client import Client, Frame, Refused

    def aside(reply: Frame) -> None:
        print(_printable(reply["text"]), file=sys.stderr if as_json else sys.stdout)

    with closing(Client(url, unprompted=aside)) as client:
        for text in _messages():
            try:
                frame = client.say(text)
            except Refused as refusal:
                frame = refusal.frame | {"text": f"Not sent: {refusal}."}
            print(json.dumps(frame) if as_json else _printable(frame["text"]), flush=True)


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
