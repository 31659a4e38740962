"""Drafts a bot file for a table, for a person to read and edit."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from slotwise.bot.botfile import TableSection
from slotwise.dialog.constraints import items_of
from slotwise.dialog.schema import ENUMERATED, ORDERED, SlotType
from slotwise.kb.columns import Declared, read_column
from slotwise.kb.grid import Grid
from slotwise.kb.notation import Notation
from slotwise.kb.roles import Roles, about_of, assign_roles, noun_of, secrets_in
from slotwise.kb.table import Column
from slotwise.language.data import load

_PLAIN = re.compile(r"[^\W\d][\w./-]*( [\w./-]+)*")
_RESERVED = ("true", "false", "null")


@dataclass(frozen=True)
class Draft:
    noun: str
    rows: int
    columns: Mapping[str, Column]
    roles: Roles
    left_out: Mapping[str, str]  # to the reason
    warnings: Sequence[str]


def draft_of(grid: Grid, source: TableSection, names: Sequence[str]) -> Draft:
    """`names` may say what a row is: those of the table and of its file, best first."""
    notation = Notation(grid, source.decimal, source.date_order)
    secrets = dict.fromkeys(secrets_in(grid), "looks like a secret")
    readings = {
        name: read_column(name, Declared(), notation)
        for name in grid.columns
        if name not in secrets
    }
    columns = {name: column for name, (column, _) in readings.items()}
    noun = noun_of(names, columns.values())
    roles = assign_roles(columns, noun)
    unread = [warning for name in roles.slots + roles.answers if (warning := readings[name][1])]
    rows = len(columns[roles.label].codes)
    return Draft(noun, rows, columns, roles, {**roles.left_out, **secrets}, grid.warnings + unread)


def write_out(draft: Draft, source: TableSection) -> str:
    return "\n".join(_lines(draft, source)) + "\n"


def sample_of(column: Column, width: int) -> str:
    """A glimpse of a column: its range, or its first few values."""
    values = list(dict.fromkeys(item for cell in column.values[:50] for item in items_of(cell)))
    if column.type is SlotType.BOOLEAN:
        return ", ".join("yes" if value else "no" for value in values)
    if column.type in ORDERED and len(values) > 1:
        ordered = sorted(item for cell in column.values for item in items_of(cell))
        return f"{ordered[0]} to {ordered[-1]}"
    text = ", ".join(map(str, values))
    return text if len(text) <= width else f"{text[: width - 4].rpartition(' ')[0]} ...".lstrip()


def _lines(draft: Draft, source: TableSection) -> Iterator[str]:
    from inflection import pluralize

    table = re.sub(r"\W+", "_", pluralize(draft.noun))
    task = "find_" + re.sub(r"\W+", "_", draft.noun)
    article = "an" if re.match(load("tables")["takes_an"], draft.noun) else "a"
    yield "# Edit freely: `slotwise check` shows how this file and its table are read."
    yield "format: 1"
    yield f"name: {_scalar(f'{draft.noun.capitalize()} finder')}"
    yield ""
    yield "tables:"
    if source.url and "${" in source.url:
        yield "  # Each ${NAME} is read from the environment, to keep secrets out of this file."
    yield f"  {_scalar(table)}: {_mapping(source.model_dump(exclude_defaults=True))}"
    yield ""
    yield "tasks:"
    yield f"  {task}:"
    yield f"    about: {_scalar(f'find {article} {draft.noun}')}"
    yield f"    search: {_scalar(table)}"
    yield f"    noun: {_scalar(draft.noun)}  # what one row is called"
    yield f"    label: {_scalar(draft.roles.label)}  # the column that names a row"
    yield ""
    yield "    # Columns to search by. `about` is what the bot calls each. Add other words for"
    yield "    # a column with `also: [...]`, and for its values with `values: {value: [...]}`."
    yield from _columns("slots", draft.roles.slots, draft)
    yield ""
    yield "    # Further columns that a user may ask for. No others are ever shown."
    yield from _columns("answers", draft.roles.answers, draft)
    if draft.left_out:
        yield ""
        yield "    # Left out:"
        yield from (f"    #   {name}: {reason}" for name, reason in draft.left_out.items())


def _columns(role: str, names: Sequence[str], draft: Draft) -> Iterator[str]:
    yield f"    {role}:" if names else f"    {role}: []"
    for name in names:
        column = draft.columns[name]
        settings = {
            "about": about_of(column, draft.columns),
            "type": column.type.value,
            "unit": column.unit,
        }
        line = f"      {_scalar(name)}: {_mapping(settings)}"
        has_room = column.type in ENUMERATED and len(line) < 75
        yield f"{line}  # {sample_of(column, 96 - len(line))}" if has_room else line


def _mapping(settings: Mapping[str, str | None]) -> str:
    given = (f"{key}: {_scalar(value)}" for key, value in settings.items() if value is not None)
    return f"{{{', '.join(given)}}}"


def _scalar(text: str) -> str:
    is_plain = _PLAIN.fullmatch(text) and text.lower() not in _RESERVED
    return text if is_plain else json.dumps(text, ensure_ascii=False)
