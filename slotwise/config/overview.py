"""Sums up how a bot was read, as plain data."""

from typing import Any

from slotwise.config.definition import Definition
from slotwise.config.init import sample_of
from slotwise.config.languages import gaps_in
from slotwise.dialog.schema import Flow, Form, Search, Slot
from slotwise.tables.table import Table

_SAMPLE_WIDTH = 48


def overview_of(definition: Definition) -> dict[str, Any]:
    schema, pipeline = definition.schema, definition.file.pipeline
    return {
        "name": schema.name,
        "tables": {
            name: {"rows": table.whole.size, "live": bool(table.whole.live)}
            for name, table in definition.tables.items()
        },
        "tasks": {
            name: _search(task, definition.tables[task.table].whole)
            if isinstance(task, Search)
            else _form(task)
            for name, task in schema.tasks.items()
            if not isinstance(task, Flow)
        },
        "documents": {name: len(each.passages) for name, each in definition.documents.items()},
        "faq": list(schema.faq),
        "responses": list(schema.responses),
        "pipeline": pipeline.model_dump(exclude=None if pipeline.extra else {"extra"}),
        "encoder": definition.file.encoder,
        "languages": {
            code: [*gaps_in(each.schema, each.file, schema.language.code)]
            for code, each in definition.by_language.items()
        },
        "warnings": list(definition.warnings),
    }


def _search(search: Search, table: Table) -> dict[str, Any]:
    roles = dict.fromkeys(search.slots, "slot") | dict.fromkeys(search.answers, "answer")
    columns = {}
    for name, slot in search.columns.items():
        column = table.columns[name]
        columns[name] = _facts(slot, roles.get(name, "label")) | {
            "type": column.type.value,
            "distinct": len(column.values),
            "empty": len(table) - column.filled,
            "values": sample_of(column, _SAMPLE_WIDTH),
        }
    return {"kind": "search", "about": search.about, "table": table.name, "columns": columns}


def _form(form: Form) -> dict[str, Any]:
    columns = {
        name: _facts(slot, "optional" if slot.optional else "required") | {"values": _limits(slot)}
        for name, slot in form.slots.items()
    }
    return {"kind": "form", "about": form.about, "columns": columns}


def _facts(slot: Slot, role: str) -> dict[str, Any]:
    return {"role": role, "type": slot.type.value, "unit": slot.unit, "about": slot.about}


def _limits(slot: Slot) -> str:
    settings = {
        "from": slot.source,
        "a basket, priced by": slot.price,
        "min": slot.min,
        "max": slot.max,
        "pattern": slot.pattern,
        "default": slot.default,
        "when": " and ".join(slot.when) or None,
    }
    given = [f"{name} {value}" for name, value in settings.items() if value is not None]
    return ", ".join([*map(str, slot.values), *given])
