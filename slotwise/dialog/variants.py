"""Rows that are variants of one thing, as a jacket's sizes and colours are.

A row is always one variant. It stands for its thing, and holds the variants that may be meant.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from slotwise.dialog.constraints import Constraint, DontCare
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search, Slot
from slotwise.values import ORDERED, Value, items_of


def fitting(row: Row, variants: Sequence[Row], constraints: Mapping[str, Constraint]) -> Row:
    """Each constraint in turn narrows the variants, unless it would leave none."""
    for name, constraint in constraints.items():
        variants = [each for each in variants if constraint.admits(each.cells[name])] or variants
    return replace(row if row in variants else variants[0], variants=tuple(variants))


def unmet_columns(search: Search, row: Row, constraints: Mapping[str, Constraint]) -> list[str]:
    """Those in which the thing does not come as it is wanted."""
    wanted = (name for name in search.varying if name in constraints)
    return [name for name in wanted if not constraints[name].admits(row.cells[name])]


def open_column(search: Search, row: Row, constraints: Mapping[str, Constraint]) -> Slot | None:
    """What must still be asked before one variant is meant."""
    unmet = unmet_columns(search, row, constraints)
    for name in search.variant_by:
        is_open = row.varies(name) and constraints.get(name) != DontCare()
        if is_open or (name in unmet and row.spread(name)):
            return search.slots[name]
    return None


def full_name(search: Search, row: Row) -> str:
    """With as much as is settled of its variant: "Fell Jacket (XL, blue)"."""
    label = str(row.cells[search.label.name] or row.key)
    settled = (name for name in search.variant_by if not row.varies(name))
    parts = [str(item) for name in settled for item in items_of(row.cells.get(name))]
    return f"{label} ({', '.join(parts)})" if parts else label


def in_order(slot: Slot, row: Row) -> tuple[Value, ...]:
    """What its variants have in a column: lowest first, if the column is a scale."""
    values = row.spread(slot.name)
    if slot.type in ORDERED:
        return tuple(sorted(values))
    return tuple(sorted(values, key=slot.order.index)) if {*values} <= {*slot.order} else values
