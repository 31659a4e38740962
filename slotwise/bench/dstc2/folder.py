"""The bot that tracks the calls: a bot file, a table and, to learn from, logged dialogs."""

import json
from collections.abc import Iterable
from pathlib import Path

from ruamel.yaml import YAML

from slotwise.bench.dstc2.calls import Call, Ontology
from slotwise.bench.dstc2.dialogs import METHOD, NO_METHOD, TASK, labelled
from slotwise.bench.folders import write_dialogs
from slotwise.bot.botfile import FILE_NAME

LABEL = "venue"  # `name` is a slot here, which a label cannot be
_TABLE = "restaurants"
_ABOUT = {"addr": "address", "signature": "signature dish", "pricerange": "price range"}


def write_bot(folder: Path, ontology: Ontology, tracker: str, training: Iterable[Call]) -> None:
    slots = ontology.informable | {METHOD: [each for each in ontology.method if each != NO_METHOD]}
    answers = [name for name in ontology.requestable if name not in slots]
    search = {
        "about": "find a restaurant",
        "search": _TABLE,
        "label": LABEL,
        "slots": {name: _column(name, "category") for name in slots},
        "answers": {name: _column(name, "text") for name in answers},
    }
    file = {
        "tables": {_TABLE: {"file": f"{_TABLE}.json"}},
        "tasks": {TASK: search},
        "pretrained": False,
        "pipeline": {"nlu": "payloads", "dst": tracker, "policy": "rules"},
    }
    folder.mkdir(parents=True, exist_ok=True)
    YAML().dump(file, folder / FILE_NAME)
    (folder / f"{_TABLE}.json").write_text(json.dumps(_rows(slots, answers)), encoding="utf-8")
    write_dialogs(folder / "dialogs" / "train.jsonl", map(labelled, training))


def _column(name: str, kind: str) -> dict[str, str]:
    return {"type": kind, "about": _ABOUT.get(name, name)}


def _rows(slots: dict[str, list[str]], answers: list[str]) -> list[dict[str, str]]:
    """The corpus has an ontology and no database, so these rows only spell out its values."""
    return [
        {name: f"{name} {row}" for name in (LABEL, *answers)}
        | {name: values[row % len(values)] for name, values in slots.items()}
        for row in range(max(map(len, slots.values())))
    ]
