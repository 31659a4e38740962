"""`slotwise bench learners`: learning curves, each user as trainer and examiner, and transfer."""

import time
from functools import partial
from itertools import product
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
    metrics: dict[str, float] = {}
    rate = ERROR_RATES[6]
    started = time.perf_counter()

    def examine(name: str, path: Path | None, domain: str = HOME, user: str = "agenda") -> None:
        (exam,) = practices(bots[domain], USERS[user], rate)
        choose = LearnedChooser(path) if path else RuleChooser()
        metrics[name] = round(mean_reward(exam, choose, GOALS), 2)

    def chart(name: str, played: int, network: PolicyNetwork) -> None:
        if played % EVERY == 0:
            export_policy(network, run.scratch / "now.onnx")
            examine(f"{name}_after_{played}", run.scratch / "now.onnx")

    runs = list(product(get_args(Learner), SEEDS))
    for learner, seed in run.progress(runs, "Learning", len(runs)):
        name = f"{learner}_seed_{seed}"
        crew = Crew(partial(practices, bots[HOME], USER, rate))
        watch = partial(chart, name)
        train_policy(crew, learner, DIALOGS, run.scratch / name, silent, seed=seed, watch=watch)

    trained = {"seq2seq": run.scratch / "ppo_seed_0", "agenda": run.scratch / "by_agenda"}
    crew = Crew(partial(practices, bots[HOME], None, rate))
    train_policy(crew, "ppo", DIALOGS, trained["agenda"], silent)
    for trainer, examiner in product(USERS, USERS):
        examine(f"trained_by_{trainer}_examined_by_{examiner}", trained[trainer], user=examiner)

    policies = {"untuned_rules": None, HOME: trained["seq2seq"], "shipped": POLICY}
    for domain, name in product(DOMAINS, policies):
        examine(f"{name}_on_{domain}", policies[name], domain)
    return Result(metrics, time.perf_counter() - started)
