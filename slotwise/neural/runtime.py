"""Runs exported models, and finds the shipped ones. Nothing here imports torch."""

from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_FOLDER = Path(__file__).parent.parent / "weights"
UNDERSTANDING = _FOLDER / "understanding.npz"
TRACKER = _FOLDER / "tracker.onnx"  # as it is served, so that a bot can take it without torch
USER = _FOLDER / "user.onnx"
POLICY = _FOLDER / "policy.onnx"
REACTIONS = _FOLDER / "reactions.onnx"
REACTIONS_TOKENIZER = _FOLDER / "reactions.json"
GENERATOR = _FOLDER / "generator.onnx"
PARSER = _FOLDER / "parser"
MULTILINGUAL_PARSER = _FOLDER / "multilingual"  # all but its encoder, which is downloaded
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

OWN_PARSER = "parser"  # in a bot's model: a copy that has learned from the builder's examples
SHIPPED_PARSER = "parser.shipped"  # an empty file in its place, if there were none to learn from


def parser_folder(model: Path) -> Path | None:
    """Where a model's parser is. One with a tagger of its own has none."""
    if (model / OWN_PARSER).is_dir():
        return model / OWN_PARSER
    return PARSER if (model / SHIPPED_PARSER).exists() else None


def open_session(path: Path) -> onnxruntime.InferenceSession:
    # A message is too small to share between threads; callers run several at once instead.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
