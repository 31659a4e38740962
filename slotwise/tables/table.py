"""A table in memory. Each column keeps its distinct values once, and a code for every row."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from slotwise.language import ENGLISH, Language
from slotwise.values import Cell, SlotType, Value, items_of

EMPTY = -1
MOST_DESCRIBED = 250_000  # rows, whose free text is searched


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
    strays: Mapping[int, str] = field(default_factory=dict)  # by row, what is not of its type
    per: str | None = None  # the night of "£50 per night", if every amount has it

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
        return Column, tuple(getattr(self, each.name) for each in fields(self))

    def cell(self, position: int) -> Cell:
        code = int(self.codes[position])
        return None if code == EMPTY else self.values[code]


class Live(Protocol):
    @property
    def tallies(self) -> Mapping[str, Tally]: ...

    @property
    def spellings(self) -> set[str]:
        """The stored cells that its queries name, such as "north" and "NORTH" for one value."""
        ...

    @property
    def prose(self) -> "Table":
        """The free-text columns, of all the rows."""
        ...


@dataclass(frozen=True, eq=False)
class Table:
    """If it is `live`, its rows are only a sample, and searches run in its database."""

    name: str
    columns: Mapping[str, Column]
    keys: Sequence[str]  # one a row: unique, and the same however the rows are ordered
    live: Live | None = None
    aliases: Mapping[str, int] = field(default_factory=dict)  # other keys, to their rows' positions
    hidden: "Table | None" = None  # a private table is empty, and its rows are here
    language: Language = ENGLISH

    @property
    def whole(self) -> "Table":
        """With its private rows: for whoever reads it afresh, and never for what a user sees."""
        return self if self.hidden is None else self.hidden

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
        """Whether a bot would be the same with either. Of a live one, values and text count."""
        if self.live and other.live:
            theirs = other.live.tallies
            return (
                self.live.prose.is_like(other.live.prose)
                and self.live.spellings == other.live.spellings
                and all({*e.items} == {*theirs[n].items} for n, e in self.live.tallies.items())
            )
        return self.keys == other.keys and all(
            (mine.values, mine.strays) == (theirs.values, theirs.strays)
            and np.array_equal(mine.codes, theirs.codes)
            for mine, theirs in ((self.columns[name], other.columns[name]) for name in self.columns)
        )

    def sample(self, most: int) -> "Table":
        """Evenly spaced rows, in memory."""
        return self.part(np.arange(0, len(self), max(-(-len(self) // most), 1)))

    def part(self, rows: NDArray[np.intp]) -> "Table":
        columns = {n: Column.of(n, c.type, c.cells(rows), c.unit) for n, c in self.columns.items()}
        return Table(
            self.name, columns, [self.keys[at] for at in rows.tolist()], language=self.language
        )

    def emptied(self) -> "Table":
        """With its columns' types, and nothing of any row."""
        return self.part(np.arange(0))

    def __len__(self) -> int:
        return len(self.keys)

    def cells(self, position: int, columns: Iterable[str]) -> dict[str, Cell]:
        return {name: self.columns[name].cell(position) for name in columns}

    def strays(self, position: int, columns: Iterable[str]) -> dict[str, str]:
        return {n: text for n in columns if (text := self.columns[n].strays.get(position))}
