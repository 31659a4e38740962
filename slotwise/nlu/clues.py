"""What the lexicon and the grammar can tell of a message's words, before any model reads it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from slotwise.dialog.constraints import Range
from slotwise.dialog.schema import Slot
from slotwise.language.grammar import PHRASE_KINDS, Grammar
from slotwise.language.times import Clock
from slotwise.language.tokens import Token, tokenize
from slotwise.lexicon.index import Lexicon, Match, Speller, is_within
from slotwise.nlu.labels import Context, Labels
from slotwise.nlu.shaped_values import is_shaped
from slotwise.values import NUMERIC, SHAPED, Shape, SlotType

WORD_SHAPES = 9
SHORT_NAME = 5  # letters; a name so short is often one slip from a word, as "Noor" is from "nor"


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
class MatchedMessage:
    tokens: Sequence[Token]
    words: Sequence[str]  # the tokens, with their spelling mended
    matches: Sequence[Match]
    lexicon: Lexicon  # as it was widened for this message


class ClueFinder:
    def __init__(
        self,
        labels: Labels,
        lexicon: Lexicon,
        is_common: Callable[[str], bool],
        common: Iterable[str] = (),
    ) -> None:
        """A slip may be mended to a word of the lexicon, or to one of the `common` words."""
        self._labels, self._lexicon, self._grammar = labels, lexicon, lexicon.language.grammar
        self.mend = Speller([*lexicon.words, *common], is_common, lexicon.language).mend

    def matched(self, text: str, context: Context) -> MatchedMessage:
        tokens = tokenize(text)
        lexicon, rare = self._lexicon.widened(text)
        wants_name = any(label.endswith(f":{SlotType.NAME}") for label in context.asked)
        words = tuple(
            word if wants_name and len(word) <= SHORT_NAME else self.mend(word, *rare)
            for word, _, _ in tokens
        )
        return MatchedMessage(tokens, words, lexicon.matches(words), lexicon)

    def shapes(self, text: str, message: MatchedMessage) -> NDArray[np.float32]:
        """How each word is written."""
        grammar, ends = self._grammar, [-1, *(token.end for token in message.tokens)]
        rows = [
            [
                *(word != token.text, token.is_word, word[0].isdigit()),
                *(word in grammar.function_words, text[token.start].isupper(), token.start == end),
                grammar.number(word) is not None,
                *(_could_be(kind, word, grammar) for kind in (SlotType.DATE, SlotType.TIME)),
            ]
            for token, word, end in zip(message.tokens, message.words, ends, strict=False)
        ]
        return np.array(rows, np.float32)

    def clues(self, text: str, message: MatchedMessage, context: Context) -> NDArray[np.float32]:
        """By word, label and `Clue`. The likenesses need an encoder, and are left at zero."""
        tokens, words, matches = message.tokens, message.words, message.matches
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
            for label in message.lexicon.containing(word):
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


def _could_be(kind: SlotType, word: str, grammar: Grammar) -> bool:
    """Whether the word alone could be a date, or a time."""
    said = grammar.alone(word, PHRASE_KINDS[kind])
    return isinstance(said, Clock) if kind is SlotType.TIME else bool(said)
