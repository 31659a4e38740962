"""Proximal policy optimisation (Schulman et al., 2017)."""

from collections.abc import Iterator
from functools import partial
from random import Random

import torch
from torch import Tensor
from torch.distributions import Categorical
from torch.nn.functional import mse_loss

from slotwise.policy.learned_strategy import PolicyInput
from slotwise.policy.strategy import Situation
from slotwise.training.reinforcement.network import BARRED, PolicyNetwork
from slotwise.training.reinforcement.rollouts import (
    Rollouts,
    choices_in,
    returns_of,
    scores_of,
    stacked,
)

ROUND = 250  # dialogs
EPOCHS = 4
BATCH = 128
RATE = 1.5e-3
CLIP = 0.2
LAMBDA = 0.7
CURIOSITY = 0.02


def sampled(network: PolicyNetwork, situation: Situation, view: PolicyInput, rng: Random) -> int:
    chances = scores_of(network, view).softmax(dim=0).tolist()
    return rng.choices(range(len(chances)), chances)[0]


def learn(network: PolicyNetwork, sampler: Rollouts, dialogs: int) -> Iterator[int]:
    """Yields the number of dialogs played, after each round."""
    optimizer = torch.optim.Adam(network.parameters(), RATE)
    for played in range(0, dialogs, ROUND):
        left = 1 - played / dialogs
        optimizer.param_groups[0]["lr"] = RATE * left
        if choices := choices_in(sampler.play(partial(sampled, network), ROUND)):
            _update(network, optimizer, stacked(choices), CURIOSITY * left)
        yield played + ROUND


def _update(
    network: PolicyNetwork, optimizer: torch.optim.Adam, data: dict[str, Tensor], curiosity: float
) -> None:
    def judge(rows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        scores, values = network(data["slots"][rows], data["search"][rows])
        moves = Categorical(logits=scores.masked_fill(~data["allowed"][rows], BARRED))
        return moves.log_prob(data["number"][rows]), moves.entropy(), values  # type: ignore[no-untyped-call]

    count = len(data["number"])
    with torch.no_grad():
        before, _, values = judge(torch.arange(count))
    surprises = data["reward"] + data["discount"] * values.roll(-1) - values
    advantages = returns_of(surprises, LAMBDA * data["discount"])
    returns = advantages + values
    advantages = (advantages - advantages.mean()) / (advantages.std(correction=0) + 1e-6)
    for rows in (rows for _ in range(EPOCHS) for rows in torch.split(torch.randperm(count), BATCH)):
        after, entropy, values = judge(rows)
        ratio, gain = (after - before[rows]).exp(), advantages[rows]
        clipped = torch.minimum(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
        loss = mse_loss(values, returns[rows]) - (clipped + curiosity * entropy).mean()
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
