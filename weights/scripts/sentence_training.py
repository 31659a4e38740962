"""Tunes the encoder's upper layers a second time, for FAQs, descriptions and documents.

They learn that an everyday phrase is like the value that it means, and are held close to what the
encoder gave before, since retrieval's weights are fitted to that.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from slotwise.neural.encoder import SENTENCE_LAYERS
from slotwise.neural.loop import Batch, fit
from slotwise.neural.progress import ProgressBar
from weights.scripts.conversations import FOLDER, UNLISTED, Business, outlines_in
from weights.scripts.parser_encoder import PackedEncoder
from weights.scripts.wordnet_meanings import synsets

RATE = 2e-5
PAIRS, KEPT = 32, 16  # in a batch
SHARPNESS, STIFFNESS = 20.0, 25.0


def train_sentences(folder: Path, progress: ProgressBar) -> None:
    torch.manual_seed(0)
    encoder, before, rng = PackedEncoder(), PackedEncoder(), random.Random(0)
    businesses = [Business(outline) for _, outline in outlines_in(FOLDER)]
    glosses = [each.gloss for each in synsets("noun").values()]

    def loss(batch: Batch) -> Tensor:
        business = businesses[int(batch["business"])]
        pairs = [*_pairs(business, rng)][:PAIRS]
        lines = rng.sample(
            [*filter(None, business.outline["conversations"].splitlines())], KEPT // 2
        )
        kept = [*(business.turn(line).text for line in lines), *rng.sample(glosses, KEPT // 2)]
        texts = [each.split()[:40] for each in (*(text for pair in pairs for text in pair), *kept)]
        sentences: Tensor = encoder(texts)[1]
        with torch.no_grad():
            drift: Tensor = before.to(sentences.device)(texts)[1]
        scores = SHARPNESS * sentences[: 2 * len(pairs) : 2] @ sentences[1 : 2 * len(pairs) : 2].T
        matching = cross_entropy(scores, torch.arange(len(pairs), device=scores.device))
        return matching + STIFFNESS * (1 - (drift * sentences).sum(dim=1)).mean()

    batches = [
        {"business": torch.tensor(at)} for at in rng.sample(range(len(businesses)), len(businesses))
    ]
    fit({encoder: RATE}, batches, loss, 1, progress, "Learning sentences")
    encoder.save(folder, SENTENCE_LAYERS)


def _pairs(business: Business, rng: random.Random) -> Iterator[tuple[str, str]]:
    """One phrase for each value."""
    phrases = defaultdict(list)
    for line in filter(None, business.outline["meanings"].splitlines()):
        for phrase, _, value in business.meaning(line):
            phrases[value].append(phrase)
    for value in rng.sample([*phrases], len(phrases)):
        if value and value != UNLISTED:
            yield rng.choice(phrases[value]), value
