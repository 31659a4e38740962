"""Finds the FAQ that a question asks, by its likeness to the builder's examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotwise.language.tokens import words_in
from slotwise.neural.encoder import Encoder, unit
from slotwise.neural.runtime import Floats

FAQ_FILE = "faq.npz"
OPENERS_FILE = "openers.npz"  # the same for tasks, from the examples of how they are started
RIDGE = 0.3
FLOOR = 0.5  # the least score that is ever asked for
TURNED_AWAY = 0.33  # of the examples, when each is judged by four fifths of the others
FOLDS = 5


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
    limits: Floats  # by FAQ
    words: NDArray[np.str_]  # all that the examples have

    @classmethod
    def fit(cls, faq: Mapping[str, Sequence[str]], encoder: Encoder) -> "FaqMatcher":
        """The closer that the examples lie to one another, the closer a question has to be."""
        groups = [
            np.stack([encoder.encode(text.split() or ["?"]).sentence for text in texts])
            for texts in faq.values()
        ]
        scores: list[list[float]] = [[] for _ in groups]
        for fold in range(FOLDS):
            apart = [(np.arange(len(e)) % FOLDS == fold) & (len(e) > 1) for e in groups]
            others = cls._of([*faq], [own[~out] for own, out in zip(groups, apart, strict=True)])
            for at, (own, out) in enumerate(zip(groups, apart, strict=True)):
                scores[at] += [others._scores(sentence)[at] for sentence in own[out]]
        words = {word for texts in faq.values() for text in texts for word in words_in(text)}
        return replace(
            cls._of([*faq], groups), limits=_limits(scores), words=np.array(sorted(words))
        )

    @classmethod
    def _of(cls, names: Sequence[str], groups: Sequence[Floats]) -> "FaqMatcher":
        examples, sizes = np.concatenate(groups), np.array([*map(len, groups)])
        sums = np.stack([each.sum(axis=0) for each in groups])
        spread = examples.T @ examples + RIDGE * np.eye(examples.shape[1], dtype=np.float32)
        weights, limits = np.linalg.solve(spread, sums.T), np.zeros(len(names), np.float32)
        starts, words = sizes.cumsum() - sizes, np.array([], np.str_)
        return cls(np.array(names), examples, starts, unit(sums), weights, limits, words)

    @classmethod
    def load(cls, path: Path) -> "FaqMatcher":
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))

    def best(self, sentence: Floats) -> list[FaqMatch]:
        """The two likeliest, unless they are nothing like it."""
        scores = self._scores(sentence)
        margins = scores - self.limits
        order = (at for at in np.argsort(-margins)[:2] if scores[at] > FLOOR)
        return [FaqMatch(str(self.names[at]), float(margins[at])) for at in order]

    def nearest(self, sentence: Floats) -> tuple[str, float]:
        """Whose example is most like it, and their cosine."""
        cosines = np.maximum.reduceat(self.examples @ sentence, self.starts)
        return str(self.names[cosines.argmax()]), float(cosines.max())

    def _scores(self, sentence: Floats) -> Floats:
        nearest = np.maximum.reduceat(self.examples @ sentence, self.starts)
        return np.asarray((nearest + self.centres @ sentence) / 2 + sentence @ self.weights / 4)


def _limits(scores: Sequence[Sequence[float]]) -> Floats:
    """From the scores of examples that were left out. A few of those move a limit only a little."""
    every = [score for own in scores for score in own] or [FLOOR]
    offsets = [(sum(own) - len(own) * np.mean(every)) / (len(own) + 10) for own in scores]
    raised = (np.quantile(every, TURNED_AWAY) - FLOOR) * len(every) / (len(every) + 20)
    return np.maximum(FLOOR + raised + np.array(offsets, np.float32), FLOOR).astype(np.float32)
