"""`slotwise bench multiwoz`: five domains and 30 slots in one bot, trained afresh."""

import time
from collections.abc import Sequence
from pathlib import Path

from slotwise.bench.bots import definition_of
from slotwise.bench.corpora.multiwoz import bot_file, read_split
from slotwise.bench.run import BenchResult, Run
from slotwise.dialog.logged import LoggedDialog
from slotwise.runtime.bot import Bot
from slotwise.testing.scores import Accuracy, track
from slotwise.training.pretraining import Pretraining, PretrainingBot

FOR_UNDERSTANDING = 0.4  # of the training dialogs; the tracker has the others


def multiwoz(run: Run) -> BenchResult:
    teacher = teacher_of(read_split(run.data, "train"), run.scratch)
    started = time.perf_counter()
    pretraining = Pretraining(run.scratch, run.progress)
    pretraining.train_understanding([teacher])
    pretraining.train_tracker([teacher])
    bot = Bot(teacher.definition, pretraining.model_for(teacher.definition))
    seconds = time.perf_counter() - started

    accuracy = Accuracy()
    dialogs = read_split(run.data, "dev" if run.validation else "test")
    for dialog in run.progress(dialogs, "Tracking", len(dialogs)):
        accuracy.add(dialog, track(bot, dialog))
    return BenchResult(accuracy.metrics(), seconds)


def teacher_of(dialogs: Sequence[LoggedDialog], scratch: Path) -> PretrainingBot:
    definition = definition_of(bot_file(dialogs), scratch / "multiwoz")
    return PretrainingBot.of_logs(definition, dialogs, FOR_UNDERSTANDING)
