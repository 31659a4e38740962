"""Runs the rasa-sdk actions of a bot folder in this process."""

import asyncio
import inspect
import json
import logging
import traceback
from pathlib import Path
from types import ModuleType

from rasa_sdk.executor import ActionExecutor
from rasa_sdk.interfaces import Action, ActionExecutionRejection
from rasa_sdk.utils import all_subclasses

from slotwise.actions.failure import CallError
from slotwise.actions.importing import PrivatePackage
from slotwise.errors import SlotwiseError

_GRACE = 1  # seconds past the timeout, so that a cancellation is never taken for a failure

# The executor's debug lines quote slot values, and forms warn of each slot with no validator.
logging.getLogger("rasa_sdk.executor").setLevel(logging.WARNING)
logging.getLogger("rasa_sdk.forms").setLevel(logging.ERROR)


class LocalActions:
    """Make it and call it on a worker: a module may open what only its own thread can use."""

    def __init__(self, folder: Path, timeout: float) -> None:
        self._folder = folder.resolve()
        self._timeout = timeout
        self._package = PrivatePackage(self._folder)
        self._executor = ActionExecutor()
        try:
            modules = list(self._package.import_all("actions"))
        except (Exception, SystemExit) as error:
            raise self._broken(error, self._folder) from error
        for action in all_subclasses(Action):
            if self._is_own(action, modules):
                self._register(action)
        self.names = frozenset(self._executor.actions)

    def call(self, request: bytes) -> bytes:
        return asyncio.get_event_loop().run_until_complete(self._run(request))

    async def _run(self, request: bytes) -> bytes:
        try:
            async with asyncio.timeout(self._timeout + _GRACE):
                result = await self._executor.run(json.loads(request))
        except ActionExecutionRejection as error:
            raise CallError("failed", "it rejected the call", str(error)) from error
        except BaseException as error:  # `sys.exit()` in an action must not end the bot
            reason = f"it raised {type(error).__name__} at {self._place(error) or 'its start'}"
            raise CallError("failed", reason, str(error)) from error
        try:
            return result.model_dump_json().encode() if result else b"{}"
        except ValueError as error:
            raise CallError("unknown", "it returned what is not JSON", str(error)) from error

    def _is_own(self, action: type, modules: list[ModuleType]) -> bool:
        """Subclasses are global, so this sorts the folder's from those of other bots."""
        if inspect.isabstract(action) or action.__module__.startswith("rasa_sdk."):
            return False
        imported = any(vars(module).get(action.__name__) is action for module in modules)
        return imported or self._package.defines(action)

    def _register(self, action: type[Action]) -> None:
        try:
            self._executor.register_action(action)
        except Exception as error:
            if isinstance(error, NotImplementedError) and action.__subclasses__():
                return  # a base class with no name of its own
            place = f"{inspect.getfile(action)}, line {inspect.getsourcelines(action)[1]}"
            raise self._broken(error, place) from error

    def _broken(self, error: BaseException, otherwise: object) -> SlotwiseError:
        problem = error.msg if isinstance(error, SyntaxError) else str(error)
        problem = problem.replace(f"{self._package.name}.", "")
        way_out = "install it" if isinstance(error, ModuleNotFoundError) else "mend the code"
        return SlotwiseError(
            f"{self._place(error) or otherwise}: {type(error).__name__}: {problem}; "
            f"{way_out}, so that the bot's actions can be loaded"
        )

    def _place(self, error: BaseException) -> str | None:
        """The innermost line of the builder's own code."""
        lines = [(each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError) and error.filename:
            lines.append((error.filename, error.lineno))
        own = [
            f"{file}, line {line}"
            for file, line in lines
            if Path(file).is_relative_to(self._folder) and "site-packages" not in file
        ]
        return own[-1] if own else None
