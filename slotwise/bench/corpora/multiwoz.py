"""MultiWOZ 2.1 (Budzianowski et al., 2018; Eric et al., 2020), as a bot file and logged dialogs.

A domain is a form. The files are those of the STAR tracker: text, and the 30 slots of each turn.
"""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from slotwise.bench.corpora.files import read_text
from slotwise.dialog.logged import Goals, LoggedDialog, LoggedTurn

SEEN_TWICE = 2  # dialogs, for a value to be listed: the others teach it to track new ones

_FIRST_SLOT = 5
_TYPES = {
    **dict.fromkeys(("book people", "book stay", "stars"), "integer"),
    **dict.fromkeys(("book time", "arriveby", "leaveat"), "time"),
    **dict.fromkeys(("internet", "parking"), "boolean"),
}
_ABOUT = {"book people": "people", "book stay": "nights", "book time": "time", "book day": "day"}
_HOTEL_TYPES = {"true": "hotel", "false": "guest house"}


def read_split(data: Path, split: str) -> list[LoggedDialog]:
    lines = read_text(data, "multiwoz", f"{split}.tsv").splitlines()
    header, *rows = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [
        LoggedDialog(
            turns=[
                LoggedTurn(system=row[3] or None, user=row[4], state=_goals(header, row))
                for row in turns
            ]
        )
        for _, turns in groupby(rows, key=lambda row: row[0])
    ]


def _goals(header: Sequence[str], row: Sequence[str]) -> Goals:
    goals: Goals = defaultdict(dict)
    for column, text in zip(header[_FIRST_SLOT:], row[_FIRST_SLOT:], strict=False):
        if column and text != "none":
            domain, _, slot = column.partition("-")
            text = _HOTEL_TYPES.get(text, text) if column == "hotel-type" else text
            values = [_value(_TYPES.get(slot), each) for each in text.split("|")]
            goals[domain][slot] = values[0] if len(values) == 1 else {"any": values}
    return dict(goals)


def _value(kind: str | None, text: str) -> Any:
    if text == "do not care":
        return {"dontcare": True}
    if kind == "boolean" and text in ("true", "false"):
        return text == "true"
    return int(text) if kind == "integer" and re.fullmatch(r"\d+", text) else text


def bot_file(training: Iterable[LoggedDialog]) -> dict[str, Any]:
    """The values that it knows are those of the training dialogs."""
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for dialog in training:
        said = {
            (domain, slot, value): None
            for turn in dialog.turns
            for domain, goal in (turn.state or {}).items()
            for slot, value in goal.items()
            if not isinstance(value, dict)
        }
        for domain, slot, value in said:
            counts[domain, slot][value] += 1
    tasks: dict[str, Any] = {}
    for (domain, slot), seen in sorted(counts.items()):
        section: dict[str, Any] = {"type": _TYPES.get(slot, "category")}
        if slot in _ABOUT:
            section["about"] = _ABOUT[slot]
        if slot not in _TYPES:
            section["lookup"] = [text for text, n in seen.most_common() if n >= SEEN_TWICE]
        task = tasks.setdefault(domain, {"about": f"find a {domain}", "slots": {}})
        task["slots"][slot] = section
    return {"tasks": tasks}
