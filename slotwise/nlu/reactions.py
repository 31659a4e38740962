"""How a message reacts to the bot's last move: with a yes, a no, an answer, or none of those.

One shipped classifier serves every bot. It reads the move and the whole message together, so
"cancel it" is a yes to cancelling an order, and not to placing one. The same network tells
whether a message is about a slot, from how near the two are in meaning.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any

import numpy as np
from tokenizers import Encoding, Tokenizer

from slotwise.language.tokens import Token, tokenize
from slotwise.neural.runtime import REACTIONS, REACTIONS_TOKENIZER, Floats, open_session

LONGEST = 160  # word pieces
NEAR = 0.35  # the cosine at which a message is as likely to be about a slot as not
SHARPNESS = 12.0
OUTPUTS = ("reaction", "in_name", "meaning")
SAME = "¤"  # stands for a value that the bot has just read back


class Prompt(StrEnum):
    """What the message is read against. Each is followed by what it is about."""

    CONFIRM = "confirm"  # shall I do this task?
    ASK = "ask"  # for this slot of a form
    DONE = "done"  # this task has been carried out
    OPEN = "open"  # this task is under way


class Reaction(StrEnum):
    OTHER = "other"
    YES = "yes"  # with nothing left over but courtesy
    NO = "no"
    STOP = "stop"
    UNSURE = "unsure"
    CHATTER = "chatter"
    ANSWER = "answer"
    CHANGE = "change"
    RECALL = "recall"
    UNDO = "undo"


@dataclass(frozen=True)
class Verdict:
    chances: Mapping[Reaction, float]
    name: tuple[int, int] | None = None  # where the message gives a person's name

    def __getitem__(self, reaction: Reaction) -> float:
        return self.chances.get(reaction, 0.0)


@lru_cache(maxsize=256)  # several checks of one message ask the same
def judge(prompt: Prompt, about: str, text: str) -> Verdict:
    """A message that is too long to be read whole is given no reaction at all."""
    tokens = tokenize(text)
    pieces = pieces_of(load_classifier()[1], tokens, f"{prompt} {about}")
    if len(pieces) > LONGEST:
        return Verdict({})
    scores, in_name, _ = _run(pieces)
    chances = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
    named = [
        tokens[word]
        for word, score in zip(words_of_pieces(pieces), in_name, strict=True)
        if word is not None and score > 0 and tokens[word].is_word
    ]
    name = (named[0].start, named[-1].end) if named else None
    return Verdict(dict(zip(Reaction, chances, strict=True)), name)


def relevance(about: str, text: str) -> float:
    """The chance that a message asks about, or gives a value for, a slot with this description."""
    return float(1 / (1 + np.exp(SHARPNESS * (NEAR - _meaning(about) @ _meaning(text)))))


@lru_cache(maxsize=1024)
def _meaning(text: str) -> Floats:
    return _run(pieces_of(load_classifier()[1], tokenize(text)))[-1]


def _run(pieces: Encoding) -> list[Floats]:
    given = {"pieces": pieces.ids, "segments": pieces.type_ids}
    inputs = {name: np.array([each[:LONGEST]]) for name, each in given.items()}
    return [each[0] for each in load_classifier()[0].run(OUTPUTS, inputs)]


@cache
def load_classifier() -> tuple[Any, Tokenizer]:
    return open_session(REACTIONS), Tokenizer.from_file(str(REACTIONS_TOKENIZER))


def pieces_of(tokenizer: Tokenizer, tokens: Sequence[Token], prompt: str = "") -> Encoding:
    words = [_spelt_out(token.text) for token in tokens]
    first, second = ([prompt], words) if prompt else (words, None)
    return tokenizer.encode(first, second, is_pretokenized=True)


def words_of_pieces(pieces: Encoding) -> list[int | None]:
    """For each piece, the token of the message that it is a part of, if any."""
    pairs = zip(pieces.word_ids, pieces.sequence_ids, strict=True)
    return [word if sequence == 1 else None for word, sequence in pairs]


def _spelt_out(word: str) -> str:
    """The vocabulary has no emoji, but it has the words of their names."""
    return unicodedata.name(word[0], "") if unicodedata.category(word[0]) == "So" else word
