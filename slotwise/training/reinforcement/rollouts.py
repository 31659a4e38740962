"""Simulated dialogs, as the choices that were made in them and what came of each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np
import torch
from torch import Tensor

from slotwise.policy.choices import Move, Situation
from slotwise.policy.features import View, move_of, view_of
from slotwise.policy.network import BARRED, PolicyNetwork
from slotwise.simulator.crew import Crew
from slotwise.simulator.practice import Practice

DISCOUNT = 0.99
SCALE = 0.1  # of rewards, so that values are near 1
FIRST_SEED = 10**9  # above those that policies are examined on

Practices = list[Practice]
Actor = Callable[[Situation, View, Random], int]  # gives a move's number


@dataclass
class Choice:
    view: View
    number: int
    reward: float = 0  # up to the next choice
    discount: float = 1  # of all that follows; 0 after the last


@dataclass(frozen=True)
class Rollout:
    choices: Sequence[Choice]
    reward: float


def roll_out(actor: Actor, practices: Practices, seed: int) -> Rollout:
    rng, choices = Random(seed), list[Choice]()

    def choose(situation: Situation) -> Move:
        view = view_of(situation)
        if view.allowed.sum() == 1:
            return move_of(situation, int(view.allowed.argmax()))
        choices.append(Choice(view, actor(situation, view, rng)))
        return move_of(situation, choices[-1].number)

    dialog, line = rng.choice(practices).begin(seed, choose)
    while dialog.message is not None:
        dialog.hear(line(dialog.message))
        if choices:
            choices[-1].reward += SCALE * choices[-1].discount * dialog.episode.turns[-1].reward
            choices[-1].discount *= DISCOUNT
    if choices:
        choices[-1].discount = 0
    return Rollout(choices, dialog.episode.reward)


class Playground:
    """Plays dialogs that it has not played before."""

    def __init__(self, crew: Crew[Practices], seed: int) -> None:
        self._crew, self._next = crew, FIRST_SEED * (seed + 1)

    def play(self, actor: Actor, count: int) -> list[Rollout]:
        self._next += count
        return self._crew.map(partial(roll_out, actor), range(self._next - count, self._next))


@torch.no_grad()
def scores_of(network: PolicyNetwork, view: View) -> Tensor:
    slots, search, allowed = (torch.from_numpy(each)[None] for each in view)
    scores: Tensor = network(slots, search)[0]
    return scores.masked_fill(~allowed, BARRED)[0]


def stacked(choices: Sequence[Choice]) -> dict[str, Tensor]:
    """Padded to the most slots. A choice's successor, if it has one, is in the next row."""
    most = max(len(each.view.slots) for each in choices)
    views = [each.view.padded(most) for each in choices]
    numbers = [
        len(view.allowed) - 1 if each.number == len(each.view.allowed) - 1 else each.number
        for each, view in zip(choices, views, strict=True)
    ]
    parts = zip(View._fields, zip(*views, strict=True), strict=True)
    return {
        **{name: torch.from_numpy(np.stack(arrays)) for name, arrays in parts},
        "number": torch.tensor(numbers),
        "reward": torch.tensor([float(each.reward) for each in choices]),
        "discount": torch.tensor([float(each.discount) for each in choices]),
    }


def choices_in(rollouts: Sequence[Rollout]) -> list[Choice]:
    return [choice for rollout in rollouts for choice in rollout.choices]


def returns_of(rewards: Tensor, discounts: Tensor) -> Tensor:
    totals = [0.0]
    for reward, discount in zip(rewards.tolist()[::-1], discounts.tolist()[::-1], strict=True):
        totals.append(reward + discount * totals[-1])
    return torch.tensor(totals[:0:-1])
