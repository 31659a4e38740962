"""What a language model made of a message. It is stored with the message."""

from dataclasses import dataclass
from enum import StrEnum, auto

from slotwise.dialog.acts import UserAct


class LlmOutcome(StrEnum):
    """After any but the first, the bot's own reading stands."""

    TAKEN = auto()
    AGREED = auto()  # it gave the bot's own acts, or none
    INVALID = auto()
    TIMEOUT = auto()
    RATE_LIMITED = auto()
    UNAVAILABLE = auto()
    PAUSED = auto()  # it was not called, because a call had just failed
    CAPPED = auto()  # it was not called, because the day's calls are used up or cannot be counted

    @property
    def was_called(self) -> bool:
        return self not in (LlmOutcome.PAUSED, LlmOutcome.CAPPED)


@dataclass(frozen=True, slots=True)
class Opinion:
    outcome: LlmOutcome
    doubt: float  # that the bot had of its own reading
    acts: tuple[UserAct, ...] = ()  # in place of the bot's own, if it was taken
    prompt_tokens: int = 0
    completion_tokens: int = 0
    seconds: float = 0
