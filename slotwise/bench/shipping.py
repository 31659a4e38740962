"""Rebuilds the weights that ship in the package: `make weights DATA=DIR`."""

import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from slotwise.bench import multiwoz, sgd
from slotwise.bench.invented import invented_bots
from slotwise.bench.multiwoz_corpus import read_split
from slotwise.bench.sgd_corpus import SgdSplit
from slotwise.bot.definition import load_definition
from slotwise.bot.pretraining import Pretraining, Teacher
from slotwise.dst.neural import NETWORK_FILE
from slotwise.neural.progress import Item, Progress
from slotwise.neural.shipped import TRACKER, UNDERSTANDING
from slotwise.neural.weights import save_weights
from slotwise.nlu.presets import DEFAULT_ENCODER

SGD_DIALOGS = 3_600
MULTIWOZ_DIALOGS = 2_000
GENERATED = 3_000  # messages for each invented table

# Restaurants are kept as a test of an unseen domain, so even a passing mention is left out.
_DINING = re.compile(r"restaurant|\b(food|eat|dine|dining|dinner|lunch)\b", re.IGNORECASE)


def teachers_of(data: Path, outlines: Path, scratch: Path) -> list[Teacher]:
    split = SgdSplit(data, "train")
    guided = (
        dialog
        for dialog in split.dialogs()
        if not _DINING.search(" ".join([*dialog["services"], *_utterances(dialog)]))
    )
    wizarded = [d for d in read_split(data, "train") if not _DINING.search(d.model_dump_json())]
    return [
        *sgd.teachers_of(split, guided, SGD_DIALOGS, scratch),
        multiwoz.teacher_of(wizarded[:MULTIWOZ_DIALOGS], scratch),
        *(
            Teacher(load_definition(folder), generated=GENERATED)
            for folder in invented_bots(outlines, scratch)
        ),
    ]


def _utterances(dialog: dict[str, list[dict[str, str]]]) -> list[str]:
    return [turn["utterance"] for turn in dialog["turns"]]


def rebuild(data: Path, outlines: Path, progress: Progress) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        teachers = teachers_of(data, outlines, Path(scratch))
        pretraining = Pretraining(Path(scratch), progress)
        pretraining.train_understanding(teachers)
        save_weights(pretraining.understanding, DEFAULT_ENCODER, UNDERSTANDING)
        pretraining.train_tracker(teachers)
        shutil.copyfile(Path(scratch) / NETWORK_FILE, TRACKER)


def _announced(items: Iterable[Item], title: str, total: int) -> Iterable[Item]:
    print(f"{time.strftime('%X')} {title}...", file=sys.stderr, flush=True)
    return items


if __name__ == "__main__":
    rebuild(Path(sys.argv[1]), Path("weights/tables.yml"), _announced)
