"""Runs the rasa-sdk actions of a bot folder in this process."""

import inspect
import json
import logging
from collections.abc import Sequence
from functools import partial
from types import ModuleType
from typing import Any

from rasa_sdk.executor import ActionExecutor
from rasa_sdk.interfaces import Action, ActionExecutionRejection
from rasa_sdk.utils import all_subclasses

from slotwise.actions.bot_code import BotCode
from slotwise.errors import CallError

# The executor's debug lines quote slot values, and forms warn of each slot with no validator.
logging.getLogger("rasa_sdk.executor").setLevel(logging.WARNING)
logging.getLogger("rasa_sdk.forms").setLevel(logging.ERROR)


class LocalServer:
    def __init__(self, code: BotCode, modules: Sequence[ModuleType]) -> None:
        self._code, self._executor = code, ActionExecutor()
        for action in all_subclasses(Action):
            if self._is_own(action, modules):
                self._register(action)
        self.names: frozenset[str] | None = frozenset(self._executor.actions)

    def call(self, request: bytes) -> bytes:
        result = self._code.run(partial(self._run, request))
        try:
            return result.model_dump_json().encode() if result else b"{}"
        except ValueError as error:
            raise CallError("unknown", "it returned what is not JSON", str(error)) from error

    async def _run(self, request: bytes) -> Any:
        try:
            return await self._executor.run(json.loads(request))
        except ActionExecutionRejection as error:
            raise CallError("failed", "it rejected the call", str(error)) from error

    def _is_own(self, action: type, modules: Sequence[ModuleType]) -> bool:
        """Subclasses are global, so this sorts the folder's from those of other bots."""
        if inspect.isabstract(action) or action.__module__.startswith("rasa_sdk."):
            return False
        imported = any(vars(module).get(action.__name__) is action for module in modules)
        return imported or self._code.package.defines(action)

    def _register(self, action: type[Action]) -> None:
        try:
            self._executor.register_action(action)
        except Exception as error:
            if isinstance(error, NotImplementedError) and action.__subclasses__():
                return  # a base class with no name of its own
            place = f"{inspect.getfile(action)}, line {inspect.getsourcelines(action)[1]}"
            raise self._code.broken(error, place) from error
