"""Bots for invented tables, from a file that outlines their columns."""

import csv
import random
import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import cycle
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from slotwise.config.botfile import FILE_NAME
from slotwise.config.init import create_bot
from slotwise.training.data.values import made_up

_RANGE = re.compile(r"(-?[\d.]+?)\.\.(-?[\d.]+) ?(.*)")


def invented_bots(
    outlines: Path, scratch: Path, sizes: Sequence[int] = (40,)
) -> Iterator[tuple[Path, list[str]]]:
    """Each bot's folder, and the marked messages that its outline has."""
    rng = random.Random(0)
    for (name, outline), size in zip(YAML(typ="safe").load(outlines).items(), cycle(sizes)):
        table, folder = scratch / f"{name}.csv", scratch / outlines.stem / name
        (_, names), *others = outline["columns"].items()
        labels = [*names, *(made_up(rng).title() for _ in range(size - len(names)))]
        with table.open("w", encoding="utf-8", newline="") as file:
            rows = ([label, *(invented_cell(kind, rng) for _, kind in others)] for label in labels)
            csv.writer(file).writerows([list(outline["columns"]), *rows])
        create_bot(folder, str(table))
        written = YAML().load(folder / FILE_NAME)
        written["tasks"].update(outline.get("tasks", {}))
        written["faq"] = outline.get("faq", {})
        YAML().dump(written, folder / FILE_NAME)
        yield folder, [line for line in outline.get("messages", "").splitlines() if line.strip()]


def invented_cell(kind: Any, rng: random.Random) -> object:
    if isinstance(kind, list):
        return rng.choice(kind)
    if isinstance(kind, dict):
        items = kind["several"]
        return "; ".join(map(str, rng.sample(items, len(items))[: rng.randint(1, 3)]))
    if span := _RANGE.fullmatch(kind):
        number = round(rng.uniform(float(span[1]), float(span[2])), 1 if "." in span[1] else None)
        return (span[3] or "{}").format(number)
    return {
        "yes/no": rng.choice(["yes", "no"]),
        "date": date(2030, 1, 1) + timedelta(rng.randrange(400)),
        "time": f"{rng.randrange(6, 23):02}:{rng.randrange(0, 60, 5):02}",
        "phone": f"555 01{rng.randrange(10_000):04}",
        "email": f"{made_up(rng)}@example.com",
        "url": f"https://example.com/{made_up(rng)}",
        "text": " ".join(made_up(rng) for _ in range(12)),
    }[kind]
