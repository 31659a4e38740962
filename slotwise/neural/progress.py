"""How long work tells its caller how far it has got."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

Item = TypeVar("Item")


class ProgressBar(Protocol):
    def __call__(self, items: Iterable[Item], title: str, total: int) -> Iterable[Item]: ...


def silent(items: Iterable[Item], title: str, total: int) -> Iterable[Item]:
    return items
