"""The training loop that every learned stage shares."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Protocol

import torch

from slotwise.neural.progress import ProgressBar

SMALL = 5_000_000  # parameters; every network but a pretrained encoder has fewer

Batch = Mapping[str, torch.Tensor]


class Epoch(Protocol):
    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[Batch]: ...


def fit(
    rates: Mapping[torch.nn.Module, float],
    batches: Epoch,
    loss: Callable[[Batch], torch.Tensor],
    epochs: int,
    progress: ProgressBar,
    title: str,
) -> None:
    """Train each module at its rate, on CUDA where there is one, and leave it on the CPU."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    modules = torch.nn.ModuleList(rates).to(device).train()
    groups = [{"params": list(module.parameters()), "lr": rate} for module, rate in rates.items()]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    steps = epochs * len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.1 * steps), (steps - step) / (0.9 * steps), 1)
    )
    is_small = sum(each.numel() for each in modules.parameters()) < SMALL
    with one_thread() if is_small else nullcontext():
        for batch in progress((each for _ in range(epochs) for each in batches), title, steps):
            optimizer.zero_grad()
            torch.autograd.backward(loss({name: each.to(device) for name, each in batch.items()}))
            torch.nn.utils.clip_grad_norm_(modules.parameters(), 2.0, foreach=True)
            optimizer.step()
            schedule.step()
    modules.cpu().eval()


@contextmanager
def one_thread() -> Iterator[None]:
    """On small tensors more threads gain little, and lose many times over if a core is busy."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
