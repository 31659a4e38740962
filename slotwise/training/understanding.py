"""Trains a bot's understanding model, with no labelled data."""

from pathlib import Path

from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.neural.encoder import load_encoder
from slotwise.neural.pretrained import WordSpace, copy_encoder, fetch_encoder
from slotwise.neural.progress import Progress
from slotwise.nlu.fitting import fit_understanding
from slotwise.nlu.labels import Labels
from slotwise.nlu.lexicon import Lexicon
from slotwise.training.examples import ExampleGenerator, Neighbours

BASE_MESSAGES = 7_000
MESSAGES_PER_LABEL = 400
MOST_MESSAGES = 14_000


def train_understanding(
    schema: Schema, catalog: Catalog, encoder: str, folder: Path, progress: Progress
) -> None:
    neighbours: Neighbours = lambda examples, count: []  # noqa: E731
    if encoder != "none":
        (converted,) = (
            fetch_encoder(name) for name in progress([encoder], "Getting the encoder", 1)
        )
        copy_encoder(converted, folder)
        neighbours = WordSpace(converted).like
    labels = Labels(schema)
    lexicon = Lexicon(labels, catalog)
    generator = ExampleGenerator(labels, lexicon, neighbours)
    count = min(BASE_MESSAGES + MESSAGES_PER_LABEL * len(labels.slots), MOST_MESSAGES)
    readings = list(progress(generator.generate(count), "Writing examples", count))
    fit_understanding(
        readings, labels, lexicon, load_encoder(folder), generator.common_words(), folder, progress
    )
