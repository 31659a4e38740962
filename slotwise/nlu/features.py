"""A message as the model's input. Training and serving both come through here."""

import re
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.constraints import Range
from slotwise.dialog.schema import Slot
from slotwise.dialog.state import EARLIER
from slotwise.language.grammar import PHRASE_KINDS, Grammar
from slotwise.language.times import Clock
from slotwise.language.tokens import Token, tokenize
from slotwise.lexicon.index import Lexicon, Match, Speller, is_within
from slotwise.neural.encoder import Encoder, Encoding, hashed_trigrams, unit
from slotwise.neural.runtime import Floats
from slotwise.nlu.labels import QUESTION_KINDS, Context, Labels
from slotwise.nlu.shaped_values import is_shaped
from slotwise.values import ENUMERATED, NUMERIC, SHAPED, Shape, SlotType

MOST_NAMES = 6
MOST_VALUES = 16  # the commonest say well enough what a column is about
UNRELATED = 0.15  # a cosine that any two words have

GRAM_BUCKETS = 4096
GRAMS_PER_WORD = 10
SHAPES = 9 + len(QUESTION_KINDS)
SENTENCES_KEPT = 5_000
SHORT_NAME = 5  # letters; a name so short is often one slip from a word, as "Noor" is from "nor"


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


class Clue(IntEnum):
    """What is known of a token and a label together. None depends on which label it is."""

    VALUE = 0
    VALUE_BEGINS = auto()
    WHOLE_MESSAGE = auto()
    PART_OF_VALUE = auto()
    NAME = auto()
    OUTMATCHED = auto()  # a longer match, for another label, covers this one
    RIGHT_SHAPE = auto()
    IN_RANGE = auto()
    UNIT = auto()
    ASKED = auto()
    ACTIVE = auto()
    HELD = auto()  # the user has already said something of the slot
    LIKE_NAME = auto()
    LIKE_VALUE = auto()


@dataclass(frozen=True)
class MessageFeatures:
    tokens: Sequence[Token]
    words: Sequence[str]  # the tokens, with their spelling mended
    matches: Sequence[Match]
    lexicon: Lexicon  # as it was widened for this message
    encoding: Encoding
    inputs: dict[str, NDArray[Any]]


