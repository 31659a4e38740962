"""How the parts of the runner say that a call went wrong."""

from typing import Literal


class CallError(Exception):
    """`reason` is safe to log. `detail` is not: it may quote what the user said."""

    def __init__(
        self, outcome: Literal["failed", "unknown"], reason: str, detail: str = ""
    ) -> None:
        super().__init__(f"{reason}: {detail}" if detail else reason)
        self.outcome = outcome
        self.reason = reason
