"""Finds a corpus's files, whether they are still packed or not."""

import json
import tarfile
from itertools import dropwhile
from pathlib import Path
from typing import Any

from slotwise.errors import SlotwiseError


def read_json(data: Path, corpus: str, name: str) -> Any:
    """Some corpora open their JSON with lines of comment."""
    lines = read_text(data, corpus, name).split("\n")
    return json.loads("\n".join(dropwhile(lambda line: line.startswith("#"), lines)))


def read_text(data: Path, corpus: str, name: str) -> str:
    """The file below `data/corpus`, or in an archive there, whose path ends in `name`."""
    folder = data / corpus
    for path in sorted(folder.rglob(name), key=lambda path: len(path.parts)):
        return path.read_text(encoding="utf-8")
    for archive in sorted(folder.glob("*.tar*")):
        with tarfile.open(archive) as packed:
            for member in packed:
                if f"/{member.name}".endswith(f"/{name}") and (file := packed.extractfile(member)):
                    return file.read().decode()
    raise SlotwiseError(
        f"{folder} has no {name}, packed or not: --data names a folder with one folder for each "
        "corpus, laid out as docs/benchmarks.md says"
    )
