"""Trains the tracker and the policy together from reward, as in Dhingra et al. (2017).

The tracker's beliefs go through the soft lookup to the policy, and to a ranking of the rows that
is drawn from the posterior as part of the action. REINFORCE then reaches both networks. The
tracker's last belief is an input, so a turn's gradient stops there.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import mse_loss

from slotwise.dialog.constraints import DontCare
from slotwise.dialog.events import BeliefUpdated, CallFinished, Matched
from slotwise.dialog.schema import Search
from slotwise.dialog.state import State
from slotwise.dst.features import TurnFeatures
from slotwise.dst.neural import NETWORK_FILE as TRACKER_FILE
from slotwise.kb.memory_table import row_at
from slotwise.kb.posterior import posterior
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.neural.export import exported_weights
from slotwise.neural.loop import one_thread
from slotwise.neural.progress import ProgressBar
from slotwise.policy.learned_strategy import NETWORK_FILE as POLICY_FILE
from slotwise.policy.learned_strategy import PolicyInput, move_of
from slotwise.policy.strategy import Move, MoveKind, Situation
from slotwise.simulator.environment import Environment
from slotwise.training.dst.fitting import chances_of, export_tracker
from slotwise.training.dst.network import TrackerNetwork
from slotwise.training.dst.rounds import RecordingTracker
from slotwise.training.reinforcement.network import (
    BARRED,
    PolicyNetwork,
    export_policy,
    with_entropies,
)
from slotwise.training.reinforcement.ppo import sampled
from slotwise.training.reinforcement.rollouts import (
    FIRST_SEED,
    Transition,
    credit,
    returns_of,
    stacked,
)
from slotwise.training.reinforcement.soft_lookup import SoftLookup

ROUND = 64  # dialogs
POLICY_RATE = 2e-4
TRACKER_RATE = 1e-3
CURIOSITY = 0.01


@dataclass
class _Decision(Transition):
    features: TurnFeatures | None = None
    ranking: Sequence[int] = ()  # if rows were presented


class _Ranker:
    """The knowledge base, with its best rows drawn from the posterior, be they matches or not."""

    subscribes, publishes = SoftKnowledgeBase.subscribes, SoftKnowledgeBase.publishes

    def __init__(self, environment: Environment, search: Search, seed: int) -> None:
        self._kb, self._search, self._places = environment.stages["kb"], search, environment.places
        self._table, self._rng = environment.tables[search.table], np.random.default_rng(seed)
        self.ranking: list[int] = []

    def handle(self, event: BeliefUpdated | CallFinished, state: State) -> Iterator[Matched]:
        (matched,) = self._kb.handle(event, state)
        assert isinstance(matched, Matched)
        name, table = self._search.name, self._table
        beliefs = ((table.columns[s], each) for s, each in state.task(name).beliefs.items())
        scores = np.log(posterior(len(table), beliefs)) + self._rng.gumbel(size=len(table))
        self.ranking = np.argsort(-scores)[: self._places].tolist()
        rows = tuple(row_at(table, position, self._search.columns) for position in self.ranking)
        lookups = {n: replace(e, best=rows) if n == name else e for n, e in matched.lookups.items()}
        yield replace(matched, lookups=lookups)


@one_thread()
def train_end_to_end(
    environment: Environment, folder: Path, dialogs: int, progress: ProgressBar
) -> None:
    """Trains on from the tracker and the policy in `folder`, and replaces them."""
    torch.manual_seed(0)
    tracker, policy = TrackerNetwork().eval(), PolicyNetwork()
    tracker.load_state_dict(exported_weights(folder / TRACKER_FILE))
    policy.load_state_dict(exported_weights(folder / POLICY_FILE))
    searches = [each for each in environment.schema.searches.values() if each.slots]
    rates = ((policy, POLICY_RATE), (tracker, TRACKER_RATE))
    optimizer = torch.optim.Adam([{"params": each.parameters(), "lr": lr} for each, lr in rates])
    rounds = range(0, dialogs, ROUND)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.1, len(rounds))
    for number, first in enumerate(progress(rounds, "Learning end to end", len(rounds))):
        search, watcher = (
            searches[number % len(searches)],
            RecordingTracker.of(environment.stages["dst"], folder),
        )
        seeds = range(FIRST_SEED // 2 + first, FIRST_SEED // 2 + first + ROUND)
        decisions = [d for seed in seeds for d in _play(environment, search, watcher, policy, seed)]
        if any(each.features for each in decisions):
            optimizer.zero_grad()
            torch.autograd.backward(_loss(environment, search, tracker, policy, decisions))
            for network, _ in rates:
                torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            export_tracker(tracker, folder)
    export_policy(policy, folder / POLICY_FILE)


def _play(
    environment: Environment,
    search: Search,
    watcher: RecordingTracker,
    policy: PolicyNetwork,
    seed: int,
) -> list[_Decision]:
    rng, ranker, decisions = Random(seed), _Ranker(environment, search, seed), list[_Decision]()

    def choose(situation: Situation) -> Move:
        view: PolicyInput = environment.view(situation)
        number = sampled(policy, situation, view, rng)
        move = move_of(situation, number)
        if situation.search is search:
            is_ranked = move.kind is MoveKind.PRESENT and (
                situation.lookup.count or environment.places > 1
            )
            ranking = ranker.ranking if is_ranked else ()
            decisions.append(_Decision(view, number, features=watcher.features, ranking=ranking))
        return move

    credit(*environment.begin(seed, choose, dst=watcher, kb=ranker), decisions)
    return decisions


def _loss(
    environment: Environment,
    search: Search,
    tracker: TrackerNetwork,
    policy: PolicyNetwork,
    every: list[_Decision],
) -> Tensor:
    data = stacked(every)
    data["return"] = returns_of(data["reward"], data["discount"])
    tracked = [(row, each.features) for row, each in enumerate(every) if each.features]
    rows, turns = [row for row, _ in tracked], [features for _, features in tracked]
    data = {name: tensor[rows] for name, tensor in data.items()}

    lookup = SoftLookup([environment.tables[search.table].columns[name] for name in search.slots])
    chances = chances_of(tracker, turns)
    summary = lookup(*_constraints(lookup, search, turns, chances))
    slots, whole = with_entropies(data["slots"], data["search"], summary.entropies, summary.entropy)
    scores, values = policy(slots, whole)
    moves = scores.masked_fill(~data["allowed"], BARRED).log_softmax(dim=1)
    ranked = [
        _log_chance(p, every[row].ranking) for p, row in zip(summary.posterior, rows, strict=True)
    ]
    acted = moves.gather(1, data["number"][:, None])[:, 0] + torch.stack(ranked)
    advantages = data["return"] - values.detach()
    openness = -(moves.exp() * moves).sum(dim=1)
    gain = (advantages - advantages.mean()) * acted + CURIOSITY * openness
    return torch.sub(mse_loss(values, data["return"]), gain.mean())


def _constraints(
    lookup: SoftLookup, search: Search, turns: Sequence[TurnFeatures], chances: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """The lookup's input: those of the tracker's options that narrow this search."""
    columns = {name: column for column, name in enumerate(search.slots)}
    kept = [
        [
            (place, columns[each.slot], each.constraint)
            for place, each in enumerate(turn.options)
            if each.task == search.name and each.constraint not in (None, DontCare())
        ]
        for turn in turns
    ]
    most = max(1, *map(len, kept))
    padded = [[*own, *[(0, -1, None)] * (most - len(own))] for own in kept]
    places = torch.tensor([[place for place, _, _ in own] for own in padded])
    owners = torch.tensor([[column for _, column, _ in own] for own in padded])
    effects = [torch.stack([lookup.effect(*each[1:]).float() for each in own]) for own in padded]
    return chances.gather(1, places), torch.stack(effects), owners


def _log_chance(weights: Tensor, ranking: Sequence[int]) -> Tensor:
    """Of drawing these rows in this order, without putting any back."""
    logs, total = weights.clamp(min=1e-30).log(), weights.new_zeros(())
    for row in ranking:
        total = total + logs[row] - logs.logsumexp(dim=0)
        logs = logs.index_fill(0, torch.tensor(row), BARRED)
    return total
