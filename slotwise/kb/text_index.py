"""Scores texts against a message, by meaning and by word.

A score is a weighted sum of a few signs, less a threshold: a text fits if it scores above zero.
`python -m weights.scripts.retrieval` finds the weights, and must be run again for a new encoder.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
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
SHORTEST_PART = 5  # letters, of a word that is sought inside compounds
MOST_WORDS = 24  # of a message, that are matched one by one
UBIQUITOUS = 0.3  # of the texts: a word in more of them tells what they are all about
KEPT = 4_000_000  # numbers, in the matches of recent words
SHORTLIST = 300  # texts, that are read sentence by sentence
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
        has_compounds: bool = False,
    ) -> None:
        self._has_compounds = has_compounds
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
        bare = [Headed(*(self._without(names, part) for part in each)) for each in texts]
        parts = [
            (position, sentence)
            for position, each in enumerate(bare)
            for line in each.text.splitlines()
            for sentence in words.sentences(line)
        ]
        # Each of these holds rows of `_vectors`, where the whole texts come first.
        self._wholes = _numbers(row(*each) for each in bare)
        self._headings = _numbers(row(each.heading or each.text) for each in bare)
        self._sentences = _numbers(row(sentence) for _, sentence in parts)
        self._headed = _numbers(row(bare[at].heading, sentence) for at, sentence in parts)
        self._owners = _numbers(position for position, _ in parts)
        self._starts = np.searchsorted(self._owners, np.arange(len(texts)))
        self._vectors = store.vectors(name, list(rows))
        self._asks = np.array([words.is_question(each.heading) for each in texts], np.float32)
        self._matches = lru_cache(KEPT // (len(texts) + 1_000))(self._find_matches)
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
        cosines = self._cosines(self._store.embed(core))
        whole = cosines if core == message else self._whole_vectors @ self._store.embed(message)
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

    @property
    def _whole_vectors(self) -> Floats:
        return self._vectors[: self._wholes.max(initial=-1) + 1]

    def _cosines(self, vector: Floats) -> Floats:
        """With every whole text, and with the parts of the nearest. The other parts get zero."""
        cosines, wholes = np.zeros(len(self._vectors), np.float32), self._whole_vectors @ vector
        cosines[: len(wholes)] = wholes
        near = np.argpartition(-wholes[self._wholes], min(SHORTLIST, self._size - 1))[:SHORTLIST]
        own = np.isin(self._owners, near)
        parts = np.concatenate([self._headings[near], self._sentences[own], self._headed[own]])
        cosines[parts] = self._vectors[parts] @ vector
        return cosines

    def _find_matches(self, word: str) -> Floats:
        """For each text, 1 if it has the word, and less if it has one of like meaning."""
        matches = np.zeros(self._size, np.float32)
        if word.isalpha():
            likeness = (self._vocabulary @ self._store.embed(word) - UNRELATED) / (1 - UNRELATED)
            alike = np.flatnonzero(likeness > 0)
            for each in alike[np.argsort(likeness[alike])][-FEW:].tolist():
                matches[self._postings[self._roots[each]]] = likeness[each]
        root = self._words.root(word)
        if self._has_compounds and len(root) >= SHORTEST_PART:
            for each in (other for other in self._roots if root in other):
                matches[self._postings[each]] = 1
        matches[self._postings.get(root, [])] = 1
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


def _numbers(numbers: Iterable[int]) -> NDArray[np.intp]:
    return np.fromiter(numbers, np.intp)


def _upper(cosines: Floats, share: float) -> Floats:
    """That quantile, along the last axis."""
    padding = [(0, 0)] * (cosines.ndim - 1) + [(0, max(FEW - cosines.shape[-1], 0))]
    padded = np.pad(cosines, padding, constant_values=UNRELATED / 2)
    return np.asarray(np.quantile(padded, share, axis=-1), np.float32)
