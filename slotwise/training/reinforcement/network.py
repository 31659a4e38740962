"""The policy network. Slots share its weights, so it carries over to any table."""

from pathlib import Path

import torch
from torch import Tensor, nn

from slotwise.neural.export import export
from slotwise.policy.learned_strategy import (
    MOST_BITS,
    MOST_ROW_BITS,
    OF_SEARCH,
    OF_SLOT,
    ON_A_SLOT,
    ROW_ENTROPY,
    SLOT_ENTROPY,
)

WIDTH = 64
BARRED = -1e4


class PolicyNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.slot = nn.Linear(OF_SLOT + OF_SEARCH, WIDTH)
        self.whole = nn.Linear(WIDTH + OF_SEARCH, WIDTH)
        self.in_context = nn.Linear(2 * WIDTH, WIDTH)
        self.on_a_slot = nn.Linear(WIDTH, len(ON_A_SLOT))
        self.present = nn.Linear(WIDTH, 1)
        self.value = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))

    def forward(self, slots: Tensor, search: Tensor) -> tuple[Tensor, Tensor]:
        """A score for each move, and the situation's value. A slot of all zeros is padding."""
        count, real = slots.shape[1], (slots.amax(dim=2, keepdim=True) > 0).float()
        alone = torch.cat([slots, search.unsqueeze(1).expand(-1, count, -1)], dim=2)
        each = torch.relu(self.slot(alone)) * real
        whole = torch.relu(self.whole(torch.cat([each.amax(dim=1), search], dim=1)))
        beside = torch.cat([each, whole.unsqueeze(1).expand(-1, count, -1)], dim=2)
        on_slots = self.on_a_slot(torch.relu(self.in_context(beside))).flatten(1)
        return torch.cat([on_slots, self.present(whole)], dim=1), self.value(whole).squeeze(1)


def with_entropies(
    slots: Tensor, search: Tensor, of_slots: Tensor, of_rows: Tensor
) -> tuple[Tensor, Tensor]:
    """The same features, with entropies that a gradient can pass through."""
    slots, search = slots.clone(), search.clone()
    slots[..., SLOT_ENTROPY] = of_slots.clamp(max=MOST_BITS) / 3
    search[..., ROW_ENTROPY] = of_rows.clamp(max=MOST_ROW_BITS) / 4
    return slots, search


def export_policy(network: PolicyNetwork, path: Path) -> None:
    sample = {"slots": torch.ones(1, 3, OF_SLOT), "search": torch.ones(1, OF_SEARCH)}
    export(network, sample, ["moves", "value"], {"slots": [1]}, path, keep_names=True)
