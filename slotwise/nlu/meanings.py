"""How near each word of a message is, in meaning, to each slot's names and values."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.schema import ENUMERATED
from slotwise.language.tokens import tokenize
from slotwise.neural.encoder import Encoder, Encoding, unit
from slotwise.neural.runtime import Floats
from slotwise.nlu.labels import Labels
from slotwise.nlu.lexicon import Lexicon

MOST_NAMES = 6
MOST_VALUES = 16  # the commonest say well enough what a column is about
UNRELATED = 0.15  # a cosine that any two words have


@dataclass(frozen=True)
class Meanings:
    vectors: Floats
    owners: NDArray[np.int64]  # twice the label's index, and one more for a value

    @classmethod
    def none(cls) -> "Meanings":
        return cls(np.zeros(0, np.float32), np.zeros(0, np.int64))

    @classmethod
    def of(cls, labels: Labels, lexicon: Lexicon, encoder: Encoder) -> "Meanings":
        texts: list[tuple[str, int]] = []
        for label, members in lexicon.slots.items():
            owner = 2 * labels.index[label]
            for task, slot in members.items():
                wording = lexicon.wordings[task][slot.name]
                names = [*wording.names[:MOST_NAMES], *wording.lowest[:1], *wording.highest[:1]]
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
