"""Rebuilds the weights that ship in the package: `make weights DATA=DIR [PARTS=...]`."""

import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import torch

from slotwise.bench import multiwoz, sgd
from slotwise.bench.corpora.multiwoz import read_split
from slotwise.bench.corpora.sgd import Json, SgdSplit
from slotwise.config.botfile import LearningSection
from slotwise.config.definition import Definition, load_definition
from slotwise.dst.neural import NETWORK_FILE
from slotwise.language import ENGLISH
from slotwise.neural.encoder import WHITENING
from slotwise.neural.export import load_weights, save_weights
from slotwise.neural.multilingual import fetch_multilingual
from slotwise.neural.progress import Item
from slotwise.neural.runtime import (
    GENERATOR,
    MULTILINGUAL_ENCODER,
    MULTILINGUAL_PARSER,
    PARSER,
    POLICY,
    REACTIONS,
    REACTIONS_TOKENIZER,
    TRACKER,
    UNDERSTANDING,
    USER,
)
from slotwise.nlu.presets import DEFAULT_ENCODER
from slotwise.nlu.reactions import NETWORK_FILE as REACTIONS_FILE
from slotwise.simulator.environment import SimulatedEnvironment
from slotwise.simulator.workers import RolloutWorkers
from slotwise.training.data.generator_pairs import general_pairs
from slotwise.training.generator import fit_generator
from slotwise.training.pretraining import Pretraining, PretrainingBot
from slotwise.training.reinforcement.for_bots import reward_of
from slotwise.training.reinforcement.policy import train_policy
from slotwise.training.user import UserNetwork, export_user, fit_user
from weights.scripts.invented_bots import invented_bots
from weights.scripts.other_languages import written_languages
from weights.scripts.parser_training import train_parser
from weights.scripts.reaction_network import save_reactions, save_upper_reactions, train_reactions
from weights.scripts.reaction_samples import Mixer
from weights.scripts.sentence_training import train_sentences
from weights.scripts.sgd_users import corpus_dialogs_of
from weights.scripts.whitening import fit_whitening

SGD_DIALOGS = 3_600
MULTIWOZ_DIALOGS = 2_000
GENERATED = 1_500  # messages for each invented table
BESIDE_MARKED = 450  # for one that has marked messages
USER_EPOCHS = 3
USER_RATE = 5e-3
POLICY_DIALOGS = 30_000
POLICY_ROWS = (20, 50, 150, 500)
SENTENCES = 40_000
GENERATOR_EPOCHS = 3
OUTLINES = Path("weights")

# Restaurants are kept as a test of an unseen domain, so even a passing mention is left out.
_DINING = re.compile(r"restaurant|\b(food|eat|dine|dining|dinner|lunch)\b", re.IGNORECASE)


def teachers_of(data: Path, outlines: Path, scratch: Path) -> list[PretrainingBot]:
    split = SgdSplit(data, "train")
    wizarded = [
        dialog
        for dialog in read_split(data, "train")
        if not _DINING.search(dialog.model_dump_json())
    ]
    return [
        *sgd.teachers_of(split, _guided(split), SGD_DIALOGS, scratch),
        multiwoz.teacher_of(wizarded[:MULTIWOZ_DIALOGS], scratch),
        *(
            PretrainingBot(
                definition, generated=BESIDE_MARKED if lines else GENERATED, marked=lines
            )
            for definition, lines in _invented(outlines, scratch)
        ),
    ]


def _invented(outlines: Path, scratch: Path) -> Iterator[tuple[Definition, list[str]]]:
    """The bots of every outline in a folder, each with its marked messages."""
    for path in (*sorted(outlines.glob("messages/*.yml")), outlines / "tables.yml"):
        for folder, lines in invented_bots(path, scratch):
            yield load_definition(folder), lines


def _guided(split: SgdSplit) -> Iterator[Json]:
    for dialog in split.dialogs():
        said = (turn["utterance"] for turn in dialog["turns"])
        if not _DINING.search(" ".join([*dialog["services"], *said])):
            yield dialog


def rebuild_parser(data: Path, scratch: Path) -> None:
    train_parser(data, scratch)
    for path in (*scratch.glob("*.onnx"), *scratch.glob("*.json")):
        shutil.copyfile(path, PARSER / path.name)


