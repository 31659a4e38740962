"""Builds the FAQ and responses that a bot file writes out."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches

from slotwise.bot.botfile import ButtonSection, FaqSection, VariantSection
from slotwise.bot.document import Document
from slotwise.bot.listed import examples_of
from slotwise.bot.literals import spelled_as, typed, value_for
from slotwise.dialog.constraints import Value, items_of
from slotwise.dialog.messages import Button, Message
from slotwise.dialog.schema import Faq, Form, Search, Task, Variant
from slotwise.kb.table import Table
from slotwise.language.data import load

_NEAR_MISS = 0.85  # of difflib's similarity


def build_faq(name: str, section: FaqSection, document: Document) -> Faq:
    examples = examples_of(document, ("faq", name), section.examples, ())
    return Faq(name, examples, Message(section.answer, _buttons(section.buttons), section.image))


def build_response(
    name: str,
    sections: Sequence[VariantSection],
    tasks: Mapping[str, Task],
    tables: Mapping[str, Table],
    document: Document,
) -> tuple[Variant, ...]:
    at = ("responses", name)
    if meant := _near_miss(name, load("replies")["replies"]):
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
                when[slot] = None if written is None else _wanted(slot, written, tasks, tables)
        buttons = _buttons(section.buttons)
        message = Message(
            section.text, buttons, section.image, section.custom, extras=section.extras
        )
        variants.append(Variant(message, when))
    return tuple(variants)


def _wanted(
    slot: str, written: Value, tasks: Mapping[str, Task], tables: Mapping[str, Table]
) -> Value:
    """A condition's value, as the first task with that slot would hold it."""
    match next((task for task in tasks.values() if slot in task.columns), None):
        case Form() as form:
            return value_for(form.slots[slot], written)
        case Search() as search:
            column = tables[search.table].columns[slot]
            value = typed(written, column.type)
            known = spelled_as(value, (item for cell in column.values for item in items_of(cell)))
            return value if known is None else known
    return written


def _buttons(sections: Iterable[ButtonSection]) -> tuple[Button, ...]:
    return tuple(Button(each.title, each.payload or each.title, each.extras) for each in sections)


def _near_miss(name: str, known: Collection[str]) -> str | None:
    if name in known:
        return None
    return next(iter(get_close_matches(name, sorted(known), n=1, cutoff=_NEAR_MISS)), None)
