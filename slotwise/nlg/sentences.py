"""What a sentence is built from: a line to fill in, articles, plurals and lists."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import inflection

from slotwise.dialog.messages import Button
from slotwise.dialog.schema import Slot
from slotwise.language.data import load
from slotwise.values import Cell

Fact = tuple[Slot, Cell]

_PLACEHOLDER = re.compile(r"\{([^{}\"]+)\}")


@dataclass(frozen=True)
class Line:
    name: str  # of a reply, or of the builder's response that replaces it
    values: dict[str, Any] = field(default_factory=dict)
    buttons: tuple[Button, ...] = ()
    facts: tuple[Fact, ...] = ()  # the cells behind its `details`, or behind an answer


def line(name: str, /, **values: Any) -> Line:
    return Line(name, values)


def word(name: str) -> Any:
    return load("replies")["words"][name]


def fill(template: str, values: Mapping[str, Any]) -> str:
    """Replace each known `{name}` in one pass, so that braces inside a value stay as they are."""
    return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), template)


def with_article(phrase: str) -> str:
    first = phrase.split(" ")[0]
    if first.lower().startswith(tuple(word("a_before").split())):
        vowel = False
    elif re.match(word("an_numbers"), first):
        vowel = True
    elif first.isupper() or first[:1].isdigit():  # said letter by letter
        vowel = first[0] in word("vowel_letters")
    else:
        vowel = first.lower().startswith((*"aeiou", *word("an_before").split()))
    return f"an {phrase}" if vowel else f"a {phrase}"


def without_article(phrase: str) -> str:
    return re.sub("^an? ", "", phrase)


@lru_cache(maxsize=1024)  # `inflection` tries its patterns one by one
def plural(noun: str, count: float = 2) -> str:
    head, of, rest = noun.partition(" of ")
    return noun if count == 1 else inflection.pluralize(head) + of + rest


@lru_cache(maxsize=1024)
def singular(noun: str) -> str:
    return inflection.singularize(noun)


def is_plural(noun: str) -> bool:
    head = noun.partition(" of ")[0].split(" ")[-1].lower()
    return head not in word("uncounted").split() and singular(head) != head


def modifiers(phrases: Iterable[str]) -> str:
    """Phrases that follow one noun: "in the north, with 4 stars and no parking"."""
    having, lacking, said = word("with"), word("without"), list(phrases)
    others = [each for each in said if not each.startswith((having, lacking))]
    had = [each.removeprefix(having) for each in said if each.startswith(having)]
    lacked = [each.removeprefix(lacking) for each in said if each.startswith(lacking)]
    if had:
        others.append(
            having + listing([*had, *(f"{word('no')} {without_article(each)}" for each in lacked)])
        )
    elif lacked:
        others.append(lacking + listing(lacked, "or"))
    openings = [each.split(" ")[0] for each in others]
    # "Serving thai food in the north" runs on; "in the north, costing £9" needs its pause.
    runs_on = len(set(openings)) == len(others) == 2 and openings[1] in word("running_on").split()
    return (" " if runs_on else ", ").join(others)


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {word(conjunction)} {last}" if others else last
