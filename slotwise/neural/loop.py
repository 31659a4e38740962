"""The training loop that every learned stage shares."""

import random
from collections.abc import Callable, Mapping, Sequence

import torch

from slotwise.neural.progress import Progress

Batch = Mapping[str, torch.Tensor]


def fit(
    model: torch.nn.Module,
    batches: Sequence[Batch],
    loss: Callable[[Batch], torch.Tensor],
    *,
    epochs: int,
    learning_rate: float,
    rng: random.Random,
    progress: Progress,
) -> None:
    """Train in place, on CUDA where there is one. The model is left on the CPU, ready to run."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    model.to(device).train()
    schedule = [batch for _ in range(epochs) for batch in rng.sample(batches, len(batches))]
    optimizer = torch.optim.AdamW(model.parameters(), learning_rate, weight_decay=0.05, fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, learning_rate, total_steps=len(schedule), pct_start=0.1
    )
    for batch in progress(schedule, "Training", len(schedule)):
        optimizer.zero_grad()
        on_device = {name: tensor.to(device) for name, tensor in batch.items()}
        torch.autograd.backward(loss(on_device))
        torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0)
        optimizer.step()
        rates.step()
    model.cpu().eval()
