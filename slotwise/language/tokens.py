"""Words, numbers and symbols, in any script. Offsets count code points."""

import random
import string
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import regex

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"  # these scripts go a letter at a time
_TOKEN = regex.compile(
    rf"\d+(?:[.,:]\d+)*|[{_UNSPACED}]\p{{M}}*|(?:[\p{{L}}--[{_UNSPACED}]]\p{{M}}*)+|[^\s\p{{C}}]",
    regex.VERSION1,
)
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{M}+")
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


class Token(NamedTuple):
    text: str  # in lower case and without accents
    start: int
    end: int

    @property
    def is_word(self) -> bool:
        return self.text[0].isalnum()


@lru_cache(maxsize=256)  # several stages read the same message, and so do the next turns
def tokenize(text: str) -> Sequence[Token]:
    return tuple([Token(plain(found[0]), *found.span()) for found in _TOKEN.finditer(text)])


def as_written(text: str) -> list[str]:
    """Each token with its accents and its capital, unless it is shouted."""
    words = (text[token.start : token.end] for token in tokenize(text))
    return [word.lower() if word.isupper() and len(word) > 3 else word for word in words]


def words_in(text: str) -> list[str]:
    return [token.text for token in tokenize(text) if token.is_word]


def plain(text: str) -> str:
    """Text as people type it in a hurry: in lower case and without accents."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN).strip() or text


def clippings(words: Sequence[str]) -> list[str]:
    """How a long word is cut short in a hurry: "temp" and "tempo" for "temporary"."""
    word = words[0].lower() if len(words) == 1 and words[0].isalpha() else ""
    return [word[:size] for size in (3, 4, 5) if len(word) >= max(size + 4, 8)]


def mistyped(word: str, rng: random.Random) -> str:
    """With a slip of the finger. `word` has three letters or more."""
    at = rng.randrange(1, len(word) - 1)
    return rng.choice(
        [
            word[:at] + word[at + 1 :],
            word[:at] + word[at + 1] + word[at] + word[at + 2 :],
            word[:at] + word[at] + word[at:],
            word[:at] + rng.choice(string.ascii_lowercase) + word[at + 1 :],
        ]
    )
