"""Expands phrasings into labelled text.

A phrasing is plain text with `(one|another|)` choices, `{name}` references, and `[words]` that
are labelled with the tag in force.
"""

import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from slotwise.language import Language
from slotwise.nlu.labels import Operator

Tag = tuple[str, Operator]


class Piece(NamedTuple):
    text: str
    tag: Tag | None = None


Phrase = list[Piece]
Filler = Callable[[], Phrase]


class _Choice(NamedTuple):
    options: list[list["_Node"]]
    tagged: bool


_Node = str | _Choice


class Templates:
    def __init__(
        self, rules: Mapping[str, Sequence[str]], rng: random.Random, language: Language
    ) -> None:
        self.rules, self.rng, self.language = rules, rng, language

    def say(self, phrasing: str, tag: Tag | None = None, **fillers: Filler) -> Phrase:
        """A reference is to one of `fillers`, or else to a rule."""
        return list(self._expand(_parse(phrasing), tag, fillers))

    def _expand(
        self, nodes: Sequence[_Node], tag: Tag | None, fillers: Mapping[str, Filler]
    ) -> Iterator[Piece]:
        for node in nodes:
            if isinstance(node, _Choice):
                inner = self._expand(self.rng.choice(node.options), tag, fillers)
                yield from [Piece(text_of(list(inner)), tag)] if node.tagged else inner
            elif not node.startswith("{"):
                yield Piece(node)
            elif (name := node[1:-1]) in fillers:
                yield from fillers[name]()
            else:
                yield from self._expand(_parse(self.rng.choice(self.rules[name])), tag, fillers)


def text_of(phrase: Phrase) -> str:
    return "".join(piece.text for piece in phrase)


@cache
def _parse(phrasing: str) -> list[_Node]:
    stack = [_Choice([[]], False)]
    for part in re.findall(r"\{\w+\}|[()\[\]|]|[^{()\[\]|]+", phrasing):
        if part in "([":
            stack.append(_Choice([[]], part == "["))
        elif part == "|":
            stack[-1].options.append([])
        else:
            node = stack.pop() if part in ")]" else part
            stack[-1].options[-1].append(node)
    return [stack[0]]
