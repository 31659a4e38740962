"""Rows of a table, and what a lookup found among them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from slotwise.values import Cell, Value


@dataclass(frozen=True, slots=True)
class Row:
    key: str  # outlives retraining and reordering, which a position would not
    cells: Mapping[str, Cell]  # only the columns that may be shown


@dataclass(frozen=True, slots=True)
class Sort:
    slot: str
    descending: bool


@dataclass(frozen=True, slots=True)
class Lookup:
    """One search's table, seen through the belief. Each tuple of rows is a page, best first."""

    count: int  # of the rows that meet every constraint
    best: tuple[Row, ...]
    unseen: tuple[Row, ...]  # matches that the user has not been shown
    left: int  # how many of those there are in all
    nearest: tuple[Row, ...]  # where nothing matches
    offer: Row | None  # the row under discussion as the table now has it, unless it is gone
    held: Mapping[str, Row]  # likewise those that forms have taken, by key
    chosen: tuple[Row, ...]  # those that the message names or points at
    options: Mapping[str, tuple[Value, ...]]  # the values that each slot could be given
    entropies: Mapping[str, float]  # of each slot's values under the posterior, in bits
    entropy: float  # of the posterior itself
    is_sampled: bool = False  # the options and entropies are those of only some of the matches
    is_down: bool = False  # the database did not answer, so all of this says nothing

    @classmethod
    def unreachable(cls, columns: Collection[str]) -> "Lookup":
        return cls(
            count=0,
            best=(),
            unseen=(),
            left=0,
            nearest=(),
            offer=None,
            held={},
            chosen=(),
            options=dict.fromkeys(columns, ()),
            entropies=dict.fromkeys(columns, 0.0),
            entropy=0,
            is_down=True,
        )
