"""A table in memory. Each column keeps its distinct values once, and a code for every row."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from slotwise.errors import SlotwiseError, require
from slotwise.language import Language
from slotwise.language.tables import parts_of
from slotwise.tables.grid import Grid, text_of
from slotwise.values import Cell, SlotType, Value, items_of

EMPTY = -1


class Tally(NamedTuple):
    """How many rows have each value. A list counts item by item."""

    items: Sequence[Any]
    counts: NDArray[np.intp]

    @classmethod
    def of(cls, totals: Mapping[Value, int]) -> "Tally":
        return cls(list(totals), np.array([*totals.values()], np.intp))

    def commonest(self, most: int | None = None) -> tuple[Value, ...]:
        order = np.argsort(-self.counts, kind="stable")[: np.count_nonzero(self.counts)]
        return tuple(self.items[each] for each in order[:most].tolist())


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
        cells = list(cells)
        values = tuple(value for value in dict.fromkeys(cells) if value is not None)
        codes: dict[Cell, int] = dict(zip(values, range(len(values)), strict=True))
        codes[None] = EMPTY
        return cls(name, type, unit, values, np.fromiter(map(codes.__getitem__, cells), np.int32))

    @cached_property
    def empty(self) -> NDArray[np.bool_]:
        return np.asarray(self.codes == EMPTY)

    @cached_property
    def filled(self) -> int:
        """The number of rows that have a value."""
        return len(self.codes) - int(np.count_nonzero(self.empty))

    def tally(self, rows: NDArray[np.intp] | None = None) -> Tally:
        codes = self.codes if rows is None else self.codes[rows]
        counts = np.bincount(codes + 1, minlength=len(self.values) + 1)[1:]
        if self.type is not SlotType.LIST:
            return Tally(self.values, counts)
        totals: Counter[Value] = Counter()
        for code in np.flatnonzero(counts).tolist():
            totals.update(dict.fromkeys(items_of(self.values[code]), int(counts[code])))
        return Tally.of(totals)

    def cells(self, rows: NDArray[np.intp] | slice) -> list[Cell]:
        return [None if code == EMPTY else self.values[code] for code in self.codes[rows].tolist()]

    @cached_property
    def array(self) -> NDArray[Any]:
        return np.array(self.values)

    @cached_property
    def code_of(self) -> Mapping[Cell, int]:
        return {value: code for code, value in enumerate(self.values)}

    def __reduce__(self) -> tuple[Any, ...]:
        """Sent to another process, it leaves its caches behind."""
        return Column, (self.name, self.type, self.unit, self.values, self.codes)

    def cell(self, position: int) -> Cell:
        code = int(self.codes[position])
        return None if code == EMPTY else self.values[code]


class Live(Protocol):
    @property
    def tallies(self) -> Mapping[str, Tally]: ...


@dataclass(frozen=True, eq=False)
class Table:
    """If it is `live`, its rows are only a sample, and searches run in its database."""

    name: str
    columns: Mapping[str, Column]
    keys: Sequence[str]  # one a row: unique, and the same however the rows are ordered
    live: Live | None = None

    def tally(self, column: str) -> Tally:
        if self.live and column in self.live.tallies:
            return self.live.tallies[column]
        return self.columns[column].tally()

    @cached_property
    def size(self) -> int:
        """The number of rows, a live table's too."""
        tallies = self.live.tallies.values() if self.live else ()
        return max([len(self), *(int(each.counts.sum()) for each in tallies)])

    def is_like(self, other: "Table") -> bool:
        """Whether a bot would be the same with either. Of a live one, it holds only the values."""
        if self.live and other.live:
            theirs = other.live.tallies
            return all({*each.items} == {*theirs[n].items} for n, each in self.live.tallies.items())
        return self.keys == other.keys and all(
            mine.values == theirs.values and np.array_equal(mine.codes, theirs.codes)
            for mine, theirs in zip(self.columns.values(), other.columns.values(), strict=True)
        )

    def sample(self, most: int) -> "Table":
        """Evenly spaced rows, in memory."""
        rows = slice(None, None, max(-(-len(self) // most), 1))
        columns = {n: Column.of(n, c.type, c.cells(rows), c.unit) for n, c in self.columns.items()}
        return Table(self.name, columns, self.keys[rows])

    def __len__(self) -> int:
        return len(self.keys)

    def cells(self, position: int, columns: Iterable[str]) -> dict[str, Cell]:
        return {name: self.columns[name].cell(position) for name in columns}


def keys_of(grid: Grid, key: str | None = None, label: str = "") -> list[str]:
    """From the `key` column, the primary key, an id column or the label; or else the content."""
    if key is not None:
        return _declared_keys(grid, key)
    ids = [(name,) for name in grid.columns if _is_id(name, grid.language)]
    for names in filter(None, [grid.primary_key, *ids, (label,)]):
        if keys := _unique_keys(grid, names):
            return keys
    return _content_keys(grid)


def _is_id(column: str, language: Language) -> bool:
    # Not by `words_of`, whose dictionary would slow the start of every bot.
    return any(part.lower() in language.tables.columns["id"] for part in parts_of(column)[-1:])


def _declared_keys(grid: Grid, key: str) -> list[str]:
    require(key, grid.columns, f"{grid.name} has no column")
    if keys := _unique_keys(grid, [key]):
        return keys
    cells = grid.columns[key]
    repeated = Counter(map(text_of, cells)).most_common(1)[0][0]
    fault = "an empty cell" if None in cells else f"'{repeated}' more than once"
    raise SlotwiseError(
        f"{grid.name}, column '{key}' has {fault}, so it cannot be the key; "
        "name a column that tells every row apart, or remove `key:`"
    )


def _unique_keys(grid: Grid, names: Sequence[str]) -> list[str] | None:
    if any(name not in grid.columns or None in grid.columns[name] for name in names):
        return None
    texts = [list(map(text_of, grid.columns[name])) for name in names]
    keys = list(map("|".join, zip(*texts, strict=True))) if texts[1:] else texts[0]
    return keys if len(set(keys)) == len(keys) else None


def _content_keys(grid: Grid) -> list[str]:
    seen: Counter[str] = Counter()
    keys = []
    for row in zip(*(grid.columns[name] for name in sorted(grid.columns)), strict=True):
        digest = blake2b(repr(row).encode(), digest_size=8).hexdigest()
        seen[digest] += 1
        keys.append(digest if seen[digest] == 1 else f"{digest}-{seen[digest]}")
    return keys
