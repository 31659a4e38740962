"""Builds what the builder writes out: the FAQ, responses, examples and lookup lists."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import partial

from slotwise.config.botfile import ButtonSection, FaqSection, VariantSection
from slotwise.config.literals import spelled_as, typed, value_for
from slotwise.config.sections import FileSection
from slotwise.config.yaml_file import KeyPath, YamlFile
from slotwise.dialog.events import MAX_MESSAGE
from slotwise.dialog.markup import has_broken_mark, parse_example
from slotwise.dialog.messages import Button, Message
from slotwise.dialog.schema import Example, Faq, Form, ResponseVariant, Search, Task
from slotwise.errors import SlotwiseError, suggest
from slotwise.language import Language
from slotwise.language.tokens import tokenize
from slotwise.tables.table import Table
from slotwise.values import ORDERED, SlotType, Value, items_of

_NEAR_MISS = 0.85  # of difflib's similarity

MAX_FILE_BYTES = 20_000_000

Entries = Sequence[str | FileSection]
Blame = Callable[[str], SlotwiseError]  # makes an error that names the file and the line


def build_faq(name: str, section: FaqSection, document: YamlFile) -> Faq:
    examples = examples_of(document, ("faq", name, "examples"), section.examples, ())
    return Faq(
        name, examples, Message(section.answer, build_buttons(section.buttons), section.image)
    )


def build_response(
    name: str,
    sections: Sequence[VariantSection],
    tasks: Mapping[str, Task],
    tables: Mapping[str, Table],
    document: YamlFile,
    language: Language,
) -> tuple[ResponseVariant, ...]:
    at = ("responses", name)
    if meant := _near_miss(name, language.replies):
        document.warn(at, f"is not one of the bot's own replies; did you mean '{meant}'?")
    if all(section.when for section in sections):
        document.warn(at, "has no variant for when no `when:` holds; add one without `when:`")
    slots = {slot for task in tasks.values() for slot in task.columns}
    variants = []
    for index, section in enumerate(sections):
        when = {}
        for slot, written in section.when.items():
            condition = (*at, index, "when", slot)
            # An action may set any slot, so an unknown one is only suspect.
            if meant := _near_miss(slot, slots):
                document.warn(condition, f"no task has it; did you mean '{meant}'?")
            with document.blaming(condition):
                when[slot] = (
                    None if written is None else _wanted(slot, written, tasks, tables, language)
                )
        buttons = build_buttons(section.buttons)
        message = Message(
            section.text, buttons, section.image, section.custom, extras=section.extras
        )
        variants.append(ResponseVariant(message, when))
    return tuple(variants)


def _wanted(
    slot: str,
    written: Value,
    tasks: Mapping[str, Task],
    tables: Mapping[str, Table],
    language: Language,
) -> Value:
    """A condition's value, as the first task with that slot would hold it."""
    match next((task for task in tasks.values() if slot in task.columns), None):
        case Form() as form:
            return value_for(form.slots[slot], written, language)
        case Search() as search:
            column = tables[search.table].columns[slot]
            value = typed(written, column.type, language)
            known = spelled_as(value, (item for cell in column.values for item in items_of(cell)))
            return value if known is None else known
    return written


def build_buttons(sections: Iterable[ButtonSection]) -> tuple[Button, ...]:
    return tuple(Button(each.title, each.payload or each.title, each.extras) for each in sections)


def _near_miss(name: str, known: Collection[str]) -> str | None:
    if name in known:
        return None
    return next(iter(get_close_matches(name, sorted(known), n=1, cutoff=_NEAR_MISS)), None)


def examples_of(
    document: YamlFile, at: KeyPath, entries: Entries, slots: Collection[str]
) -> tuple[Example, ...]:
    examples = []
    for text, blame in _lines(document, at, entries):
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
    document: YamlFile, slot: KeyPath, entries: Entries, kind: SlotType
) -> tuple[str, ...]:
    if entries and kind in (*ORDERED, SlotType.BOOLEAN, SlotType.ROW):
        raise document.error((*slot, "lookup"), f"lists words, but this is a {kind}; remove it")
    return tuple(dict.fromkeys(text for text, _ in _lines(document, (*slot, "lookup"), entries)))


def _lines(document: YamlFile, at: KeyPath, entries: Entries) -> Iterator[tuple[str, Blame]]:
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
        except UnicodeDecodeError:
            raise blame(f"{path} is not UTF-8 text; save it as UTF-8") from None
        except ValueError:
            raise blame(f"no file can be called {entry.file!r}; check the name") from None
        written = [(number, line.strip()) for number, line in enumerate(lines, 1)]
        kept = [(number, line) for number, line in written if line and not line.startswith("# ")]
        if not kept:
            raise blame(f"{path} is empty; write one entry on each line")
        yield from ((line, partial(_error, f"{path}:{number}")) for number, line in kept)


def _error(place: str, message: str) -> SlotwiseError:
    return SlotwiseError(f"{place}: {message}")
