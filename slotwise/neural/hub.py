"""The encoders that Slotwise downloads of its own accord, each pinned to one revision."""

import hashlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

WEIGHTS_FILE = "model.safetensors"


class Pin(NamedTuple):
    revision: str
    weights: str  # the start of their SHA-256


PINS = {
    f"sentence-transformers/{name}": Pin(revision, weights)
    for name, revision, weights in [
        ("all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", "53aa51172d142c89"),
        ("all-MiniLM-L12-v2", "a50ef00143b4d5391434df20ae11632588ac25be", "d2d541e5f101695a"),
        ("all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130", "78c0197b6159d926"),
        (
            "paraphrase-multilingual-MiniLM-L12-v2",
            "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
            "eaa086f0ffee582a",
        ),
    ]
}


def hub_name(encoder: str) -> str:
    """The name of the pinned encoder that a folder is a copy of. Anything else stays as it is."""
    weights = Path(encoder) / WEIGHTS_FILE
    if not weights.is_file():
        return encoder
    digest = _digest(weights, weights.stat().st_mtime_ns)
    return next((name for name, pin in PINS.items() if digest.startswith(pin.weights)), encoder)


@lru_cache(8)
def _digest(path: Path, _stamp: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
