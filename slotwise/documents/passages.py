"""Cuts documents into passages that are short enough to quote."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from slotwise.documents.formats import UNRANKED, Block
from slotwise.language import Language

MOST_WORDS = 79
LONGEST_LEAD = 25  # words, of a line that is quoted with each part of its list


class Passage(NamedTuple):
    file: str  # as the bot file names it
    heading: str  # the nearest above it, if there is any
    text: str


def passages_of(file: str, blocks: Sequence[Block], language: Language) -> Iterator[Passage]:
    """A paragraph is a passage, and so is a list or a table with the line that leads into it."""
    heading, groups = "", list(_grouped(blocks))
    for (first, *items), after in zip_longest(groups, groups[1:]):
        # A short line with nothing under it is a statement, such as a price in a list.
        is_title = first is blocks[0] and after
        if first.level and (first.level < UNRANKED or is_title or (after and not after[0].level)):
            heading = first.text
            continue
        size = len(first.text.split())
        lead = [first.text] if items and not first.is_item and size <= LONGEST_LEAD else []
        room = MOST_WORDS - size * len(lead)
        lines = (
            line
            for block in (items if lead else [first, *items])
            for line in _packed(sentences_in(block.text, language, room), " ", room)
        )
        for text in _packed(lines, "\n", room):
            yield Passage(file, heading, "\n".join([*lead, text]))


def _grouped(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    group: list[Block] = []
    for block in blocks:
        goes_on = group and not group[0].level and (block.is_item or group[-1].text.endswith(":"))
        if group and (block.level or not goes_on):
            yield group
            group = []
        group.append(block)
    yield from filter(None, [group])


def sentences_in(text: str, language: Language, most: int = MOST_WORDS) -> list[str]:
    """One that is too long to quote is given in parts."""
    sentences = language.words.sentences(text)
    return [part for each in sentences for part in _packed(each.split(), " ", most)]


def _packed(parts: Iterable[str], separator: str, most: int) -> Iterator[str]:
    """Joins them into as few texts as will do, of about equal length."""
    sized = [(part, len(part.split())) for part in parts]
    total = sum(size for _, size in sized)
    even = total / max(-(-total // most), 1)
    held: list[str] = []
    words = 0
    for part, size in sized:
        if held and (words + size > most or words >= even):
            yield separator.join(held)
            held, words = [], 0
        held.append(part)
        words += size
    if held:
        yield separator.join(held)
