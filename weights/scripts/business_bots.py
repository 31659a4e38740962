"""An outlined business as a real bot, and its marked turns as messages to learn from."""

import csv
import json
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from slotwise.config.botfile import FILE_NAME
from slotwise.config.definition import load_definition
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.language.packs import BASE
from slotwise.lexicon.index import Lexicon
from slotwise.nlu.labels import Context, Operator, Span, label_for
from slotwise.nlu.parser.inputs import PSEUDO_LABELS, Candidates
from slotwise.nlu.parser.labels import BotMove, Clause, ClauseIntent, ParsedMessage
from slotwise.training.data.values import made_up
from weights.scripts.conversations import ANY, Business, MarkedClause, MarkedSpan, Outline
from weights.scripts.invented_bots import invented_cell

ROWS = 40

_SLOTS = {
    "money": {"type": "number", "unit": "£"},
    "code": {"type": "pattern", "pattern": r"(?=.*\d)[A-Za-z\d-]{3,20}"},
}
_OF_A_FORM = ("start", "fill", "mine", "change_mine", "cancel_mine")
_OF_A_TABLE = (
    "find",
    "ask",
    "describe",
    "pick",
    "other",
    "reject",
    "similar",
    "list",
    "count",
    "compare",
    "add",
    "remove",
)


@dataclass(frozen=True)
class Setting:
    """Where a conversation stands."""

    table: str | None = None
    form: str | None = None
    is_filling: bool = False
    held: tuple[str, ...] = ()


class BusinessBot:
    def __init__(
        self,
        outline: Outline,
        folder: Path,
        knows: Callable[[str], bool],
        language: str | None = None,
    ) -> None:
        """With a `language`, even English, it is read with the multilingual encoder."""
        self.business = Business(outline)
        _write(self.business, folder, language or BASE)
        self.definition = load_definition(folder)
        self.schema = schema = replace(self.definition.schema, is_multilingual=bool(language))
        lexicon = Lexicon(schema, SoftKnowledgeBase(schema, self.definition.tables))
        self.candidates = Candidates(schema, lexicon, knows)
        self._spelt = {(label, str(v).lower()): v for label, v in self.candidates.values}
        self.lines = list(self._with_settings(outline["conversations"]))

    def parsed(self, line: str, setting: Setting) -> ParsedMessage:
        turn = self.business.turn(line)
        active = setting.form if setting.is_filling else setting.table
        asked = [self._label(turn.asked, active)] if turn.asked else []
        clauses = []
        for marked in turn.clauses:
            task = self._task(marked, setting)
            setting = self._after(marked, task, setting, keep_held=True)
            spans = tuple(self._span(each, task or active) for each in marked.spans)
            intent = None if marked.intent == ANY else ClauseIntent(marked.intent)
            clauses.append(Clause(intent, task, marked.start, marked.end, spans))
        context = Context(asked=tuple(asked), task=active, held=setting.held)
        return ParsedMessage(turn.text, BotMove(turn.context), context, tuple(clauses))

    def _with_settings(self, conversations: str) -> Iterator[tuple[str, Setting]]:
        setting = Setting()
        for line in conversations.splitlines():
            if not line:
                setting = Setting()
                continue
            turn, forms = self.business.turn(line), self.schema.forms
            owners = [name for name in forms if turn.asked in forms[name].slots]
            is_searched = any(turn.asked in each.columns for each in self.schema.searches.values())
            is_asked = bool(owners) and (setting.is_filling or not is_searched)
            if is_asked or turn.context in (BotMove.CONFIRM, BotMove.CHANGE):
                owners = owners or list(forms)
                form = setting.form if setting.form in owners else next(iter(owners), None)
                setting = replace(setting, form=form, is_filling=form is not None)
            elif turn.context in (BotMove.OPEN, BotMove.DONE):
                setting = replace(setting, is_filling=False)
            yield line, setting
            for clause in turn.clauses:
                setting = self._after(clause, self._task(clause, setting), setting)

    def _task(self, clause: MarkedClause, setting: Setting) -> str | None:
        if clause.task or clause.intent not in (*_OF_A_FORM, *_OF_A_TABLE):
            return clause.task
        is_form = clause.intent in _OF_A_FORM
        tasks = self.schema.forms if is_form else self.schema.searches
        named = {span.column for span in clause.spans} - {*PSEUDO_LABELS}
        fitting = [name for name in tasks if named <= tasks[name].columns.keys()] or list(tasks)
        current = setting.form if is_form else setting.table
        return current if current in fitting else fitting[0] if len(fitting) == 1 else None

    def _after(
        self, clause: MarkedClause, task: str | None, setting: Setting, keep_held: bool = False
    ) -> Setting:
        if clause.intent in ("stop", "restart"):
            return replace(setting, is_filling=False)
        if task and not keep_held and clause.intent in ("find", "start", "fill"):
            said = (self._label(span.column, task) for span in clause.spans)
            setting = replace(setting, held=(*setting.held, *said))
        if task in self.schema.forms:
            return replace(setting, form=task, is_filling=clause.intent in ("start", "fill"))
        return replace(setting, table=task or setting.table)

    def _label(self, column: str, task: str | None) -> str:
        if column in PSEUDO_LABELS:
            return column
        owners = [name for name, each in self.schema.tasks.items() if column in each.columns]
        return label_for(self.schema, task if task and task in owners else owners[0], column)

    def _span(self, marked: MarkedSpan, task: str | None) -> Span:
        label = self._label(marked.column, task)
        value = self._spelt.get((label, (marked.value or "?").lower()))
        return Span(label, Operator(marked.operator), marked.start, marked.end, value=value)


def _write(business: Business, folder: Path, language: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rng, tasks = random.Random(0), {}
    for name, table in business.tables.items():
        (label, names), *others = table["columns"].items()
        columns = [[*names, *(made_up(rng).title() for _ in range(ROWS - len(names)))]]
        for _, kind in others:
            is_listed = isinstance(kind, list)
            cells = cycle(kind) if is_listed else (invented_cell(kind, rng) for _ in range(ROWS))
            columns.append(list(islice(cells, ROWS)))
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([list(table["columns"]), *zip(*columns, strict=False)])
        tasks[name] = {"search": name, "noun": table["noun"], "label": label}
    for name, form in business.forms.items():
        slots = {slot: _section(kind, business) for slot, kind in form["slots"].items()}
        tasks[name] = {"about": form["about"], "slots": slots}
    tables = {name: {"file": f"{name}.csv"} for name in business.tables}
    (folder / FILE_NAME).write_text(
        json.dumps({"languages": [language], "tables": tables, "tasks": tasks}, ensure_ascii=False)
    )


def _section(kind: Any, business: Business) -> dict[str, Any]:
    if isinstance(kind, str):
        return {"from": kind} if kind in business.tables else _SLOTS.get(kind, {"type": kind})
    values = kind["several"] if isinstance(kind, dict) else kind
    return {"type": "list" if isinstance(kind, dict) else "category", "values": [*map(str, values)]}
