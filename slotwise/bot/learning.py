"""A bot's own simulated user and learned policy."""

import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from slotwise.bot.botfile import RewardSection
from slotwise.bot.definition import Definition
from slotwise.dialog.logged import LoggedDialog
from slotwise.neural.progress import Progress
from slotwise.neural.shipped import POLICY, USER
from slotwise.policy.learned import NETWORK_FILE as POLICY_FILE
from slotwise.policy.learned import LearnedChooser
from slotwise.policy.rules import RuleChooser
from slotwise.simulator.crew import crew_of
from slotwise.simulator.dialog import Reward
from slotwise.simulator.practice import Practice
from slotwise.simulator.precedents import precedents_of
from slotwise.simulator.seq2seq import NETWORK_FILE as USER_FILE
from slotwise.simulator.summary import Estimate

LEARNERS = ("ppo", "dqn", "bbq")
PRACTICE_ROWS = 2_000
USUAL_DIALOGS = 4_000
TRIAL = range(10**8, 10**8 + 240)  # seeds that neither training nor `simulate` comes to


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
    definition: Definition, dialogs: Sequence[LoggedDialog], folder: Path, progress: Progress
) -> None:
    if precedents := [each for d in dialogs for each in precedents_of(definition.schema, d)]:
        from slotwise.simulator.fitting import refine

        refine(USER, precedents, folder / USER_FILE, progress)


def learn_policy(definition: Definition, folder: Path, progress: Progress, ray: str | None) -> None:
    file, dialogs = definition.file, practice_dialogs(definition)
    if file.pipeline.policy not in LEARNERS:
        return
    if not has_choices(definition) or (file.pretrained and not dialogs):
        shutil.copyfile(POLICY, folder / POLICY_FILE)
        return
    from slotwise.training.reinforcement.course import train_policy

    practice = practice_of(definition, user_network(folder))
    with crew_of(lambda: [practice()], ray) as crew:
        start = POLICY if file.pretrained else None
        train_policy(
            crew, file.pipeline.policy, dialogs, folder / POLICY_FILE, progress, start=start
        )


def gain_over_rules(definition: Definition, model: Path, progress: Progress) -> Estimate:
    """In reward a dialog, with the agenda user, on the same fresh goals."""
    exam, learned = practice_of(definition, None)(), LearnedChooser(model / POLICY_FILE)
    return Estimate.of(
        [
            exam.play(seed, learned).reward - exam.play(seed, RuleChooser()).reward
            for seed in progress(TRIAL, "Trying the policy", len(TRIAL))
        ]
    )


def practice_of(definition: Definition, user: Path | None) -> partial[Practice]:
    rates, reward = definition.file.learning.error_rates, reward_of(definition)
    tables = {name: table.sample(PRACTICE_ROWS) for name, table in definition.tables.items()}
    return partial(Practice, definition.schema, tables, user, rates, reward)
