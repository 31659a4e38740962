"""What an operator chooses about a server."""

from dataclasses import dataclass, field
from pathlib import Path

BURST = 50  # messages that one conversation may send at once


@dataclass(frozen=True)
class Settings:
    bot: Path
    store: str | None = field(default=None, repr=False)
    origins: tuple[str, ...] = ()
    identity_secret: str | None = field(default=None, repr=False)
    inspect: bool = False
    rate: float = 10  # messages a second in one conversation, once its burst is spent
    max_connections: int = 10_000  # to each worker
    channels: tuple[str, ...] = ()  # import paths of functions that add routes to the app
    verbose: bool = False
    max_wait: float = 1  # seconds that a message may wait behind other conversations
