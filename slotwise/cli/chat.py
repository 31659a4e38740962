"""`slotwise chat`."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path
from typing import Annotated, TextIO

import typer

from slotwise.cli.terminal import printable, show_progress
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
    elif bot and not url:
        _chat_with_bot(bot, as_json, record)
    else:
        raise SlotwiseError("name a bot's folder, or a server with --url; only a bot can --record")


def _chat_with_bot(folder: Path, as_json: bool, record: Path | None) -> None:
    from slotwise.runtime.bot import Bot

    recorder = None
    if record:
        from slotwise.testing.recording import Recorder

        recorder = Recorder(record)
    # What an action prints is no reply, even after it has timed out.
    out = sys.stdout
    with redirect_stdout(sys.stderr):
        bot = Bot.load(folder, progress=show_progress)
        conversation = bot.conversation(second_opinions=not record)  # a test takes none
        for text in _messages(out):
            reply = conversation.say(text)
            if recorder:
                recorder.add(text, reply, conversation.events)
            line = json.dumps(reply.as_json()) if as_json else printable(reply.text)
            print(line, file=out, flush=True)


def _chat_with_server(url: str, as_json: bool) -> None:
    from slotwise.server.client import Client, Frame, Refused

    def aside(reply: Frame) -> None:
        print(printable(reply["text"]), file=sys.stderr if as_json else sys.stdout)

    with closing(Client(url, unprompted=aside)) as client:
        for text in _messages(sys.stdout):
            try:
                frame = client.say(text)
            except Refused as refusal:
                frame = refusal.frame | {"text": f"Not sent: {refusal}."}
            print(json.dumps(frame) if as_json else printable(frame["text"]), flush=True)


def _messages(out: TextIO) -> Iterator[str]:
    if not sys.stdin.isatty():
        for line in sys.stdin.buffer:
            yield line.decode("utf-8-sig", "replace").rstrip("\r\n")
        return
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` its line editing)
    # Line editing needs the real standard output, but a prompt must not end up in a pipe.
    terminal = out if out.isatty() else sys.stderr
    print("Type a message. Ctrl-D leaves.", file=terminal)
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            with redirect_stdout(terminal):
                text = input("> ")
            yield text
    print(file=terminal)
