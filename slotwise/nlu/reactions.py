"""How a message reacts to the bot's last move: with a yes, a no, an answer, or none of those.

A shipped classifier serves every bot. It reads the move and the whole message together, so
"cancel it" is a yes to cancelling an order, and not to placing one. The same network tells
whether a message is about a slot, from how near the two are in meaning.
"""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Encoding, Tokenizer

from slotwise.language.tokens import as_written, tokenize
from slotwise.neural.encoder import LOWER_LAYERS, encoder_files
from slotwise.neural.runtime import REACTIONS, REACTIONS_TOKENIZER, Floats, open_session

NETWORK_FILE = "reactions.onnx"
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


class ReactionClassifier:
    """The English one is a whole network. The other stands on a parser's multilingual encoder."""

    def __init__(self, parser: Path | None = None) -> None:
        self._files = encoder_files(parser) if parser else None
        if self._files:
            self._tokenizer = self._files.tokenizer
            self._lower, self._network = map(self._files.session, (LOWER_LAYERS, NETWORK_FILE))
        else:
            self._tokenizer = Tokenizer.from_file(str(REACTIONS_TOKENIZER))
            self._network = open_session(REACTIONS)
        self.judge = lru_cache(256)(self._judge)  # several checks of one message ask the same
        self._meaning = lru_cache(1024)(lambda text: self._run(self._pieces(text))[-1])

    def _judge(self, prompt: Prompt, about: str, text: str) -> Verdict:
        """A message that is too long to be read whole is given no reaction at all."""
        tokens, pieces = tokenize(text), self._pieces(text, f"{prompt} {about}")
        if len(pieces) > LONGEST:
            return Verdict({})
        scores, in_name, _ = self._run(pieces)
        chances = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
        named = [
            tokens[word]
            for word, score in zip(words_of_pieces(pieces), in_name, strict=True)
            if word is not None and score > 0 and tokens[word].is_word
        ]
        name = (named[0].start, named[-1].end) if named else None
        return Verdict(dict(zip(Reaction, chances, strict=True)), name)

    def relevance(self, about: str, text: str) -> float:
        """The chance that a message asks about, or gives a value for, a slot so described."""
        cosine = self._meaning(about) @ self._meaning(text)
        return float(1 / (1 + np.exp(SHARPNESS * (NEAR - cosine))))

    def _pieces(self, text: str, prompt: str = "") -> Encoding:
        return pieces_of(self._tokenizer, text, prompt, keeps_accents=bool(self._files))

    def _run(self, pieces: Encoding) -> list[Floats]:
        inputs = {"pieces": np.array([pieces.ids[:LONGEST]])}
        if self._files:
            inputs = {"early": self._lower.run(None, inputs)[0]}
        else:
            inputs["segments"] = np.array([pieces.type_ids[:LONGEST]])
        return [each[0] for each in self._network.run(OUTPUTS, inputs)]


english_classifier = cache(ReactionClassifier)


def pieces_of(
    tokenizer: Tokenizer, text: str, prompt: str = "", *, keeps_accents: bool
) -> Encoding:
    """In lower case, since a capital must not decide whether "Stimmt" is a yes."""
    said = as_written(text) if keeps_accents else [token.text for token in tokenize(text)]
    words, prompt = [_spelt_out(word.lower()) for word in said], prompt.lower()
    first, second = ([prompt], words) if prompt else (words, None)
    return tokenizer.encode(first, second, is_pretokenized=True)


def words_of_pieces(pieces: Encoding) -> list[int | None]:
    """For each piece, the token of the message that it is a part of, if any."""
    pairs = zip(pieces.word_ids, pieces.sequence_ids, strict=True)
    return [word if sequence == 1 else None for word, sequence in pairs]


def _spelt_out(word: str) -> str:
    """The vocabulary has no emoji, but it has the words of their names."""
    return unicodedata.name(word[0], "") if unicodedata.category(word[0]) == "So" else word
