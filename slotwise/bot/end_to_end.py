"""`slotwise train --end-to-end`: the result is kept only if simulated users fare better with it."""

import shutil
import tempfile
from pathlib import Path

from slotwise.bot.definition import Definition
from slotwise.bot.learning import TRIAL, has_choices, practice_of, user_network
from slotwise.bot.model import Model, adopt
from slotwise.bot.pipeline import stages_of
from slotwise.errors import SlotwiseError
from slotwise.kb.lookup import SoftKnowledgeBase
from slotwise.neural.progress import Progress
from slotwise.policy.learned import NETWORK_FILE as POLICY_FILE
from slotwise.policy.learned import LearnedChooser
from slotwise.simulator.practice import Practice
from slotwise.simulator.summary import Estimate

DIALOGS = 6_000


def check_trainable(definition: Definition) -> None:
    pipeline = definition.file.pipeline
    if not (has_choices(definition) and (pipeline.nlu, pipeline.dst) == ("joint", "neural")):
        raise SlotwiseError(
            "--end-to-end needs a search with slots, and the learned stages: "
            "set `pipeline: {nlu: joint, dst: neural, policy: ppo}`"
        )


def try_end_to_end(definition: Definition, model: Model, progress: Progress) -> Estimate:
    """Returns its gain in reward a dialog. The bot's model is replaced if that is above zero."""
    from slotwise.training.reinforcement.end_to_end import train_end_to_end

    with tempfile.TemporaryDirectory() as scratch:
        trained = shutil.copytree(model.folder, Path(scratch) / "model")
        arena = _typing(definition, trained, user_network(trained))
        train_end_to_end(arena, trained, definition.file.learning.dialogs or DIALOGS, progress)
        new, old = (_rewards(definition, each, progress) for each in (trained, model.folder))
        gain = Estimate.of([a - b for a, b in zip(new, old, strict=True)])
        if gain.mean > 0:
            adopt(definition, trained)
    return gain


def _rewards(definition: Definition, folder: Path, progress: Progress) -> list[float]:
    exam, choose = _typing(definition, folder, None), LearnedChooser(folder / POLICY_FILE)
    return [exam.play(seed, choose).reward for seed in progress(TRIAL, "Simulating", len(TRIAL))]


def _typing(definition: Definition, folder: Path, user: Path | None) -> Practice:
    kb = SoftKnowledgeBase(definition.schema, definition.tables)
    stages = stages_of(definition, kb, folder, untrained=["policy"])
    return practice_of(definition, user)(
        reading={role: stages[role] for role in ("nlu", "dst", "nlg")}
    )
