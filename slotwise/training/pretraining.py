"""Trains one understanding model and one tracker on many bots at once."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from slotwise.config.definition import Definition
from slotwise.dialog.logged import LoggedDialog
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.lexicon.index import Lexicon
from slotwise.neural.encoder import load_encoder
from slotwise.neural.export import Weights
from slotwise.neural.pretrained import WordSpace, copy_encoder, fetch_encoder
from slotwise.neural.progress import ProgressBar, silent
from slotwise.nlu.labels import labels_of
from slotwise.nlu.presets import DEFAULT_ENCODER
from slotwise.runtime.model import Model
from slotwise.runtime.pipeline import stages_for_tracking
from slotwise.training.data.distant_labels import labelled_messages
from slotwise.training.data.examples import ExampleGenerator
from slotwise.training.dst.fitting import Example, export_tracker
from slotwise.training.dst.network import TrackerNetwork
from slotwise.training.dst.rounds import RATES, TurnCollector, fit_in_rounds
from slotwise.training.nlu.pretraining import (
    SchemaDataset,
    export_unadapted,
    pretrain_understanding,
)

EPOCHS = 5
MARKED_REPEATS = 4  # times that each marked message is learned in an epoch
GENERATED_TURNS = 1 / 20  # turns in a round of the tracker's, for each generated message


@dataclass(frozen=True)
class PretrainingBot:
    """A bot, and the data that it adds.

    The tracker learns from other dialogs than understanding did, or it would trust that too much.
    """

    definition: Definition
    for_understanding: Sequence[LoggedDialog] = ()
    for_tracking: Sequence[LoggedDialog] = ()
    generated: int = 0  # messages
    marked: Sequence[str] = ()  # messages about its search

    @classmethod
    def of_logs(
        cls, definition: Definition, dialogs: Sequence[LoggedDialog], share: float
    ) -> "PretrainingBot":
        """Understanding gets this share of the dialogs."""
        dealt = random.Random(0).sample(dialogs, len(dialogs))
        cut = round(share * len(dealt))
        return cls(definition, dealt[:cut], dealt[cut:])


class Pretraining:
    def __init__(self, scratch: Path, progress: ProgressBar) -> None:
        self._scratch, self._progress = scratch, progress
        self._encoder_folder = fetch_encoder(DEFAULT_ENCODER, progress)
        self._encoder = load_encoder(self._encoder_folder)
        self.understanding: Weights = {}
        self.tracker = TrackerNetwork()
        self._exported: dict[Path, Path] = {}

    def train_understanding(self, bots: Sequence[PretrainingBot]) -> None:
        space = WordSpace(self._encoder_folder)
        counted = self._progress(bots, "Encoding", len(bots))
        datasets = (_dataset(bot, space) for bot in counted)
        self.understanding = pretrain_understanding(datasets, self._encoder, EPOCHS, self._progress)
        self._exported.clear()

    def train_tracker(self, bots: Sequence[PretrainingBot]) -> None:
        def turns(number: int) -> Iterator[Example]:
            for bot in self._progress(bots, "Replaying dialogs", len(bots)):
                share = bot.for_tracking[number :: len(RATES)]
                dialogs = [dialog.without_meanings() for dialog in share]
                if dialogs or bot.generated:
                    definition = bot.definition
                    kb = _catalog(definition)
                    stages = stages_for_tracking(definition, kb, self._folder(definition))
                    own = TurnCollector(definition.schema, kb, stages, self._scratch, seed=number)
                    yield from own.from_logs(dialogs, silent)
                    yield from own.from_generated(round(GENERATED_TURNS * bot.generated), silent)

        fit_in_rounds(self.tracker, turns, self._scratch, self._progress)

    def model_for(self, definition: Definition) -> Model:
        """For a bot that has had no training of its own."""
        folder = self._folder(definition)
        export_tracker(self.tracker, folder)
        return Model("pretrained", folder)

    def _folder(self, definition: Definition) -> Path:
        if definition.folder not in self._exported:
            folder = self._exported[definition.folder] = definition.folder / "unadapted"
            folder.mkdir(exist_ok=True)
            copy_encoder(self._encoder_folder, folder)
            labels, lexicon = labels_of(definition.schema), _lexicon(definition)
            export_unadapted(self.understanding, labels, lexicon, self._encoder, folder)
        return self._exported[definition.folder]


def _dataset(bot: PretrainingBot, space: WordSpace) -> SchemaDataset:
    schema = bot.definition.schema
    lexicon = _lexicon(bot.definition)
    readings = [
        reading
        for dialog in bot.for_understanding
        for reading in labelled_messages(schema, lexicon, dialog)
    ]
    if not bot.generated:
        return SchemaDataset(labels_of(schema), lexicon, (), readings)
    generator = ExampleGenerator(schema, lexicon, space, seed=sum(schema.name.encode()))
    readings += generator.generate(bot.generated)
    if bot.marked:
        readings += generator.marked([*bot.marked] * MARKED_REPEATS)
    return SchemaDataset(labels_of(schema), lexicon, generator.common_words(), readings)


def _lexicon(definition: Definition) -> Lexicon:
    return Lexicon(definition.schema, _catalog(definition))


def _catalog(definition: Definition) -> SoftKnowledgeBase:
    return SoftKnowledgeBase(definition.schema, definition.tables)
