"""Recognises the messages that the builder has listed under `out_of_scope`, in like words too."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from slotwise.dialog.schema import Example, Schema
from slotwise.neural.encoder import Encoder, load_encoder
from slotwise.neural.runtime import Floats

FILE = "out_of_scope.npz"
ALIKE = 0.8  # the least cosine


class OutOfScope:
    def __init__(self, model: Path) -> None:
        self._encoder = load_encoder(model)
        with np.load(model / FILE) as arrays:
            self._examples, self._limits = arrays["examples"], arrays["limits"]

    def holds(self, text: str) -> bool:
        return bool((self._examples @ _sentence(self._encoder, text) > self._limits).any())


def fit_out_of_scope(schema: Schema, model: Path) -> None:
    """A listed message reaches only halfway to the nearest example that the bot should answer."""
    encoder = load_encoder(model)
    examples = _sentences(encoder, schema.out_of_scope)
    limits = np.full(len(examples), ALIKE, np.float32)
    owners = (*schema.faq.values(), *schema.described.tasks.values())
    if wanted := [example for owner in owners for example in owner.examples]:
        nearest = (examples @ _sentences(encoder, wanted).T).max(axis=1)
        limits = np.maximum(limits, (1 + nearest) / 2)
    np.savez(model / FILE, examples=examples, limits=limits)


def _sentences(encoder: Encoder, examples: Sequence[Example]) -> Floats:
    return np.stack([_sentence(encoder, each.text) for each in examples])


def _sentence(encoder: Encoder, text: str) -> Floats:
    return encoder.encode(text.split() or ["?"]).sentence
