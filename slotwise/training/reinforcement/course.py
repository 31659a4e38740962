"""A policy's training from start to end."""

from collections.abc import Callable, Iterator
from pathlib import Path

import torch

from slotwise.neural.loop import one_thread
from slotwise.neural.progress import Progress
from slotwise.neural.weights import exported_weights
from slotwise.policy.choices import Chooser
from slotwise.policy.network import PolicyNetwork, export_policy
from slotwise.policy.rules import RuleChooser
from slotwise.simulator.crew import Crew
from slotwise.training.reinforcement import bbq, dqn, ppo
from slotwise.training.reinforcement.imitation import imitate
from slotwise.training.reinforcement.rollouts import Arenas, Playground

_LEARNERS = {"ppo": ppo, "dqn": dqn, "bbq": bbq}


@one_thread()  # sums then also add up in one order, on any machine of a cluster
def train_policy(
    crew: Crew[Arenas],
    learner: str,
    dialogs: int,
    path: Path,
    progress: Progress,
    *,
    start: Path | None = None,
    teacher: Chooser | None = None,
    seed: int = 0,
    watch: Callable[[int, PolicyNetwork], None] = lambda played, network: None,
) -> None:
    """Write a policy to `path`. It begins as the one at `start`, or else by imitating rules."""
    torch.manual_seed(seed)
    network, playground = PolicyNetwork(), Playground(crew, seed)
    if start:
        network.load_state_dict(exported_weights(start))
    else:
        imitate(network, teacher or RuleChooser(), playground, progress)
    watch(0, network)
    rounds: Iterator[int] = _LEARNERS[learner].learn(network, playground, dialogs)
    for played in progress(rounds, "Learning a policy", -(-dialogs // _LEARNERS[learner].ROUND)):
        watch(played, network)
    export_policy(network, path)
