"""What the words in a cell, or in a column's name, say about it."""

from functools import cache

from slotwise.language.data import load
from slotwise.language.names import words_of


@cache
def cell_words(kind: str) -> frozenset[str]:
    return frozenset(load("tables")["cells"][kind])


def mentions(column: str, *kinds: str) -> bool:
    """Whether the column's name has a word of one of these kinds anywhere in it."""
    words = f" {words_of(column).lower()} "
    return any(f" {phrase} " in words for phrase in _phrases(kinds))


def ends_with(column: str, *kinds: str) -> bool:
    """Whether its last word is: a "country code" is a code, and a "code style" is not."""
    words = f" {words_of(column).lower()}".rstrip(" 0123456789")
    return any(words.endswith(f" {phrase}") for phrase in _phrases(kinds))


def is_just(column: str, *kinds: str) -> bool:
    return words_of(column).lower().rstrip(" 0123456789") in _phrases(kinds)


def _phrases(kinds: tuple[str, ...]) -> list[str]:
    return [phrase for kind in kinds for phrase in load("tables")["columns"][kind]]
