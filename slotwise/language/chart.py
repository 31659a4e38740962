"""A bottom-up chart parser. It knows no language: its rules are data.

Rules are grouped by the category that they make, and each is `pattern: meaning`.

    Small:
      Tens -? Digit: tens + digit

A pattern is a row of `Categories` and lower-case words, where `a|b` is either and `a?` may be left
out. Or it is a `/regular expression/`, for what is written without spaces. A meaning is arithmetic
and calls of operations, on the parts: `digit` is the pattern's first Digit (or whatever stands in
its place), `digit2` its second, and `now` the frame. An expression's parts are its named groups.

An operation that returns None does not apply. One that raises ValueError has met words that belong
together but have no one meaning, as in "30 February": they are UNCLEAR, as is all built on them.
Where two rules make a category of the same words, the earlier one counts.
"""

import ast
import heapq
import operator
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, product
from typing import Any, NamedTuple

from slotwise.language.tokens import Token, tokenize

UNCLEAR = object()
LONGEST_PART = 30  # tokens
MOST_PARTS = 4_000  # some 200 numbers; nothing is read in a text that has more

Meaning = Callable[[Mapping[str, Any]], Any]
Operations = Mapping[str, Callable[..., Any]]

_SIGNS: Mapping[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
}


class Constituent(NamedTuple):
    symbol: str  # a category, or a word that some pattern has
    end: int  # the index of the token after it
    value: Any = None


class _Rule(NamedTuple):
    rank: int
    category: str
    meaning: Meaning
    names: Sequence[str] = ()

    def apply(self, parts: Mapping[str, Any]) -> Any:
        if any(value is UNCLEAR for value in parts.values()):
            return UNCLEAR
        try:
            return self.meaning(parts)
        except (ValueError, ArithmeticError):
            return UNCLEAR


@dataclass
class _Node:
    """Patterns that begin alike share a path."""

    children: dict[tuple[str, ...], "_Node"] = field(default_factory=dict)
    by_symbol: dict[str, list["_Node"]] = field(default_factory=dict)
    rules: list[_Rule] = field(default_factory=list)

    def child(self, symbols: tuple[str, ...]) -> "_Node":
        if symbols not in self.children:
            self.children[symbols] = _Node()
            for symbol in symbols:
                self.by_symbol.setdefault(symbol, []).append(self.children[symbols])
        return self.children[symbols]


