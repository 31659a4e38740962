"""Q-learning with Bayes by backprop (BBQ; Lipton et al., 2018).

Each weight is a Gaussian. It explores by Thompson sampling: it draws weights, and acts greedily
on them. The network holds the means, and is the policy in the end.
"""

import math
from collections.abc import Iterator
from copy import deepcopy
from functools import partial

import torch
from torch import Tensor
from torch.func import functional_call
from torch.nn.functional import softplus

from slotwise.training.reinforcement.dqn import RATE, ROUND, STEPS, Forward, Replay, greedy
from slotwise.training.reinforcement.network import PolicyNetwork
from slotwise.training.reinforcement.rollouts import Rollouts

DRAWS = 10  # of the weights, in a round
FIRST_SPREAD = 0.05
PRIOR_SPREAD = 0.3  # about the imitated weights
NOISE = 0.1  # the variance of a target about its true value


class Posterior:
    def __init__(self, network: PolicyNetwork) -> None:
        self._network, self._means = network, dict(network.named_parameters())
        self._prior = {name: each.detach().clone() for name, each in self._means.items()}
        start = math.log(math.expm1(FIRST_SPREAD))
        self.spreads = {
            name: torch.full_like(each, start, requires_grad=True)
            for name, each in self._means.items()
        }

    def draw(self) -> dict[str, Tensor]:
        return {
            name: mean + softplus(self.spreads[name]) * torch.randn_like(mean)
            for name, mean in self._means.items()
        }

    def drawn_network(self) -> PolicyNetwork:
        network = deepcopy(self._network)
        network.load_state_dict(self.draw())
        return network

    def drawn_forward(self) -> Forward:
        weights = self.draw()
        return lambda slots, search: functional_call(self._network, weights, (slots, search))

    def divergence(self) -> Tensor:
        """From the prior, less a constant."""
        terms = []
        for name, mean in self._means.items():
            spread, shift = softplus(self.spreads[name]), mean - self._prior[name]
            terms.append(((spread**2 + shift**2) / (2 * PRIOR_SPREAD**2) - spread.log()).sum())
        return torch.stack(terms).sum()


def learn(network: PolicyNetwork, sampler: Rollouts, dialogs: int) -> Iterator[int]:
    """Yields the number of dialogs played, after each round."""
    posterior, replay = Posterior(network), Replay()
    optimizer = torch.optim.Adam([*network.parameters(), *posterior.spreads.values()], RATE)
    for played in range(0, dialogs, ROUND):
        optimizer.param_groups[0]["lr"] = RATE * (1 - played / dialogs)
        actors = (partial(greedy, posterior.drawn_network(), 0) for _ in range(DRAWS))
        rollouts = [each for actor in actors for each in sampler.play(actor, ROUND // DRAWS)]
        seen = replay.add(rollouts, network)
        for _ in range(STEPS if seen else 0):
            misfit = replay.loss(posterior.drawn_forward()) / (2 * NOISE)
            optimizer.zero_grad()
            torch.autograd.backward(misfit + posterior.divergence() / seen)
            optimizer.step()
        yield played + ROUND
