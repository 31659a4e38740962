"""`slotwise bench learners`: learning curves, each user as trainer and examiner, and transfer."""

import time
from functools import partial
from pathlib import Path
from typing import get_args

from slotwise.bench.policies import mean_reward, practices
from slotwise.bench.pydial import DOMAINS, ERROR_RATES, domain_bot
from slotwise.bench.run import Learner, Result, Run
from slotwise.neural.progress import silent
from slotwise.neural.shipped import POLICY, USER
from slotwise.policy.learned import LearnedChooser
from slotwise.policy.network import PolicyNetwork, export_policy
from slotwise.policy.rules import RuleChooser
from slotwise.simulator.crew import Crew
from slotwise.training.reinforcement.course import train_policy

HOME = "sfr"
DIALOGS = 3_000
EVERY = 1_000
SEEDS = range(3)
GOALS = range(1_000)
USERS = {"seq2seq": USER, "agenda": None}


def learners(run: Run) -> Result:
    bots = {domain: domain_bot(run.data, domain, run.scratch / domain) for domain in DOMAINS}
    metrics, started, rate = dict[str, float](), time.perf_counter(), ERROR_RATES[6]

    def examine(name: str, path: Path | None, domain: str = HOME, user: str = "agenda") -> None:
        (exam,) = practices(bots[domain], USERS[user], rate)
        choose = LearnedChooser(path) if path else RuleChooser()
        metrics[name] = round(mean_reward(exam, choose, GOALS), 2)

    def chart(name: str, played: int, network: PolicyNetwork) -> None:
        if played % EVERY == 0:
            export_policy(network, run.scratch / "now.onnx")
            examine(f"{name}_after_{played}", run.scratch / "now.onnx")

    runs = [(learner, seed) for learner in get_args(Learner) for seed in SEEDS]
    for learner, seed in run.progress(runs, "Learning", len(runs)):
        crew, name = Crew(partial(practices, bots[HOME], USER, rate)), f"{learner}_seed_{seed}"
        train_policy(
            crew,
            learner,
            DIALOGS,
            run.scratch / name,
            silent,
            seed=seed,
            watch=partial(chart, name),
        )

    trained = {"seq2seq": run.scratch / "ppo_seed_0", "agenda": run.scratch / "by_agenda"}
    train_policy(
        Crew(partial(practices, bots[HOME], None, rate)), "ppo", DIALOGS, trained["agenda"], silent
    )
    for trainer, examiner in ((trainer, examiner) for trainer in USERS for examiner in USERS):
        examine(f"trained_by_{trainer}_examined_by_{examiner}", trained[trainer], user=examiner)
    for domain in DOMAINS:
        for name, path in {
            "untuned_rules": None,
            HOME: trained["seq2seq"],
            "shipped": POLICY,
        }.items():
            examine(f"{name}_on_{domain}", path, domain)
    return Result(metrics, time.perf_counter() - started)
