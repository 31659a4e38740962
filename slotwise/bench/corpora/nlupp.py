"""NLU++ (Casanueva et al., 2022): messages with several intents each, in twenty folds a domain."""

import json
from pathlib import Path
from typing import Any

from slotwise.bench.corpora.files import each_file, missing, sources

DOMAINS = ("banking", "hotels")
FOLDS = 20


def read_folds(data: Path, domain: str) -> list[list[dict[str, Any]]]:
    folder, names = data / "nlupp", [f"fold{number}.json" for number in range(FOLDS)]
    found = {
        path.name: json.loads(content)
        for path, content in each_file(sources(folder, names), names)
        if path.parent.name == domain
    }
    if len(found) < FOLDS:
        raise missing(folder, f"{domain}/fold0.json to fold{FOLDS - 1}.json")
    return [found[name] for name in names]
