"""The soft lookup against the formulas of Dhingra et al. (2017), written out row by row."""

from math import log2, prod

import numpy as np
import pytest

from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import DontCare, NoneOf, OneOf, Range, exactly
from slotwise.kb.posterior import entropy, posterior, value_weights
from slotwise.tables.table import Column
from slotwise.values import SlotType

CELLS = {"genre": ["a", "a", "b", None, "c", "a", None], "year": [1, 2, 2, 3, None, 1, 1]}
SAID = {"genre": {"a": 0.6, "b": 0.3, "c": 0.1}, "year": {1: 0.2, 2: 0.8, 3: 0.0}}
UNKNOWN = {"genre": 0.25, "year": 0.1}
N = 7


def column(name):
    return Column.of(name, SlotType.CATEGORY, CELLS[name])


def factor(name, row):
    cells, u = CELLS[name], UNKNOWN[name]
    if cells[row] is None:
        return 1 / N
    share = SAID[name][cells[row]] / cells.count(cells[row]) * (1 - cells.count(None) / N)
    return u / N + (1 - u) * share


def published_posterior():
    weights = [prod(factor(name, row) for name in CELLS) for row in range(N)]
    return [weight / sum(weights) for weight in weights]


def belief(name):
    return Belief.of({exactly(value): p * (1 - UNKNOWN[name]) for value, p in SAID[name].items()})


def by_genre(constraint):
    return posterior(N, [(column("genre"), Belief.certain(constraint))])


def test_the_posterior_and_its_entropy():
    found, wanted = posterior(N, [(column(n), belief(n)) for n in CELLS]), published_posterior()
    assert found == pytest.approx(wanted)
    assert entropy(found) == pytest.approx(-sum(p * log2(p) for p in wanted))


@pytest.mark.parametrize("name", CELLS)
def test_a_slots_summary_shares_out_its_empty_cells(name):
    rows, cells = published_posterior(), CELLS[name]

    def mass(value):
        return sum(p for p, cell in zip(rows, cells, strict=True) if cell == value)

    known = N - cells.count(None)
    wanted = [mass(v) + cells.count(v) / known * mass(None) for v in column(name).values]
    found = value_weights(column(name), np.array(rows))
    assert found == pytest.approx(wanted)
    assert entropy(found) == pytest.approx(-sum(w * log2(w) for w in wanted))


@pytest.mark.parametrize("constraint", [exactly("a"), OneOf(("a", "c")), NoneOf(("b",))])
def test_a_match_beats_an_empty_cell_which_beats_a_mismatch(constraint):
    match, _, mismatch, empty, *_ = by_genre(constraint)
    assert match > empty > mismatch > 0


def test_a_range_shares_its_weight_among_its_rows():
    found = posterior(N, [(column("year"), Belief.certain(Range(min=2)))])
    assert found == pytest.approx([0, 3 / 10.5, 3 / 10.5, 3 / 10.5, 1 / 7, 0, 0], abs=1e-5)


def test_indifference_leaves_the_rows_equal():
    assert by_genre(DontCare()) == pytest.approx([1 / N] * N)


def test_a_value_that_no_row_has_still_gives_a_distribution():
    assert by_genre(exactly("z")).sum() == pytest.approx(1)


def test_an_empty_cell_is_no_match_but_is_the_nearest_miss(talk):
    reply = talk.say('/find{"food": "corsican"}')
    assert reply.matches == 0
    assert "1. Umi (food: not known)" in reply.text
