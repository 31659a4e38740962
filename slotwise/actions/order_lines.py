"""The table of a basket's lines, which stands beside that of its form's orders."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import sqlalchemy as sql

from slotwise.actions.saved_table import MONEY, SavedTable, Types
from slotwise.dialog.rows import BasketLine, Row

_COLUMNS: Types = {
    "reference": sql.String(16),
    "position": sql.Integer(),
    "item": sql.Text(),
    "item_key": sql.Text(),
    "quantity": sql.Integer(),
    "price": MONEY,
    "amount": MONEY,
}


class LinesTable:
    def __init__(self, orders: SavedTable) -> None:
        self._table = orders.beside("_lines")

    def upgrade(self) -> None:
        self._table.upgrade(_COLUMNS)

    def write(self, reference: str, lines: Sequence[BasketLine]) -> None:
        """In place of those that the order had."""
        self._table.delete(self._table["reference"] == reference)
        for position, line in enumerate(lines, 1):
            price = line.unit_price
            cells = reference, position, line.name, line.row.key, line.quantity, price, line.amount
            self._table.insert(dict(zip(_COLUMNS, cells, strict=True)))

    def read(self, references: Collection[str]) -> Mapping[str, Sequence[BasketLine]]:
        """A line knows no more of its row than the key."""
        table, lines = self._table, defaultdict(list)
        columns = (table[name] for name in ("reference", "item_key", "item", "quantity", "price"))
        query = sql.select(*columns).where(table["reference"].in_(references))
        for reference, key, name, quantity, price in table.fetch(query.order_by(table["position"])):
            known = None if price is None else float(price)
            lines[reference].append(BasketLine(Row(str(key), {}), name, int(quantity), known))
        return lines

    def sold(self, standing: sql.Select[tuple[str]]) -> Mapping[str, int]:
        """How many of each row are in these orders, by its key."""
        table, item = self._table, self._table.text("item_key")
        query = sql.select(item, sql.func.sum(table["quantity"]))
        query = query.where(table["reference"].in_(standing)).group_by(item)
        return {str(key): int(count or 0) for key, count in table.fetch(query)}
