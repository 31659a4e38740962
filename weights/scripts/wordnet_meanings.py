"""Everyday words for a column's values, from WordNet's kinds, places and adjectives."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from weights.scripts.conversations import Outline

FOLDER = Path("/usr/share/wordnet")  # where Debian's wordnet-base puts it
COLUMNS = 5  # of one invented table
VALUES = 7
PHRASES = 4  # of one value

_THINGS = {"05", "06", "13", "20", "27"}  # animals, artifacts, foods, plants and substances
_NARROWER, _INSTANCE_OF, _PART, _PERTAINS = "~", "@i", "%p", "\\"


@dataclass(frozen=True)
class Synset:
    field: str
    lemmas: Sequence[str]
    pointers: Mapping[str, list[str]]
    gloss: str


def synsets(part: str) -> dict[str, Synset]:
    found = {}
    for line in (FOLDER / f"data.{part}").read_text().splitlines():
        head, _, gloss = line.partition(" | ")
        if not line.startswith(" "):
            offset, field, _, count, *rest = head.split()
            size, pointers = 2 * int(count, 16), defaultdict(list)
            for at in range(size + 1, size + 1 + 4 * int(rest[size]), 4):
                pointers[rest[at]].append(rest[at + 1])
            lemmas = [each.partition("(")[0].replace("_", " ").lower() for each in rest[:size:2]]
            found[offset] = Synset(field, lemmas, pointers, gloss.strip())
    return found


def wordnet_outlines(knows: Callable[[str], bool]) -> Iterator[tuple[str, Outline]]:
    nouns, rng = synsets("noun"), random.Random(0)
    entries = (line.split() for line in (FOLDER / "index.noun").read_text().splitlines())
    commonest = {e[0].replace("_", " "): e[-int(e[2])] for e in entries if not e[0].isdigit()}
    adjectives: dict[str, list[str]] = defaultdict(list)
    for adjective in synsets("adj").values():
        for noun in adjective.pointers[_PERTAINS]:
            adjectives[noun] += filter(knows, adjective.lemmas)

    def names(offset: str) -> list[str]:
        lemmas = (each for each in nouns[offset].lemmas if commonest.get(each) == offset)
        return [
            e
            for e in lemmas
            if len(e) > 2 and e.replace(" ", "").isalpha() and all(map(knows, e.split()))
        ]

    def meanings(offsets: Sequence[str], below: str) -> dict[str, list[str]]:
        found = {}
        for offset in filter(names, offsets):
            value, *synonyms = names(offset)
            kinds = [name for each in nouns[offset].pointers[below] for name in names(each)[:1]]
            others = [e for e in (*synonyms, *rng.sample(kinds, len(kinds))) if value not in e]
            found[value] = [*adjectives[offset][:1], *others][:PHRASES]
        return found

    places = defaultdict(list)
    for offset, synset in nouns.items():
        for kind in synset.pointers[_INSTANCE_OF] if adjectives[offset] else ():
            places[nouns[kind].lemmas[0].split()[-1]].append(offset)
    groups = [(kind, meanings(places[kind], _PART)) for kind in ("country", "state", "region") * 2]
    groups += [
        (names(offset)[0], meanings(synset.pointers[_NARROWER], _NARROWER))
        for offset, synset in nouns.items()
        if synset.field in _THINGS and names(offset)
    ]
    columns = []
    for name, found in groups:
        values = rng.sample(
            sorted(each for each in found if found[each]), sum(map(bool, found.values()))
        )
        parts = (values[at : at + VALUES] for at in range(0, len(values), VALUES))
        columns += [(name, {v: found[v] for v in part}) for part in parts if len(part) > 2]
    rng.shuffle(columns)
    for at in range(0, len(columns), COLUMNS):
        own = {name.replace(" ", "_"): found for name, found in columns[at : at + COLUMNS]}
        yield f"wordnet{at}", _outline(own)


def _outline(columns: Mapping[str, Mapping[str, list[str]]]) -> Outline:
    """Each column's last value is left out of the table, as a sibling that must not be linked."""
    listed, lines = {}, []
    for name, found in columns.items():
        *listed[name], lacked = found
        lines += [f"{name}={value}: {'; '.join(found[value])}" for value in listed[name]]
        lines.append(f"{name}=?: {lacked}")
    table = {"noun": "item", "columns": {"title": [], **listed}}
    return {"tables": {"rows": table}, "meanings": "\n".join(lines), "conversations": ""}
