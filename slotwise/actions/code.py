"""The Python code in a bot's folder: loading it, running it, and saying where it broke."""

import asyncio
import inspect
import traceback
from collections.abc import Awaitable, Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from slotwise.actions.importing import PrivatePackage
from slotwise.errors import CallError, SlotwiseError

_GRACE = 1  # seconds past the timeout, so that a cancellation is never taken for a failure


class BotCode:
    """Load it and run it on a worker: a module may open what only its own thread can use."""

    def __init__(self, folder: Path, timeout: float) -> None:
        self._folder, self._timeout = folder.resolve(), timeout
        self.package = PrivatePackage(self._folder)

    def action_modules(self) -> list[ModuleType]:
        """`actions.py`, or every module of `actions/`."""
        if not ((self._folder / "actions.py").is_file() or self._has_package("actions")):
            return []
        try:
            return list(self.package.import_all("actions"))
        except (Exception, SystemExit) as error:
            raise self.broken(error, self._folder) from error

    def module(self, name: str) -> ModuleType | None:
        """From the folder, or else installed."""
        top = name.partition(".")[0]
        try:
            if (self._folder / f"{top}.py").is_file() or self._has_package(top):
                return next(self.package.import_all(name))
            return import_module(name) if find_spec(top) else None
        except (Exception, SystemExit) as error:
            raise self.broken(error, name) from error

    def run(self, job: Callable[[], Any]) -> Any:
        """What the job returns, awaited if need be. Whatever it raises is a `CallError`."""
        try:
            result = job()
            if inspect.isawaitable(result):
                return asyncio.get_event_loop().run_until_complete(self._in_time(result))
            return result
        except CallError:
            raise
        except BaseException as error:  # `sys.exit()` in an action must not end the bot
            reason = f"it raised {type(error).__name__} at {self._place(error) or 'its start'}"
            raise CallError("failed", reason, str(error)) from error

    def broken(self, error: BaseException, otherwise: object) -> SlotwiseError:
        problem = error.msg if isinstance(error, SyntaxError) else str(error)
        problem = problem.replace(f"{self.package.name}.", "")
        way_out = "install it" if isinstance(error, ModuleNotFoundError) else "mend the code"
        return SlotwiseError(
            f"{self._place(error) or otherwise}: {type(error).__name__}: {problem}; "
            f"{way_out}, so that the bot's actions can be loaded"
        )

    async def _in_time(self, work: Awaitable[Any]) -> Any:
        async with asyncio.timeout(self._timeout + _GRACE):
            return await work

    def _has_package(self, name: str) -> bool:
        return any(self._folder.glob(f"{name}/**/*.py"))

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
