"""What commands print, and their progress on standard error."""

import re
import sys
import time
from collections.abc import Iterable, Iterator

from slotwise.neural.progress import Item

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

QUIET = 15  # seconds, at most, between two lines of a step that is moving


def printable(text: str) -> str:
    """A table's or a user's text must not drive the terminal."""
    return _CONTROL.sub("", text)


def spelt_out(text: str) -> str:
    """The same on one line, for a reader who should see what was there."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda found: repr(found[0])[1:-1], text)


def show_progress(items: Iterable[Item], title: str, total: int) -> Iterable[Item]:
    if not sys.stderr.isatty():
        print(f"{title}...", file=sys.stderr, flush=True)
        return _logged(items, title, total)
    from rich.console import Console
    from rich.progress import track

    return track(items, f"{title:20}", total, console=Console(stderr=True))


def _logged(items: Iterable[Item], title: str, total: int) -> Iterator[Item]:
    spoke = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - spoke > QUIET:
            print(f"{title}: {done:,} of {total:,}", file=sys.stderr, flush=True)
            spoke = time.monotonic()
        yield item