def rebuild_sentences(data: Path, scratch: Path) -> None:
    train_sentences(PARSER, _announced)


def rebuild_understanding(data: Path, scratch: Path) -> None:
    pretraining = Pretraining(scratch, _announced)
    pretraining.train_understanding(teachers_of(data, OUTLINES, scratch))
    save_weights(pretraining.understanding, DEFAULT_ENCODER, UNDERSTANDING)


def rebuild_tracker(data: Path, scratch: Path) -> None:
    pretraining = Pretraining(scratch, _announced)
    pretraining.understanding = load_weights(UNDERSTANDING, DEFAULT_ENCODER) or {}
    pretraining.train_tracker(teachers_of(data, OUTLINES, scratch))
    shutil.copyfile(scratch / NETWORK_FILE, TRACKER)


def rebuild_user(data: Path, scratch: Path) -> None:
    torch.manual_seed(0)
    split, network = SgdSplit(data, "train"), UserNetwork()
    corpus_dialogs = (
        each for dialog in _guided(split) for each in corpus_dialogs_of(split, dialog)
    )
    fit_user(network, corpus_dialogs, USER_EPOCHS, USER_RATE, _announced)
    export_user(network, USER)


def rebuild_policy(data: Path, scratch: Path) -> None:
    bots = [
        load_definition(folder)
        for folder, _ in invented_bots(OUTLINES / "tables.yml", scratch, POLICY_ROWS)
    ]
    rates = LearningSection().error_rates
    workers = RolloutWorkers(
        lambda: [
            SimulatedEnvironment(bot.schema, bot.tables, USER, rates, reward_of(bot))
            for bot in bots
        ]
    )
    train_policy(workers, "ppo", POLICY_DIALOGS, POLICY, _announced)


def rebuild_generator(data: Path, scratch: Path) -> None:
    slots = [
        slot
        for definition, _ in _invented(OUTLINES, scratch)
        for search in definition.schema.searches.values()
        for slot in (*search.slots.values(), *search.answers.values())
    ]
    fit_generator(
        list(general_pairs(slots, SENTENCES, ENGLISH)),
        ENGLISH,
        GENERATOR_EPOCHS,
        GENERATOR,
        _announced,
    )


def rebuild_reactions(data: Path, scratch: Path) -> None:
    save_reactions(train_reactions(Mixer(OUTLINES), (), _announced), REACTIONS, REACTIONS_TOKENIZER)


def rebuild_whitening(data: Path, scratch: Path) -> None:
    encoder = fetch_multilingual(MULTILINGUAL_ENCODER, _announced)
    fit_whitening(encoder, MULTILINGUAL_PARSER / WHITENING)


def rebuild_multilingual_parser(data: Path, scratch: Path) -> None:
    train_parser(data, scratch, multilingual=True)
    for path in scratch.glob("*.onnx"):
        shutil.copyfile(path, MULTILINGUAL_PARSER / path.name)


def rebuild_multilingual_reactions(data: Path, scratch: Path) -> None:
    others = [Mixer(OUTLINES, code) for code in written_languages()]
    network = train_reactions(Mixer(OUTLINES), others, _announced)
    save_upper_reactions(network, MULTILINGUAL_PARSER / REACTIONS_FILE)


# Each is trained with those before it.
PARTS = {
    "sentences": rebuild_sentences,
    "parser": rebuild_parser,
    "understanding": rebuild_understanding,
    "tracker": rebuild_tracker,
    "user": rebuild_user,
    "policy": rebuild_policy,
    "generator": rebuild_generator,
    "reactions": rebuild_reactions,
    "whitening": rebuild_whitening,
    "multilingual_parser": rebuild_multilingual_parser,
    "multilingual_reactions": rebuild_multilingual_reactions,
}


def _announced(items: Iterable[Item], title: str, total: int) -> Iterable[Item]:
    print(f"{time.strftime('%X')} {title}...", file=sys.stderr, flush=True)
    return items


if __name__ == "__main__":
    for part in sys.argv[2:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[part](Path(sys.argv[1]), Path(folder))
