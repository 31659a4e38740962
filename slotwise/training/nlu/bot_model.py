"""Trains a bot's understanding model, on generated messages and the builder's own."""

from itertools import islice
from pathlib import Path

from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.lexicon.index import Lexicon
from slotwise.neural.export import load_weights
from slotwise.neural.hub import hub_name
from slotwise.neural.pretrained import WordSpace, fetch_encoder
from slotwise.neural.progress import ProgressBar
from slotwise.neural.runtime import UNDERSTANDING
from slotwise.nlu.intents import OTHER_TASKS, examples_of
from slotwise.nlu.labels import labels_of
from slotwise.nlu.presets import Recipe
from slotwise.nlu.understanding import Labelled, Understanding
from slotwise.training.data.examples import ExampleGenerator
from slotwise.training.nlu.fitting import fit_understanding

BASE_MESSAGES = 7_000
MESSAGES_PER_LABEL = 400
MOST_MESSAGES = 10_000
COURTESY_MESSAGES = 600  # all that a bot of documents alone has to learn
OTHER_MESSAGES = 300  # about searches and forms, for the builder's intents to be told from
MESSAGES_SEEN = 40_000  # generated messages are alike, and need fewer passes than written ones
MOST_PASSES = 8


def train_intents(
    schema: Schema, catalog: Catalog, recipe: Recipe, folder: Path, progress: ProgressBar
) -> None:
    if not (examples := examples_of(schema)):
        return
    if (described := schema.described).tasks:
        generator = ExampleGenerator(described, Lexicon(described, catalog), None)
        readings = generator.generate(20 * OTHER_MESSAGES)
        telling = (each.text for each in readings if each.domain and not each.context.asked)
        examples[OTHER_TASKS] = [Labelled(text) for text in islice(telling, OTHER_MESSAGES)]
    learned = {name: each for name, each in schema.script.entities.items() if not each.type}
    Understanding.train(
        examples,
        preset=recipe.preset,
        encoder=recipe.encoder,
        values={name: each.values for name, each in learned.items() if each.values},
        patterns={name: each.pattern for name, each in learned.items() if each.pattern},
        progress=progress,
        language=schema.language,
    ).save(folder)


def train_tagger(
    schema: Schema, catalog: Catalog, recipe: Recipe, folder: Path, progress: ProgressBar
) -> None:
    lexicon = Lexicon(schema, catalog)
    count = min(BASE_MESSAGES + MESSAGES_PER_LABEL * len(lexicon.slots), MOST_MESSAGES)
    if schema.has_documents and not (schema.tasks or schema.faq):
        count = COURTESY_MESSAGES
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
        min(MESSAGES_SEEN, MOST_PASSES * count),
        start=load_weights(UNDERSTANDING, hub_name(encoder)) if recipe.pretrained else None,
    )
