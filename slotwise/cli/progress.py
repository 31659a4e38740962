"""Progress on standard error: a bar on a terminal, and a line for each step elsewhere."""

import sys
from collections.abc import Iterable

from slotwise.neural.progress import Item


def show_progress(items: Iterable[Item], title: str, total: int) -> Iterable[Item]:
    if not sys.stderr.isatty():
        print(f"{title}...", file=sys.stderr, flush=True)
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, f"{title:20}", total, console=Console(stderr=True))
