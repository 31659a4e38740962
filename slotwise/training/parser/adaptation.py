"""Teaches the shipped parser a bot's own examples. Its encoder stays as it is."""

import random
import shutil
from collections.abc import Sequence
from pathlib import Path

import torch
from torch.nn.utils.rnn import pad_sequence

from slotwise.dialog.acts import Say
from slotwise.neural.loop import Batch, fit
from slotwise.neural.progress import ProgressBar
from slotwise.nlu.parser.labels import BotMove, ParsedMessage
from slotwise.training.data.examples import ExampleGenerator
from slotwise.training.parser.corrections import Corrector
from slotwise.training.parser.learning import ParserNetworks, lesson_of

REHEARSED = 500  # generated messages, which it must go on reading as it did
BATCH = 32
MISSED_IN_BATCH = 6  # at most
REPEATS = 10  # of each message that it missed
STEPS = (40, 1_200)  # the least and the most
RATE = 4e-4


def adapt(
    corrector: Corrector,
    known: Sequence[ParsedMessage],
    missed: Sequence[ParsedMessage],
    start: Path,
    folder: Path,
    progress: ProgressBar,
) -> None:
    torch.manual_seed(0)
    parser, rng = corrector.parser, random.Random(0)
    candidates, vectors, _ = parser.encoded
    messages = [*missed, *known, *_rehearsed(corrector, progress)]
    lessons = [lesson_of(each, candidates) for each in messages]
    words = [torch.from_numpy(parser.words_of(each.inputs.prompted)) for each in lessons]
    steps = min(max(REPEATS * len(missed) // MISSED_IN_BATCH, STEPS[0]), STEPS[1])
    new, old = range(len(missed)), range(len(missed), len(messages))
    drawn = (
        [*rng.sample(new, min(len(new), MISSED_IN_BATCH)), *rng.choices(old, k=BATCH)][:BATCH]
        for _ in range(steps)
    )
    networks = ParserNetworks.load(start)

    def loss(batch: Batch) -> torch.Tensor:
        places, device = batch["places"].tolist(), batch["places"].device
        padded = pad_sequence([words[at] for at in places], batch_first=True).to(device)
        texts = torch.from_numpy(vectors).to(device)
        return networks.loss([lessons[at] for at in places], padded, texts, candidates)

    batches = [{"places": torch.tensor(each)} for each in drawn]
    fit({networks: RATE}, batches, loss, 1, progress, "Learning from your examples")
    # With the encoder, since the networks fit no other and a later release may ship another.
    if start != folder:
        shutil.copytree(start, folder, copy_function=shutil.copyfile)
    networks.save(candidates, folder)


def _rehearsed(corrector: Corrector, progress: ProgressBar) -> list[ParsedMessage]:
    generator = ExampleGenerator(
        corrector.schema, corrector.parser.encoded.candidates.lexicon, None
    )
    moves = {None: BotMove.OFFER, Say.ASK: BotMove.ASK, Say.CONFIRM: BotMove.CONFIRM}
    return [
        corrector.as_parsed(
            each.text,
            moves.get(each.context.question, BotMove.LIST) if each.context.task else BotMove.OPEN,
            each.context,
        )
        for each in progress(generator.generate(REHEARSED), "Rehearsing", REHEARSED)
    ]
