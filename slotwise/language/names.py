"""Reads the names of columns, slots and tasks as the words that they were made from."""

import re
from functools import cache

from slotwise.language.data import load

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-z]{3})(?=\d)")
_SEPARATOR = re.compile(r"[\s_\-./\\()\[\]{}:;,?!#*\"]+")
_SHORTEST_COMPOUND = 6


@cache
def words_of(name: str) -> str:
    """A name as it is said: "leaveAt" is "leave at", and "MPAA Rating" is "MPAA rating"."""
    parts = parts_of(name)
    shouted = name.isupper() and len(name) > 4
    words: list[str] = []
    for part in parts:
        if part.isupper() and len(part) > 1 and not shouted:
            words.append(part)
        else:
            words += _split_compound(part.lower())
    abbreviations = load("tables")["abbreviations"]
    if len(words) == 1 and words[0] in load("tables")["bound_abbreviations"]:
        return words[0]
    text = f" {' '.join(abbreviations.get(word, word) for word in words)} "
    for short, full in load("tables")["abbreviated_phrases"].items():
        text = re.sub(short, full, text, flags=re.IGNORECASE)
    return text.strip() or name


def parts_of(name: str) -> list[str]:
    """The pieces that punctuation and capitals mark in a name, as they are written."""
    return [part for part in _SEPARATOR.split(_HUMP.sub(" ", name)) if part]


def _split_compound(word: str) -> list[str]:
    vocabulary = load("tables")
    if len(word) < _SHORTEST_COMPOUND or not (word.isascii() and word.isalpha()):
        return [word]
    known = [*vocabulary["whole_words"], *(a for a in vocabulary["abbreviations"] if len(a) > 2)]
    if word in known:
        return [word]

    # Importing loads its dictionary, which a bot file that gives every `about` never needs.
    import wordninja  # type: ignore[import-untyped]

    def is_sound(pieces: list[str]) -> bool:
        return all(len(piece) > 2 or piece in vocabulary["short_words"] for piece in pieces)

    pieces: list[str] = wordninja.split(word)
    stem = word.removesuffix(ending := vocabulary["columns"]["id"][0])
    if len(pieces) > 1 and stem != word and len(wordninja.split(stem)) == 1:
        return [stem, ending]  # "userid" is not "use rid"
    if is_sound(pieces):
        return pieces
    # The dictionary shreds what it does not know, so take a known word off either end.
    for piece in known:
        if word.startswith(piece) and is_sound(rest := wordninja.split(word.removeprefix(piece))):
            return [piece, *rest]
        if word.endswith(piece) and is_sound(rest := wordninja.split(word.removesuffix(piece))):
            return [*rest, piece]
    return [word]
