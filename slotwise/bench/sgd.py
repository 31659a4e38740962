"""`slotwise bench sgd`: trained afresh, and scored on services that it has seen and has not."""

import math
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, utils

from slotwise.bench.bots import definition_of
from slotwise.bench.corpora.sgd import DONTCARE, Json, SgdSplit
from slotwise.bench.run import BenchResult, Run
from slotwise.config.definition import Definition
from slotwise.runtime.bot import Bot
from slotwise.testing.scores import track
from slotwise.training.pretraining import Pretraining, PretrainingBot

DIALOGS = 7_500  # of the training split, which two cores learn from in good time
FOR_UNDERSTANDING = 0.5


def sgd(run: Run) -> BenchResult:
    training = SgdSplit(run.data, "train")
    teachers = teachers_of(training, training.dialogs(), DIALOGS, run.scratch)
    started = time.perf_counter()
    pretraining = Pretraining(run.scratch, run.progress)
    pretraining.train_understanding(teachers)
    pretraining.train_tracker(teachers)
    seconds = time.perf_counter() - started
    # Published figures are of the dev split, so it is the test split that is free to choose on.
    scored = SgdSplit(run.data, "test" if run.validation else "dev")
    return BenchResult(score(pretraining, scored, scored.dialogs(), training, run), seconds)


def teachers_of(
    split: SgdSplit, dialogs: Iterable[Json], most: int, scratch: Path
) -> list[PretrainingBot]:
    every = list(dialogs)
    sample = random.Random(0).sample(every, min(most, len(every)))
    return [
        PretrainingBot.of_logs(definition, [*map(split.logged, own)], FOR_UNDERSTANDING)
        for definition, own in _bots(split, sample, scratch / "taught")
    ]


def score(
    pretraining: Pretraining, split: SgdSplit, dialogs: Iterable[Json], seen: SgdSplit, run: Run
) -> dict[str, float]:
    scores: dict[str, list[float]] = defaultdict(list)
    bots = list(_bots(split, dialogs, run.scratch / "scored"))
    for definition, own in run.progress(bots, "Tracking", len(bots)):
        bot = Bot(definition, pretraining.model_for(definition))
        for dialog in own:
            for service, share in _frame_scores(bot, split, dialog):
                scores["joint_goal"].append(share)
                kind = "seen" if service in seen.slots else "unseen"
                scores[f"{kind}_joint_goal"].append(share)
                scores["exact_joint_goal"].append(share == 1)
    return {name: round(100 * statistics.fmean(each), 2) for name, each in scores.items()}


def _frame_scores(bot: Bot, split: SgdSplit, dialog: Json) -> Iterator[tuple[str, float]]:
    """The service and the score of each of the user's frames."""
    tracked = track(bot, split.logged(dialog).without_meanings())
    for turn, said in zip(tracked.turns, dialog["turns"][::2], strict=True):
        for frame in said["frames"]:
            service = frame["service"]
            goal = (turn.state or {}).get(service, {})
            yield service, frame_score(goal, frame["state"]["slot_values"], split.slots[service])


def frame_score(
    goal: Mapping[str, Any], labels: Mapping[str, list[str]], slots: Mapping[str, Json]
) -> float:
    """As the challenge has it: the product over the slots, with part marks for an open value."""
    if goal.keys() != labels.keys():
        return 0.0
    return math.prod(
        max(_likeness(goal[slot], wording, slots[slot]["is_categorical"]) for wording in wordings)
        for slot, wordings in labels.items()
    )


def _likeness(written: Any, wording: str, is_categorical: bool) -> float:
    text = DONTCARE if written == {DONTCARE: True} else str(written)
    if is_categorical:
        return text.lower() == wording.lower()
    return round(fuzz.token_sort_ratio(text, wording, processor=utils.default_process)) / 100


def _bots(
    split: SgdSplit, dialogs: Iterable[Json], scratch: Path
) -> Iterator[tuple[Definition, list[Json]]]:
    """A bot for each set of services, with the dialogs that use just those."""
    grouped = defaultdict(list)
    for dialog in dialogs:
        grouped[tuple(sorted(dialog["services"]))].append(dialog)
    for number, (services, own) in enumerate(grouped.items()):
        yield definition_of(split.bot_file(services), scratch / str(number)), own
