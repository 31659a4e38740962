"""Reads the marked conversations, and checks them against their tables. See their README."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from slotwise.nlu.labels import Operator
from slotwise.nlu.parser.inputs import PSEUDO_LABELS
from slotwise.nlu.parser.labels import INTENTS, WITH_SPANS, BotMove

FOLDER = Path("weights/conversations")
UNLISTED = "?"

ANY = "any"  # as an intent: it is not known, nor how many clauses the words are
NAMING_A_VALUE = ("is", "or", "not")
COLUMN_KINDS = ("yes/no", "date", "time", "phone", "email", "url", "text")
SLOT_KINDS = (*COLUMN_KINDS, "integer", "number", "money", "name", "code")

_TURN = re.compile(r"(\w+)(?::([^>]+))?> (\{.*)")
CLAUSE = re.compile(r"\{(\w+)(?::(\w+))?\}([^{}]+)")
SPAN = re.compile(rf"\[([^][]+)\]\(([@\w]+)(?:=([^()]+?))?(?: ({'|'.join(Operator)}))?\)")
_NUMBERS = re.compile(r"-?[\d.]+\.\.-?[\d.]+( .*\{\}.*)?")

Outline = dict[str, Any]  # of a business


@dataclass(frozen=True)
class MarkedSpan:
    column: str
    operator: str
    value: str | None  # for a column with listed values
    start: int
    end: int


@dataclass(frozen=True)
class MarkedClause:
    intent: str
    task: str | None  # a table or a form
    start: int
    end: int
    spans: tuple[MarkedSpan, ...]


@dataclass(frozen=True)
class MarkedTurn:
    context: str
    asked: str | None
    text: str
    clauses: tuple[MarkedClause, ...]


class Business:
    """Its readers raise ValueError at whatever does not fit its tables and forms."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.tables, self.forms = outline["tables"], outline.get("forms", {})
        self.values: dict[str, list[str]] = {}  # by column or slot; empty where none are listed
        for table in self.tables.values():
            for name, kind in table["columns"].items():
                is_plain = kind in COLUMN_KINDS or _NUMBERS.fullmatch(str(kind))
                self.values.setdefault(name, []).extend([] if is_plain else _listed(name, kind))
        for form in self.forms.values():
            for name, kind in form["slots"].items():
                if isinstance(kind, str) and kind in self.tables:
                    kind = next(iter(self.tables[kind]["columns"].values()))
                listed = [] if kind in SLOT_KINDS else _listed(name, kind)
                self.values.setdefault(name, []).extend(listed)

    def meaning(self, line: str) -> list[tuple[str, str, str | None]]:
        """Each phrase, with its column and its value."""
        target, _, phrases = line.partition(": ")
        column, _, value = target.partition("=")
        self._check_column(column)
        meant = self._value(column, value) if value else None
        return [(each.strip(), column, meant) for each in phrases.split(";") if each.strip()]

    def turn(self, line: str) -> MarkedTurn:
        found = _TURN.fullmatch(line)
        if not found or found[1] not in list(BotMove) or (found[1] == "ask") != bool(found[2]):
            raise ValueError("a turn opens with its context, '> ' and an {intent}")
        if found[2]:
            self._check_column(found[2])
        if CLAUSE.sub("", found[3]):
            raise ValueError("a clause is an {intent} and some words")
        text, clauses = "", []
        for intent, task, marked in CLAUSE.findall(found[3]):
            start, spans, done = len(text), [], 0
            for mark in SPAN.finditer(marked):
                text += marked[done : mark.start()]
                spans.append(self._span(mark, len(text)))
                text, done = text + mark[1], mark.end()
            text += marked[done:]
            if intent not in (*INTENTS, ANY):
                raise ValueError(f"there is no intent '{intent}'")
            if spans and intent not in (*WITH_SPANS, ANY):
                raise ValueError(f"a clause of '{intent}' has no spans")
            if (task or intent == "start") and task not in (*self.forms, *self.tables):
                raise ValueError(f"there is no table or form '{task}'")
            clauses.append(MarkedClause(intent, task or None, start, len(text), tuple(spans)))
        if re.search(r"[][]", text):
            raise ValueError("a span is [words](column=value operator)")
        return MarkedTurn(found[1], found[2], text, tuple(clauses))

    def _span(self, mark: re.Match[str], start: int) -> MarkedSpan:
        words, column, value, operator = mark[1], mark[2], mark[3], mark[4] or "is"
        if column not in PSEUDO_LABELS:
            self._check_column(column)
        if value or (self.values.get(column) and operator in NAMING_A_VALUE):
            value = self._value(column, value or words)
        return MarkedSpan(column, operator, value, start, start + len(words))

    def _value(self, column: str, said: str) -> str:
        for value in (*self.values.get(column, ()), UNLISTED):
            if value.lower() == said.lower():
                return value
        raise ValueError(f"'{said}' is no value of {column}: name one after '=', or write '=?'")

    def _check_column(self, name: str) -> None:
        if name not in self.values:
            raise ValueError(f"there is no column or slot '{name}'")


def _listed(name: str, kind: Any) -> list[str]:
    values = kind.get("several") if isinstance(kind, dict) else kind
    if not isinstance(values, list):
        raise ValueError(f"'{kind}' is no kind of column or slot, for {name}")
    return [str(each) for each in values]


def outlines_in(folder: Path) -> Iterator[tuple[str, Outline]]:
    for path in sorted(folder.glob("*.yml")):
        yield from YAML(typ="safe").load(path).items()


def turns_in(folder: Path) -> Iterator[MarkedTurn]:
    for _, outline in outlines_in(folder):
        lines = filter(None, outline["conversations"].splitlines())
        yield from map(Business(outline).turn, lines)


def faults_of(path: Path, counts: Counter[str]) -> Iterator[str]:
    for name, outline in YAML(typ="safe").load(path).items():
        try:
            business = Business(outline)
        except ValueError as error:
            yield f"{path}, {name}: {error}"
            continue
        counts.update(businesses=1, tables=len(business.tables))
        for block in ("meanings", "conversations"):
            for line in filter(None, outline[block].splitlines()):
                try:
                    if block == "meanings":
                        counts["pairs"] += len(business.meaning(line))
                        continue
                    clauses = business.turn(line).clauses
                except ValueError as error:
                    yield f"{path}, {name}: {error}: {line}"
                    continue
                counts["turns"] += 1
                counts.update(f"{{{each.intent}}}" for each in clauses)
                counts.update(f"({span.operator})" for each in clauses for span in each.spans)


if __name__ == "__main__":
    totals: Counter[str] = Counter()
    paths = [*map(Path, sys.argv[1:])] or sorted(FOLDER.glob("*.yml"))
    faults = [fault for path in paths for fault in faults_of(path, totals)]
    print(*faults, ", ".join(f"{key} {count}" for key, count in sorted(totals.items())), sep="\n")
    sys.exit(bool(faults))
