"""Spreads out the multilingual encoder's sentence vectors.

As they come, any two short messages are alike, and "how much?" passes for an FAQ. Whitened in
part, they lie about as far apart as the English encoder's, whose thresholds then hold.
"""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from slotwise.neural.encoder import LOWER_LAYERS, SENTENCE_LAYERS, PretrainedEncoder
from weights.scripts.conversations import FOLDER, turns_in
from weights.scripts.other_languages import written_languages

TEXTS = 3_000  # of each language
POWER = 0.25  # 0.5 would whiten them fully
SMOOTHING = 0.1


def fit_whitening(encoder: Path, path: Path) -> None:
    rng = random.Random(0)
    folders = (FOLDER / code for code in ("", *written_languages()))
    texts = [
        text.split() for each in folders for text in rng.sample(sorted({*_texts(each)}), TEXTS)
    ]
    encodings = PretrainedEncoder(encoder, (LOWER_LAYERS, SENTENCE_LAYERS)).encode_many(texts)
    vectors = np.stack([each.sentence for each in encodings])
    variances, axes = np.linalg.eigh(np.cov(vectors.T))
    matrix = axes * (variances + SMOOTHING * variances.mean()) ** -POWER
    np.savez(path, mean=vectors.mean(axis=0), matrix=matrix.astype(np.float16))


def _texts(folder: Path) -> Iterator[str]:
    for turn in turns_in(folder):
        for clause in turn.clauses:
            places = [(clause.start, clause.end), *((e.start, e.end) for e in clause.spans)]
            yield from filter(None, (turn.text[start:end].strip() for start, end in places))
