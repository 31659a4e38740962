"""Settles what 1.234 and 03/04/2030 mean in a table, or says which setting would."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from slotwise.errors import SlotwiseError
from slotwise.tables.dates import DateOrder, date_orders_shown, is_ambiguous_date
from slotwise.tables.grid import Grid
from slotwise.tables.quantities import DecimalMark, Quantity, decimal_marks_shown, parse_quantity


@dataclass
class Notation:
    """The builder's setting counts first, then the column's own cells, then the other columns."""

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