class _Spelt(NamedTuple):
    """A message and those before it, with their spelling mended."""

    text: str
    context: Context
    tokens: Sequence[Token]
    lexicon: Lexicon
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
    ) -> None:
        """`similarity` is the one that the model was trained with, if it has been."""
        self.similarity = similarity or SlotSimilarity.of(labels, lexicon, encoder)
        self._labels, self._lexicon, self._encoder = labels, lexicon, encoder
        self._grammar = lexicon.language.grammar
        self._speller = Speller([*lexicon.words, *common], encoder.knows, lexicon.language)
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
        tokens, mend = tokenize(text), self._speller.mend
        lexicon, rare = self._lexicon.widened(text)
        wants_name = any(label.endswith(f":{SlotType.NAME}") for label in context.asked)
        words = tuple(
            word if wants_name and len(word) <= SHORT_NAME else mend(word, *rare)
            for word, _, _ in tokens
        )
        earlier = [tuple(mend(token.text) for token in tokenize(each)) for each in context.earlier]
        return _Spelt(text, context, tokens, lexicon, words, [*filter(None, earlier[::-1])])

    def _encode(self, words: tuple[str, ...]) -> Encoding:
        encoding = self._encoder.encode(words)
        self._sentences[words] = encoding.sentence
        if len(self._sentences) > SENTENCES_KEPT:
            self._sentences.popitem(last=False)
        return encoding

    def _features(
        self, spelt: _Spelt, encoding: Encoding, before: Sequence[Floats]
    ) -> MessageFeatures:
        text, context, tokens, lexicon, words, _ = spelt
        matches = lexicon.matches(words)
        earlier = np.zeros((EARLIER, len(encoding.sentence)), np.float32)
        for row, sentence in zip(earlier, before, strict=False):
            row[:] = sentence
        clues = self._clues(lexicon, text, tokens, words, matches, context)
        clues[..., Clue.LIKE_NAME :] = self.similarity.likeness(encoding, clues.shape[1])
        inputs: dict[str, NDArray[Any]] = {
            "words": encoding.words,
            "sentence": encoding.sentence,
            "earlier": earlier,
            "grams": np.array([_grams(word) for word in words], np.int64),
            "shapes": _shapes(text, tokens, words, context, self._grammar),
            "clues": clues,
        }
        return MessageFeatures(tokens, words, matches, lexicon, encoding, inputs)

    def _clues(
        self,
        lexicon: Lexicon,
        text: str,
        tokens: Sequence[Token],
        words: Sequence[str],
        matches: Sequence[Match],
        context: Context,
    ) -> NDArray[np.float32]:
        index = self._labels.index
        clues = np.zeros((len(words), len(index), len(Clue)), np.float32)
        content = [position for position, token in enumerate(tokens) if token.is_word] or [0]
        runs = {(match.start, match.end) for match in matches}
        for match in matches:
            covered = clues[match.start : match.end, index[match.entry.label]]
            covered[:, Clue.OUTMATCHED] = is_within(match, runs)
            covered[:, Clue.NAME if match.entry.value is None else Clue.VALUE] = 1
            if match.entry.value is not None:
                covered[0, Clue.VALUE_BEGINS] = 1
                covered[:, Clue.WHOLE_MESSAGE] = (
                    match.start <= content[0] and content[-1] < match.end
                )
        for position, word in enumerate(words):
            for label in lexicon.containing(word):
                clues[position, index[label], Clue.PART_OF_VALUE] = 1
        has_amounts = any(self._grammar.number(word) is not None for word in words)
        for label, members in self._lexicon.slots.items():
            own = clues[:, index[label]]
            standing = label in context.asked, context.task in members, label in context.held
            own[:, Clue.ASKED : Clue.HELD + 1] = standing
            for task, slot in members.items():
                if slot.type in NUMERIC and has_amounts:
                    self._mark_amounts(own, words, task, slot)
                elif slot.type in (SlotType.DATE, SlotType.TIME):
                    own[:, Clue.RIGHT_SHAPE] = [
                        _could_be(slot.type, word, self._grammar) for word in words
                    ]
                elif is_shaped(slot):
                    _mark_codes(own, text, tokens, slot)
        return clues

    def _mark_amounts(
        self, clues: NDArray[np.float32], words: Sequence[str], task: str, slot: Slot
    ) -> None:
        low, high = self._lexicon.bounds[task, slot.name]
        usual, units = Range(min=low, max=high), self._lexicon.language.units
        for position, word in enumerate(words):
            if (amount := self._grammar.number(word)) is None:
                continue
            for beside in (position - 1, position + 1):
                if not (slot.unit and 0 <= beside < len(words)):
                    continue
                is_own = words[beside] == slot.unit.lower()
                if scale := 1.0 if is_own else units.convert(1, words[beside], slot.unit):
                    clues[[position, beside], Clue.UNIT] = 1
                    amount *= scale
            clues[position, Clue.RIGHT_SHAPE] = 1
            clues[position, Clue.IN_RANGE] = usual.admits(amount)


def _mark_codes(clues: NDArray[np.float32], text: str, tokens: Sequence[Token], slot: Slot) -> None:
    shape = SHAPED.get(slot.type) or Shape(slot.pattern or "")
    for found in re.finditer(shape.extent, text):
        if (
            re.fullmatch(slot.pattern, found[0], re.IGNORECASE)
            if slot.pattern
            else re.search(shape.regex, found[0])
        ):
            inside = [found.start() <= token.start < found.end() for token in tokens]
            clues[inside, Clue.RIGHT_SHAPE] = 1


def _shapes(
    text: str, tokens: Sequence[Token], words: Sequence[str], context: Context, grammar: Grammar
) -> NDArray[np.float32]:
    question = [context.question is kind for kind in QUESTION_KINDS]
    ends = [-1, *(token.end for token in tokens)]
    rows = [
        [
            *(word != token.text, token.is_word, word[0].isdigit(), word in grammar.function_words),
            *(text[token.start].isupper(), token.start == end, grammar.number(word) is not None),
            *(_could_be(kind, word, grammar) for kind in (SlotType.DATE, SlotType.TIME)),
            *question,
        ]
        for token, word, end in zip(tokens, words, ends, strict=False)
    ]
    return np.array(rows, np.float32)


@lru_cache(maxsize=20_000)
def _grams(word: str) -> list[int]:
    grams = hashed_trigrams(re.sub(r"\d", "0", word), GRAM_BUCKETS)
    return (grams * GRAMS_PER_WORD)[:GRAMS_PER_WORD]


def _could_be(kind: SlotType, word: str, grammar: Grammar) -> bool:
    """Whether the word alone could be a date, or a time."""
    said = grammar.alone(word, PHRASE_KINDS[kind])
    return isinstance(said, Clock) if kind is SlotType.TIME else bool(said)
