"""DSTC9's FAQs of hotels, restaurants, trains and taxis, and users' questions of them."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Literal, NamedTuple

from slotwise.bench.corpora.files import read_json, read_text

CORPUS = "dstc9-faq"


class FaqEntry(NamedTuple):
    title: str
    body: str


class Business(NamedTuple):
    entries: list[FaqEntry]
    questions: dict[FaqEntry, list[str]]  # by the entry that answers them


def read_businesses(
    data: Path, split: Literal["val", "test"], source: str | None = None
) -> list[Business]:
    """With a `source`, only the questions that were gathered that way."""
    entries: dict[tuple[str, str], dict[str, FaqEntry]] = {
        (domain, name): {
            number: FaqEntry(*(" ".join(each[part].split()) for part in FaqEntry._fields))
            for number, each in entity["docs"].items()
        }
        for domain, entities in read_json(data, CORPUS, f"knowledge-{split}.json").items()
        for name, entity in entities.items()
    }
    questions: dict[tuple[str, str], dict[FaqEntry, list[str]]] = defaultdict(dict)
    for turn in map(json.loads, read_text(data, CORPUS, f"{split}.jsonl").splitlines()):
        if turn["target"] and source in (None, turn.get("source")):
            cited = turn["knowledge"][0]
            key = cited["domain"], str(cited["entity_id"])
            questions[key].setdefault(entries[key][str(cited["doc_id"])], []).append(turn["text"])
    return [Business(list(own.values()), questions[key]) for key, own in entries.items()]
