"""Tells when a message is too unlike an intent's examples to belong to it."""

from collections.abc import Callable, Container
from dataclasses import dataclass

import numpy as np

from slotwise.neural.encoder import unit
from slotwise.neural.runtime import Floats
from slotwise.nlu.labels import Labels

REJECTED = 0.011  # the share of messages within scope that may be turned away
FEWEST = 6  # examples from which a limit can be judged


@dataclass(frozen=True)
class Scope:
    centres: Floats  # of each intent's examples; zeros for an intent that has no limit
    limit: float  # the least cosine to a centre

    def admits(self, intent: int, sentence: Floats) -> bool:
        centre = self.centres[intent]
        return not centre.any() or float(centre @ sentence) >= self.limit


def learn_scope(labels: Labels, vector: Callable[[str], Floats], seen: Container[str]) -> Scope:
    """The limit is how far an example may lie from the centre of its fellows.

    That needs no out-of-scope examples, and adapts to the encoder. Those that a fine-tuned
    encoder has `seen` lie too close to count.
    """
    centres, closeness = [], []
    for intent in labels.intents.values():
        vectors = np.stack([vector(text) for text in intent.examples or [intent.description]])
        total = vectors.sum(axis=0)
        centres.append(unit(total) * bool(intent.examples))
        if len(intent.examples) > 1:
            cosines = (vectors * unit(total - vectors)).sum(axis=1)
            closeness += [
                c for c, text in zip(cosines, intent.examples, strict=True) if text not in seen
            ]
    if len(closeness) < FEWEST:
        return Scope(np.stack(centres), -1.0)
    margin = 3 * np.std(closeness) / np.sqrt(len(closeness))  # a small sample misses the far ones
    return Scope(np.stack(centres), float(np.quantile(closeness, REJECTED) - margin))
