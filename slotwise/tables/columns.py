"""Turns a grid's untyped column into a typed one, reading each distinct cell once."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from slotwise.errors import SlotwiseError
from slotwise.language import Language
from slotwise.tables.cells import (
    Raw,
    Tally,
    parse_boolean,
    separator_in,
    split_list,
    tally_filled,
    usual_spellings,
    without_nothing,
)
from slotwise.tables.dates import (
    DateOrder,
    date_orders_shown,
    is_ambiguous_date,
    parse_date,
    parse_serial_date,
    parse_time,
)
from slotwise.tables.grid import Grid, text_of
from slotwise.tables.quantities import (
    DecimalMark,
    Quantity,
    decimal_marks_shown,
    parse_quantity,
    same_unit,
    unit_in_name,
    usual_period,
)
from slotwise.tables.table import Column
from slotwise.tables.type_inference import infer_type
from slotwise.values import NUMERIC, ORDERED, Cell, SlotType

Readings = Mapping[Raw, Cell]  # None where a cell is not of the column's type


@dataclass(frozen=True)
class Declared:
    """What the builder says of a column. The rest is inferred."""

    type: SlotType | None = None
    unit: str | None = None


@dataclass
class Notation:
    """Settles what 1.234 and 03/04/2030 mean in a table, or says which setting would.

    The builder's setting counts first, then the column's own cells, then the other columns.
    """

    grid: Grid
    decimal: DecimalMark | None = None
    date_order: DateOrder | None = None

    def decimal_mark(self, column: str, quantities: Mapping[str, Quantity]) -> DecimalMark:
        if self.decimal:
            return self.decimal
        shown = decimal_marks_shown(quantities.values())
        doubtful = next((text for text, amount in quantities.items() if amount.is_ambiguous), None)
        if doubtful is None or len(shown) == 1:
            return "," if shown == {","} else "."
        if not shown:
            quantity = quantities[doubtful]
            is_money = self.grid.language.units.is_currency(quantity.unit)
            if "," in quantity.digits and is_money:
                return "."
            if len(self._decimal_marks) == 1:
                return next(iter(self._decimal_marks))
            if "," in quantity.digits and not self.grid.semicolons:
                return "."
        raise SlotwiseError(
            f"{self.grid.name}, column '{column}': the mark in {doubtful} may set off decimals or "
            """thousands; give the decimal mark as the table's `decimal: "."` or `decimal: ","` """
            "setting, or with `init --decimal`"
        )

    def order_of_dates(self, column: str, texts: Collection[str]) -> DateOrder:
        if self.date_order:
            return self.date_order
        shown = date_orders_shown(texts)
        doubtful = next(filter(is_ambiguous_date, texts), None)
        if doubtful is not None and not shown:
            shown = date_orders_shown(self._texts())
        if doubtful is None or len(shown) == 1:
            return "mdy" if shown == {"mdy"} else "dmy"
        raise SlotwiseError(
            f"{self.grid.name}, column '{column}': {doubtful} may have the day or the month first; "
            "say which with the table's `date_order: dmy` or `date_order: mdy` setting, "
            "or with `init --date-order`"
        )

    @cached_property
    def _decimal_marks(self) -> set[DecimalMark]:
        quantities = (parse_quantity(text, self.grid.language) for text in self._texts())
        return decimal_marks_shown(filter(None, quantities))

    def _texts(self) -> Iterator[str]:
        for cells in self.grid.columns.values():
            yield from (cell for cell in set(cells) if isinstance(cell, str))


def read_column(
    name: str, declared: Declared, notation: Notation, *, strict: bool = True
) -> tuple[Column, str | None]:
    """The column, and a warning if some of its cells could not be read as its type."""
    cells, language = notation.grid.columns[name], notation.grid.language
    filled = tally = tally_filled(
        cells, language.tables.cells, names=declared.type is SlotType.NAME
    )
    kind = declared.type or infer_type(name, tally, language)
    if kind in (*ORDERED, SlotType.BOOLEAN):
        tally = without_nothing(tally, language.tables.cells)
    unit, per = declared.unit, None
    if kind in NUMERIC:
        readings, unit, per = _read_numbers(name, tally, unit, notation)
        if not declared.type and not any(isinstance(cell, float) for cell in readings.values()):
            kind = SlotType.INTEGER
    else:
        readings = _read_texts(name, kind, tally, notation)
    column = replace(Column.of(name, kind, map(readings.get, cells), unit), per=per)
    if texts := {cell: text_of(cell) for cell in filled if readings.get(cell) is None}:
        strays = {at: texts[cell] for at, cell in enumerate(cells) if cell in texts}
        column = replace(column, strays=strays)

    unread = [cell for cell in tally if readings[cell] is None]
    if not unread:
        return column, None
    count = sum(tally[cell] for cell in unread)
    samples = ", ".join(f"'{text_of(cell)[:40]}'" for cell in unread[:3])
    wanted = f"{kind} in {unit}" if unit else kind
    problem = f"column '{name}': {count:,} of its cells cannot be read as {wanted} ({samples})"
    remedy = "mend the cells, or change the column's `type` or `unit`"
    if strict and count > column.filled:
        raise SlotwiseError(f"{notation.grid.name}, {problem}; {remedy}")
    return (
        column,
        f"{problem}, so they are told as written, but count as empty in a search; {remedy}",
    )


