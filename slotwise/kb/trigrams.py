"""Finds which of very many names a message may hold, misspelt or not, without reading them all."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz

from slotwise.language.tokens import plain

BUCKETS = 2**16
BUDGET = 60_000  # postings that one message may read, those of its rarest trigrams first
SHORTLIST = 60
FOUND = 8
ALIKE = 80  # out of 100
LONGEST = 60  # characters of a name that are indexed


class TrigramIndex:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        texts = [f" {plain(name)[:LONGEST]}" for name in names]
        buckets = _buckets(f"{''.join(texts)}   ")[:-1]
        owners = np.repeat(np.arange(len(texts), dtype=np.int32), list(map(len, texts)))
        self._postings = owners[np.argsort(buckets, kind="stable")]
        self._starts = np.concatenate([[0], np.bincount(buckets, minlength=BUCKETS).cumsum()])

    def within(self, message: str) -> list[str]:
        """The names that are most nearly a part of the message, best first."""
        text = plain(message)
        buckets = np.unique(_buckets(f" {text} ")).astype(np.intp)
        sizes = self._starts[buckets + 1] - self._starts[buckets]
        order = np.argsort(sizes)
        rare = order[(sizes[order] > 0) & (sizes[order].cumsum() <= BUDGET)]
        # Where every trigram is common, the rarest few must still be read.
        rare = rare if len(rare) > 2 else order[sizes[order] > 0][:3]
        if not len(rare):
            return []
        read = [
            self._postings[self._starts[each] : self._starts[each + 1]] for each in buckets[rare]
        ]
        owners, hits = np.unique(np.concatenate(read), return_counts=True)
        best = owners[np.argpartition(-hits, min(SHORTLIST, len(hits) - 1))[:SHORTLIST]]
        scores = {name: _likeness(plain(name), text) for name in (self._names[i] for i in best)}
        alike = (name for name, score in scores.items() if score >= ALIKE)
        return sorted(alike, key=lambda name: (-scores[name], -len(name), name))[:FOUND]


def _likeness(name: str, text: str) -> float:
    return (
        fuzz.partial_ratio(name, f" {text} ") if len(name) <= len(text) else fuzz.ratio(name, text)
    )


def _buckets(text: str) -> NDArray[np.uint16]:
    letters = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32).astype(np.uint16)
    return np.asarray(letters[:-2] * np.uint16(1681) + letters[1:-1] * np.uint16(41) + letters[2:])
