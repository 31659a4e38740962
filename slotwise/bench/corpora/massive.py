"""MASSIVE: commands to a voice assistant, with intents and slots, in many languages."""

import json
import re
from pathlib import Path

from slotwise.bench.corpora.files import read_text
from slotwise.dialog.markup import parse_example
from slotwise.nlu.understanding import Labelled

_MARK = re.compile(r"\[(\w+) : ([^]]+)\]")


def read_massive(data: Path, language: str, partition: str) -> list[tuple[Labelled, str | None]]:
    rows = map(json.loads, read_text(data, "massive", f"{language}.jsonl").splitlines())
    own = (row for row in rows if row["partition"] == partition)
    marked = ((parse_example(_MARK.sub(r"[\2](\1)", e["annot_utt"])), e["intent"]) for e in own)
    return [(Labelled(each.text, each.annotations), intent) for each, intent in marked]
