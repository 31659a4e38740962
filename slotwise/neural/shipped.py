"""Where the package keeps its pretrained weights. Each file has a card beside it."""

from pathlib import Path

_FOLDER = Path(__file__).parent.parent / "weights"
UNDERSTANDING = _FOLDER / "understanding.npz"
TRACKER = _FOLDER / "tracker.onnx"  # as it is served, so that a bot can take it without torch
USER = _FOLDER / "user.onnx"
POLICY = _FOLDER / "policy.onnx"
REACTIONS = _FOLDER / "reactions.onnx"
REACTIONS_TOKENIZER = _FOLDER / "reactions.json"
GENERATOR = _FOLDER / "generator.onnx"
