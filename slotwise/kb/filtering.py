"""Which rows of a column in memory meet a constraint. It is tested once for each distinct value."""

from collections.abc import Callable
from functools import lru_cache, partial
from weakref import WeakKeyDictionary, proxy

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.constraints import AllOf, Constraint, DontCare, Either, OneOf, Range
from slotwise.tables.table import Column
from slotwise.values import SlotType

MASKS_KEPT = 24  # for each column: a constraint is needed several times a turn, and for many turns
MANY_VALUES = 500  # past this, a constraint is not put to them one by one

Mask = NDArray[np.bool_]

_BOUNDS = {"min": np.greater_equal, "above": np.greater, "max": np.less_equal, "below": np.less}
_masks: WeakKeyDictionary[Column, Callable[[Constraint], Mask]] = WeakKeyDictionary()


def meeting(column: Column, wish: Constraint) -> Mask:
    if column not in _masks:
        _masks[column] = lru_cache(MASKS_KEPT)(partial(_mask, proxy(column)))
    return _masks[column](wish)


def count_meeting(column: Column, wish: Constraint) -> int:
    return int(np.count_nonzero(meeting(column, wish)))


def _mask(column: Column, wish: Constraint) -> Mask:
    return _verdicts(column, wish).take(column.codes)


def _verdicts(column: Column, wish: Constraint) -> Mask:
    """One for each value, and a last one, which an empty cell's code picks."""
    is_few = len(column.values) <= MANY_VALUES
    if is_few or isinstance(wish, DontCare | AllOf) or column.type is SlotType.LIST:
        return np.array([wish.admits(value) for value in (*column.values, None)])
    if isinstance(wish, Either):
        return np.asarray(np.any([_verdicts(column, part) for part in wish.parts], axis=0))
    if isinstance(wish, Range):
        tests = [_BOUNDS[name](column.array, bound) for name, bound in wish.as_json().items()]
        return np.append(np.all(tests, axis=0), False)
    named = np.zeros(len(column.values), np.bool_)
    named[[column.code_of[value] for value in wish.values if value in column.code_of]] = True
    return np.append(named == isinstance(wish, OneOf), False)
