"""What the words in a cell say: missing values, yes and no, and lists."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from slotwise.language.tables import CellWords

# A number that its source stored as one stays one, since no separator in it can be misread.
Raw = str | int | float | tuple[str, ...] | None
Tally = Mapping[Raw, int]  # a column's distinct cells, each with its number of rows


def tally_filled(cells: Iterable[Raw], words: CellWords, *, names: bool) -> Tally:
    """Counts the cells that hold a value. Among `names`, "Unknown" may be somebody's title."""
    tally = Counter(cells)
    del tally[None]
    folded = {cell: cell.casefold() for cell in tally if isinstance(cell, str)}
    empty = words.blank | words.errors
    if not names:
        empty |= _missing_among(set(folded.values()), words)
    for cell, text in folded.items():
        if text in empty:
            del tally[cell]
    return tally


def _missing_among(texts: set[str], words: CellWords) -> set[str]:
    """Beside "available", "not available" is a value; so is "NA" beside "EU" and "SA"."""
    missing = texts & words.missing
    others = texts - missing - words.blank - words.errors - words.yes - words.no
    is_codes = bool(others) and all(len(text) == 2 and text.isalpha() for text in others)
    return {
        text
        for text in missing
        if text.removeprefix(f"{words.negation} ") not in others
        and not (is_codes and len(text) == 2)
    }


def without_nothing(tally: Tally, words: CellWords) -> Tally:
    """A sauce may be "none", but a price or a date that is "none" is missing."""
    return {
        cell: count
        for cell, count in tally.items()
        if not (isinstance(cell, str) and cell.casefold() in words.nothing)
    }


def parse_boolean(text: str, words: CellWords) -> bool | None:
    word = _folded(text)
    if word == "1" or word in words.yes:
        return True
    return False if word == "0" or word in words.no else None


def usual_spellings(tally: Mapping[str, int]) -> dict[str, str]:
    """Maps each text to its commonest spelling, among those that differ in case or a full stop."""
    styles = Counter(map(_style, tally))
    usual: dict[str, str] = {}
    for text in sorted(tally, key=lambda text: (-tally[text], -styles[_style(text)], text)):
        usual.setdefault(_folded(text), text)
    return {text: usual[_folded(text)] for text in tally}


def _folded(text: str) -> str:
    return text.casefold().removesuffix(".")


def _style(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


def separator_in(texts: Collection[str]) -> str:
    return next((mark for mark in "|;" if any(mark in text for text in texts)), ",")


def split_list(text: str, separator: str) -> tuple[str, ...]:
    if text.startswith("[") and text.endswith("]"):  # as Python prints a list
        items = [item.strip(" '\"") for item in text[1:-1].split(",")]
    else:
        items = [item.strip() for item in text.split(separator)]
    return tuple(filter(None, items))
