"""The order in which a search's rows are offered."""

from datetime import date
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.constraints import Constraint, OneOf, Range, items_of
from slotwise.dialog.schema import ORDERED, Search, Slot, SlotType
from slotwise.dialog.state import TaskState
from slotwise.kb.posterior import Weights, admitted
from slotwise.kb.table import Table


class Ranker:
    """Matches come first, then rows with an empty cell, then those that break a constraint."""

    def __init__(self, search: Search, table: Table) -> None:
        self._search, self._table = search, table
        self._magnitudes: dict[str, Weights] = {}

    def rank(self, task: TaskState, posterior: Weights) -> tuple[NDArray[np.intp], int]:
        """Every row's position, best first, and how many of them match."""
        faults, distance = np.zeros(len(self._table)), np.zeros(len(self._table))
        for name, constraint in task.constraints.items():
            column = self._table.columns[name]
            unmet = ~admitted(column, constraint)
            faults += unmet * np.where(column.codes < 0, 0.75, 1)
            # Of the trains that leave after nine, the first is the one that is meant.
            counted = unmet | (self._search.slots[name].type is SlotType.TIME)
            distance += counted * self._distance(self._search.slots[name], constraint)
        sorting = np.zeros(len(self._table))
        if task.sort:
            magnitudes = self._magnitude(self._search.columns[task.sort.slot])
            sorting = -magnitudes if task.sort.descending else magnitudes  # NaN sorts last
        likely = -np.round(np.log(posterior + 1e-300), 6)
        order = np.lexsort((distance, likely, np.where(faults > 0, 0, sorting), faults))
        return order, int((faults == 0).sum())

    def _distance(self, slot: Slot, constraint: Constraint) -> Weights | float:
        """How far each row lies from what was wanted, as a share of the column's spread."""
        if isinstance(constraint, Range):
            wanted = items_of(constraint.low) + items_of(constraint.high)
        else:
            wanted = constraint.values if isinstance(constraint, OneOf) else ()
        targets = [each for value in wanted if not np.isnan(each := _measure(slot, value))]
        if not targets or not self._table.columns[slot.name].values:
            return 0.0
        magnitudes = self._magnitude(slot)
        gaps = np.abs(magnitudes[:, None] - np.array(targets)).min(axis=1)
        return np.asarray(np.nan_to_num(gaps / (np.nanstd(magnitudes) + 1e-9), nan=1e9))

    def _magnitude(self, slot: Slot) -> Weights:
        if slot.name not in self._magnitudes:
            column = self._table.columns[slot.name]
            measures = [_measure(slot, value) for value in (*column.values, None)]
            self._magnitudes[slot.name] = np.array(measures)[column.codes]
        return self._magnitudes[slot.name]


def _measure(slot: Slot, value: Any) -> float:
    """A value as a point on its slot's scale, or NaN if it has none."""
    if value in slot.order:
        return slot.order.index(value)
    if value is None or slot.type not in ORDERED:
        return np.nan
    if slot.type is SlotType.DATE:
        return date.fromisoformat(value).toordinal()
    if slot.type is SlotType.TIME:
        hours, minutes = value.split(":")[:2]
        return 60 * int(hours) + int(minutes)
    return float(value)