class ChartParser:
    def __init__(self, rules: Mapping[str, Mapping[str, Any]], operations: Operations) -> None:
        self._root, self._operations = _Node(), operations
        self._shapes: list[tuple[re.Pattern[str], _Rule]] = []
        self.words: dict[str, dict[tuple[str, ...], list[Constituent]]] = defaultdict(dict)
        ranks = count()
        for category, patterns in rules.items():
            for pattern, meaning in patterns.items():
                compiled = self._compiled(ast.parse(str(meaning), mode="eval").body)
                self._add_rule(pattern, _Rule(next(ranks), category, compiled))

    def add_words(self, text: str, symbol: str, value: Any = None) -> None:
        words = tuple(token.text for token in tokenize(text))
        known = self.words[words[0]].setdefault(words, [])
        if all(part.symbol != symbol for part in known):
            known.append(Constituent(symbol, len(words), value))

    def parse(
        self, text: str, tokens: Sequence[Token], given: Mapping[int, Constituent], frame: object
    ) -> list[list[Constituent]]:
        """The parts that begin at each token. `given` are parts that no rule makes."""
        chart: list[list[Constituent]] = [[] for _ in range(len(tokens) + 1)]
        ends = {token.end: index + 1 for index, token in enumerate(tokens)}
        order, size = count(), 0
        for start in reversed(range(len(tokens))):  # so all that can follow a part is known
            seeds = [*self._words_at(tokens, start), *([given[start]] if start in given else [])]
            agenda = [(part.end, -1, next(order), part) for part in seeds]
            for shape, rule in self._shapes:
                if (found := shape.match(text, tokens[start].start)) and found.end() in ends:
                    value, end = rule.apply({**found.groupdict(), "now": frame}), ends[found.end()]
                    agenda.append(
                        (end, rule.rank, next(order), Constituent(rule.category, end, value))
                    )
            heapq.heapify(agenda)
            made: dict[tuple[str, int], Constituent] = {}
            while agenda:
                part = heapq.heappop(agenda)[-1]
                if part.value is None and part.symbol[0].isupper():
                    continue
                if made.setdefault((part.symbol, part.end), part) is not part:
                    continue
                for rule, end, values in _matches(self._root, part, chart, ()):
                    if end - start <= LONGEST_PART:
                        value = rule.apply(dict(zip(rule.names, values, strict=True), now=frame))
                        new = Constituent(rule.category, end, value)
                        heapq.heappush(agenda, (end, rule.rank, next(order), new))
            chart[start] = list(made.values())
            if (size := size + len(made)) > MOST_PARTS:
                return []
        return chart

    def _words_at(self, tokens: Sequence[Token], start: int) -> Iterator[Constituent]:
        for words, parts in self.words.get(tokens[start].text, {}).items():
            if words == tuple(token.text for token in tokens[start : start + len(words)]):
                yield from (part._replace(end=start + part.end) for part in parts)

    def _add_rule(self, pattern: str, rule: _Rule) -> None:
        if len(pattern) > 2 and pattern[0] == pattern[-1] == "/":
            whole = rf"(?:{pattern[1:-1]})(?!(?<=\d)[.,:]?\d)"  # it does not stop inside a number
            self._shapes.append((re.compile(whole, re.IGNORECASE), rule))
            return
        seen: Counter[str] = Counter()
        places: list[list[tuple[str, tuple[str, ...]] | None]] = []
        for place in pattern.split():
            symbols = tuple(place.removesuffix("?").split("|"))
            for word in (symbol for symbol in symbols if not symbol[0].isupper()):
                self.add_words(word, word)
            name = symbols[0].lower() if symbols[0][0].isupper() else ""
            seen[name] += 1
            named = f"{name}{seen[name] if seen[name] > 1 else ''}", symbols
            places.append([named, None] if place.endswith("?") else [named])
        for choice in product(*places):
            node, present = self._root, [place for place in choice if place]
            for _, symbols in present:
                node = node.child(symbols)
            node.rules.append(rule._replace(names=[name for name, _ in present]))

    def _compiled(self, node: ast.expr) -> Meaning:
        function: Callable[..., Any]
        named: dict[str, Meaning] = {}
        match node:
            case ast.Name(id=name):
                return lambda parts: parts.get(name)
            case ast.Constant(value=value):
                constant = value if isinstance(value, str) else self._operations["number"](value)
                return lambda parts: constant
            case ast.BinOp():
                function, arguments = _SIGNS[type(node.op)], [node.left, node.right]
            case ast.UnaryOp():
                function, arguments = _SIGNS[type(node.op)], [node.operand]
            case ast.Call(func=ast.Name(id=name)):
                function, arguments = self._operations[name], node.args
                named = {str(each.arg): self._compiled(each.value) for each in node.keywords}
            case _:
                raise ValueError(f"a rule cannot mean '{ast.unparse(node)}'")
        inner = [self._compiled(each) for each in arguments]
        return lambda parts: function(
            *[each(parts) for each in inner], **{key: each(parts) for key, each in named.items()}
        )


def _matches(
    node: _Node, part: Constituent, chart: Sequence[Sequence[Constituent]], before: tuple[Any, ...]
) -> Iterator[tuple[_Rule, int, tuple[Any, ...]]]:
    """The rules that go on from `node` with `part`: each with its end, and its parts' values."""
    values = (*before, part.value)
    for child in node.by_symbol.get(part.symbol, ()):
        for rule in child.rules:
            yield rule, part.end, values
        for following in chart[part.end] if child.by_symbol else ():
            if following.symbol in child.by_symbol:
                yield from _matches(child, following, chart, values)
