"""Finds the FAQ that a question asks, by its likeness to the builder's examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotwise.neural.encoder import Encoder, unit
from slotwise.neural.runtime import Floats

FILE = "faq.npz"
RIDGE = 0.3
FLOOR = 0.38  # the least likeness that is ever asked for
TURNED_AWAY = 0.15  # the share of the examples themselves that may fall short of the limit
SAMPLE = 1_000  # examples, from which the limit is judged


class FaqMatch(NamedTuple):
    name: str
    margin: float  # by how much it is more alike than it needs to be


@dataclass(frozen=True)
class FaqMatcher:
    names: NDArray[np.str_]
    examples: Floats  # each FAQ's together
    starts: NDArray[np.intp]
    centres: Floats
    weights: Floats  # of a linear classifier, which learns what tells like FAQs apart
    limit: Floats

    @classmethod
    def fit(cls, faq: Mapping[str, Sequence[str]], encoder: Encoder) -> "FaqMatcher":
        groups = [
            np.stack([encoder.encode(text.split() or ["?"]).sentence for text in texts])
            for texts in faq.values()
        ]
        examples, sizes = np.concatenate(groups), np.array([*map(len, groups)])
        owners = np.repeat(np.eye(len(groups), dtype=np.float32), sizes, axis=0)
        spread = examples.T @ examples + RIDGE * np.eye(examples.shape[1], dtype=np.float32)
        weights = np.linalg.solve(spread, examples.T @ owners)
        centres = unit(owners.T @ examples)
        return cls(
            np.array([*faq]), examples, sizes.cumsum() - sizes, centres, weights, _limit(groups)
        )

    @classmethod
    def load(cls, folder: Path) -> "FaqMatcher":
        with np.load(folder / FILE) as arrays:
            return cls(**arrays)

    def save(self, folder: Path) -> None:
        np.savez(folder / FILE, **vars(self))

    def best(self, sentence: Floats) -> list[FaqMatch]:
        """The two likeliest."""
        nearest = np.maximum.reduceat(self.examples @ sentence, self.starts)
        likeness = (nearest + self.centres @ sentence) / 2
        order = np.argsort(-likeness - 0.25 * sentence @ self.weights)[:2]
        return [FaqMatch(str(self.names[at]), float(likeness[at] - self.limit)) for at in order]


def _limit(groups: list[Floats]) -> Floats:
    """The closer that an FAQ's examples lie to one another, the closer a question has to be."""
    likeness = []
    for group in (each for each in groups if len(each) > 1):
        for at in range(min(len(group), -(-SAMPLE // len(groups)))):
            fellows = np.delete(group, at, axis=0)
            centre = unit(fellows.sum(axis=0))
            likeness.append(((fellows @ group[at]).max() + centre @ group[at]) / 2)
    usual = np.quantile(likeness, TURNED_AWAY) if likeness else FLOOR
    trust = len(likeness) / (len(likeness) + 30)
    return np.array(FLOOR + trust * max(usual - FLOOR, 0), np.float32)
