"""Boils a span down to the few forms that a parser reads, by the rules in its data file.

Each file has `before` and `after`: regular expressions and their replacements, applied in order,
before and after number words become digits. `forms` are the expressions that the parser matches.
"""

import re
from functools import cache

from text_to_num import alpha2digit  # type: ignore[import-untyped]

from slotwise.language.data import load

LONGEST_SPAN = 120


def rewrite(text: str, name: str) -> str:
    """`text` in lower case with its numbers in digits. Empty, if it is too long to be one value."""
    if len(text) > LONGEST_SPAN:
        return ""
    # text2num raises on half of a surrogate pair, which JSON can carry.
    text = re.sub("[\ud800-\udfff]", " ", text).lower().replace("’", "'")
    text = _apply(_rules(name, "before"), text)
    return _apply(_rules(name, "after"), alpha2digit(text, "en", threshold=0))


@cache
def form(name: str, key: str) -> re.Pattern[str]:
    return re.compile(load(name)["forms"][key], re.VERBOSE)


def _apply(rules: list[tuple[re.Pattern[str], str]], text: str) -> str:
    text = " ".join(text.split())
    for pattern, replacement in rules:
        text = " ".join(pattern.sub(replacement, text).split())
    return text


@cache
def _rules(name: str, step: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), new) for pattern, new in load(name)[step].items()]
