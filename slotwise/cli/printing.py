"""What commands print and write."""

import re
from pathlib import Path

from slotwise.errors import SlotwiseError

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A table's or a user's text must not drive the terminal."""
    return _CONTROL.sub("", text)


def write_file(path: Path, text: str, *, option: str) -> None:
    """`option` is the one with which the user chooses the path."""
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise SlotwiseError(f"cannot write {path}: {error.strerror}; set {option}") from error
