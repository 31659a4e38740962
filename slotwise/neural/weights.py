"""A network's parameters as plain arrays, and the ones that ship with the package."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch

_SHIPPED = Path(__file__).parent.parent / "weights"
UNDERSTANDING, TRACKER = _SHIPPED / "understanding.npz", _SHIPPED / "tracker.npz"

Weights = Mapping[str, torch.Tensor]


def save_weights(weights: Weights, path: Path) -> None:
    arrays = {name: each.detach().half().numpy() for name, each in weights.items()}
    np.savez_compressed(path, allow_pickle=False, **arrays)


def load_weights(path: Path) -> Weights:
    with np.load(path) as stored:
        return {name: torch.from_numpy(stored[name]).float() for name in stored}
