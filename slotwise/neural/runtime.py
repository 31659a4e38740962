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


def open_session(path: Path) -> onnxruntime.InferenceSession:
    # A message is too small to share between threads; callers run several at once instead.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
