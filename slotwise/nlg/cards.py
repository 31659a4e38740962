"""A reply's rows as cards or as a table, for a client that has a screen."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from slotwise.dialog.acts import BotAct, Say, User
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Schema, Search, Slot
from slotwise.dialog.state import State
from slotwise.language.nouns import capitalised
from slotwise.nlg.next_steps import LISTS, payload, pick_payload
from slotwise.nlg.phrases import Phraser
from slotwise.nlg.searches import FACTS_IN_DESCRIPTION, SearchLines
from slotwise.nlg.variants import spread_of

DETAILS_ON_CARD = 3
LONGEST_DETAIL = 60  # characters

Json = dict[str, Any]

_SHOWING = (*LISTS, Say.OFFER, Say.DESCRIBE, Say.WINNER)
_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)
_PICTURE = re.compile(r"\.(avif|gif|jpe?g|png|svg|webp)([?#]|$)", re.IGNORECASE)


def rows_display(phraser: Phraser, schema: Schema, state: State) -> Json:
    """`cards` or a `table`. Where they replace a list in the text, also the text around it."""
    showing = [act for act in reversed(state.decided) if act.type in _SHOWING]
    for act in showing or _of_pictures(phraser, state):
        search = schema.searches.get(act.task or "")
        # A repeated reply may have rows from before the bot's columns changed.
        is_current = search and all(search.columns.keys() <= row.cells.keys() for row in act.rows)
        if search and is_current and act.rows:
            return _Rows(phraser, schema, state, search, act).display()
    return {}


def heading_of(phraser: Phraser, slot: Slot) -> str:
    return capitalised(phraser.heading(slot).text)


def _is_picture(phraser: Phraser, column: str, cell: object) -> bool:
    if not (isinstance(cell, str) and _ADDRESS.fullmatch(cell)):
        return False
    return bool(phraser.language.tables.mentions(column, "picture") or _PICTURE.search(cell))


def _of_pictures(phraser: Phraser, state: State) -> list[BotAct]:
    """The answers that give a picture's address, as one act with all their rows."""
    asked = [
        (act, row)
        for act in state.decided
        for row in act.rows
        if act.type is Say.ANSWER and act.slot
        if _is_picture(phraser, act.slot, row.cells.get(act.slot))
    ]
    rows = {row.key: row for act, row in asked if act.task == asked[0][0].task}
    return [replace(act, rows=tuple(rows.values())) for act, _ in asked[:1]]


class _Rows:
    def __init__(
        self, phraser: Phraser, schema: Schema, state: State, search: Search, act: BotAct
    ) -> None:
        self._phraser, self._schema, self._state = phraser, schema, state
        self._search, self._act, self._task = search, act, state.task(search.name)
        self._lines = SearchLines(phraser, search, self._task, ())

    def display(self) -> Json:
        act, columns = self._act, self._search.columns
        numbered = [f"{n}. {self._lines.name_of(row)}" for n, row in enumerate(act.rows, 1)]
        names = [act.slot] if act.type is Say.WINNER else act.values
        slots = [columns[name] for name in map(str, names) if name in columns]
        if act.type not in (Say.COMPARE, Say.WINNER) or not slots:
            return {"cards": [*map(self._card, act.rows)], **self._around(numbered)}
        table = {
            "headings": [heading_of(self._phraser, slot) for slot in slots],
            "rows": [
                self._named(row) | {"cells": [self._cell(slot, row) for slot in slots]}
                for row in act.rows
            ],
        }
        labels = (self._phraser.heading(slot).text for slot in slots)
        differences = [f"- {self._phraser.entry(label, '')}" for label in labels]
        return {"table": table, **(self._around(differences) or self._around(numbered))}

    def _around(self, openings: Sequence[str]) -> Json:
        """The text before and after the run of lines that open so."""
        lines = self._state.said.text.split("\n") if self._state.said else []
        for start in range(len(lines) - len(openings) + 1):
            if all(map(str.startswith, lines[start:], openings)):
                after = lines[start + len(openings) :]
                return {"before": "\n".join(lines[:start]), "after": "\n".join(after)}
        return {}

    def _named(self, row: Row) -> Json:
        picks = pick_payload(self._schema, self._state, self._search, row)
        if self._act.type not in LISTS:
            is_open = self._act.type is Say.OFFER and not self._state.question
            picks = payload(User.DESCRIBE) if is_open else None
        return {"title": self._lines.name_of(row), "payload": picks}

    def _card(self, row: Row) -> Json:
        addresses = {
            name: cell
            for name in self._search.columns
            if isinstance(cell := row.cells[name], str) and _ADDRESS.fullmatch(cell)
        }
        pictures = [url for n, url in addresses.items() if _is_picture(self._phraser, n, url)]
        unmet = self._unmet(row)
        details = [
            {
                "heading": heading_of(self._phraser, slot),
                "text": self._cell(slot, row),
                "unmet": slot.name in unmet,
            }
            for slot in self._telling(row, unmet)
            if slot.name not in addresses
        ]
        most = FACTS_IN_DESCRIPTION if self._act.type is Say.DESCRIBE else DETAILS_ON_CARD
        return self._named(row) | {
            "image": next(iter(pictures), None),
            "link": next((url for url in addresses.values() if url not in pictures), None),
            "details": details[: max(most, len(unmet))],
            "near_miss": self._act.type is Say.NEAR_MISS,
        }

    def _unmet(self, row: Row) -> list[str]:
        wishes = self._task.constraints if self._act.type is Say.NEAR_MISS else {}
        return [name for name, wish in wishes.items() if not wish.admits(row.cells.get(name))]

    def _telling(self, row: Row, unmet: list[str]) -> list[Slot]:
        """What it misses and is ranked by, what a sentence would say of it, and then the rest."""
        search, sort = self._search, self._task.sort
        said = [slot.name for slot, _ in self._lines.facts(row, DETAILS_ON_CARD, leave_out=set())]
        varying = [name for name in search.features if row.varies(name)]
        prices = [name for name in varying if self._phraser.is_price(search.columns[name])]
        rest = [
            name
            for name in (*varying, *search.features, *search.answers)
            if name not in (*search.named_by, *search.prose)
            if 0 < len(spread_of(self._phraser, search.columns[name], row)) <= LONGEST_DETAIL
        ]
        names = (*unmet, *([sort.slot] if sort else []), *prices, *said, *rest)
        return [search.columns[name] for name in dict.fromkeys(names) if name in search.columns]

    def _cell(self, slot: Slot, row: Row) -> str:
        known = spread_of(self._phraser, slot, row) or row.strays.get(slot.name)
        return known or self._phraser.piece("not_known")
