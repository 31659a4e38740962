"""Starts a policy off as a copy of the rules, with an idea of what each situation is worth."""

from functools import partial
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, mse_loss

from slotwise.neural.loop import Batch, fit
from slotwise.neural.progress import Progress
from slotwise.policy.choices import Chooser, Situation
from slotwise.policy.features import View, number_of
from slotwise.policy.network import BARRED, PolicyNetwork
from slotwise.training.reinforcement.rollouts import Playground, choices_in, returns_of, stacked

DIALOGS = 600
BATCH = 64
EPOCHS = 12
RATE = 5e-3
OPENNESS = 0.2  # the chance that is left for other moves, so that a learner still tries them


def taught(teacher: Chooser, situation: Situation, view: View, rng: Random) -> int:
    number = number_of(situation, teacher(situation))
    return number if view.allowed[number] else int(view.allowed.nonzero()[0][-1])


def imitate(
    network: PolicyNetwork, teacher: Chooser, playground: Playground, progress: Progress
) -> None:
    if not (choices := choices_in(playground.play(partial(taught, teacher), DIALOGS))):
        return
    data = stacked(choices)
    data["return"] = returns_of(data["reward"], data["discount"])

    def loss(batch: Batch) -> Tensor:
        scores, values = network(batch["slots"], batch["search"])
        scores, evenly = scores.masked_fill(~batch["allowed"], BARRED), batch["allowed"].float()
        copying = cross_entropy(scores, batch["number"])
        openness = cross_entropy(scores, evenly / evenly.sum(dim=1, keepdim=True))
        return torch.lerp(copying, openness, OPENNESS) + mse_loss(values, batch["return"])

    hands = torch.split(torch.randperm(len(choices)), BATCH)
    batches = [{name: tensor[hand] for name, tensor in data.items()} for hand in hands]
    fit({network: RATE}, batches, loss, EPOCHS, progress, "Imitating the rules")
