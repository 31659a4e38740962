"""`slotwise bench policy` and `learners`: learned policies and tuned rules, on PyDial's domains."""

import statistics
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, get_args

from slotwise.bench.corpora.pydial import DOMAINS, ERROR_RATES, REWARD, PydialGoals, domain_bot
from slotwise.bench.run import BenchResult, Learner, Run
from slotwise.config.definition import Definition
from slotwise.neural.progress import silent
from slotwise.neural.runtime import POLICY, USER
from slotwise.policy.learned_strategy import LearnedChooser
from slotwise.policy.strategy import Chooser, RuleChooser
from slotwise.simulator.dialog import Episode
from slotwise.simulator.environment import SimulatedEnvironment
from slotwise.simulator.report import Estimate
from slotwise.simulator.workers import RolloutWorkers, rollout_workers
from slotwise.training.reinforcement.network import PolicyNetwork, export_policy
from slotwise.training.reinforcement.policy import train_policy

DIALOGS = 15_000
TEST = range(2_000)
VALIDATION = range(10_000, 12_000)
TUNING = range(20_000, 21_000)

_THRESHOLDS: dict[str, Sequence[Any]] = {
    "few_enough": [(0, 1, 1, 1), (3, 3, 3), (3, 10, 10), (3, 30), (3,), ()],
    "sure_enough": [0.0, 0.5, 0.7, 0.8, 0.9, 0.97],
    "worth_checking": [0.1, 0.5],
    "most_questions": [1, 2, 6],
    "worth_asking": [1.0, 2.0],
}

HOME = "sfr"
CURVE_DIALOGS = 3_000
EVERY = 1_000
SEEDS = range(3)
GOALS = range(1_000)
USERS = {"seq2seq": USER, "agenda": None}


def policy(run: Run) -> BenchResult:
    metrics: dict[str, float] = {}
    seconds = 0.0
    rate = ERROR_RATES[run.environment]
    for domain in [run.domain] if run.domain else DOMAINS:
        definition = domain_bot(run.data, domain, run.scratch / domain)
        path = definition.folder / "policy.onnx"
        started = time.perf_counter()
        with rollout_workers(partial(environments, definition, USER, rate), run.ray) as workers:
            train_policy(workers, run.learner, run.dialogs or DIALOGS, path, run.progress)
        seconds += time.perf_counter() - started
        (evaluation,) = environments(definition, None, rate)
        figures = _against_rules(path, evaluation, run)
        metrics |= {f"{domain}_{name}": round(figure, 2) for name, figure in figures.items()}
    return BenchResult(metrics, seconds)


def _against_rules(path: Path, evaluation: SimulatedEnvironment, run: Run) -> dict[str, float]:
    """The learned policy and the tuned rules, on the same goals."""
    goals = VALIDATION if run.validation else TEST
    rules = tuned_rules(evaluation, run)
    by_rules = [evaluation.play(seed, rules) for seed in goals]
    started = time.perf_counter()
    learned = LearnedChooser(path)
    played = [evaluation.play(seed, learned) for seed in goals]
    speed = sum(len(each.turns) for each in played) / (time.perf_counter() - started)
    pairs = zip(played, by_rules, strict=True)
    gain = Estimate.of([own.reward - rival.reward for own, rival in pairs])
    return {
        **_figures(played, ""),
        **_figures(by_rules, "rule_"),
        "gain": gain.mean,
        "gain_margin": gain.high - gain.mean,
        "turns_per_second": speed,
    }


def environments(
    definition: Definition, user: Path | None, rate: float
) -> list[SimulatedEnvironment]:
    (search,) = definition.schema.searches.values()
    goals = PydialGoals(search, definition.tables)
    return [SimulatedEnvironment(definition.schema, definition.tables, user, [rate], REWARD, goals)]


def tuned_rules(evaluation: SimulatedEnvironment, run: Run) -> RuleChooser:
    """One threshold at a time, against the user that scores them, on goals of their own."""
    rewards = {RuleChooser(): mean_reward(evaluation, RuleChooser(), TUNING)}
    for name, values in run.progress(_THRESHOLDS.items(), "Tuning the rules", len(_THRESHOLDS)):
        best = max(rewards, key=rewards.__getitem__)
        for rules in (replace(best, **{name: value}) for value in values):
            rewards[rules] = mean_reward(evaluation, rules, TUNING)
    return max(rewards, key=rewards.__getitem__)


def mean_reward(evaluation: SimulatedEnvironment, choose: Chooser, seeds: range) -> float:
    return statistics.fmean(evaluation.play(seed, choose).reward for seed in seeds)


def _figures(episodes: Sequence[Episode], prefix: str) -> dict[str, float]:
    return {
        f"{prefix}reward": statistics.fmean(each.reward for each in episodes),
        f"{prefix}success": 100 * statistics.fmean(not each.failure for each in episodes),
        f"{prefix}turns": statistics.fmean(len(each.turns) for each in episodes),
    }


def learners(run: Run) -> BenchResult:
    bots = {domain: domain_bot(run.data, domain, run.scratch / domain) for domain in DOMAINS}
    metrics: dict[str, float] = {}
    rate = ERROR_RATES[6]
    started = time.perf_counter()

    def examine(name: str, path: Path | None, domain: str = HOME, user: str = "agenda") -> None:
        (evaluation,) = environments(bots[domain], USERS[user], rate)
        choose = LearnedChooser(path) if path else RuleChooser()
        metrics[name] = round(mean_reward(evaluation, choose, GOALS), 2)

    def chart(name: str, played: int, network: PolicyNetwork) -> None:
        if played % EVERY == 0:
            export_policy(network, run.scratch / "now.onnx")
            examine(f"{name}_after_{played}", run.scratch / "now.onnx")

    runs = list(product(get_args(Learner), SEEDS))
    for learner, seed in run.progress(runs, "Learning", len(runs)):
        name = f"{learner}_seed_{seed}"
        workers = RolloutWorkers(partial(environments, bots[HOME], USER, rate))
        watch = partial(chart, name)
        train_policy(
            workers, learner, CURVE_DIALOGS, run.scratch / name, silent, seed=seed, watch=watch
        )

    trained = {"seq2seq": run.scratch / "ppo_seed_0", "agenda": run.scratch / "by_agenda"}
    workers = RolloutWorkers(partial(environments, bots[HOME], None, rate))
    train_policy(workers, "ppo", CURVE_DIALOGS, trained["agenda"], silent)
    for trainer, examiner in product(USERS, USERS):
        examine(f"trained_by_{trainer}_examined_by_{examiner}", trained[trainer], user=examiner)

    policies = {"untuned_rules": None, HOME: trained["seq2seq"], "shipped": POLICY}
    for domain, name in product(DOMAINS, policies):
        examine(f"{name}_on_{domain}", policies[name], domain)
    return BenchResult(metrics, time.perf_counter() - started)
