"""Gives a table the columns of the tables that it is related to, in memory."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from slotwise.tables.cells import Raw
from slotwise.tables.grid import Grid, check_width, text_of

_WHOLE = re.compile(r"^(\d+)\.0$")


class Reference(NamedTuple):
    """What a foreign key points at."""

    table: str
    column: str | None = None  # the table's key, unless another is declared


@dataclass(frozen=True)
class Join:
    """Matches `column` with the other table's `other_column`.

    A link table takes two: one to its many rows, and one from each of those to a single row.
    """

    name: str  # of the column that gains the other row's label
    column: str
    other: "RelatedTable"
    other_column: str
    gains: Mapping[str, str]  # each new column, to the other table's
    is_many: bool = False  # each new cell is then a list


@dataclass(frozen=True)
class RelatedTable:
    own: Grid
    table: str | None = None  # its name in its database
    joins: Sequence[Join] = ()

    @cached_property
    def grid(self) -> Grid:
        columns, warnings = dict(self.own.columns), list(self.own.warnings)
        hidden = list(self.own.hidden)
        for join in self.joins:
            matches = _matches(columns[join.column], join)
            if warning := _strays(columns[join.column], matches, join):
                warnings.append(warning)
            for name, source in join.gains.items():
                cells = join.other.grid.columns[source]
                columns[name] = [
                    _listed(cells, rows) if join.is_many else cells[rows[0]] if rows else None
                    for rows in matches
                ]
            hidden += [name for name, each in join.gains.items() if each in join.other.grid.hidden]
            check_width(self.own.name, len(columns))
        return replace(self.own, columns=columns, warnings=warnings, hidden=hidden)

    @cached_property
    def copies(self) -> list[str]:
        """Columns such as `practitioner_name`, which say again what `practitioner` does."""
        return [
            name
            for join in self.joins
            for name, source in join.gains.items()
            if name != join.name
            if source == join.gains[join.name] or source in join.other.copies
        ]

    def origin(self, column: str) -> str:
        """The table's own column that settles this one."""
        for join in reversed(self.joins):
            column = join.column if column in join.gains else column
        return column


def _matches(cells: Sequence[Raw], join: Join) -> list[Sequence[int]]:
    rows = defaultdict(list)
    for position, key in enumerate(join.other.grid.columns[join.other_column]):
        if key is not None:
            rows[_as_key(key)].append(position)
    return [() if cell is None else rows.get(_as_key(cell), ()) for cell in cells]


def _as_key(cell: Raw) -> str:
    """One file may hold as a number what another holds as digits, or has exported as 12.0."""
    return _WHOLE.sub(r"\1", text_of(cell))


def _listed(cells: Sequence[Raw], rows: Sequence[int]) -> Raw:
    found = (cells[row] for row in rows if cells[row] is not None)
    items = {text_of(i) for cell in found for i in (cell if isinstance(cell, tuple) else [cell])}
    return tuple(sorted(items)) or None


def _strays(cells: Sequence[Raw], matches: Sequence[Sequence[int]], join: Join) -> str | None:
    pairs = zip(cells, matches, strict=True)
    strays = [cell for cell, rows in pairs if cell is not None and not rows]
    if join.is_many or not strays:
        return None
    return (
        f"column '{join.column}': {len(strays):,} of its cells name no row of "
        f"{join.other.own.name} (such as '{text_of(strays[0])[:40]}'), so their '{join.name}' "
        "counts as empty; mend the cells, or add the rows"
    )
