"""From a torch module to an ONNX file."""

import logging
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch


def export(
    module: torch.nn.Module,
    inputs: Mapping[str, torch.Tensor],
    outputs: Sequence[str],
    varying: Mapping[str, Sequence[int]],
    path: Path,
    *,
    keep_names: bool = False,
) -> None:
    """`varying` has the axes of each input that may differ from the sample's."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer's cautions are for batches of other sizes
        torch.onnx.export(
            module.cpu().eval(),
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: list(axes) for name, axes in varying.items()},
            do_constant_folding=not keep_names,
            dynamo=False,  # the newer exporter fixes an LSTM's length
        )


def export_quantized(
    module: torch.nn.Module,
    inputs: Mapping[str, torch.Tensor],
    outputs: Sequence[str],
    varying: Mapping[str, Sequence[int]],
    path: Path,
) -> None:
    """With its weights in int8."""
    from onnxruntime.quantization import quantize_dynamic

    exact = path.with_suffix(".float.onnx")
    export(module, inputs, outputs, varying, exact)
    logging.disable(logging.WARNING)  # the quantiser advises the root logger
    try:
        quantize_dynamic(exact, path, per_channel=True, reduce_range=True)
    finally:
        logging.disable(logging.NOTSET)
    exact.unlink()
