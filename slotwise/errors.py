"""The errors that Slotwise raises for a mistake that its user can mend, and for a failed call."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Literal


class SlotwiseError(Exception):
    """The message names the cause and the way out. Commands print it and exit 2."""


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Opens the message of any error with where it arose."""
    try:
        yield
    except SlotwiseError as error:
        raise SlotwiseError(f"{place}: {error}") from error


def suggest(name: str, valid: Iterable[str]) -> str:
    """The end of a sentence about an unknown name: the nearest valid one, or all of them."""
    choices = list(valid)
    if nearest := get_close_matches(name, choices, n=1, cutoff=0.5):
        return f"did you mean '{nearest[0]}'?"
    return f"choose from: {', '.join(choices)}" if choices else "there are none to choose from"


def require(name: str, valid: Collection[str], lacks: str) -> None:
    """Refuses an unknown name. `lacks` opens the message, as "the bot has no task" does."""
    if name not in valid:
        raise SlotwiseError(f"{lacks} '{name}'; {suggest(name, valid)}")


class CallError(Exception):
    """`reason` is safe to log. `detail` is not: it may quote what the user said."""

    def __init__(
        self, outcome: Literal["failed", "unknown"], reason: str, detail: str = ""
    ) -> None:
        super().__init__(f"{reason}: {detail}" if detail else reason)
        self.outcome = outcome
        self.reason = reason


FOR_TRAINING = ("matplotlib", "onnx", "torch", "transformers")  # a light install lacks these


def lacking(error: ModuleNotFoundError) -> str:
    """The way to get a module that only a full install has. Any other's error is raised again."""
    name = (error.name or "").partition(".")[0]
    if name not in FOR_TRAINING:
        raise error
    return (
        f"this install has no {name}: run `pip install torch --index-url "
        "https://download.pytorch.org/whl/cpu`, and then `pip install .` in Slotwise's folder"
    )
