"""The game's table: films, whole for the user and with blanks for the agent."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from slotwise.bench.corpora import read_json

FILMS = 428
BLANKED = 0.2
SLOTS = {
    "director": "Director",
    "genre": "Major Genre",
    "mpaa_rating": "MPAA Rating",
    "imdb_rating": "IMDB Rating",
    "year": "Release Date",
    "distributor": "Distributor",
}
_TYPES = {"imdb_rating": "number", "year": "integer"}

Film = dict[str, Any]


def read_films(data: Path) -> list[Film]:
    films = [
        {"title": str(film["Title"]), **{slot: film[column] for slot, column in SLOTS.items()}}
        for film in read_json(data, "infobot", "standin-vega-movies.json")
        if all(film[column] is not None for column in ("Title", *SLOTS.values()))
    ]
    return [
        film | {"id": number, "year": int(film["year"][-4:])}
        for number, film in enumerate(Random(0).sample(films, min(FILMS, len(films))))
    ]


def bot_file(films: Sequence[Film], path: Path) -> dict[str, Any]:
    """Writes the agent's copy to `path`."""
    cells = [(row, slot) for row in range(len(films)) for slot in SLOTS]
    copy = [dict(film) for film in films]
    for row, slot in Random(1).sample(cells, round(BLANKED * len(cells))):
        copy[row][slot] = None
    path.write_text(json.dumps(copy), encoding="utf-8")
    slots = {slot: {"type": _TYPES.get(slot, "category")} for slot in SLOTS}
    search = {"search": "films", "noun": "film", "label": "title", "slots": slots}
    return {"tables": {"films": {"file": str(path), "key": "id"}}, "tasks": {"find_film": search}}
