"""Whether a user got what they came for, by their goal and the table.

It reads constraints as plain JSON, and shares no code with the belief or the lookup that it judges.
"""

import operator
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.constraints import Constraint
from slotwise.tables.table import Column, Table

Constraints = Mapping[str, Constraint]

_BOUNDS = {"min": operator.ge, "above": operator.gt, "max": operator.le, "below": operator.lt}


def meets(constraint: Any, cell: Any) -> bool:
    if not isinstance(constraint, dict):
        constraint = {"any": [constraint]}
    if constraint.get("dontcare") or cell is None:
        return bool(constraint.get("dontcare"))
    if "either" in constraint:
        return any(meets(part, cell) for part in constraint["either"])
    held = _items(cell)
    if "any" in constraint:
        return bool(held & _items(constraint["any"]))
    if "all" in constraint:
        return held >= _items(constraint["all"])
    if "not" in constraint:
        return not held & _items(constraint["not"])
    return all(_BOUNDS[name](cell, bound) for name, bound in constraint.items())


def _items(cell: Any) -> set[Any]:
    items = cell if isinstance(cell, list | tuple) else [cell]
    return {each.casefold() if isinstance(each, str) else each for each in items}


def broken(constraints: Constraints, cells: Mapping[str, Any]) -> list[str]:
    """The slots whose constraints these cells break. A slot with no cell is not judged."""
    return [
        slot
        for slot, constraint in constraints.items()
        if slot in cells and not meets(constraint.as_json(), cells[slot])
    ]


def rows_meeting(table: Table, constraints: Constraints) -> NDArray[np.intp]:
    rows = np.arange(len(table))
    for slot, constraint in constraints.items():
        column = table.columns[slot]
        rows = rows[_values_meeting(column, constraint)[column.codes[rows]]]
    return rows


@lru_cache(maxsize=512)
def _values_meeting(column: Column, constraint: Constraint) -> NDArray[np.bool_]:
    written = constraint.as_json()
    return np.array([meets(written, cell) for cell in (*column.values, None)])


def is_true_row(
    table: Table, label: str, claimed: Mapping[str, Any], constraints: Constraints
) -> bool:
    """Whether some row has the cells that the bot gave, and meets every constraint."""
    names = table.columns[label]
    code = names.values.index(claimed[label]) if claimed[label] in names.values else -1
    for position in np.flatnonzero(names.codes == code).tolist():
        cells = table.cells(position, [*claimed, *constraints])
        is_same = all(_items(cells[name]) == _items(cell) for name, cell in claimed.items())
        if is_same and not broken(constraints, cells):
            return True
    return False


def is_true_booking(booked: Mapping[str, Any], constraints: Constraints) -> bool:
    return not broken(constraints, dict.fromkeys(constraints) | dict(booked))
