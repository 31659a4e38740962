"""For `bench talk`: which turns the bot doubts, and what a language model is asked."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from slotwise.config.botfile import FILE_NAME, LlmSection
from slotwise.config.yaml_text import YamlText
from slotwise.dialog.events import Event, Understood, UserSaid
from slotwise.dialog.opinions import LlmOutcome, Opinion
from slotwise.dialog.state import State
from slotwise.llm.doubt import doubt_of
from slotwise.runtime.bot import Bot

# So that neither a slow machine nor the cap decides the score.
_UNLIMITED = {"timeout": 600, "daily_calls": 1_000_000}


class JudgedTurn(NamedTuple):
    is_right: bool
    is_doubted: bool  # enough to be sent, at the default threshold
    opinion: Opinion | None


def add_llm(folder: Path, url: str, model: str | None) -> None:
    """A server that has one model, as llama.cpp's does, takes any name for it."""
    key = {"key": "${LLM_KEY}"} if os.environ.get("LLM_KEY") else {}
    text = YamlText((folder / FILE_NAME).read_text(encoding="utf-8-sig"))
    text.set(("llm",), {"url": url, "model": model or "default", **key, **_UNLIMITED})
    (folder / FILE_NAME).write_text(text.text, encoding="utf-8")


def judged(bot: Bot, before: State, events: Sequence[Event], *, is_right: bool) -> JudgedTurn:
    said = next(each for each in events if isinstance(each, UserSaid))
    own = next(each for each in events if isinstance(each, Understood))
    is_doubted = doubt_of(own, events) >= LlmSection.model_fields["threshold"].default
    is_admitted = bot.llm_scope(before).admits(said.text, own, before)
    return JudgedTurn(is_right, is_doubted and is_admitted, said.opinion)


def doubt_metrics(turns: Sequence[JudgedTurn]) -> dict[str, float]:
    """Of conversations that the bot held without a model."""
    wrong = [each for each in turns if not each.is_right]
    return {
        "turns": len(turns),
        "wrong_turns": len(wrong),
        "turns_doubted": _mean([100 * each.is_doubted for each in turns]),
        "wrong_turns_doubted": _mean([100 * each.is_doubted for each in wrong]),
    }


def usage_metrics(turns: Sequence[JudgedTurn]) -> dict[str, float]:
    opinions = [each.opinion for each in turns if each.opinion]
    calls = [each for each in opinions if each.outcome.was_called]
    tokens = [each.prompt_tokens + each.completion_tokens for each in calls]
    return {
        "turns_sent": round(100 * len(calls) / len(turns), 1),
        "tokens_a_turn": round(sum(tokens) / len(turns), 1),
        "tokens_a_call": _mean(tokens),
        "seconds_a_call": _mean([each.seconds for each in calls]),
        **{f"llm_{kind}": sum(each.outcome is kind for each in opinions) for kind in LlmOutcome},
    }


def _mean(numbers: Sequence[float]) -> float:
    return round(sum(numbers) / max(len(numbers), 1), 1)
