"""Makes the calls that a turn asks for, and always comes back with an honest outcome."""

import copy
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, Self, TypeVar

from slotwise.actions.threads import Workers
from slotwise.dialog.bookings import look_up_in_memory
from slotwise.dialog.events import CallFinished, CallRequested, Event
from slotwise.dialog.messages import Message
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.errors import CallError, suggest

if TYPE_CHECKING:
    from slotwise.actions.saving import Saver

logger = logging.getLogger(__name__)

T = TypeVar("T")
History = Callable[[], Sequence[Event]]


class Provider(Protocol):
    """One kind of action: plain functions, or rasa-sdk's classes."""

    names: frozenset[str] | None  # None if it must be tried with any name, as a webhook must

    def prepare(
        self, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> Callable[[], CallFinished]:
        """The job that makes the call. Only the job has an effect, and it runs on a worker."""


class ActionRunner:
    """Gives each action to the first provider that has it, and saves rows to `database`."""

    def __init__(
        self,
        schema: Schema,
        folder: Path,
        providers: Sequence[Provider] = (),
        *,
        workers: Workers | None = None,
        timeout: float = 10,
        database: str | None = None,
        webhook: tuple[str, bytes] | None = None,  # its URL and its key
    ) -> None:
        self._schema, self._folder, self.providers = schema, folder, providers
        self._workers, self._timeout = workers or Workers(), timeout
        self.saver = self._make_saver(database, webhook)

    @property
    def names(self) -> frozenset[str] | None:
        """None behind a webhook."""
        if any(each.names is None for each in self.providers):
            return None
        return frozenset(name for each in self.providers for name in each.names or ())

    def saving_to(self, database: str) -> Self:
        """A runner with the same actions, whose `save_to` rows go elsewhere, and to no webhook."""
        other = copy.copy(self)
        other.saver = self._make_saver(database, None)
        return other

    def deliver(self) -> None:
        """See, in the background, to the messages for the webhook that a crash has left behind."""
        if self.saver and self.saver.outbox:
            self.saver.outbox.look()

    def perform(
        self, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> CallFinished:
        """Makes the call once. Blocks for no longer than the timeout, and does not raise."""
        try:
            if call.action is None:
                return self._save(call, state, conversation_id)
            return self._run(call.action, call, state, conversation_id, history)
        except CallError as error:
            failure = error
        except Exception as error:
            reason = f"the call could not be made ({type(error).__name__})"
            failure = CallError("failed", reason, str(error))
        verdict = "failed" if failure.outcome == "failed" else "may or may not have worked"
        logger.error("%s %s: %s", call.action or f"saving {call.task}", verdict, failure.reason)
        return CallFinished(call, failure.outcome, error=str(failure))

    def _run(
        self, action: str, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> CallFinished:
        able = (each for each in self.providers if each.names is None or action in each.names)
        if not (provider := next(able, None)):
            hint = suggest(action, sorted(self.names or ()))
            raise CallError("failed", f"the bot's actions.py has no such action; {hint}")
        job = provider.prepare(call, state, conversation_id, history)
        finished = _without_unknown_names(self._within_timeout(job), self._schema)
        for each in finished.unsupported:
            logger.warning("%s returned '%s', which means nothing to this bot", action, each)
        return finished

    def _save(self, call: CallRequested, state: State, conversation_id: str) -> CallFinished:
        if call.purpose == "prove" and self.saver:
            search = self._schema.searches[call.task or ""]
            return self._within_timeout(partial(self.saver.count_try, search.table, call, state))
        form = self._schema.forms.get(call.task or "")
        form = self._schema.forms[form.manages] if form and form.manages else form
        if form and call.purpose == "look_up" and not form.save_to:
            return look_up_in_memory(form, call, state)
        if not (form and form.save_to and self.saver):
            raise CallError("failed", "the task has neither an `action` nor a `save_to`")
        if call.purpose == "look_up":
            return self._within_timeout(partial(self.saver.look_up, form, call, state))
        return self._within_timeout(partial(self.saver.submit, form, call, state, conversation_id))

    def _within_timeout(self, job: Callable[[], T]) -> T:
        try:
            return self._workers.submit(job).result(self._timeout)
        except TimeoutError:
            raise CallError("unknown", f"there was no answer in {self._timeout:g} s") from None

    def _make_saver(
        self, database: str | None, webhook: tuple[str, bytes] | None
    ) -> "Saver | None":
        proofs = (each.privacy and each.privacy.prove for each in self._schema.searches.values())
        if not (any(form.save_to for form in self._schema.forms.values()) or any(proofs)):
            return None
        from slotwise.actions.database import SavingDatabase  # SQLAlchemy is slow to import
        from slotwise.actions.outbox import Outbox
        from slotwise.actions.saving import Saver

        saved = SavingDatabase(database, self._folder, self._timeout)
        return Saver(saved, Outbox(saved, *webhook, self._timeout) if webhook else None)


def _without_unknown_names(finished: CallFinished, schema: Schema) -> CallFinished:
    """What names nothing in the bot is taken out and reported, so the user hears no nonsense."""
    responses = {None, *schema.responses, *schema.language.replies}
    script = schema.script
    starts = {*schema.described.tasks, *schema.faq, *responses, *script.intents}
    slots = {None, *script.slots, *(slot for form in schema.forms.values() for slot in form.slots)}
    named = [
        *(("response", each.response, responses) for each in finished.messages),
        *(("reminder", each.starts, starts) for each in finished.reminders),
        ("requested_slot", finished.ask, slots),
    ]
    unknown = [f"{kind} {name}" for kind, name, known in named if name not in known]
    messages = (
        each if each.response in responses else replace(each, response=None, arguments={})
        for each in finished.messages
    )
    return replace(
        finished,
        messages=tuple(each for each in messages if each != Message()),
        reminders=tuple(each for each in finished.reminders if each.starts in starts),
        unsupported=(*finished.unsupported, *unknown),
    )
