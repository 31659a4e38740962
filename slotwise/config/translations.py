"""A builder's text may be given for each language, as `{en: ..., es: ...}`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    StringConstraints,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

CODE = "[a-z]{2,3}"

# The keys whose texts users read.
_SAID = {"about", "answer", "ask", "greeting", "noun", "text", "title", "why"}


@dataclass
class LanguageChoice:
    """The context in which a bot file is validated, once for each of its languages."""

    code: str
    first: str  # the bot's first language, whose text stands in for one that is missing
    within: str | None = None  # the language of the part that is being read, if it names one


class TextIn(str):
    """A text whose language the builder has named."""

    language: str


def is_by_language(value: object) -> bool:
    keys = value if isinstance(value, Mapping) else ()
    return bool(keys) and all(re.fullmatch(CODE, str(key)) for key in keys)


def translatable(written: Any) -> WrapValidator:
    """`written` is what the JSON Schema allows for one language."""
    code = Annotated[str, StringConstraints(pattern=f"^{CODE}$")]
    return WrapValidator(_chosen, json_schema_input_type=written | dict[code, written])


def _chosen(value: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    reading: LanguageChoice = info.context or LanguageChoice("", "")
    outer = reading.within
    if is_by_language(value):
        reading.within = next(
            each for each in (reading.code, reading.first, *value) if each in value
        )
        value = value[reading.within]
    try:
        valid = validate(value)
        if isinstance(valid, str) and reading.within:
            valid = TextIn(valid)
            valid.language = reading.within
        return valid
    finally:
        reading.within = outer


def language_of_text(text: str | None, usual: str) -> str:
    return text.language if isinstance(text, TextIn) else usual


def said_texts(part: Any, at: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[Any, ...], str]]:
    """Each text in a part of the bot file that users may read, with its keys."""
    if isinstance(part, str) and part and at[-1] in _SAID:
        yield at, part
    elif isinstance(part, BaseModel | dict | list):
        for key, inner in enumerate(part) if isinstance(part, list) else dict(part).items():
            if key not in ("custom", "extras", "when", "domain", "actions"):
                yield from said_texts(inner, (*at, key))
