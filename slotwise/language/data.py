"""What the parts of a language are built from."""

from functools import partial
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict


def _split(separator: str | None, written: object) -> object:
    return written.split(separator) if isinstance(written, str) else written


# Each may be written as a list, or on one line: words with spaces between, and phrases with commas.
WordSet = Annotated[frozenset[str], BeforeValidator(partial(_split, None))]
WordList = Annotated[tuple[str, ...], BeforeValidator(partial(_split, None))]
PhraseList = Annotated[tuple[str, ...], BeforeValidator(partial(_split, ", "))]


class LanguageData(BaseModel):
    """A field for each key of a file, which explains it."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    __hash__ = object.__hash__  # so that methods may be cached
