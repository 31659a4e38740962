"""The intents' vectors for whole sentences: a logistic regression, solved exactly."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize

from slotwise.neural.loop import one_thread
from slotwise.nlu.batches import Arrays
from slotwise.nlu.network import SHARPNESS

DESCRIPTION_WEIGHT = 3  # in messages
STIFFNESS = 0.6
STEPS = 40


def fit_prototypes(descriptions: Tensor, examples: Sequence[Arrays]) -> Tensor:
    """Each vector starts at the middle of its messages and its description, and is held near it."""
    sentences = torch.from_numpy(np.stack([each["sentence"] for each in examples]))
    intents = torch.from_numpy(np.stack([each["intent"] for each in examples]))
    centres = normalize((DESCRIPTION_WEIGHT * descriptions).index_add(0, intents, sentences))
    sentences = torch.cat([sentences, descriptions])
    intents = torch.cat([intents, torch.arange(len(descriptions))])

    shift = torch.zeros_like(centres, requires_grad=True)
    solver = torch.optim.LBFGS(
        [shift], max_iter=STEPS, history_size=10, line_search_fn="strong_wolfe"
    )

    def cost() -> Tensor:
        solver.zero_grad()
        scores = SHARPNESS * sentences @ (centres + shift).T
        total = cross_entropy(scores, intents, reduction="sum") + STIFFNESS * shift.square().sum()
        torch.autograd.backward(total)
        return total.detach()

    with one_thread():
        solver.step(cost)  # type: ignore[no-untyped-call]
    return centres + shift.detach()
