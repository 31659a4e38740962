"""Trains a bot's own simulated user and policy, and checks that they beat what it had."""

import shutil
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from slotwise.config.botfile import LEARNERS, RewardSection
from slotwise.config.definition import Definition
from slotwise.dialog.logged import LoggedDialog
from slotwise.errors import SlotwiseError
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.neural.progress import ProgressBar
from slotwise.neural.runtime import POLICY, USER
from slotwise.policy.learned_strategy import NETWORK_FILE as POLICY_FILE
from slotwise.policy.learned_strategy import LearnedChooser
from slotwise.policy.strategy import RuleChooser
from slotwise.runtime.model import Model, adopt
from slotwise.runtime.pipeline import stages_of
from slotwise.simulator.corpus_dialogs import corpus_dialogs_of
from slotwise.simulator.dialog import Reward
from slotwise.simulator.environment import SimulatedEnvironment
from slotwise.simulator.report import Estimate
from slotwise.simulator.seq2seq_user import NETWORK_FILE as USER_FILE
from slotwise.simulator.workers import rollout_workers

PRACTICE_ROWS = 2_000
USUAL_DIALOGS = 4_000
TRIAL = range(10**8, 10**8 + 240)  # seeds that neither training nor `simulate` comes to

END_TO_END_DIALOGS = 6_000


def reward_of(definition: Definition) -> Reward:
    return Reward(**definition.file.reward.model_dump())


def user_network(model: Path | None) -> Path:
    return model / USER_FILE if model and (model / USER_FILE).exists() else USER


def has_choices(definition: Definition) -> bool:
    """Whether a learned policy has anything to decide. Forms leave it nothing."""
    searches = definition.schema.searches.values()
    is_choosy = any(each.slots and len(definition.tables[each.table]) for each in searches)
    return is_choosy and definition.file.pipeline.policy in LEARNERS


def practice_dialogs(definition: Definition) -> int:
    """None are needed where the shipped policy was trained as this bot's would be."""
    file = definition.file
    is_usual = file.pretrained and file.pipeline.policy == "ppo" and file.reward == RewardSection()
    usual = 0 if is_usual else USUAL_DIALOGS
    return usual if file.learning.dialogs is None else file.learning.dialogs


def refine_user(
    definition: Definition, dialogs: Sequence[LoggedDialog], folder: Path, progress: ProgressBar
) -> None:
    if corpus_dialogs := [
        each for d in dialogs for each in corpus_dialogs_of(definition.schema, d)
    ]:
        from slotwise.training.user import refine

        refine(USER, corpus_dialogs, folder / USER_FILE, progress)


def learn_policy(
    definition: Definition, folder: Path, progress: ProgressBar, ray: str | None
) -> None:
    file, dialogs = definition.file, practice_dialogs(definition)
    if file.pipeline.policy not in LEARNERS:
        return
    if not has_choices(definition) or (file.pretrained and not dialogs):
        shutil.copyfile(POLICY, folder / POLICY_FILE)
        return
    from slotwise.training.reinforcement.policy import train_policy

    environment = environment_of(definition, user_network(folder))
    with rollout_workers(lambda: [environment()], ray) as workers:
        start = POLICY if file.pretrained else None
        train_policy(
            workers, file.pipeline.policy, dialogs, folder / POLICY_FILE, progress, start=start
        )


def gain_over_rules(definition: Definition, model: Path, progress: ProgressBar) -> Estimate:
    """In reward a dialog, with the agenda user, on the same fresh goals."""
    evaluation, learned = environment_of(definition, None)(), LearnedChooser(model / POLICY_FILE)
    return Estimate.of(
        [
            evaluation.play(seed, learned).reward - evaluation.play(seed, RuleChooser()).reward
            for seed in progress(TRIAL, "Trying the policy", len(TRIAL))
        ]
    )


def environment_of(definition: Definition, user: Path | None) -> partial[SimulatedEnvironment]:
    rates, reward = definition.file.learning.error_rates, reward_of(definition)
    tables = {name: table.sample(PRACTICE_ROWS) for name, table in definition.tables.items()}
    return partial(SimulatedEnvironment, definition.schema.described, tables, user, rates, reward)


def check_trainable(definition: Definition) -> None:
    pipeline = definition.file.pipeline
    if not (has_choices(definition) and (pipeline.nlu, pipeline.dst) == ("joint", "neural")):
        raise SlotwiseError(
            "--end-to-end needs a search with slots, and the learned stages: "
            "set `pipeline: {nlu: joint, dst: neural, policy: ppo}`"
        )


def try_end_to_end(definition: Definition, model: Model, progress: ProgressBar) -> Estimate:
    """Returns its gain in reward a dialog. The bot's model is replaced if that is above zero."""
    from slotwise.training.reinforcement.end_to_end import train_end_to_end

    with tempfile.TemporaryDirectory() as scratch:
        trained = shutil.copytree(model.folder, Path(scratch) / "model")
        environment = _typing(definition, trained, user_network(trained))
        train_end_to_end(
            environment, trained, definition.file.learning.dialogs or END_TO_END_DIALOGS, progress
        )
        new, old = (_rewards(definition, each, progress) for each in (trained, model.folder))
        gain = Estimate.of([a - b for a, b in zip(new, old, strict=True)])
        if gain.mean > 0:
            adopt(definition, trained)
    return gain


def _rewards(definition: Definition, folder: Path, progress: ProgressBar) -> list[float]:
    evaluation, choose = _typing(definition, folder, None), LearnedChooser(folder / POLICY_FILE)
    return [
        evaluation.play(seed, choose).reward for seed in progress(TRIAL, "Simulating", len(TRIAL))
    ]


def _typing(definition: Definition, folder: Path, user: Path | None) -> SimulatedEnvironment:
    kb = SoftKnowledgeBase(definition.schema, definition.tables)
    stages = stages_of(definition, kb, folder, untrained=["policy"])
    return environment_of(definition, user)(
        reading={role: stages[role] for role in ("nlu", "dst", "nlg")}
    )
