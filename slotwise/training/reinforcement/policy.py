"""A policy's training from start to end: it imitates the rules, and then learns from reward."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, mse_loss

from slotwise.neural.export import exported_weights
from slotwise.neural.loop import Batch, fit, one_thread
from slotwise.neural.progress import ProgressBar
from slotwise.policy.learned_strategy import PolicyInput, number_of
from slotwise.policy.strategy import Chooser, RuleChooser, Situation
from slotwise.simulator.workers import RolloutWorkers
from slotwise.training.reinforcement import bbq, dqn, ppo
from slotwise.training.reinforcement.network import BARRED, PolicyNetwork, export_policy
from slotwise.training.reinforcement.rollouts import (
    Environments,
    Rollouts,
    choices_in,
    returns_of,
    stacked,
)

_LEARNERS = {"ppo": ppo, "dqn": dqn, "bbq": bbq}

DIALOGS = 600
BATCH = 64
EPOCHS = 12
RATE = 5e-3
OPENNESS = 0.2  # the chance that is left for other moves, so that a learner still tries them


@one_thread()  # sums then also add up in one order, on any machine of a cluster
def train_policy(
    workers: RolloutWorkers[Environments],
    learner: str,
    dialogs: int,
    path: Path,
    progress: ProgressBar,
    *,
    start: Path | None = None,
    teacher: Chooser | None = None,
    seed: int = 0,
    watch: Callable[[int, PolicyNetwork], None] = lambda played, network: None,
) -> None:
    """Write a policy to `path`. It begins as the one at `start`, or else by imitating rules."""
    torch.manual_seed(seed)
    network, sampler = PolicyNetwork(), Rollouts(workers, seed)
    if start:
        network.load_state_dict(exported_weights(start))
    else:
        imitate(network, teacher or RuleChooser(), sampler, progress)
    watch(0, network)
    rounds: Iterator[int] = _LEARNERS[learner].learn(network, sampler, dialogs)
    for played in progress(rounds, "Learning a policy", -(-dialogs // _LEARNERS[learner].ROUND)):
        watch(played, network)
    export_policy(network, path)


def taught(teacher: Chooser, situation: Situation, view: PolicyInput, rng: Random) -> int:
    number = number_of(situation, teacher(situation))
    return number if view.allowed[number] else int(view.allowed.nonzero()[0][-1])


def imitate(
    network: PolicyNetwork, teacher: Chooser, sampler: Rollouts, progress: ProgressBar
) -> None:
    if not (choices := choices_in(sampler.play(partial(taught, teacher), DIALOGS))):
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
