"""Sorts a tracker's mistakes by kind, and writes them up as one HTML page."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from html import escape
from pathlib import Path
from typing import Any

from slotwise.dialog.logged import LoggedDialog, LoggedTurn, comparable

PAGE = "errors.html"
SHOWN = 200  # of each kind

_STYLE = """
:root { color-scheme: light dark }
body { font: 15px/1.4 system-ui, sans-serif; margin: 2rem }
table { border-collapse: collapse }
th, td { border-bottom: 1px solid #8886; padding: .3rem .6rem; text-align: left }
td { vertical-align: top; white-space: pre-line }
"""


class MistakeKind(StrEnum):
    MISSED = "Missed value"
    INVENTED = "Invented value"
    CONFUSED = "Wrong value"
    STALE = "Missed change"
    DROPPED = "Lost value"
    MISSED_REQUEST = "Missed request"
    INVENTED_REQUEST = "Invented request"


_MEANINGS = {
    MistakeKind.MISSED: "The user gave a value, and the tracker has none.",
    MistakeKind.INVENTED: "The tracker has a value, and the user has given none.",
    MistakeKind.CONFUSED: "The tracker has another value than the user's.",
    MistakeKind.STALE: "The user changed a value, and the tracker kept the old one.",
    MistakeKind.DROPPED: "The tracker had the right value, and let go of it.",
    MistakeKind.MISSED_REQUEST: "The user asked about a column, and the tracker did not notice.",
    MistakeKind.INVENTED_REQUEST: "The tracker has a request that the user did not make.",
}


@dataclass
class Mistake:
    place: str
    turn: LoggedTurn
    slot: str
    true: Any
    found: Any
    lasted: int = 1  # turns


class Mistakes:
    """One that stays in the state is listed once, at the turn where it was made."""

    def __init__(self) -> None:
        self.by_kind: dict[MistakeKind, list[Mistake]] = defaultdict(list)

    def add(self, name: str, labelled: LoggedDialog, tracked: LoggedDialog) -> None:
        before: dict[str, tuple[Any, Any]] = {}
        latest: dict[str, Mistake] = {}
        for number, (gold, own) in enumerate(zip(labelled.turns, tracked.turns, strict=True)):
            place = f"{name}, turn {number}"
            true, found = _slots(gold), _slots(own)
            now = {
                slot: (comparable(true.get(slot)), comparable(found.get(slot)))
                for slot in true | found
            }
            for slot, pair in now.items():
                if pair[0] == pair[1]:
                    continue
                if pair == before.get(slot):
                    latest[slot].lasted += 1
                else:
                    latest[slot] = Mistake(place, gold, slot, true.get(slot), found.get(slot))
                    kind = _kind(*pair, *before.get(slot, (None, None)))
                    self.by_kind[kind].append(latest[slot])
            before = now
            asked, noticed = set(gold.requested or ()), set(own.requested or ())
            for slot in sorted(asked ^ noticed):
                kind = MistakeKind.MISSED_REQUEST if slot in asked else MistakeKind.INVENTED_REQUEST
                self.by_kind[kind].append(
                    Mistake(place, gold, slot, slot in asked, slot in noticed)
                )

    def write(self, folder: Path, title: str) -> None:
        kinds = sorted(self.by_kind.items(), key=lambda pair: -_cost(pair[1]))
        summary = [
            _row(kind, _MEANINGS[kind], len(each), _cost(each), _by_slot(each))
            for kind, each in kinds
        ]
        parts = [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            f"<title>{escape(title)}</title><style>{_STYLE}</style><h1>{escape(title)}</h1>",
            _table(["Kind", "Meaning", "Mistakes", "Turns lasted", "By slot"], summary),
            *(part for kind, each in kinds for part in _section(kind, each)),
        ]
        (folder / PAGE).write_text("\n".join(parts), encoding="utf-8", errors="replace")


def _slots(turn: LoggedTurn) -> dict[str, Any]:
    """The benchmarks that have a page have one task."""
    return {slot: value for goal in (turn.state or {}).values() for slot, value in goal.items()}


def _kind(true: Any, found: Any, was_true: Any, was_found: Any) -> MistakeKind:
    if true is None:
        return MistakeKind.INVENTED
    if true == was_true == was_found:
        return MistakeKind.DROPPED
    if found is None:
        return MistakeKind.MISSED
    return MistakeKind.STALE if found == was_found and true != was_true else MistakeKind.CONFUSED


def _cost(mistakes: list[Mistake]) -> int:
    return sum(each.lasted for each in mistakes)


def _by_slot(mistakes: list[Mistake]) -> str:
    counts = Counter(each.slot for each in mistakes)
    return ", ".join(f"{slot} {count}" for slot, count in counts.most_common())


def _section(kind: MistakeKind, mistakes: list[Mistake]) -> Iterator[str]:
    shown = sorted(mistakes, key=lambda each: -each.lasted)[:SHOWN]
    yield f"<h2>{kind}</h2><p>{len(shown)} of {len(mistakes)}, the longest-lasting first.</p>"
    headings = ["Where", "System", "User", "Slot", "Label", "Tracked", "Turns lasted"]
    yield _table(headings, [_row_of(each) for each in shown])


def _row_of(mistake: Mistake) -> str:
    system, user = mistake.turn.system or "", _heard(mistake.turn)
    label, tracked = _shown(mistake.true), _shown(mistake.found)
    return _row(mistake.place, system, user, mistake.slot, label, tracked, mistake.lasted)


def _heard(turn: LoggedTurn) -> str:
    return "\n".join(f"{each.text} ({each.score:.2f})" for each in turn.hypotheses[:3]) or turn.user


def _shown(value: Any) -> str:
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def _table(headings: list[str], rows: list[str]) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    return "\n".join([f"<table><tr>{head}</tr>", *rows, "</table>"])


def _row(*cells: object) -> str:
    row = "".join(f"<td>{escape(str(cell))}</td>" for cell in cells)
    return f"<tr>{row}</tr>"
