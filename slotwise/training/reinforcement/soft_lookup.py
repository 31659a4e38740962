"""The soft lookup of `posterior.py` in torch, for a batch of beliefs at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from slotwise.dialog.constraints import Constraint, DontCare
from slotwise.kb.posterior import DOUBT, count_meeting, meeting
from slotwise.tables.table import Column


class PosteriorSummary(NamedTuple):
    posterior: Tensor  # (batch, rows)
    entropies: Tensor  # (batch, columns), in bits
    entropy: Tensor


class SoftLookup(nn.Module):
    def __init__(self, columns: Sequence[Column]) -> None:
        super().__init__()
        self._columns = columns
        self._codes = [torch.from_numpy(column.codes.astype(np.int64) + 1) for column in columns]

    def effect(self, column: int, constraint: Constraint | None) -> Tensor:
        """What a constraint's weight adds to each row's factor, beyond what indifference gives."""
        own, size = self._columns[column], len(self._codes[column])
        if constraint is None or isinstance(constraint, DontCare):
            return torch.zeros(size, dtype=torch.float64)
        share = own.filled / max(count_meeting(own, constraint), 1)
        return torch.from_numpy(np.where(own.empty, 1.0, meeting(own, constraint) * share))

    def forward(self, weights: Tensor, effects: Tensor, owners: Tensor) -> PosteriorSummary:
        """`weights` is (batch, constraints), and `effects` adds the rows to that.

        `owners` has the column of each constraint, or -1 for one that constrains nothing.
        """
        of_column = owners.unsqueeze(1) == torch.arange(len(self._columns)).unsqueeze(1)
        spread = of_column * weights.unsqueeze(1)
        indifference = (1 - spread.sum(dim=2, keepdim=True)).clamp(min=DOUBT)
        posterior = (spread @ effects + indifference).log().sum(dim=1).softmax(dim=1)
        entropies = [_bits(self._value_weights(codes, posterior)) for codes in self._codes]
        return PosteriorSummary(posterior, torch.stack(entropies, dim=1), _bits(posterior))

    def _value_weights(self, codes: Tensor, posterior: Tensor) -> Tensor:
        counts = torch.bincount(codes).to(posterior.dtype)
        mass = posterior.new_zeros(len(posterior), len(counts)).index_add(1, codes, posterior)
        return mass[:, 1:] + mass[:, :1] * counts[1:] / counts[1:].sum().clamp(min=1)


def _bits(weights: Tensor) -> Tensor:
    return -(weights * weights.clamp(min=1e-30).log2()).sum(dim=1)
