"""From a torch module to an ONNX file."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch


def export(
    module: torch.nn.Module,
    inputs: Mapping[str, torch.Tensor],
    outputs: Sequence[str],
    varying: Sequence[str],
    path: Path,
) -> None:
    """Export for one message at a time. The `varying` inputs may differ in their second axis."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer's cautions are for batches of other sizes
        torch.onnx.export(
            module.cpu().eval(),
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: {1: "length"} for name in varying},
            dynamo=False,  # the newer exporter fixes an LSTM's length
        )
