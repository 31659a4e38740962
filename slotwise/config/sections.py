"""What the sections of a YAML file are built from."""

from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Tag,
    model_validator,
)
from pydantic_core import PydanticCustomError

from slotwise.config.translations import is_by_language, translatable
from slotwise.errors import suggest


def _scalar(value: Any) -> Any:
    if not isinstance(value, bool | int | float | str):
        raise ValueError("should be a single value, such as a word or a number")
    return value


def as_list(value: Any) -> Any:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def as_mapping(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    if any(isinstance(item, list | dict) for item in value):
        raise ValueError("should be a list of names, or a mapping without the dashes")
    return dict.fromkeys(value)


def as_message(value: Any) -> Any:
    return value if _is_spelt_out(value) else {"text": value}


def as_button(value: Any) -> Any:
    return value if _is_spelt_out(value) else {"title": value}


def _is_spelt_out(value: Any) -> bool:
    return isinstance(value, dict | list) and not is_by_language(value)


def also(shorthand: Any, expand: Any) -> BeforeValidator:
    """Accepts a shorter way to write something, and says so in the JSON Schema."""
    return BeforeValidator(expand, json_schema_input_type=shorthand)


Scalar = Annotated[bool | int | float | str, BeforeValidator(_scalar)]
Scalars = Annotated[list[Scalar], also(list[Scalar] | Scalar, as_list)]
Phrases = Annotated[list[str], also(list[str | float] | str | None, as_list)]
Text = Annotated[str, translatable(str)]
Synonyms = Annotated[Phrases, translatable(Phrases)]
Values = Annotated[dict[Scalar, Synonyms], also(dict[str, Synonyms] | list[Scalar], as_mapping)]


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, given: Any) -> Any:
        """Refuses unknown keys by name, and takes a key with nothing after it as left out."""
        if not isinstance(given, dict):
            return {} if given is None else given
        valid = [field.alias or name for name, field in cls.model_fields.items()]
        for key in given:
            if key not in valid:
                context = {"key": key, "advice": suggest(str(key), valid)}
                raise PydanticCustomError("unknown_key", "unknown key; {advice}", context)
        return {key: value for key, value in given.items() if value is not None}


class FileSection(Section):
    file: str
    """A text file with one entry on each line, relative to the bot's folder."""


Line = Annotated[
    Annotated[str, Tag("<text>")] | Annotated[FileSection, Tag("<file>")],
    Discriminator(lambda entry: "<file>" if isinstance(entry, dict | FileSection) else "<text>"),
]
Lines = Annotated[
    list[Line], also(list[str | float | FileSection] | str | FileSection | None, as_list)
]
Examples = Annotated[Lines, translatable(Lines)]
