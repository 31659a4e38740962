"""Examples with their slots marked, as in "a table for [two](people)"."""

import re

from slotwise.dialog.schema import Annotation, Example

_MARK = re.compile(r"\[([^\[\]]+)\]\(((?:[^()]|\([^()]*\))+)\)")


def parse_example(marked: str) -> Example:
    """Takes the marks out, noting where they were."""
    text, annotations, position = "", [], 0
    for found in _MARK.finditer(marked):
        words, slot = found.groups()
        text += marked[position : found.start()]
        annotations.append(Annotation(slot, len(text), len(text) + len(words)))
        text += words
        position = found.end()
    return Example(text + marked[position:], tuple(annotations))


def has_broken_mark(text: str) -> bool:
    """Whether half a mark is left in an example's text."""
    return "](" in text or re.search(r"\[[^\[\]]+\(\w+\)", text) is not None


def marked(example: Example) -> str:
    """The inverse of `parse_example`."""
    text = example.text
    for mark in reversed(example.annotations):
        text = f"{text[: mark.start]}[{text[mark.start : mark.end]}]({mark.slot}){text[mark.end :]}"
    return text
