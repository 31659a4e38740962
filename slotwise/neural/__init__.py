"""The encoder, the training loop, and the way from torch to ONNX Runtime."""

import os

# ONNX Runtime reports its use to its makers, unless this is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
