"""Examples and lookup lists, written in the bot file or in text files beside it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from slotwise.bot.document import Document, KeyPath
from slotwise.bot.sections import FileSection
from slotwise.dialog.events import MAX_MESSAGE
from slotwise.dialog.schema import ORDERED, Example, SlotType
from slotwise.errors import SlotwiseError, suggest
from slotwise.language.markup import has_broken_mark, parse_example
from slotwise.language.tokens import tokenize

MAX_FILE_BYTES = 20_000_000

Entries = Sequence[str | FileSection]
Blame = Callable[[str], SlotwiseError]  # makes an error that names the file and the line


def examples_of(
    document: Document, owner: KeyPath, entries: Entries, slots: Collection[str]
) -> tuple[Example, ...]:
    examples = []
    for text, blame in _lines(document, (*owner, "examples"), entries):
        if len(text) > MAX_MESSAGE:
            raise blame(f"an example may have {MAX_MESSAGE:,} characters; put one on each line")
        example = parse_example(text)
        if not tokenize(example.text):
            raise blame("an example is empty; write something that a user would say")
        if has_broken_mark(example.text):
            raise blame("a mark is not closed; write it as [words](slot)")
        for mark in example.annotations:
            if mark.slot not in slots:
                raise blame(f"there is no slot '{mark.slot}' to mark; {suggest(mark.slot, slots)}")
        examples.append(example)
    return tuple(examples)


def lookup_of(
    document: Document, slot: KeyPath, entries: Entries, kind: SlotType
) -> tuple[str, ...]:
    if entries and kind in (*ORDERED, SlotType.BOOLEAN, SlotType.ROW):
        raise document.error((*slot, "lookup"), f"lists words, but this is a {kind}; remove it")
    return tuple(dict.fromkeys(text for text, _ in _lines(document, (*slot, "lookup"), entries)))


def _lines(document: Document, at: KeyPath, entries: Entries) -> Iterator[tuple[str, Blame]]:
    for index, entry in enumerate(entries):
        blame = partial(document.error, (*at, index))
        if isinstance(entry, str):
            yield entry, blame
            continue
        path = document.path.parent / entry.file
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise blame(f"{path} is over {MAX_FILE_BYTES // 10**6} MB; split it")
            lines = path.read_text(encoding="utf-8-sig").split("\n")
        except OSError as error:
            raise blame(f"cannot read {path}: {error.strerror}; check the name") from None
        except UnicodeError:
            raise blame(f"{path} is not UTF-8 text; save it as UTF-8") from None
        written = [(number, line.strip()) for number, line in enumerate(lines, 1)]
        kept = [(number, line) for number, line in written if line and not line.startswith("# ")]
        if not kept:
            raise blame(f"{path} is empty; write one entry on each line")
        yield from ((line, partial(_error, f"{path}:{number}")) for number, line in kept)


def _error(place: str, message: str) -> SlotwiseError:
    return SlotwiseError(f"{place}: {message}")
