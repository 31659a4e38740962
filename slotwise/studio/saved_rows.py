"""The rows that a bot's forms have saved, to browse and to export."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from slotwise.actions.database import SavingDatabase
from slotwise.actions.saved_table import SavedTable
from slotwise.config.definition import Definition
from slotwise.errors import CallError, SlotwiseError, require

PAGE = 50
MOST_EXPORTED = 1_000_000  # about as many as a sheet holds
TIMEOUT = 60


@dataclass(frozen=True)
class SavedRows:
    columns: Sequence[str]
    rows: Sequence[Sequence[Any]]
    total: int


def saved_tables(definition: Definition) -> list[str]:
    """With the tables that hold their orders' lines."""
    forms = [form for form in definition.schema.forms.values() if form.save_to and not form.manages]
    names = [
        f"{form.save_to}{suffix}"
        for form in forms
        for suffix in ("", "_lines")[: 1 + bool(form.basket)]
    ]
    return list(dict.fromkeys(names))


def saved_rows(definition: Definition, name: str, skip: int = 0, most: int = PAGE) -> SavedRows:
    """The latest first."""
    require(name, saved_tables(definition), "no form saves to")
    database = SavingDatabase(definition.file.database, definition.folder, TIMEOUT)
    if not database.exists:
        return SavedRows((), (), 0)
    try:
        with database.reading() as connection:
            table = SavedTable(connection, name)
            if not (names := table.names):
                return SavedRows((), (), 0)
            query = sql.select(*(table[each] for each in names))
            order = [table[each].desc() for each in ("created_at", "reference") if each in names]
            ((total,),) = table.fetch(sql.select(sql.func.count()))
            return SavedRows(
                names, table.fetch(query.order_by(*order).offset(skip).limit(most)), total
            )
    except CallError as error:
        raise SlotwiseError(f"cannot read {name}: {error}; check the bot's `database`") from None


def workbook_of(definition: Definition, name: str) -> bytes:
    """A workbook's cells have types, so "=1+1" and "007" stay the text that a user typed."""
    saved, book = saved_rows(definition, name, most=MOST_EXPORTED + 1), Workbook(write_only=True)
    if len(saved.rows) > MOST_EXPORTED:
        raise SlotwiseError(f"{name} has over {MOST_EXPORTED:,} rows; export it from its database")
    sheet = book.create_sheet()

    def cell_of(value: object) -> object:
        if value is None or isinstance(value, int | float):
            return value
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", str(value)))
        cell.data_type, cell.number_format = "s", "@"
        return cell

    for row in (saved.columns, *saved.rows):
        sheet.append([*map(cell_of, row)])
    book.save(file := io.BytesIO())
    return file.getvalue()
