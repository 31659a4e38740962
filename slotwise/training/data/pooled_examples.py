"""A builder's examples in one language serve the others."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from slotwise.dialog.schema import Schema

Item = TypeVar("Item")


def with_examples_of(schema: Schema, languages: Sequence[Schema]) -> Schema:
    """`languages` are the same bot's schemas."""
    tasks = {
        name: replace(task, examples=_joined(each.tasks[name].examples for each in languages))
        for name, task in schema.tasks.items()
    }
    faq = {
        name: replace(own, examples=_joined(each.faq[name].examples for each in languages))
        for name, own in schema.faq.items()
    }
    intents = {
        name: _joined(each.script.intents[name] for each in languages)
        for name in schema.script.intents
    }
    return replace(
        schema,
        tasks=tasks,
        faq=faq,
        script=replace(schema.script, intents=intents),
        out_of_scope=_joined(each.out_of_scope for each in languages),
    )


def _joined(groups: Iterable[Iterable[Item]]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(each for group in groups for each in group))
