"""Simulated dialogs, as the choices that were made in them and what came of each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np
import torch
from torch import Tensor

from slotwise.policy.learned_strategy import PolicyInput, move_of
from slotwise.policy.strategy import Move, Situation
from slotwise.simulator.dialog import UserInput
from slotwise.simulator.environment import Environment, RunningDialog
from slotwise.simulator.goal_progress import SystemTurn
from slotwise.simulator.workers import RolloutWorkers
from slotwise.training.reinforcement.network import BARRED, PolicyNetwork

DISCOUNT = 0.99
FIRST_SEED = 10**9  # above those that policies are evaluated on

Environments = Sequence[Environment]
Actor = Callable[[Situation, PolicyInput, Random], int]  # gives a move's number


@dataclass
class Transition:
    view: PolicyInput
    number: int
    reward: float = 0  # up to the next choice
    discount: float = 1  # of all that follows; 0 after the last


Rollout = list[Transition]


def roll_out(actor: Actor, environments: Environments, seed: int) -> list[Transition]:
    rng, choices = Random(seed), list[Transition]()
    environment = rng.choice(environments)

    def choose(situation: Situation) -> Move:
        view = environment.view(situation)
        if view.allowed.sum() == 1:
            return move_of(situation, int(view.allowed.argmax()))
        choices.append(Transition(view, actor(situation, view, rng)))
        return move_of(situation, choices[-1].number)

    credit(*environment.begin(seed, choose), choices)
    return choices


def credit(
    dialog: RunningDialog, bot: Callable[[UserInput], SystemTurn], choices: Sequence[Transition]
) -> None:
    """Play to the end, and give each reward to the latest of the choices that the bot adds."""
    while dialog.message is not None:
        dialog.hear(bot(dialog.message))
        if choices:
            choices[-1].reward += choices[-1].discount * dialog.rewards[-1] / dialog.stake
            choices[-1].discount *= DISCOUNT
    if choices:
        choices[-1].discount = 0


class Rollouts:
    """Plays dialogs that it has not played before."""

    def __init__(self, workers: RolloutWorkers[Environments], seed: int) -> None:
        self._workers, self._next = workers, FIRST_SEED * (seed + 1)

    def play(self, actor: Actor, count: int) -> list[Rollout]:
        self._next += count
        return self._workers.map(partial(roll_out, actor), range(self._next - count, self._next))


@torch.no_grad()
def scores_of(network: PolicyNetwork, view: PolicyInput) -> Tensor:
    slots, search, allowed = (torch.from_numpy(each)[None] for each in view)
    scores: Tensor = network(slots, search)[0]
    return scores.masked_fill(~allowed, BARRED)[0]


def stacked(choices: Sequence[Transition]) -> dict[str, Tensor]:
    """Padded to the most slots. A choice's successor, if it has one, is in the next row."""
    most = max(len(each.view.slots) for each in choices)
    views = [each.view.padded(most) for each in choices]
    numbers = [
        len(view.allowed) - 1 if each.number == len(each.view.allowed) - 1 else each.number
        for each, view in zip(choices, views, strict=True)
    ]
    parts = zip(PolicyInput._fields, zip(*views, strict=True), strict=True)
    return {
        **{name: torch.from_numpy(np.stack(arrays)) for name, arrays in parts},
        "number": torch.tensor(numbers),
        "reward": torch.tensor([float(each.reward) for each in choices]),
        "discount": torch.tensor([float(each.discount) for each in choices]),
    }


def choices_in(rollouts: Sequence[Rollout]) -> list[Transition]:
    return [choice for rollout in rollouts for choice in rollout]


def returns_of(rewards: Tensor, discounts: Tensor) -> Tensor:
    totals = [0.0]
    for reward, discount in zip(rewards.tolist()[::-1], discounts.tolist()[::-1], strict=True):
        totals.append(reward + discount * totals[-1])
    return torch.tensor(totals[:0:-1])
