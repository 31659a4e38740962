"""Turns the words of a message into vectors."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Protocol
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding as Pieces
from tokenizers import Tokenizer

from slotwise.neural.runtime import PARSER, Floats, open_session, parser_folder

MODEL_FILE = "encoder.onnx"
TOKENIZER_FILE = "tokenizer.json"
# The parser's encoder has upper layers for words and for sentences, above the same lower ones.
LOWER_LAYERS, WORD_LAYERS, SENTENCE_LAYERS = "lower.onnx", "words.onnx", "sentences.onnx"
WHITENING = "whitening.npz"
SEPARATOR = "[SEP]"  # as a word, it parts a prompt from the words that are read in its light
MAX_PIECES = 512
SHORT_WORD = 5  # letters
MANY_PIECES = 200_000
BATCH = 16
WORD_LENGTH = 10.0  # encoders and their layers differ in scale, and the network should not care


@dataclass(frozen=True)
class Encoding:
    words: Floats  # a row for each word
    sentence: Floats  # of unit length
    # What fine-tuning needs: the encoder's own pieces, and the word of each, or -1.
    pieces: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))
    owners: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))


class Encoder(Protocol):
    def encode(self, words: Sequence[str]) -> Encoding: ...

    def encode_many(self, messages: Sequence[Sequence[str]]) -> list[Encoding]:
        """For training: quicker, though the messages may change each other's rounding."""
        ...

    def knows(self, word: str) -> bool:
        """Whether this is a common word, and so no misspelling of another."""
        ...


def load_encoder(folder: Path) -> Encoder:
    """That in the folder, or else the one with which its parser encodes sentences."""
    if (folder / MODEL_FILE).exists():
        return PretrainedEncoder(folder)
    parser = parser_folder(folder)
    return sentence_encoder(parser) if parser else TrigramEncoder()


def word_encoder(parser: Path) -> Encoder:
    return PretrainedEncoder(parser, (LOWER_LAYERS, WORD_LAYERS))


def sentence_encoder(parser: Path) -> Encoder:
    kind = WhitenedEncoder if (parser / WHITENING).exists() else PretrainedEncoder
    return kind(parser, (LOWER_LAYERS, SENTENCE_LAYERS))


class EncoderFiles:
    """A folder's tokenizer and networks, each opened once."""

    def __init__(self, folder: Path) -> None:
        self.session = cache(lambda name: open_session(folder / name))
        self.tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(MAX_PIECES)


_in_use: WeakValueDictionary[tuple[Path, int], EncoderFiles] = WeakValueDictionary()
_shipped = cache(EncoderFiles)


def encoder_files(folder: Path) -> EncoderFiles:
    """They are shared for as long as they are used, and the shipped ones for good."""
    if folder == PARSER:
        return _shipped(folder)
    key = folder, (folder / TOKENIZER_FILE).stat().st_mtime_ns
    return _in_use.get(key) or _in_use.setdefault(key, EncoderFiles(folder))


class PretrainedEncoder:
    """A frozen transformer. A word's vector joins an early layer with the last."""

    def __init__(self, folder: Path, files: Sequence[str] = (MODEL_FILE,)) -> None:
        """Of two files, the first gives the early layer, and the second makes the last of it."""
        self._files = encoder_files(folder)
        self._session, *self._upper = map(self._files.session, files)
        self._tokenizer = self._files.tokenizer
        self._separator = separator_of(self._tokenizer)

    def encode(self, words: Sequence[str]) -> Encoding:
        return self.encode_many([words])[0]

    def encode_many(self, messages: Sequence[Sequence[str]]) -> list[Encoding]:
        parted = ([self._separator if e == SEPARATOR else e for e in words] for words in messages)
        split = [self._tokenizer.encode(words, is_pretokenized=True) for words in parted]
        by_length = defaultdict(list)  # so that a batch needs no padding
        for index, pieces in enumerate(split):
            by_length[len(pieces)].append(index)
        encodings = {}
        for group in by_length.values():
            for start in range(0, len(group), BATCH):
                batch = group[start : start + BATCH]
                ids = np.array([split[index].ids for index in batch], np.int64)
                layers = self._session.run(None, {"pieces": ids})
                for upper in self._upper:
                    layers += upper.run(None, {"early": layers[0]})
                for index, early, last in zip(batch, *layers, strict=True):
                    encodings[index] = _pooled(split[index], len(messages[index]), early, last)
        return [encodings[index] for index in range(len(messages))]

    def knows(self, word: str) -> bool:
        return is_known(self._tokenizer, word)


class WhitenedEncoder(PretrainedEncoder):
    """For an encoder whose sentence vectors crowd together: see `weights/scripts/whitening.py`."""

    def __init__(self, folder: Path, files: Sequence[str]) -> None:
        super().__init__(folder, files)
        with np.load(folder / WHITENING) as stored:
            self._mean, self._matrix = stored["mean"], stored["matrix"].astype(np.float32)

    def encode_many(self, messages: Sequence[Sequence[str]]) -> list[Encoding]:
        return [
            replace(each, sentence=unit((each.sentence - self._mean) @ self._matrix))
            for each in super().encode_many(messages)
        ]


def separator_of(tokenizer: Tokenizer) -> str:
    return "</s>" if tokenizer.token_to_id(SEPARATOR) is None else SEPARATOR


def is_known(tokenizer: Tokenizer, word: str) -> bool:
    """A vocabulary for many languages has room for few whole words of each.

    So it may split a short word in two, and those are too often one slip from another.
    """
    most = 2 if len(word) <= SHORT_WORD and tokenizer.id_to_token(MANY_PIECES) else 1
    return 0 < len(tokenizer.encode(word, add_special_tokens=False).ids) <= most


def _pooled(pieces: Pieces, words: int, early: Floats, last: Floats) -> Encoding:
    owners = np.array([-1 if owner is None else owner for owner in pieces.word_ids])
    pooling = (owners == np.arange(words)[:, None]).astype(np.float32)
    pooling *= WORD_LENGTH / np.maximum(pooling.sum(axis=1, keepdims=True), 1)
    vectors = pooling @ np.concatenate([unit(early), unit(last)], axis=1)
    return Encoding(vectors, unit(last.sum(axis=0)), np.array(pieces.ids, np.int64), owners)


class TrigramEncoder:
    """Hashed letter trigrams alone, for `encoder: none`."""

    SIZE = 768

    def encode(self, words: Sequence[str]) -> Encoding:
        vectors = np.zeros((len(words), self.SIZE), np.float32)
        for vector, word in zip(vectors, words, strict=True):
            np.add.at(vector, hashed_trigrams(word, self.SIZE), 1)
            vector *= WORD_LENGTH / np.linalg.norm(vector)
        return Encoding(vectors, unit(vectors.sum(axis=0)))

    def encode_many(self, messages: Sequence[Sequence[str]]) -> list[Encoding]:
        return [self.encode(words) for words in messages]

    def knows(self, word: str) -> bool:
        return False


def hashed_trigrams(word: str, buckets: int) -> list[int]:
    """The word itself and its letter trigrams, each as a number below `buckets`."""
    marked = f"<{word}>"
    grams = [marked, *(marked[start : start + 3] for start in range(len(word)))]
    return [zlib.crc32(gram.encode()) % buckets for gram in grams]


def unit(vectors: Floats) -> Floats:
    lengths = np.sqrt(np.vecdot(vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)
