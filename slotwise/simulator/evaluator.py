"""Whether a user got what they came for, by their goal and the table.

It reads wishes as plain JSON, and shares no code with the belief or the lookup that it judges.
"""

import operator
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.constraints import Constraint
from slotwise.tables.table import Column, Table

Wishes = Mapping[str, Constraint]

_BOUNDS = {"min": operator.ge, "above": operator.gt, "max": operator.le, "below": operator.lt}


def meets(wish: Any, cell: Any) -> bool:
    if not isinstance(wish, dict):
        wish = {"any": [wish]}
    if wish.get("dontcare") or cell is None:
        return bool(wish.get("dontcare"))
    if "either" in wish:
        return any(meets(part, cell) for part in wish["either"])
    held = _items(cell)
    if "any" in wish:
        return bool(held & _items(wish["any"]))
    if "all" in wish:
        return held >= _items(wish["all"])
    if "not" in wish:
        return not held & _items(wish["not"])
    return all(_BOUNDS[name](cell, bound) for name, bound in wish.items())


def _items(cell: Any) -> set[Any]:
    items = cell if isinstance(cell, list | tuple) else [cell]
    return {each.casefold() if isinstance(each, str) else each for each in items}


def broken(wishes: Wishes, cells: Mapping[str, Any]) -> list[str]:
    """The slots whose wishes these cells go against. One that is not among them is not judged."""
    return [
        slot
        for slot, wish in wishes.items()
        if slot in cells and not meets(wish.as_json(), cells[slot])
    ]


def rows_meeting(table: Table, wishes: Wishes) -> NDArray[np.intp]:
    rows = np.arange(len(table))
    for slot, wish in wishes.items():
        column = table.columns[slot]
        rows = rows[_values_meeting(column, wish)[column.codes[rows]]]
    return rows


@lru_cache(maxsize=512)
def _values_meeting(column: Column, wish: Constraint) -> NDArray[np.bool_]:
    written = wish.as_json()
    return np.array([meets(written, cell) for cell in (*column.values, None)])


def is_true_row(table: Table, label: str, claimed: Mapping[str, Any], wishes: Wishes) -> bool:
    """Whether some row has the cells that the bot gave, and meets every wish."""
    names = table.columns[label]
    code = names.values.index(claimed[label]) if claimed[label] in names.values else -1
    for position in np.flatnonzero(names.codes == code).tolist():
        cells = table.cells(position, [*claimed, *wishes])
        is_same = all(_items(cells[name]) == _items(cell) for name, cell in claimed.items())
        if is_same and not broken(wishes, cells):
            return True
    return False


def is_true_booking(booked: Mapping[str, Any], wishes: Wishes) -> bool:
    return not broken(wishes, dict.fromkeys(wishes) | dict(booked))
