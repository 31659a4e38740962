"""Bots for invented tables, from a file that outlines their columns."""

import csv
import random
import re
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from slotwise.bot.botfile import FILE_NAME
from slotwise.bot.scaffold import create_bot
from slotwise.training.samples import made_up

ROWS = 40
_RANGE = re.compile(r"([\d.]+?)\.\.([\d.]+) ?(.*)")


def invented_bots(outlines: Path, scratch: Path) -> Iterator[Path]:
    rng = random.Random(0)
    for name, outline in YAML(typ="safe").load(outlines).items():
        table, folder = scratch / f"{name}.csv", scratch / name
        (_, names), *others = outline["columns"].items()
        labels = [*names, *(made_up(rng).title() for _ in range(ROWS - len(names)))]
        with table.open("w", encoding="utf-8", newline="") as file:
            rows = ([label, *(_cell(kind, rng) for _, kind in others)] for label in labels)
            csv.writer(file).writerows([list(outline["columns"]), *rows])
        create_bot(folder, str(table))
        written = YAML().load(folder / FILE_NAME)
        written["tasks"].update(outline.get("tasks", {}))
        written["faq"] = outline.get("faq", {})
        YAML().dump(written, folder / FILE_NAME)
        yield folder


def _cell(kind: Any, rng: random.Random) -> object:
    if isinstance(kind, list):
        return rng.choice(kind)
    if isinstance(kind, dict):
        return "; ".join(rng.sample(kind["several"], rng.randint(1, 3)))
    if span := _RANGE.fullmatch(kind):
        number = round(rng.uniform(float(span[1]), float(span[2])), 1 if "." in span[1] else None)
        return (span[3] or "{}").format(number)
    return {
        "yes/no": rng.choice(["yes", "no"]),
        "date": date(2030, 1, 1) + timedelta(rng.randrange(400)),
        "time": f"{rng.randrange(6, 23):02}:{rng.randrange(0, 60, 5):02}",
        "phone": f"555 01{rng.randrange(10_000):04}",
        "email": f"{made_up(rng)}@example.com",
        "text": " ".join(made_up(rng) for _ in range(12)),
    }[kind]
