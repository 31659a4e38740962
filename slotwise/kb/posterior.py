"""The soft lookup: a posterior over rows, and its entropies (Dhingra et al., 2017).

The paper weighs values. Here a belief weighs constraints, and a constraint's weight is shared
equally among the rows that meet it, which covers exclusions, alternatives and ranges alike.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import DontCare
from slotwise.kb.filtering import count_meeting, meeting
from slotwise.tables.table import Column

Weights = NDArray[np.float64]

# No belief is taken as certain, so rows that break a constraint still rank among themselves.
DOUBT = 1e-6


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