def _read_texts(name: str, kind: SlotType, tally: Tally, notation: Notation) -> Readings:
    texts, language = {cell: text_of(cell) for cell in tally}, notation.grid.language
    match kind:
        case SlotType.BOOLEAN:
            return {
                cell: parse_boolean(text, language.tables.cells) for cell, text in texts.items()
            }
        case SlotType.DATE:
            order = notation.order_of_dates(name, texts.values())
            return {
                cell: parse_date(text, order, language) or parse_serial_date(text)
                for cell, text in texts.items()
            }
        case SlotType.TIME:
            return {
                cell: parse_time(
                    f"{cell:.2f}" if isinstance(cell, float) else text, language, dotted=True
                )
                for cell, text in texts.items()
            }
        case SlotType.CATEGORY:
            spellings = usual_spellings({text: tally[cell] for cell, text in texts.items()})
            return {cell: spellings[text] for cell, text in texts.items()}
        case SlotType.LIST:
            return _read_lists(tally)
    return texts


def _read_lists(tally: Tally) -> Readings:
    separator = separator_in([cell for cell in tally if isinstance(cell, str)])
    lists = {
        cell: cell if isinstance(cell, tuple) else split_list(text_of(cell), separator)
        for cell in tally
    }
    spellings = usual_spellings(Counter(item for items in lists.values() for item in items))
    return {
        cell: tuple(dict.fromkeys(spellings[item] for item in items)) or None
        for cell, items in lists.items()
    }


def _read_numbers(
    name: str, tally: Tally, wanted: str | None, notation: Notation
) -> tuple[Readings, str | None, str | None]:
    """With the unit, and what the amounts are each for."""
    language = notation.grid.language
    quantities = {
        cell: quantity
        for cell in tally
        if isinstance(cell, str) and (quantity := parse_quantity(cell, language))
    }
    mark = notation.decimal_mark(name, quantities)
    written = (
        _usual_unit(quantities, tally)
        or notation.grid.units.get(name)
        or unit_in_name(name, language)
    )
    period = usual_period(quantities.values())
    unit = wanted or written
    # A unit that nothing converts to, such as "per night", is only the builder's word for it.
    target = unit if language.units.canonical(unit) else written

    def read(cell: Raw) -> Cell:
        if isinstance(cell, int | float):
            return _in_unit(cell, written, target, language)
        if not isinstance(cell, str) or cell not in quantities:
            return 0 if text_of(cell).casefold() in language.tables.cells.free else None
        quantity = quantities[cell]
        if quantity.per not in (None, period):
            return None
        value = quantity.value(mark)
        if value is None:  # its one possible reading, in a column that mixes the marks
            value = quantity.value("," if mark == "." else ".")
        return (
            None if value is None else _in_unit(value, quantity.unit or written, target, language)
        )

    is_stated = all(each.per for each in quantities.values()) and all(
        isinstance(cell, str) for cell in tally
    )
    return {cell: read(cell) for cell in tally}, unit, period if is_stated else None


def _usual_unit(quantities: Mapping[str, Quantity], tally: Tally) -> str | None:
    units: Counter[str] = Counter()
    for text, quantity in quantities.items():
        if quantity.unit:
            units[quantity.unit] += tally[text]
    return max(sorted(units), key=units.__getitem__, default=None)


def _in_unit(
    value: float, unit: str | None, target: str | None, language: Language
) -> int | float | None:
    if unit and target and unit != target and not same_unit(unit, target, language):
        converted = language.units.convert(value, unit, target)
        if converted is None:
            return None
        value = round(converted, 6)
    return int(value) if value == int(value) else value
