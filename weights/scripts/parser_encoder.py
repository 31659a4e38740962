"""An encoder, as it is fine-tuned into the parser's."""

import math
from collections.abc import Sequence
from functools import cache, partial
from itertools import accumulate
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.func import functional_call
from torch.nn.functional import normalize

from slotwise.neural.encoder import LOWER_LAYERS, SEPARATOR, TOKENIZER_FILE, WORD_LENGTH, is_known
from slotwise.neural.export import export, quantize
from slotwise.neural.multilingual import LOWER, Layers, save_upper
from slotwise.neural.pretrained import TunableEncoder
from slotwise.neural.runtime import MULTILINGUAL_ENCODER
from slotwise.nlu.presets import DEFAULT_ENCODER

FROZEN = 2  # layers, which keep what the encoder knows of words and save a fifth of the time
ROW = 48  # pieces; short texts share a row, so that no time is spent on padding


class _Lower(nn.Module):
    """It tells a prompt from what follows by the separator, and so takes what any encoder does."""

    def __init__(self, model: Any, separator: int) -> None:
        super().__init__()
        self.embeddings, self._separator = model.embeddings, separator
        self.layers = Layers(model.encoder.layer[:FROZEN])

    def forward(self, pieces: Tensor) -> Any:
        is_separator = (pieces == self._separator).long()
        segments = (is_separator.cumsum(dim=1) - is_separator).clamp(max=1)
        return self.layers(self.embeddings(pieces, segments))


class PackedEncoder(nn.Module):
    def __init__(self, *, is_multilingual: bool = False, is_frozen: bool = False) -> None:
        super().__init__()
        self.encoder = TunableEncoder(MULTILINGUAL_ENCODER if is_multilingual else DEFAULT_ENCODER)
        self.is_multilingual, self._lower = is_multilingual, LOWER if is_multilingual else FROZEN
        model, tokenizer = self.encoder.model, self.encoder.tokenizer.backend_tokenizer
        frozen = model.encoder.layer[: None if is_frozen else self._lower]
        nn.ModuleList([model.embeddings, *frozen]).requires_grad_(False)
        self._halved: dict[str, Tensor] = {}
        tokenizer.no_padding()
        self._first, self._separator = tokenizer.encode("").ids
        self.knows = cache(partial(is_known, tokenizer))
        self._pieces = cache(
            lambda word: (
                [self._separator]
                if word == SEPARATOR
                else tokenizer.encode(word, add_special_tokens=False).ids[:12]
            )
        )

    def forward(self, texts: Sequence[Sequence[str]]) -> tuple[Sequence[Tensor], Tensor]:
        """Each text's words, and all their sentence vectors, as `PretrainedEncoder` gives them."""
        firsts = [0, *accumulate(map(len, texts))]
        laid = [self._laid_out(words, number, firsts[number]) for number, words in enumerate(texts)]
        width = 16 * math.ceil(max(ROW, *map(len, laid)) / 16)  # each new shape compiles kernels
        rows: list[list[tuple[int, ...]]] = []
        for own in sorted(laid, key=len, reverse=True):
            if (row := next((e for e in rows if len(e) + len(own) <= width), None)) is None:
                rows.append(row := [])
            row += own
        device = self.encoder.model.device
        table = torch.tensor([row + [(0, 0, 0, -1, -1)] * (width - len(row)) for row in rows])
        pieces, places, segments, text, word = table.to(device).unbind(dim=2)
        apart = -1e4 * (text[:, None, :, None] != text[:, None, None])
        layers = self._layers(pieces, apart, segments, places)
        early, last = layers[self._lower].float(), layers[-1].float()
        both = WORD_LENGTH * torch.cat([normalize(early, dim=2), normalize(last, dim=2)], dim=2)
        counts = _summed(torch.ones_like(both[..., :1]), word, firsts[-1]).clamp(min=1)
        words = _summed(both, word, firsts[-1]) / counts
        return torch.split(words, [*map(len, texts)]), normalize(_summed(last, text, len(texts)))

    def save(self, folder: Path, upper: str) -> None:
        """In int8, with the upper layers in the file that is named."""
        model, pieces = self.encoder.model, {"pieces": torch.full((2, 5), self._first)}
        save_upper(model, self._lower, folder / upper)
        if not self.is_multilingual:  # or else a bot downloads the rest
            self.encoder.tokenizer.backend_tokenizer.save(
                str(folder / TOKENIZER_FILE), pretty=False
            )
            lower, path = _Lower(model, self._separator), folder / LOWER_LAYERS
            export(lower, pieces, ["early"], {"pieces": (0, 1)}, path)
            quantize(path)

    def _layers(self, pieces: Tensor, mask: Tensor, *others: Tensor) -> Sequence[Tensor]:
        """In bfloat16 where that is quick, and without dropout, which would add a sixth."""
        model = self.encoder.model.eval()
        is_quick = pieces.is_cuda or torch.cpu.get_capabilities().get("avx512_bf16")
        kind = torch.bfloat16 if is_quick else torch.float32
        for name, weight in model.named_parameters():
            if weight.requires_grad or name not in self._halved:
                self._halved[name] = weight.to(kind)
        given, options = (pieces, mask.to(kind), *others), {"output_hidden_states": True}
        return list(functional_call(model, self._halved, given, options).hidden_states)

    def _laid_out(self, words: Sequence[str], text: int, first: int) -> list[tuple[int, ...]]:
        """For each piece: itself, its place, its segment, its text and its word."""
        owned = [
            (piece, first + at) for at, word in enumerate(words) for piece in self._pieces(word)
        ]
        owned = [(self._first, -1), *owned, (self._separator, -1)]
        end = len(owned) if self.is_multilingual else [e for e, _ in owned].index(self._separator)
        return [(piece, at, int(at > end), text, word) for at, (piece, word) in enumerate(owned)]


def _summed(vectors: Tensor, owners: Tensor, count: int) -> Tensor:
    """By owner, leaving out those of -1."""
    sums = vectors.new_zeros(count + 1, vectors.shape[2])
    return sums.index_add(0, owners.flatten() + 1, vectors.flatten(0, 1))[1:]
