"""Rows of a table, and what a lookup found among them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field

from slotwise.dialog.belief import Belief
from slotwise.values import Cell, Value, items_of

# For the stages of this turn alone: never stored, and never folded into the state.
TRANSIENT = Field(exclude=True)


@dataclass(frozen=True, slots=True)
class Row:
    key: str  # outlives retraining and reordering, which a position would not
    cells: Mapping[str, Cell]  # only the columns that may be shown
    # The words in cells that are not of their column's type, and so are None above: "on request".
    strays: Mapping[str, str] = field(default_factory=dict, compare=False)
    # Where rows are grouped: those of its thing that the user may mean, itself among them.
    variants: Annotated[tuple["Row", ...], TRANSIENT] = field(default=(), compare=False)

    def varies(self, column: str) -> bool:
        return any(each.cells[column] != self.cells[column] for each in self.variants)

    def spread(self, column: str) -> tuple[Any, ...]:
        """The values in its cell, and in those of its variants."""
        cells = (each.cells.get(column) for each in self.variants or (self,))
        return tuple(dict.fromkeys(item for cell in cells for item in items_of(cell)))


@dataclass(frozen=True, slots=True)
class BasketLine:
    row: Row
    name: str  # the row's label, and what tells it from the other variants
    quantity: int
    price: float | None = None  # of one, as the table has it

    @property
    def unit_price(self) -> Decimal | None:
        """A float prints as the decimal that it was read from, up to 15 digits."""
        return None if self.price is None else Decimal(str(self.price))

    @property
    def amount(self) -> Decimal | None:
        return None if self.unit_price is None else self.unit_price * self.quantity

    @property
    def text(self) -> str:
        return f"{self.quantity} \N{MULTIPLICATION SIGN} {self.name}"


def total_of(lines: Iterable[BasketLine]) -> Decimal | None:
    """None if any price is not known."""
    amounts = [line.amount for line in lines]
    return None if None in amounts else sum(filter(None, amounts), Decimal())


def lines_json(lines: Sequence[BasketLine]) -> dict[str, Any]:
    """Money is text, so that no reader takes it for a float."""

    def money(amount: Decimal | None) -> str | None:
        return None if amount is None else f"{amount.normalize():f}"

    written = [
        {"item": each.name, "key": each.row.key, "quantity": each.quantity}
        | {"price": money(each.unit_price), "amount": money(each.amount)}
        for each in lines
    ]
    return {"lines": written, "total": money(total_of(lines))} if lines else {}


@dataclass(frozen=True, slots=True)
class Booking:
    """A row that a form has saved."""

    task: str
    reference: str
    values: Mapping[str, Cell]
    keys: Mapping[str, str] = field(default_factory=dict)  # of the rows behind its slots
    is_cancelled: bool = False
    lines: tuple[BasketLine, ...] = ()


@dataclass(frozen=True, slots=True)
class Sort:
    slot: str
    descending: bool


@dataclass(frozen=True, slots=True)
class Revision:
    """What a message does to a search once the table is known, as "anything cheaper?" does."""

    beliefs: Mapping[str, Belief] = field(default_factory=dict)
    rejected: tuple[str, ...] = ()  # keys
    anchor: Annotated[Row | None, TRANSIENT] = field(default=None, compare=False)  # the "that"
    unmet: tuple[str, ...] = ()  # the slots in which no match goes beyond it


@dataclass(frozen=True, slots=True)
class Statistics:
    """Of a column's cells that are known."""

    count: int
    low: Value
    high: Value
    total: float


@dataclass(frozen=True, slots=True)
class Quote:
    """Words of a document or of a cell, just as they stand there."""

    text: str
    score: float  # above zero, it fits what was asked
    file: str | None = None
    heading: str | None = None
    row: str | None = None  # its name
    column: str | None = None

    @property
    def source(self) -> dict[str, str | None]:
        if self.file:
            return {"file": self.file, "heading": self.heading or None}
        return {"row": self.row, "column": self.column}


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
    # For each slot that was just given a value that no row has, the few that rows do have.
    instead: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    offer: Row | None = None  # the row under discussion as the table now has it, unless it is gone
    held: Mapping[str, Row] = field(default_factory=dict)  # likewise forms' rows, by key
    chosen: tuple[Row, ...] = ()  # those that the message names or points at
    is_down: bool = False  # the database did not answer, so all of this says nothing
    full: frozenset[str] = frozenset()  # the keys of those of the rows above that have no room
    is_proved: bool = False  # a private search's proof fits a row
    not_found: tuple[int, ...] = ()  # the places, among the message's CHOOSEs, of those in vain
    passed_over: frozenset[str] = frozenset()  # the keys of the rows that are not to be offered
    statistics: Mapping[str, Statistics] = field(default_factory=dict)  # of the columns asked for
    revision: Revision = Revision()
    edited: tuple[tuple[Row, ...], ...] = ()  # the things that each edit of a basket may mean
    heeds_wish: bool = False  # it counts only the rows whose text fits the wish
    grounds: Mapping[str, Quote] = field(default_factory=dict)  # where that text fits, by key

    @classmethod
    def unreachable(cls, columns: Collection[str]) -> "Lookup":
        return cls(dict.fromkeys(columns, ()), dict.fromkeys(columns, 0.0), is_down=True)
