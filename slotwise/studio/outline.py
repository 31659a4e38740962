"""A draft's bot as the Build page shows it: how each column was read, its FAQs and its forms."""

from collections.abc import Iterator
from typing import Any

from slotwise.config.definition import Definition
from slotwise.config.init import sample_of
from slotwise.config.table_sources import joined_grid, read_related
from slotwise.dialog.schema import Search
from slotwise.runtime.bot import Bot
from slotwise.studio.suggestions import values_of

SAMPLES, SAMPLE_WIDTH = 3, 60

Json = dict[str, Any]


def outline_of(bot: Bot) -> Json:
    file, schema = bot.definition.file, bot.schema
    return {
        "name": file.name or bot.definition.folder.parent.name,
        "greeting": file.chat.greeting,
        "warnings": [each.split(": ", 1)[-1] for each in bot.definition.warnings],
        "searches": [_search(bot, each) for each in schema.searches.values()],
        "documents": file.documents,
        "faq": [
            {"name": name, "questions": _written(each.examples), "answer": each.answer}
            for name, each in file.faq.items()
        ],
        "forms": [
            {"name": name, "about": form.about, "fields": [e.about for e in form.slots.values()]}
            for name, form in schema.forms.items()
            if name in file.tasks
        ],
        "intents": list(file.intents),
        "out_of_scope": _written(file.out_of_scope),
    }


def _written(examples: list[Any]) -> list[str]:
    """Not those that have a file of their own."""
    return [each for each in examples if isinstance(each, str)]


def _search(bot: Bot, search: Search) -> Json:
    return {
        "name": search.name,
        "about": search.about,
        "file": bot.definition.file.tables[search.table].file or search.table,
        "sheet": bot.definition.file.tables[search.table].table,
        "rows": bot.definition.tables[search.table].whole.size,
        "columns": [*_columns(bot, search)],
    }


def _columns(bot: Bot, search: Search) -> Iterator[Json]:
    table = bot.definition.tables[search.table].whole
    roles = dict.fromkeys(search.slots, "search") | dict.fromkeys(search.answers, "answer")
    for name, cells in _cells(bot.definition, search).items():
        column: Json = {"name": name, "cells": cells, "role": roles.get(name, "hidden")}
        if name == search.label.name or (name in search.named_by and name not in roles):
            column["role"] = "label"
        elif slot := search.columns.get(name):
            column |= {"about": slot.about, "also": slot.also, "type": slot.type, "unit": slot.unit}
            column["read"] = sample_of(table.columns[name], SAMPLE_WIDTH)
            column["values"] = [] if search.privacy else values_of(bot, search, slot)
        yield column


def _cells(definition: Definition, search: Search) -> dict[str, list[str]]:
    """As the source has them, for every column."""
    tables, folder = definition.file.tables, definition.folder
    related = read_related(
        search.table, tables, folder, definition.tables[search.table].language, may_be_empty=True
    )
    return {
        name: [*dict.fromkeys(_shown(each) for each in cells[:50] if each is not None)][:SAMPLES]
        for name, cells in joined_grid(related, tables[search.table], folder).columns.items()
    }


def _shown(cell: object) -> str:
    text = ", ".join(cell) if isinstance(cell, tuple) else str(cell)
    return text if len(text) <= SAMPLE_WIDTH else text[: SAMPLE_WIDTH - 1] + "…"
