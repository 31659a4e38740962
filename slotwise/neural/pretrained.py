"""Fetches a Hugging Face encoder and converts it for ONNX Runtime, once for each machine."""

import hashlib
import logging
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
import torch

from slotwise.errors import SlotwiseError
from slotwise.neural.encoder import MODEL_FILE, TOKENIZER_FILE
from slotwise.neural.export import export

_RECIPE = 1  # part of the cache's key: raise it when the conversion changes
_WORDS_FILE = "words.npz"


def cache_folder() -> Path:
    return Path(os.environ.get("SLOTWISE_CACHE") or platformdirs.user_cache_dir("slotwise"))


def fetch_encoder(name: str) -> Path:
    """The folder that holds `name`, converted."""
    key = hashlib.sha256(f"{_RECIPE} {name}".encode()).hexdigest()[:16]
    folder = cache_folder() / "encoders" / key
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            converted = Path(scratch) / "encoder"
            converted.mkdir()
            _convert(name, converted)
            if not folder.exists():  # another training may have got there first
                converted.rename(folder)
    return folder


def copy_encoder(source: Path, model_folder: Path) -> None:
    """Give a trained model its own copy, so that it runs where there is no cache."""
    for file in (MODEL_FILE, TOKENIZER_FILE):
        shutil.copyfile(source / file, model_folder / file)


class WordSpace:
    """The encoder's whole words, which stand in for values that no table holds."""

    def __init__(self, folder: Path) -> None:
        with np.load(folder / _WORDS_FILE) as stored:
            self.words: list[str] = stored["words"].tolist()
            self._vectors = stored["vectors"].astype(np.float32)
        self._positions = {word: position for position, word in enumerate(self.words)}

    def like(self, examples: Sequence[str], count: int) -> list[str]:
        """The words nearest to the middle of `examples`, or common words if none is given."""
        if not examples:
            return self.words[:count]
        known = [self._positions[word] for word in examples if word in self._positions]
        if not known:
            return []
        closeness = self._vectors @ self._vectors[known].mean(axis=0)
        closeness[known] = -np.inf
        return [self.words[position] for position in np.argsort(-closeness)[:count]]


class _TwoLayers(torch.nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, pieces: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        layers = self.model(input_ids=pieces, output_hidden_states=True).hidden_states
        return layers[len(layers) // 3], layers[-1]


def _convert(name: str, folder: Path) -> None:
    import transformers
    from onnxruntime.quantization import quantize_dynamic

    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        model = transformers.AutoModel.from_pretrained(name, attn_implementation="eager")
    except (OSError, ValueError) as error:
        raise SlotwiseError(
            f"cannot get the encoder '{name}' ({str(error).splitlines()[0]}). Download it where "
            "there is a network and set `encoder:` in bot.yml to its folder, or set "
            "`encoder: none`, which needs no download"
        ) from error
    tokenizer.backend_tokenizer.save(str(folder / TOKENIZER_FILE))

    exact = folder / "float.onnx"
    sample = torch.tensor([tokenizer("a short message")["input_ids"]])
    export(_TwoLayers(model), {"pieces": sample}, ["early", "last"], ["pieces"], exact)
    logging.disable(logging.WARNING)  # the quantiser advises the root logger
    try:
        quantize_dynamic(exact, folder / MODEL_FILE, per_channel=True, reduce_range=True)
    finally:
        logging.disable(logging.NOTSET)
    exact.unlink()

    vocabulary = sorted(tokenizer.get_vocab().items(), key=lambda pair: pair[1])
    whole = {word: index for word, index in vocabulary if word.isalpha() and len(word) > 3}
    vectors = model.get_input_embeddings().weight.detach()[list(whole.values())]
    vectors = torch.nn.functional.normalize(vectors - vectors.mean(dim=0))
    np.savez(folder / _WORDS_FILE, words=list(whole), vectors=vectors.half().numpy())
