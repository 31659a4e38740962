"""`slotwise bench infobot`."""

import shutil
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import get_args

from slotwise.bench.folders import definition_of
from slotwise.bench.infobot.access import Access, Peephole
from slotwise.bench.infobot.films import bot_file, read_films
from slotwise.bench.infobot.game import Game
from slotwise.bench.run import Result, Run
from slotwise.bot.model import train
from slotwise.bot.pipeline import stages_of
from slotwise.kb.lookup import SoftKnowledgeBase
from slotwise.policy.choices import Chooser
from slotwise.policy.learned import NETWORK_FILE, LearnedChooser
from slotwise.simulator.crew import Crew
from slotwise.simulator.summary import Estimate, Z
from slotwise.training.reinforcement.course import train_policy
from slotwise.training.reinforcement.end_to_end import train_end_to_end

DIALOGS = 5_000  # for each policy; and then twice as many, end to end
TEST = range(5_000)
VALIDATION = range(10_000, 11_000)


def infobot(run: Run) -> Result:
    films, dialogs = read_films(run.data), run.dialogs or DIALOGS
    file = bot_file(films, run.scratch / "films.json") | {"encoder": run.encoder or "none"}
    definition = definition_of(file, run.scratch / "bot")
    schema, tables = definition.schema, definition.tables
    started = time.perf_counter()
    folder, testing = train(definition, run.progress).folder, 0.0
    rewards: dict[str, list[Sequence[float]]] = {}

    def game_of(folder: Path, kb: Peephole) -> Game:
        stages = stages_of(definition, SoftKnowledgeBase(schema, tables), folder, ["policy"])
        return Game(schema, tables, films, stages | {"kb": kb})

    def test(agent: str, game: Game, choose: Chooser) -> float:
        began, goals = time.perf_counter(), VALIDATION if run.validation else TEST
        rewards[agent] = [
            game.play(s, choose) for s in run.progress(goals, f"Testing {agent}", len(goals))
        ]
        return time.perf_counter() - began

    for access in get_args(Access):  # soft is last, and so is what end-to-end training starts from
        kb, path = Peephole(schema, tables, access), folder / NETWORK_FILE
        game = game_of(folder, kb)
        train_policy(
            Crew(partial(list, [game])), "ppo", dialogs, path, run.progress, teacher=kb.by_the_rules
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
    return Result(metrics, time.perf_counter() - started - testing)


def _figures(dialogs: Sequence[Sequence[float]]) -> Iterator[tuple[str, float]]:
    yield from _with_error("reward", [sum(each) for each in dialogs])
    yield from _with_error("success", [100 * (each[-1] > 0) for each in dialogs])
    yield from _with_error("turns", [len(each) for each in dialogs])


def _with_error(name: str, samples: Sequence[float]) -> Iterator[tuple[str, float]]:
    estimate = Estimate.of(samples)
    yield name, round(estimate.mean, 3)
    yield f"{name}_error", round((estimate.high - estimate.mean) / Z, 3)
