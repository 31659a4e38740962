"""A message as the input of a bot's own tagger. Training and serving both come through here."""

import re
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.state import EARLIER
from slotwise.language.tokens import as_written, tokenize
from slotwise.lexicon.index import Lexicon
from slotwise.neural.encoder import Encoder, Encoding, hashed_trigrams, unit
from slotwise.neural.runtime import Floats
from slotwise.nlu.clues import WORD_SHAPES, Clue, ClueFinder, MatchedMessage
from slotwise.nlu.labels import QUESTION_KINDS, Context, Labels
from slotwise.values import ENUMERATED

MOST_NAMES = 6
MOST_VALUES = 16  # the commonest say well enough what a column is about
UNRELATED = 0.15  # a cosine that any two words have

GRAM_BUCKETS = 4096
GRAMS_PER_WORD = 10
SHAPES = WORD_SHAPES + len(QUESTION_KINDS)
SENTENCES_KEPT = 5_000


@dataclass(frozen=True)
class SlotSimilarity:
    vectors: Floats
    owners: NDArray[np.int64]  # twice the label's index, and one more for a value

    @classmethod
    def none(cls) -> "SlotSimilarity":
        return cls(np.zeros(0, np.float32), np.zeros(0, np.int64))

    @classmethod
    def of(cls, labels: Labels, lexicon: Lexicon, encoder: Encoder) -> "SlotSimilarity":
        texts: list[tuple[str, int]] = []
        for label, members in lexicon.slots.items():
            owner = 2 * labels.index[label]
            for task, slot in members.items():
                concept = lexicon.concepts[task][slot.name]
                names = [*concept.names[:MOST_NAMES], *concept.lowest[:1], *concept.highest[:1]]
                values = lexicon.values[task, slot.name] if slot.type in ENUMERATED else []
                texts += [(name, owner) for name in names]
                texts += [(str(value), owner + 1) for value in values[:MOST_VALUES]]
        worded = [([token.text for token in tokenize(text)], owner) for text, owner in texts]
        known = [(words, owner) for words, owner in worded if words]
        encodings = encoder.encode_many([words for words, _ in known])
        vectors = np.array([each.sentence for each in encodings], np.float32)
        return cls(vectors, np.array([owner for _, owner in known], np.int64))

    def likeness(self, encoding: Encoding, labels: int) -> Floats:
        """For each word and label: to its nearest name, and to its nearest value."""
        nearest = np.zeros((2 * labels, len(encoding.words)), np.float32)
        if len(self.owners):
            words = unit(encoding.words[:, -self.vectors.shape[1] :])
            np.maximum.at(nearest, self.owners, 2 * (self.vectors @ words.T - UNRELATED))
        return nearest.T.reshape(-1, labels, 2)


@dataclass(frozen=True)
class MessageFeatures(MatchedMessage):
    encoding: Encoding
    inputs: dict[str, NDArray[Any]]


class _Spelt(NamedTuple):
    """A message and those before it, with their spelling mended."""

    text: str
    context: Context
    message: MatchedMessage
    words: tuple[str, ...]
    earlier: Sequence[tuple[str, ...]]  # the latest first


class MessageFeaturizer:
    def __init__(
        self,
        labels: Labels,
        lexicon: Lexicon,
        encoder: Encoder,
        common: Iterable[str],
        similarity: SlotSimilarity | None = None,
        *,
        as_typed: bool = False,
    ) -> None:
        """`similarity` is the one that the model was trained with, if it has been.

        With `as_typed`, the encoder gets the words with their accents, and with none mended.
        """
        self._as_typed = as_typed
        self.similarity = similarity or SlotSimilarity.of(labels, lexicon, encoder)
        self._finder, self._encoder = ClueFinder(labels, lexicon, encoder.knows, common), encoder
        # A message's vector is needed again as the context of the next two.
        self._sentences: OrderedDict[tuple[str, ...], Floats] = OrderedDict()

    def __call__(self, text: str, context: Context) -> MessageFeatures:
        spelt = self._spelt(text, context)
        encoding = self._encode(spelt.words)
        earlier = [
            self._encode(words).sentence if (kept := self._sentences.get(words)) is None else kept
            for words in spelt.earlier
        ]
        return self._features(spelt, encoding, earlier)

    def many(self, messages: Iterable[tuple[str, Context]]) -> list[MessageFeatures]:
        """For training, where the encoder can take messages together."""
        spelt = [self._spelt(text, context) for text, context in messages]
        distinct = list({words: None for each in spelt for words in (each.words, *each.earlier)})
        encoded = dict(zip(distinct, self._encoder.encode_many(distinct), strict=True))
        return [
            self._features(each, encoded[each.words], [encoded[e].sentence for e in each.earlier])
            for each in spelt
        ]

    def _spelt(self, text: str, context: Context) -> _Spelt:
        message, mend = self._finder.matched(text, context), self._finder.mend
        earlier = [tuple(mend(token.text) for token in tokenize(each)) for each in context.earlier]
        words = map(str.lower, as_written(text)) if self._as_typed else message.words
        return _Spelt(text, context, message, tuple(words), [*filter(None, earlier[::-1])])

    def _encode(self, words: tuple[str, ...]) -> Encoding:
        encoding = self._encoder.encode(words)
        self._sentences[words] = encoding.sentence
        if len(self._sentences) > SENTENCES_KEPT:
            self._sentences.popitem(last=False)
        return encoding

    def _features(
        self, spelt: _Spelt, encoding: Encoding, before: Sequence[Floats]
    ) -> MessageFeatures:
        text, context, message, words, _ = spelt
        earlier = np.zeros((EARLIER, len(encoding.sentence)), np.float32)
        for row, sentence in zip(earlier, before, strict=False):
            row[:] = sentence
        clues = self._finder.clues(text, message, context)
        clues[..., Clue.LIKE_NAME :] = self.similarity.likeness(encoding, clues.shape[1])
        question = [[context.question is kind for kind in QUESTION_KINDS]] * len(words)
        inputs: dict[str, NDArray[Any]] = {
            "words": encoding.words,
            "sentence": encoding.sentence,
            "earlier": earlier,
            "grams": np.array([_grams(word) for word in message.words], np.int64),
            "shapes": np.hstack([self._finder.shapes(text, message), question]),
            "clues": clues,
        }
        return MessageFeatures(**vars(message), encoding=encoding, inputs=inputs)


@lru_cache(maxsize=20_000)
def _grams(word: str) -> list[int]:
    grams = hashed_trigrams(re.sub(r"\d", "0", word), GRAM_BUCKETS)
    return (grams * GRAMS_PER_WORD)[:GRAMS_PER_WORD]
