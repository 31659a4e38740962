"""The rows of a scripted conversation's own database: those it begins with, and those it leaves."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from tempfile import TemporaryDirectory
from typing import Any

import sqlalchemy as sql

from slotwise.actions.form_table import FormTable
from slotwise.actions.functions import to_stored
from slotwise.actions.saved_table import SavedTable
from slotwise.errors import CallError, SlotwiseError, require
from slotwise.runtime.bot import Bot
from slotwise.testing.expectations import Difference, difference, narrowed

ANY = "*"

Tables = Mapping[str, Sequence[Mapping[str, Any]]]


@contextmanager
def own_database(bot: Bot) -> Iterator[None]:
    """While this lasts, the bot saves to an empty database that is then thrown away."""
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        bot.saving_to(f"sqlite:///{scratch}/saved.db"),
    ):
        yield


def add_rows(bot: Bot, tables: Tables) -> None:
    forms = {form.save_to: form for form in bot.schema.forms.values() if form.save_to}
    for name, rows in tables.items():
        require(name, forms, "no form saves to")
        assert bot.actions.saver
        try:
            with bot.actions.saver.database.writing() as connection:
                FormTable(connection, forms[name]).upgrade()
                table = SavedTable(connection, name)
                for row in rows:
                    for column in row:
                        require(column.lower(), table.names, f"{name} has no column")
                    table.insert(
                        {n: tuple(c) if isinstance(c, list) else c for n, c in row.items()}
                    )
        except CallError as error:
            raise SlotwiseError(f"{error}; give each row a `reference` of its own") from None


def saved_differences(bot: Bot, tables: Tables) -> Iterator[Difference]:
    for name, expected in tables.items():
        rows = saved_rows(bot, name)
        for row, wanted in zip(rows, expected, strict=False):
            row |= {n: ANY for n, cell in wanted.items() if cell == ANY and row.get(n) is not None}
            row |= {n: "(no such column)" for n in wanted if n not in row}
        yield from difference(f"saved.{name}", expected, narrowed(rows, expected))


def saved_rows(bot: Bot, name: str) -> list[dict[str, Any]]:
    """In the order in which they were saved."""
    if not bot.actions.saver:
        return []
    with bot.actions.saver.database.reading() as connection:
        if not sql.inspect(connection).has_table(name):
            return []
        table = sql.Table(name, sql.MetaData(), autoload_with=connection)
        rows = connection.execute(table.select().order_by(sql.text("rowid"))).mappings()
        return [{column: _plain(cell) for column, cell in row.items()} for row in rows]


def _plain(cell: Any) -> Any:
    """A script writes money as a number."""
    return float(cell) if isinstance(cell, Decimal) else to_stored(cell)
