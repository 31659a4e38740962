"""A private search runs over a table of only the rows that this user may see.

Nothing else reads a table's hidden rows, so no count, option or near miss can be of another's.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, cast

import numpy as np

from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import AllOf, Constraint, NoneOf, OneOf
from slotwise.dialog.privacy import plain, proof_of, signed_in
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search
from slotwise.dialog.state import State
from slotwise.kb.memory_table import MemoryRows, row_at
from slotwise.kb.ranking import SearchableRows
from slotwise.tables.table import Column, Table
from slotwise.values import ENUMERATED, Cell, Value, items_of

if TYPE_CHECKING:
    from slotwise.kb.live_table import LiveTable

MOST_OWNED = 2_000  # rows that one user is shown


class PrivateRows:
    def __init__(self, search: Search, hidden: Table) -> None:
        assert search.privacy
        self._search, self._privacy, self._hidden = search, search.privacy, hidden
        self._live = cast("LiveTable | None", hidden.live)

    def visible(self, state: State) -> tuple[SearchableRows, State, bool]:
        """The user's rows, the state to search them in, and whether the proof fits a row.

        A right proof shows its rows only once its try has been admitted.
        """
        user, proof = signed_in(state), proof_of(self._search, state)
        owned = self._owned(user) if user and self._privacy.owner else []
        proved = self._proved(proof) if proof else []
        is_admitted = proof == state.task(self._search.name).validated
        table = self._table_of({row.key: row for row in owned + (proved if is_admitted else [])})
        return MemoryRows(self._search, table), _respelled(state, self._search, table), bool(proved)

    def _owned(self, user: str) -> list[Row]:
        column = str(self._privacy.owner)
        if self._live:
            return self._live.owned_by(user, column, self._search.columns, MOST_OWNED)
        owners = self._hidden.columns[column]
        code = owners.code_of.get(user)
        return [] if code is None else self._rows(np.flatnonzero(owners.codes == code).tolist())

    def _proved(self, proof: Mapping[str, Cell]) -> list[Row]:
        if self._live:
            rows = self._live.like(proof, self._search.columns, MOST_OWNED)
        else:
            masks = [
                np.isin(self._hidden.columns[name].codes, self._codes[name].get(plain(value), []))
                for name, value in proof.items()
            ]
            rows = self._rows(np.flatnonzero(np.all(masks, axis=0)).tolist())
        return [row for row in rows if _fits(row, proof)]

    @cached_property
    def _codes(self) -> Mapping[str, Mapping[str, list[int]]]:
        """For each column of the proof, the codes of the values that have one plain form."""
        found: dict[str, dict[str, list[int]]] = {name: {} for name in self._privacy.prove}
        for name, codes in found.items():
            for code, value in enumerate(self._hidden.columns[name].values):
                codes.setdefault(plain(value), []).append(code)
        return found

    def _rows(self, positions: Sequence[int]) -> list[Row]:
        return [row_at(self._hidden, each, self._search.columns) for each in positions[:MOST_OWNED]]

    def _table_of(self, rows: Mapping[str, Row]) -> Table:
        columns = {
            name: Column.of(name, like.type, (row.cells[name] for row in rows.values()), like.unit)
            for name in self._search.columns
            for like in [self._hidden.columns[name]]
        }
        return Table(self._hidden.name, columns, list(rows))


def _fits(row: Row, proof: Mapping[str, Cell]) -> bool:
    return all(
        row.cells[name] is not None and plain(row.cells[name]) == plain(value)
        for name, value in proof.items()
    )


def _respelled(state: State, search: Search, own: Table) -> State:
    """With each value as the user's own rows have it. Understanding knows none of their values."""

    def spelled(name: str, constraint: Constraint) -> Constraint:
        if not isinstance(constraint, OneOf | AllOf | NoneOf):
            return constraint
        known = [item for cell in own.columns[name].values for item in items_of(cell)]
        is_worded = search.columns[name].type in ENUMERATED
        values = (_spelling(each, known, or_part=is_worded) for each in constraint.values)
        return replace(constraint, values=tuple(values))

    task = state.task(search.name)
    beliefs = {
        name: Belief.of({spelled(name, each): weight for each, weight in belief.weights[::-1]})
        for name, belief in task.beliefs.items()
    }
    heard = tuple(
        replace(act, constraint=spelled(act.slot, act.constraint))
        if act.task == search.name and act.slot and act.constraint
        else act
        for act in state.heard
    )
    tasks = {**state.progress.tasks, search.name: replace(task, beliefs=beliefs)}
    return replace(state, heard=heard, progress=replace(state.progress, tasks=tasks))


def _spelling(said: Value, known: Iterable[Value], *, or_part: bool) -> Value:
    if not isinstance(said, str):
        return said
    values = list(dict.fromkeys(known))
    same = [each for each in values if plain(each) == plain(said)]
    parts = [each for each in values if or_part and f" {said.lower()} " in f" {each} ".lower()]
    return next(iter(same or (parts if len(parts) == 1 else [])), said)
