"""Makes the calls that a turn asks for, and always comes back with an honest outcome."""

import copy
import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, Self, TypeVar

from pydantic_core import to_json

from slotwise.actions.answer import read_answer
from slotwise.actions.domain import domain_of
from slotwise.actions.failure import CallError
from slotwise.actions.tracker import tracker_of
from slotwise.actions.workers import Workers
from slotwise.dialog.events import CallFinished, CallRequested, Event
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError, suggest

if TYPE_CHECKING:
    from slotwise.actions.saving import Saver

logger = logging.getLogger(__name__)

_PROTOCOL_VERSION = "3.21.0"  # a server of another version only warns

T = TypeVar("T")
History = Callable[[], Sequence[Event]]


class _Server(Protocol):
    def call(self, request: bytes) -> bytes: ...


class ActionRunner:
    """Runs rasa-sdk actions, behind `url` or else from `folder`, and saves rows to `database`.

    Each library is imported only by a bot that uses it, so that the others start quickly.
    """

    def __init__(
        self,
        schema: Schema,
        folder: Path,
        *,
        url: str | None = None,
        timeout: float = 10,
        database: str | None = None,
        optional: bool = False,
    ) -> None:
        self._schema = schema
        self._folder = folder
        self._timeout = timeout
        self._domain = domain_of(schema)
        self._workers = Workers()
        self._saver = self._make_saver(database)
        self._server: _Server | None = None
        self.names: frozenset[str] | None = frozenset()  # None behind a webhook
        self.fault: str | None = None  # why `optional` code could not be loaded
        if url:
            from slotwise.actions.webhook import Webhook

            self._server, self.names = Webhook(url, timeout), None
        elif (folder / "actions.py").is_file() or any(folder.glob("actions/**/*.py")):
            from slotwise.actions.local import LocalActions

            try:
                local = self._workers.submit(partial(LocalActions, folder, timeout)).result()
                self._server, self.names = local, local.names
            except SlotwiseError as error:
                if not optional:
                    raise
                self.fault = str(error)

    def saving_to(self, database: str) -> Self:
        """A runner with the same actions, whose `save_to` rows go to another database."""
        other = copy.copy(self)
        other._saver = self._make_saver(database)
        return other

    def perform(
        self, call: CallRequested, state: State, conversation_id: str, history: History
    ) -> CallFinished:
        """Makes the call once. Blocks for no longer than the timeout, and does not raise."""
        try:
            if call.action is None:
                return self._save(call, state)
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
        if self._server is None or (self.names is not None and action not in self.names):
            hint = suggest(action, sorted(self.names or ()))
            raise CallError("failed", f"the bot's actions.py has no such action; {hint}")
        request = {
            "next_action": action,
            "sender_id": conversation_id,
            "tracker": tracker_of(self._schema, call, state, conversation_id, history()),
            "domain": self._domain,
            "version": _PROTOCOL_VERSION,
        }
        body = self._within_timeout(partial(self._server.call, to_json(request)))
        finished = read_answer(body, call, self._schema, state)
        for each in finished.unsupported:
            logger.warning("%s returned '%s', which means nothing to this bot", action, each)
        return finished

    def _save(self, call: CallRequested, state: State) -> CallFinished:
        form = self._schema.forms.get(call.task or "")
        if not (form and form.save_to and self._saver):
            raise CallError("failed", "the task has neither an `action` nor a `save_to`")
        save = partial(self._saver.save, form, form.save_to, call.values, state.clock)
        return CallFinished(call, "ok", reference=self._within_timeout(save))

    def _within_timeout(self, job: Callable[[], T]) -> T:
        try:
            return self._workers.submit(job).result(self._timeout)
        except TimeoutError:
            raise CallError("unknown", f"there was no answer in {self._timeout:g} s") from None

    def _make_saver(self, database: str | None) -> "Saver | None":
        if not any(form.save_to for form in self._schema.forms.values()):
            return None
        from slotwise.actions.saving import Saver

        return Saver(database, self._folder, self._timeout)
