"""Rows of a table, and what a lookup found among them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from slotwise.values import Cell, Value


@dataclass(frozen=True, slots=True)
class Row:
    key: str  # outlives retraining and reordering, which a position would not
    cells: Mapping[str, Cell]  # only the columns that may be shown
    # The words in cells that are not of their column's type, and so are None above: "on request".
    strays: Mapping[str, str] = field(default_factory=dict, compare=False)


@dataclass(frozen=True, slots=True)
class Booking:
    """A row that a form has saved."""

    task: str
    reference: str
    values: Mapping[str, Cell]
    keys: Mapping[str, str] = field(default_factory=dict)  # of the rows behind its slots
    is_cancelled: bool = False


@dataclass(frozen=True, slots=True)
class Sort:
    slot: str
    descending: bool


@dataclass(frozen=True, slots=True)
class Lookup:
    """What a search's belief finds in its table. Each tuple of rows is a page, best first."""

    options: Mapping[str, tuple[Value, ...]]  # the values that each slot could be given
    entropies: Mapping[str, float]  # of each slot's values under the posterior, in bits
    entropy: float = 0  # of the posterior itself
    is_sampled: bool = False  # those three are of only some of the matches
    count: int = 0  # of the rows that meet every constraint
    best: tuple[Row, ...] = ()
    unseen: tuple[Row, ...] = ()  # matches that the user has not been shown
    left: int = 0  # how many of those there are in all
    nearest: tuple[Row, ...] = ()  # where nothing matches
    offer: Row | None = None  # the row under discussion as the table now has it, unless it is gone
    held: Mapping[str, Row] = field(default_factory=dict)  # likewise forms' rows, by key
    chosen: tuple[Row, ...] = ()  # those that the message names or points at
    is_down: bool = False  # the database did not answer, so all of this says nothing
    full: frozenset[str] = frozenset()  # the keys of those of the rows above that have no room
    is_proved: bool = False  # a private search's proof fits a row

    @classmethod
    def unreachable(cls, columns: Collection[str]) -> "Lookup":
        return cls(dict.fromkeys(columns, ()), dict.fromkeys(columns, 0.0), is_down=True)
