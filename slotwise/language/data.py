"""The language's words and phrasings, which are kept apart from the code."""

from functools import cache
from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML


@cache
def load(name: str) -> Any:
    """The contents of `en/<name>.yml`. They are shared, so leave them unchanged."""
    text = (files("slotwise.language") / "en" / f"{name}.yml").read_text(encoding="utf-8")
    return YAML(typ="safe", pure=True).load(text)


@cache
def meanings(name: str, category: str) -> dict[str, int]:
    """Each word of a grammar's category that is only a list of words, such as its months."""
    return {
        word: value for words, value in load(name)[category].items() for word in words.split("|")
    }
