"""Tells when a message is too unlike an intent's examples to belong to it."""

from collections.abc import Callable, Container
from dataclasses import dataclass

import numpy as np

from slotwise.neural.encoder import unit
from slotwise.neural.runtime import Floats
from slotwise.nlu.labels import Labels

REJECTED = 0.008  # the share of messages within scope that may be turned away
FEWEST = 6  # examples from which a limit can be judged
FOLDS = 10
MOST_AXES = 32
MOST_EXAMPLES = 200  # of one intent, from which to find its axes
DOUBT = 3.0  # an axis counts by half when the examples' squares along it add up to this


@dataclass(frozen=True)
class Scope:
    centres: Floats  # of each intent's examples; zeros for an intent that has no limit
    axes: Floats  # for each intent, the directions in which its examples differ
    limit: float  # the least closeness

    def admits(self, intent: int, sentence: Floats) -> bool:
        centre, axes = self.centres[intent], self.axes[intent]
        return not centre.any() or float(_closeness(sentence, centre, axes)) >= self.limit


def learn_scope(labels: Labels, vector: Callable[[str], Floats], seen: Container[str]) -> Scope:
    """The limit is how far an example may lie from its fellows.

    That needs no out-of-scope examples, and adapts to the encoder. Those that a fine-tuned
    encoder has `seen` lie too close to count.
    """
    centres, axes = [], []
    closeness: list[float] = []
    for intent in labels.intents.values():
        vectors = np.stack([vector(text) for text in intent.examples or [intent.description]])
        centre, own = _outline(vectors)
        centres.append(centre * bool(intent.examples))
        axes.append(np.pad(own, ((0, MOST_AXES - len(own)), (0, 0))))
        if len(intent.examples) > 1:
            unseen = np.array([text not in seen for text in intent.examples])
            folds = np.arange(len(vectors)) % FOLDS
            for fold in np.unique(folds[unseen]):
                fellows, apart = vectors[folds != fold], vectors[(folds == fold) & unseen]
                closeness += _closeness(apart, *_outline(fellows)).tolist()
    return Scope(np.stack(centres), np.stack(axes), _limit(closeness))


def _outline(vectors: Floats) -> tuple[Floats, Floats]:
    """The centre, and the principal axes around it, each shorter the less it is borne out."""
    centre = unit(vectors.sum(axis=0))
    sample = vectors[:: -(-len(vectors) // MOST_EXAMPLES)]
    offsets = sample - np.outer(sample @ centre, centre)
    squares, mixtures = np.linalg.eigh(offsets @ offsets.T)  # the least first
    axes = (mixtures / np.sqrt(squares + DOUBT)).T[-MOST_AXES:] @ offsets
    return centre, axes


def _closeness(sentences: Floats, centre: Floats, axes: Floats) -> Floats:
    """The cosine to the centre, plus credit for differing from it only as the examples do."""
    return np.asarray(sentences @ centre + np.square(sentences @ axes.T).sum(axis=-1))


def _limit(closeness: list[float]) -> float:
    if len(closeness) < FEWEST:
        return -1.0
    margin = 3 * np.std(closeness) / np.sqrt(len(closeness))  # a small sample misses the far ones
    return float(np.quantile(closeness, REJECTED) - margin)
