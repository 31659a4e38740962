"""The soft lookup: which rows meet a constraint, and a posterior over them (Dhingra et al., 2017).

The paper weighs values. Here a belief weighs constraints, and a constraint's weight is shared
equally among the rows that meet it, which covers exclusions, alternatives and ranges alike.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from weakref import WeakKeyDictionary, proxy

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import (
    COMPARISONS,
    AllOf,
    Constraint,
    DontCare,
    Either,
    OneOf,
    Range,
)
from slotwise.tables.table import Column
from slotwise.values import SlotType

MASKS_KEPT = 24  # for each column: a constraint is needed several times a turn, and for many turns
MANY_VALUES = 500  # past this, a constraint is tested on all the values at once

Mask = NDArray[np.bool_]
Weights = NDArray[np.float64]

_masks: WeakKeyDictionary[Column, Callable[[Constraint], Mask]] = WeakKeyDictionary()

# No belief is taken as certain, so rows that break a constraint still rank among themselves.
DOUBT = 1e-6


def meeting(column: Column, constraint: Constraint) -> Mask:
    """Which rows meet it. It is tested once for each distinct value, and the mask is cached."""
    if column not in _masks:
        _masks[column] = lru_cache(MASKS_KEPT)(partial(_mask, proxy(column)))
    return _masks[column](constraint)


def count_meeting(column: Column, constraint: Constraint) -> int:
    return int(np.count_nonzero(meeting(column, constraint)))


def _mask(column: Column, constraint: Constraint) -> Mask:
    return _values_meeting(column, constraint).take(column.codes)


def _values_meeting(column: Column, constraint: Constraint) -> Mask:
    """Whether each value meets it. An empty cell comes last, since its code is -1."""
    is_few = len(column.values) <= MANY_VALUES
    if is_few or isinstance(constraint, DontCare | AllOf) or column.type is SlotType.LIST:
        return np.array([constraint.admits(value) for value in (*column.values, None)])
    if isinstance(constraint, Either):
        return np.asarray(
            np.any([_values_meeting(column, part) for part in constraint.parts], axis=0)
        )
    if isinstance(constraint, Range):
        tests = [
            COMPARISONS[name](column.array, bound) for name, bound in constraint.as_json().items()
        ]
        return np.append(np.all(tests, axis=0), False)
    named = np.zeros(len(column.values), np.bool_)
    named[[column.code_of[value] for value in constraint.values if value in column.code_of]] = True
    return np.append(named == isinstance(constraint, OneOf), False)


def likelihood(column: Column, belief: Belief) -> Weights:
    """One slot's factor of the posterior, for each row."""
    size, empty = len(column.codes), column.empty
    indifference, factor = belief.unsaid, np.zeros(size)
    for constraint, weight in belief.weights:
        if isinstance(constraint, DontCare):
            indifference += weight
            continue
        share = column.filled / size / max(count_meeting(column, constraint), 1)
        factor += weight * np.where(empty, 1 / size, meeting(column, constraint) * share)
    return factor + max(indifference, DOUBT) / size


def posterior(size: int, beliefs: Iterable[tuple[Column, Belief]]) -> Weights:
    weights = np.full(size, 1 / size)
    for column, belief in beliefs:
        weights *= likelihood(column, belief)
        weights /= weights.sum()
    return weights


def value_weights(column: Column, rows: Weights) -> Weights:
    """The chance of each of a column's values. Empty cells are shared out by frequency."""
    bins = len(column.values) + 1
    mass = np.bincount(column.codes + 1, rows, minlength=bins)
    counts = np.bincount(column.codes + 1, minlength=bins)[1:]
    return np.asarray(mass[1:] + mass[0] * counts / max(counts.sum(), 1), np.float64)


def entropy(weights: Weights) -> float:
    """In bits."""
    likely = weights[weights > 0]
    return float(-(likely * np.log2(likely)).sum())
