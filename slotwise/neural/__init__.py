"""The encoder, the training loop, and the way from torch to ONNX Runtime."""
