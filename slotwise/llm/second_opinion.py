"""Asks a language model about a message that the bot doubts.

The bot first takes the turn on its own reading, which changes nothing in the world. If it doubts
that reading, the driver sets the turn aside, asks the model, and takes the turn again with the
`Opinion` in its `UserSaid`.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from slotwise.actions.database import SavingDatabase
from slotwise.config.botfile import LlmSection
from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.bus import Step
from slotwise.dialog.events import Understood, UserSaid
from slotwise.dialog.opinions import LlmOutcome, Opinion
from slotwise.dialog.state import State
from slotwise.errors import CallError
from slotwise.llm.answers import ActChecker, ProposedActs, UnfoundedAct
from slotwise.llm.daily_cap import count_call
from slotwise.llm.doubt import doubt_of
from slotwise.llm.endpoint import ChatPrompt, Completion, Endpoint, LlmError, in_background
from slotwise.llm.masking import Mask
from slotwise.llm.prompt import prompt_for
from slotwise.llm.scope import LlmScope

PAUSE = 10  # seconds without calls after one has failed, so that not every user waits in vain
LONGEST_PAUSE = 600  # that a server's Retry-After can ask for

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class LlmReply:
    result: Completion | LlmOutcome
    seconds: float = 0


@dataclass(frozen=True)
class OpinionRequest:
    said: UserSaid
    own: Sequence[UserAct]
    doubt: float
    checker: ActChecker
    send: Callable[[], Future[LlmReply]]  # is done within the timeout, and does not raise

    def answered(self, reply: LlmReply) -> UserSaid:
        """The event with which to take the turn again."""
        result, seconds = reply.result, round(reply.seconds, 3)
        if isinstance(result, LlmOutcome):
            return replace(self.said, opinion=Opinion(result, self.doubt, seconds=seconds))
        outcome, acts = self._judged(result)
        tokens = result.prompt_tokens, result.completion_tokens
        return replace(self.said, opinion=Opinion(outcome, self.doubt, acts, *tokens, seconds))

    def _judged(self, completion: Completion) -> tuple[LlmOutcome, tuple[UserAct, ...]]:
        if not (proposed := completion.parsed(ProposedActs)):
            return LlmOutcome.INVALID, ()
        try:
            acts = self.checker.acts(proposed.acts)
        except UnfoundedAct:
            return LlmOutcome.INVALID, ()
        merged = (*(act for act in self.own if _stands(act, acts)), *acts)
        if not acts or {*map(_meaning, merged)} == {*map(_meaning, self.own)}:
            return LlmOutcome.AGREED, ()
        return LlmOutcome.TAKEN, tuple({_meaning(act): act for act in merged}.values())


class SecondOpinions:
    def __init__(self, settings: LlmSection, database: str | None, folder: Path) -> None:
        self._settings, self._endpoint = settings, Endpoint(settings)
        self._database = SavingDatabase(database, folder, settings.timeout)
        self._paused_until = 0.0

    def request(self, scope: LlmScope, before: State, step: Step) -> OpinionRequest | None:
        """For the bot's own turn, if that needs a second opinion."""
        said = step.events[0]
        own = next((each for each in step.events if isinstance(each, Understood)), None)
        if not (isinstance(said, UserSaid) and own) or said.opinion:
            return None
        doubt = doubt_of(own, step.events)
        if doubt < self._settings.threshold or not scope.admits(said.text, own, before):
            return None
        state, mask = replace(before, clock=said.clock, earlier=step.state.earlier), Mask()
        prompt = prompt_for(scope, state, said.text, own, mask)
        checker = ActChecker(scope, state, said.text, mask)
        return OpinionRequest(said, own.acts, doubt, checker, partial(self._send, prompt))

    def _send(self, prompt: ChatPrompt) -> Future[LlmReply]:
        return in_background(self._ask(prompt))

    async def _ask(self, prompt: ChatPrompt) -> LlmReply:
        started = time.monotonic()
        if started < self._paused_until:
            return LlmReply(LlmOutcome.PAUSED)
        if not await self._is_within_cap():
            return LlmReply(LlmOutcome.CAPPED)
        try:
            left = started + self._settings.timeout - time.monotonic()
            result: Completion | LlmOutcome = await self._endpoint.complete(prompt, left)
        except LlmError as error:
            pause = min(max(error.retry_after, PAUSE), LONGEST_PAUSE)
            logger.warning("%s. It is not asked for %d s", error, pause)
            result, self._paused_until = error.outcome, time.monotonic() + pause
        return LlmReply(result, time.monotonic() - started)

    async def _is_within_cap(self) -> bool:
        cap, now = self._settings.daily_calls, datetime.now(UTC)
        try:
            async with asyncio.timeout(self._settings.timeout):
                return await asyncio.to_thread(count_call, self._database, cap, now)
        except (CallError, TimeoutError):
            logger.error("the language model is not asked, as `database` could not count the call")
            return False


def _stands(own: UserAct, acts: Sequence[UserAct]) -> bool:
    """The model overrules only the words and the slots that it speaks of, and no yes or no."""
    if not own.span:
        return own.type in (User.AFFIRM, User.DENY)
    start, end = own.span
    is_reread = any(act.span and act.span[0] < end and start < act.span[1] for act in acts)
    return not (is_reread or any(act.slot and act.slot == own.slot for act in acts))


def _meaning(act: UserAct) -> UserAct:
    return replace(act, span=None, score=1, name=None if act.slot else act.name)
