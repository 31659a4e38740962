"""`slotwise bench infobot`."""

import math
import shutil
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from slotwise.bench.bots import definition_of
from slotwise.bench.infobot.game import PLACES, Game, bot_file, read_films
from slotwise.bench.run import BenchResult, Run
from slotwise.dialog.constraints import DontCare
from slotwise.dialog.events import BeliefUpdated, CallFinished, Matched
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State, TaskState
from slotwise.kb.memory_table import row_at
from slotwise.kb.posterior import entropy, meeting, posterior, value_weights
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.policy.learned_strategy import NETWORK_FILE, LearnedChooser
from slotwise.policy.strategy import Chooser, Move, MoveKind, Situation
from slotwise.runtime.pipeline import stages_of
from slotwise.simulator.report import Estimate, Z
from slotwise.simulator.workers import RolloutWorkers
from slotwise.tables.table import Table
from slotwise.training.bot import train
from slotwise.training.reinforcement.end_to_end import train_end_to_end
from slotwise.training.reinforcement.policy import train_policy

DIALOGS = 5_000  # for each policy; and then twice as many, end to end
TEST = range(5_000)
VALIDATION = range(10_000, 11_000)

Access = Literal["none", "hard", "soft"]


def infobot(run: Run) -> BenchResult:
    films, dialogs = read_films(run.data), run.dialogs or DIALOGS
    file = bot_file(films, run.scratch / "films.json") | {"encoder": run.encoder or "none"}
    definition = definition_of(file, run.scratch / "bot")
    schema, tables = definition.schema, definition.tables
    started = time.perf_counter()
    folder, testing = train(definition, run.progress).folder, 0.0
    rewards: dict[str, list[Sequence[float]]] = {}

    def game_of(folder: Path, kb: TableAccess) -> Game:
        stages = stages_of(definition, SoftKnowledgeBase(schema, tables), folder, ["policy"])
        return Game(schema, tables, films, stages | {"kb": kb})

    def test(agent: str, game: Game, choose: Chooser) -> float:
        began, goals = time.perf_counter(), VALIDATION if run.validation else TEST
        rewards[agent] = [
            game.play(s, choose) for s in run.progress(goals, f"Testing {agent}", len(goals))
        ]
        return time.perf_counter() - began

    for access in get_args(Access):  # soft is last, and so is what end-to-end training starts from
        kb, path = TableAccess(schema, tables, access), folder / NETWORK_FILE
        game = game_of(folder, kb)
        train_policy(
            RolloutWorkers(partial(list, [game])),
            "ppo",
            dialogs,
            path,
            run.progress,
            teacher=kb.by_the_rules,
        )
        testing += test(f"{access}_rule", game, kb.by_the_rules)
        testing += test(access, game, LearnedChooser(path, game.view))
    joint = shutil.copytree(folder, run.scratch / "joint")
    train_end_to_end(game, joint, 2 * dialogs, run.progress)
    testing += test("e2e", game_of(joint, kb), LearnedChooser(joint / NETWORK_FILE, game.view))

    metrics = {
        f"{a}_{name}": figure for a, each in rewards.items() for name, figure in _figures(each)
    }
    for better, worse in (("soft", "hard"), ("e2e", "soft")):
        gains = [sum(a) - sum(b) for a, b in zip(rewards[better], rewards[worse], strict=True)]
        metrics |= dict(_with_error(f"{better}_over_{worse}", gains))
    return BenchResult(metrics, time.perf_counter() - started - testing)


def _figures(dialogs: Sequence[Sequence[float]]) -> Iterator[tuple[str, float]]:
    yield from _with_error("reward", [sum(each) for each in dialogs])
    yield from _with_error("success", [100 * (each[-1] > 0) for each in dialogs])
    yield from _with_error("turns", [len(each) for each in dialogs])


def _with_error(name: str, samples: Sequence[float]) -> Iterator[tuple[str, float]]:
    estimate = Estimate.of(samples)
    yield name, round(estimate.mean, 3)
    yield f"{name}_error", round((estimate.high - estimate.mean) / Z, 3)


class TableAccess:
    """The knowledge base, less what an agent may not see. Every agent ranks by the posterior."""

    subscribes, publishes = SoftKnowledgeBase.subscribes, SoftKnowledgeBase.publishes

    def __init__(self, schema: Schema, tables: Mapping[str, Table], access: Access) -> None:
        (self._search,), (self._table,) = schema.searches.values(), tables.values()
        self._kb, self._access, size = SoftKnowledgeBase(schema, tables), access, len(self._table)
        self.priors = {
            name: entropy(value_weights(self._table.columns[name], np.full(size, 1 / size)))
            for name in self._search.slots
        }

    def handle(self, event: BeliefUpdated | CallFinished, state: State) -> Iterator[Matched]:
        name, table = self._search.name, self._table
        task, lookup = state.task(name), self._kb.look_up(state).lookups[name]
        weights = posterior(len(table), ((table.columns[s], b) for s, b in task.beliefs.items()))
        ranking = np.argsort(-weights, kind="stable")[:PLACES].tolist()
        lookup = replace(
            lookup, best=tuple(row_at(table, each, self._search.columns) for each in ranking)
        )
        if self._access != "soft":
            count = self._hard_count(task) if self._access == "hard" else len(table)
            entropies = self._belief_entropies(task)
            lookup = replace(
                lookup, count=count, entropies=entropies, entropy=math.log2(max(count, 1))
            )
        yield Matched({name: lookup.count}, {name: lookup})

    def _hard_count(self, task: TaskState) -> int:
        """An empty cell matches anything."""
        rows = np.ones(len(self._table), np.bool_)
        for name, constraint in task.constraints.items():
            rows &= meeting(self._table.columns[name], constraint) | self._table.columns[name].empty
        return int(rows.sum())

    def _belief_entropies(self, task: TaskState) -> dict[str, float]:
        entropies = dict(self.priors)
        for name, belief in task.beliefs.items():
            said = np.array([weight for each, weight in belief.weights if each != DontCare()])
            entropies[name] = entropy(said) + max(1 - said.sum(), 0) * self.priors[name]
        return entropies

    def by_the_rules(self, situation: Situation) -> Move:
        search, state, lookup = situation
        worth_asking = {
            name: bits
            for name, bits in lookup.entropies.items()
            if name not in state.task(search.name).asked and bits >= max(1, self.priors[name] / 2)
        }
        if lookup.entropy < 1 or not worth_asking:
            return Move(MoveKind.PRESENT)
        return Move(MoveKind.ASK, max(worth_asking, key=worth_asking.__getitem__))
