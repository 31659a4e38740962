"""A network as a file: ONNX for serving, or bare parameters with no pickle."""

import logging
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch

Weights = Mapping[str, torch.Tensor]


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


def quantize(path: Path) -> None:
    """Turn the weights of an exported file into int8."""
    from onnxruntime.quantization import quantize_dynamic

    exact = path.replace(path.with_suffix(".float.onnx"))
    logging.disable(logging.WARNING)  # the quantiser advises the root logger
    try:
        quantize_dynamic(exact, path, per_channel=True, reduce_range=True)
    finally:
        logging.disable(logging.NOTSET)
    exact.unlink()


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
