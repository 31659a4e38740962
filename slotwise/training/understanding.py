"""Trains a bot's understanding model, on generated messages and the builder's own."""

from pathlib import Path

from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.neural.pretrained import WordSpace, fetch_encoder
from slotwise.neural.progress import Progress
from slotwise.neural.shipped import UNDERSTANDING
from slotwise.neural.weights import load_weights
from slotwise.nlu.fitting import fit_understanding
from slotwise.nlu.inventory import labels_of
from slotwise.nlu.lexicon import Lexicon
from slotwise.nlu.presets import Recipe
from slotwise.training.examples import ExampleGenerator

BASE_MESSAGES = 7_000
MESSAGES_PER_LABEL = 400
MOST_MESSAGES = 10_000
MESSAGES_SEEN = 40_000  # generated messages are alike, and need fewer passes than written ones


def train_understanding(
    schema: Schema, catalog: Catalog, recipe: Recipe, folder: Path, progress: Progress
) -> None:
    lexicon = Lexicon(schema.tasks.values(), catalog)
    count = min(BASE_MESSAGES + MESSAGES_PER_LABEL * len(lexicon.slots), MOST_MESSAGES)
    encoder = recipe.encoder_for(count)
    space = None if encoder == "none" else WordSpace(fetch_encoder(encoder, progress))
    generator = ExampleGenerator(schema, lexicon, space)
    readings = [
        *generator.written(),
        *progress(generator.generate(count), "Writing examples", count),
    ]
    fit_understanding(
        readings,
        labels_of(schema),
        lexicon,
        recipe,
        generator.common_words(),
        folder,
        progress,
        MESSAGES_SEEN,
        start=load_weights(UNDERSTANDING, encoder) if recipe.pretrained else None,
    )
