"""A table in memory. Each column keeps its distinct values once, and a code for every row."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.constraints import Cell
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import SlotType

EMPTY = -1


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    type: SlotType
    unit: str | None  # as the table writes it
    values: tuple[Cell, ...]  # distinct, and none of them empty
    codes: NDArray[np.int32]  # for each row, an index into `values`, or EMPTY

    @classmethod
    def of(
        cls, name: str, type: SlotType, cells: Iterable[Cell], unit: str | None = None
    ) -> "Column":
        """A column from one typed cell a row."""
        seen: dict[Cell, int] = {}
        codes = [EMPTY if cell is None else seen.setdefault(cell, len(seen)) for cell in cells]
        return cls(name, type, unit, tuple(seen), np.array(codes, dtype=np.int32))

    @property
    def filled(self) -> int:
        """The number of rows that have a value."""
        return int(np.count_nonzero(self.codes != EMPTY))

    def cell(self, position: int) -> Cell:
        code = int(self.codes[position])
        return None if code == EMPTY else self.values[code]


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: Mapping[str, Column]
    keys: Sequence[str]  # one a row: unique, and the same however the rows are ordered

    def __len__(self) -> int:
        return len(self.keys)

    def row(self, position: int, columns: Iterable[str]) -> Row:
        cells = {name: self.columns[name].cell(position) for name in columns}
        return Row(self.keys[position], cells)
