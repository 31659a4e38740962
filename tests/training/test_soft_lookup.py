from random import Random

import numpy as np
import pytest
import torch

from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import DontCare, NoneOf, OneOf, Range
from slotwise.kb.posterior import entropy, posterior, value_weights
from slotwise.tables.table import Column
from slotwise.training.reinforcement.soft_lookup import SoftLookup
from slotwise.values import SlotType

CONSTRAINTS = [OneOf((1,)), OneOf((2, 3)), OneOf((9,)), NoneOf((1,)), Range(min=3), DontCare()]


def case(seed):
    """Three columns with empty cells, and a batch of two sets of beliefs."""
    rng = Random(seed)
    size = rng.randint(1, 12)
    columns = [
        Column.of("c", SlotType.INTEGER, rng.choices([None, 1, 2, 3, 4], k=size)) for _ in range(3)
    ]
    batch = [
        [[(each, rng.uniform(0.01, 0.49)) for each in rng.sample(CONSTRAINTS, 2)] for _ in columns]
        for _ in range(2)
    ]
    lookup = SoftLookup(columns)
    flat = [
        [(at, *pair) for at, pairs in enumerate(beliefs) for pair in pairs] for beliefs in batch
    ]
    weights = torch.tensor([[w for _, _, w in row] for row in flat], dtype=torch.float64)
    effects = torch.stack([torch.stack([lookup.effect(at, c) for at, c, _ in row]) for row in flat])
    owners = torch.tensor([[-1 if c == DontCare() else at for at, c, _ in row] for row in flat])
    return columns, batch, lambda weights: lookup(weights, effects, owners), weights


@pytest.mark.parametrize("seed", range(40))
def test_it_equals_the_lookup_that_is_served(seed):
    columns, batch, look_up, weights = case(seed)
    for beliefs, *summary in zip(batch, *look_up(weights), strict=True):
        pairs = zip(columns, (Belief.of(dict(each)) for each in beliefs), strict=True)
        rows = posterior(len(columns[0].codes), pairs)
        served = rows, [entropy(value_weights(each, rows)) for each in columns], entropy(rows)
        for found, wanted in zip(summary, served, strict=True):
            np.testing.assert_allclose(found, wanted, atol=1e-9)


@pytest.mark.parametrize("seed", range(8))
def test_its_gradients_are_right(seed):
    _, _, look_up, weights = case(seed)
    assert torch.autograd.gradcheck(lambda each: tuple(look_up(each)), weights.requires_grad_())
