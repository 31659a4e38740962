"""Fetches a Hugging Face encoder and converts it for ONNX Runtime, once for each machine."""

import logging
import shutil
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from slotwise.errors import SlotwiseError
from slotwise.files import cached_folder
from slotwise.neural.encoder import MODEL_FILE, TOKENIZER_FILE, WORD_LENGTH
from slotwise.neural.export import export, quantize
from slotwise.neural.hub import PINS
from slotwise.neural.progress import ProgressBar, silent

_RECIPE = 2  # part of the cache's key: raise it when the conversion changes
_WORDS_FILE = "words.npz"
MOST_WORDS = 25_000


def fetch_encoder(name: str, progress: ProgressBar = silent) -> Path:
    """The folder that holds `name`, converted."""
    files = sorted(Path(name).glob("*")) if Path(name).is_dir() else []
    versions = "".join(f" {file.resolve()} {file.stat().st_mtime_ns}" for file in files)

    def fill(folder: Path) -> None:
        for each in progress([name], "Getting the encoder", 1):
            _convert(each, folder)

    return cached_folder("encoders/", f"{_RECIPE} {name}{versions}", fill)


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
        """The words nearest to the middle of `examples`, other than those."""
        known = [self._positions[word] for word in examples if word in self._positions]
        if not known:
            return []
        closeness = self._vectors @ self._vectors[known].mean(axis=0)
        closeness[known] = -np.inf
        return [self.words[position] for position in np.argsort(-closeness)[:count]]


class TunableEncoder(torch.nn.Module):
    """The encoder in torch. It gives what `PretrainedEncoder` gives, for a padded batch."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.tokenizer, self.model = _download(name)
        self.model.get_input_embeddings().requires_grad_(False)  # most weights, and seldom used
        self.width: int = self.model.config.hidden_size

    def forward(self, pieces: Tensor, owners: Tensor, length: int) -> tuple[Tensor, Tensor]:
        real, device = pieces >= 0, pieces.device.type
        quick = device != "cpu" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        with torch.autocast(device, torch.bfloat16, enabled=quick):
            padded = pieces.where(real, self.tokenizer.pad_token_id or 0)
            early, last = (layer.float() for layer in _layers(self.model, padded, real))
        pooling = (owners[:, None] == torch.arange(length, device=device)[:, None]).float()
        both = WORD_LENGTH * torch.cat([normalize(early, dim=2), normalize(last, dim=2)], dim=2)
        return normalize(pooling, p=1, dim=2) @ both, normalize((last * real[..., None]).sum(dim=1))

    def save(self, folder: Path) -> None:
        """As ONNX, in int8."""
        self.tokenizer.backend_tokenizer.save(str(folder / TOKENIZER_FILE))
        sample = {"pieces": torch.tensor([self.tokenizer("a short message")["input_ids"]] * 2)}
        path = folder / MODEL_FILE
        export(_Exported(self.model), sample, ["early", "last"], {"pieces": [0, 1]}, path)
        quantize(path)


class _Exported(torch.nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, pieces: Tensor) -> tuple[Tensor, Tensor]:
        return _layers(self.model, pieces, None)


def _layers(model: Any, pieces: Tensor, mask: Tensor | None) -> tuple[Tensor, Tensor]:
    layers = model(input_ids=pieces, attention_mask=mask, output_hidden_states=True).hidden_states
    return layers[len(layers) // 3], layers[-1]


def _download(name: str) -> tuple[Any, Any]:
    import transformers

    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        at: dict[str, Any] = {"revision": PINS[name].revision} if name in PINS else {}
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, add_prefix_space=True, **at)
        model = transformers.AutoModel.from_pretrained(name, attn_implementation="eager", **at)
        return tokenizer, model
    except (OSError, ValueError) as error:
        raise SlotwiseError(
            f"cannot get the encoder '{name}' ({str(error).splitlines()[0]}). Download it where "
            "there is a network and set `encoder:` to its folder, or set `encoder: none`, which "
            "needs no download"
        ) from error


def _convert(name: str, folder: Path) -> None:
    encoder = TunableEncoder(name)
    encoder.save(folder)
    vocabulary = sorted(encoder.tokenizer.get_vocab().items(), key=lambda pair: pair[1])
    # Some tokenizers mark a word's start, and the others mark a piece that is no start.
    mark = next((each for each in "▁Ġ" if any(word.startswith(each) for word, _ in vocabulary)), "")
    starts = {word.removeprefix(mark): index for word, index in vocabulary if word.startswith(mark)}
    whole = {
        word: index
        for word, index in starts.items()
        if len(word) > 3 and word.islower() and word.isalpha()
    }
    whole = dict(islice(whole.items(), MOST_WORDS))
    vectors = encoder.model.get_input_embeddings().weight.detach()[list(whole.values())]
    vectors = normalize(vectors - vectors.mean(dim=0))
    np.savez(folder / _WORDS_FILE, words=list(whole), vectors=vectors.half().numpy())
