"""Runs seeded jobs here, or on a Ray cluster with the same results."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from slotwise.errors import SlotwiseError

Context = TypeVar("Context", covariant=True)
Result = TypeVar("Result")


class RolloutWorkers(Generic[Context]):
    """Each worker builds a context of its own with `make`, once."""

    def __init__(self, make: Callable[[], Context]) -> None:
        self._context = make()

    def map(self, job: Callable[[Context, int], Result], seeds: Sequence[int]) -> list[Result]:
        return [job(self._context, seed) for seed in seeds]


class _RayWorkers(RolloutWorkers[Context]):
    def __init__(self, make: Callable[[], Context], ray: Any) -> None:
        size = max(int(ray.cluster_resources().get("CPU", 1)), 1)
        self._ray, self._workers = (
            ray,
            [ray.remote(RolloutWorkers).remote(make) for _ in range(size)],
        )

    def map(self, job: Callable[[Context, int], Result], seeds: Sequence[int]) -> list[Result]:
        share = -(-len(seeds) // len(self._workers))
        parts = [
            worker.map.remote(job, seeds[number * share : (number + 1) * share])
            for number, worker in enumerate(self._workers)
        ]
        return [result for part in self._ray.get(parts) for result in part]


@contextmanager
def rollout_workers(
    make: Callable[[], Context], address: str | None = None
) -> Iterator[RolloutWorkers[Context]]:
    """`address` is a cluster's, or "local" for one that lasts as long as the workers."""
    if address is None:
        yield RolloutWorkers(make)
        return
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        import ray
    except ImportError:
        raise SlotwiseError("--ray needs Ray: pip install 'slotwise[ray]'") from None
    try:
        ray.init(address, include_dashboard=False, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, ValueError) as error:
        raise SlotwiseError(
            f"cannot reach Ray at {address} ({error}); give what `ray start --head` printed"
        ) from None
    try:
        yield _RayWorkers(make, ray)
    except ray.exceptions.RayError as error:
        reason = str(error).strip().splitlines()[-1]
        raise SlotwiseError(
            f"a Ray worker failed ({reason}); each needs Slotwise, and the bot at the same path"
        ) from None
    finally:
        ray.shutdown()
