"""A network's parameters in a file, with no pickle."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnx
import torch

Weights = Mapping[str, torch.Tensor]


def save_weights(weights: Weights, encoder: str, path: Path) -> None:
    arrays = {name: each.detach().half().numpy() for name, each in weights.items()}
    np.savez_compressed(path, allow_pickle=False, encoder=np.array(encoder), **arrays)


def load_weights(path: Path, encoder: str) -> Weights | None:
    """None if they were trained on another encoder's vectors."""
    with np.load(path) as stored:
        arrays = dict(stored)
    if arrays.pop("encoder") != encoder:
        return None
    return {name: torch.from_numpy(each).float() for name, each in arrays.items()}


def exported_weights(path: Path) -> Weights:
    """Of an ONNX file that was exported with its parameters' names."""
    stored = onnx.load(path).graph.initializer
    return {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in stored}
