"""All that is sent for a second opinion. What never changes comes first, for the server's cache."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pydantic_core import to_json
from rapidfuzz import fuzz, process, utils
from ruamel.yaml import YAML

from slotwise.dialog.acts import Say
from slotwise.dialog.events import Understood
from slotwise.dialog.schema import Form, Search, Slot
from slotwise.dialog.state import State
from slotwise.llm.answers import answer_schema
from slotwise.llm.endpoint import ChatPrompt
from slotwise.llm.masking import Mask
from slotwise.llm.scope import LlmScope, told_columns
from slotwise.nlu.payloads import split_payload
from slotwise.values import ENUMERATED, SlotType, Value

LISTED = 20  # of a column's values, the commonest
NEAREST = 5  # of its others
ALIKE = 85  # out of 100, between a value and some part of the message
LONGEST_EARLIER = 300  # characters

_TYPES = {SlotType.BOOLEAN: "yes or no", SlotType.INTEGER: "number", SlotType.ROW: "an item's name"}


@cache
def instructions() -> Mapping[str, Any]:
    return dict(YAML(typ="safe").load(Path(__file__).with_name("instructions.yml")))


def prompt_for(scope: LlmScope, state: State, text: str, own: Understood, mask: Mask) -> ChatPrompt:
    """`state` is as the message found it."""
    context = [*_context(scope, state), *_nearest(scope, text, own)]
    lines = [*_outline(scope), *context, "", f"Message: {_one_line(text)}"]
    told = instructions()
    request = ("user", mask.hide("\n".join(lines)))
    examples = (turn for each in told["examples"] for turn in each.items())
    messages = [("system", told["opinion"]), *examples, request]
    return ChatPrompt(messages, answer_schema(scope))


def describe_column(scope: LlmScope, task: Search | Form, slot: Slot) -> str:
    about = slot.spelled_out or slot.about
    notes = [about if about != slot.name.replace("_", " ") else None, slot.unit]
    note = f" ({', '.join(filter(None, notes))})" if any(notes) else ""
    values = scope.values(task, slot) if slot.type in ENUMERATED else ()
    listed = _listing(values[:LISTED]) + (", ..." if values[LISTED:] else "")
    return f"{slot.name}{note}: {listed or _TYPES.get(slot.type, slot.type)}"


def _outline(scope: LlmScope) -> Iterator[str]:
    for task in scope.tasks.values():
        yield f"Task {task.name}: {task.about}"
        yield from (
            f"- {describe_column(scope, task, slot)}" for slot in told_columns(task).values()
        )
    for faq in scope.schema.faq.values():
        yield f"FAQ {faq.name}: {faq.examples[0].text}"


def _context(scope: LlmScope, state: State) -> Iterator[str]:
    """The bot's reply is told by its acts, since its text may hold anything that an action said."""
    yield f"Today: {state.clock:%A %Y-%m-%d}"
    for text in () if scope.has_secrets else state.earlier:  # one may have been a proof
        if not split_payload(text):
            yield f"Earlier message: {_one_line(text)[:LONGEST_EARLIER]}"
    for name, search in scope.searches.items():
        task = state.task(name)
        if wanted := {slot: each.as_json() for slot, each in task.constraints.items()}:
            yield f"Wanted so far in {name}: {to_json(wanted).decode()}"
        acts = (act for act in state.decided if act.task == name)
        rows = [row for act in acts for row in act.rows] or filter(None, [task.offer])
        if labels := dict.fromkeys(str(row.cells.get(search.label.name)) for row in rows):
            yield f"Items shown: {_listing([*labels])}"
    if (question := state.question) and question.task in scope.tasks:
        asked = question.slot if question.type is Say.ASK else question.type.replace("_", " ")
        yield f"The assistant asked, in {question.task}: {asked}"


def _nearest(scope: LlmScope, text: str, own: Understood) -> Iterator[str]:
    """The values that were not listed, but that the parser weighed or the message nearly spells."""
    spans = (span for clause in own.clauses for span in clause.spans)
    weighed = {link.value for span in spans for link in span.links}
    for search in scope.searches.values():
        for slot in (search.label, *(e for e in search.slots.values() if e.type in ENUMERATED)):
            values = scope.values(search, slot, text)[0 if slot is search.label else LISTED :]
            spelt = process.extract(
                text,
                [*map(str, values)],
                scorer=fuzz.partial_ratio,
                processor=utils.default_process,
                score_cutoff=ALIKE,
            )
            near = [*(each[0] for each in spelt), *(e for e in values if e in weighed)]
            if near:
                yield f"Nearest values of {slot.name}: {_listing([*dict.fromkeys(near)][:NEAREST])}"


def _listing(values: Sequence[Value]) -> str:
    return ", ".join(_one_line(str(each)) for each in values)


def _one_line(text: str) -> str:
    return " ".join(text.split())
