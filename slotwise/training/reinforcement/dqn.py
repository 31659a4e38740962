"""Deep Q-learning (Mnih et al., 2015), double and duelling, which explores at random.

The network's scores are each move's advantage over the situation's value.
"""

from collections import deque
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import mse_loss

from slotwise.policy.learned_strategy import PolicyInput
from slotwise.policy.strategy import Situation
from slotwise.training.reinforcement.network import BARRED, PolicyNetwork
from slotwise.training.reinforcement.rollouts import (
    Rollout,
    Rollouts,
    choices_in,
    scores_of,
    stacked,
)

ROUND = 250  # dialogs
REMEMBERED = 6_000
STEPS = 100  # in a round
BATCH = 128
RATE = 1e-3
EXPLORING = (0.3, 0.05)  # at first, and in the end

Forward = Callable[[Tensor, Tensor], tuple[Tensor, Tensor]]


def greedy(
    network: PolicyNetwork, exploring: float, situation: Situation, view: PolicyInput, rng: Random
) -> int:
    if rng.random() < exploring:
        return int(rng.choice(view.allowed.nonzero()[0].tolist()))
    return int(scores_of(network, view).argmax())


class Replay:
    """The latest dialogs, and the loss of a network on a sample of their choices."""

    def __init__(self) -> None:
        self._rollouts: deque[Rollout] = deque(maxlen=REMEMBERED)

    def add(self, rollouts: list[Rollout], network: PolicyNetwork) -> int:
        """Also takes `network` as the target. Returns how many choices are remembered."""
        self._rollouts += rollouts
        if choices := choices_in(list(self._rollouts)):
            self._data, self._target = stacked(choices), deepcopy(network)
        return len(choices)

    def loss(self, forward: Forward) -> Tensor:
        data = self._data
        rows = torch.randint(len(data["number"]), (BATCH,))
        following = (rows + 1) % len(data["number"])
        with torch.no_grad():
            best = self._worth(forward, following).argmax(dim=1, keepdim=True)
            later = self._worth(self._target, following).gather(1, best).squeeze(1)
        worth = self._worth(forward, rows).gather(1, data["number"][rows, None]).squeeze(1)
        return mse_loss(worth, data["reward"][rows] + data["discount"][rows] * later)

    def _worth(self, forward: Forward, rows: Tensor) -> Tensor:
        scores, values = forward(self._data["slots"][rows], self._data["search"][rows])
        scores = scores.masked_fill(~self._data["allowed"][rows], BARRED)
        # An imitated policy's scores are log odds, and far larger than any advantage.
        return values[:, None] + 0.1 * (scores - scores.amax(dim=1, keepdim=True))


def learn(network: PolicyNetwork, sampler: Rollouts, dialogs: int) -> Iterator[int]:
    """Yields the number of dialogs played, after each round."""
    optimizer, replay = torch.optim.Adam(network.parameters(), RATE), Replay()
    for played in range(0, dialogs, ROUND):
        left = 1 - played / dialogs
        optimizer.param_groups[0]["lr"] = RATE * left
        actor = partial(greedy, network, EXPLORING[0] * left + EXPLORING[1] * (1 - left))
        for _ in range(STEPS if replay.add(sampler.play(actor, ROUND), network) else 0):
            optimizer.zero_grad()
            torch.autograd.backward(replay.loss(network))
            optimizer.step()
        yield played + ROUND
