"""Scores texts against a message, by meaning and by word.

A score is a weighted sum of a few signs, less a threshold: a text fits if it scores above zero.
`python -m weights.scripts.retrieval` finds the weights, and must be run again for a new encoder.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotwise.kb.vectors import VectorStore
from slotwise.language.tokens import words_in
from slotwise.language.words import Words
from slotwise.neural.runtime import Floats

UNRELATED = 0.4  # the cosine up to which two words count as having nothing in common
MOST_WORDS = 24  # of a message, that are matched one by one
UBIQUITOUS = 0.3  # of the texts: a word in more of them tells what they are all about
SAMPLE = 256  # texts, against which another is judged to be like many
FEW = 20  # texts; fewer are made up to so many with unrelated ones


class Headed(NamedTuple):
    heading: str
    text: str


@dataclass(frozen=True, eq=False)
class Calibration:
    weights: Mapping[str, float]  # by the name of a sign
    threshold: float


class TextIndex:
    """With `one_subject`, words that most of the texts share are taken to say nothing.

    That holds for a business's name in its handbook, but not for "waterproof" among jackets.
    """

    def __init__(
        self,
        name: str,
        texts: Sequence[Headed],
        store: VectorStore,
        words: Words,
        *,
        one_subject: bool = False,
    ) -> None:
        self._store, self._words, self._size = store, words, len(texts)
        postings, spellings = defaultdict(list), {}
        for position, each in enumerate(texts):
            own = {words.root(word): word for word in words.telling(" ".join(each))}
            spellings.update({root: word for root, word in own.items() if root not in spellings})
            for root in own:
                postings[root].append(position)
        self._postings = {root: np.array(each, np.int32) for root, each in postings.items()}
        self._roots = [root for root, word in spellings.items() if word.isalpha()]
        self._vocabulary = store.vectors(f"{name} words", [spellings[r] for r in self._roots])
        least = max(UBIQUITOUS * len(texts), 4) if one_subject else len(texts)
        self._shared = {root for root, each in postings.items() if len(each) > least}

        rows: dict[str, int] = {}

        def row(*parts: str) -> int:
            return rows.setdefault(" ".join(filter(None, parts)), len(rows))

        names = self._names_in(texts)
        wholes, headings, starts, sentences, headed = (list[int]() for _ in range(5))
        for heading, text in ([self._without(names, part) for part in each] for each in texts):
            parts = [each for line in text.splitlines() for each in words.sentences(line)]
            wholes.append(row(heading, text))
            headings.append(row(heading or text))
            starts.append(len(sentences))
            sentences += map(row, parts)
            headed += (row(heading, part) for part in parts)
        self._wholes, self._headings, self._starts, self._sentences, self._headed = (
            np.array(each, np.intp) for each in (wholes, headings, starts, sentences, headed)
        )
        self._vectors = store.vectors(name, list(rows))
        self._asks = np.array([words.is_question(each.heading) for each in texts], np.float32)
        self.scores = lru_cache(8)(self._scores)  # a turn asks several times, and so do the next
        self._typicality = self._likeness_to_others() if one_subject else np.zeros(len(texts))

    def _scores(self, message: str, calibration: Calibration) -> Floats:
        if not (self._size and self._words.telling(message)):
            return np.full(self._size, -np.inf, np.float32)
        signs = self.signs(message)
        total = sum(weight * signs[name] for name, weight in calibration.weights.items())
        return np.asarray(total - calibration.threshold, np.float32)

    def signs(self, message: str) -> Mapping[str, NDArray[Any]]:
        core = self._without(self._shared, message)
        whole = self._vectors @ self._store.embed(message)
        cosines = whole if core == message else self._vectors @ self._store.embed(core)
        telling = list(dict.fromkeys(self._words.telling(core)))[:MOST_WORDS]
        matches = np.array([self._matches(word) for word in telling])
        rarities = np.log1p(max(self._size, FEW) / (matches.sum(axis=1) + 0.5))
        rarest = np.log1p(max(self._size, FEW) / 1.5)
        return {
            "whole": whole[self._wholes],
            "heading": cosines[self._headings],
            "sentence": np.maximum.reduceat(cosines[self._sentences], self._starts),
            "headed_sentence": np.maximum.reduceat(cosines[self._headed], self._starts),
            "rarest_word": (rarities[:, None] * matches).max(axis=0) / rarest,
            "words": rarities @ matches / rarities.sum(),
            # These three make a close cosine count for less.
            "background": np.full(self._size, _upper(cosines[self._wholes], 0.85)),
            "typicality": self._typicality,
            "heading_asks": self._asks,  # any two questions are somewhat alike
        }

    def _matches(self, word: str) -> Floats:
        """For each text, 1 if it has the word, and less if it has one of like meaning."""
        matches = np.zeros(self._size, np.float32)
        if word.isalpha():
            likeness = (self._vocabulary @ self._store.embed(word) - UNRELATED) / (1 - UNRELATED)
            alike = np.flatnonzero(likeness > 0)
            for each in alike[np.argsort(likeness[alike])][-FEW:].tolist():
                matches[self._postings[self._roots[each]]] = likeness[each]
        matches[self._postings.get(self._words.root(word), [])] = 1
        return matches

    def _likeness_to_others(self) -> Floats:
        wholes = self._vectors[self._wholes]
        return _upper(wholes @ wholes[:: -(-self._size // SAMPLE) or 1].T, 0.9)

    def _names_in(self, texts: Sequence[Headed]) -> set[str]:
        """Of the shared words, those that are mostly written with a capital."""
        capitals: Counter[str] = Counter()
        for word in (word for each in texts if self._shared for word in each.text.split()):
            capitals[self._root_of(word)] += 1 if word[0].isupper() else -1
        return {root for root in self._shared if capitals[root] > 0}

    def _without(self, roots: Collection[str], text: str) -> str:
        """Unless nothing would be left."""
        if not roots:
            return text
        kept = " ".join(word for word in text.split(" ") if self._root_of(word) not in roots)
        return kept if self._words.telling(kept) else text

    def _root_of(self, word: str) -> str:
        return self._words.root(next(iter(words_in(word)), ""))


def _upper(cosines: Floats, share: float) -> Floats:
    """That quantile, along the last axis."""
    padding = [(0, 0)] * (cosines.ndim - 1) + [(0, max(FEW - cosines.shape[-1], 0))]
    padded = np.pad(cosines, padding, constant_values=UNRELATED / 2)
    return np.asarray(np.quantile(padded, share, axis=-1), np.float32)
