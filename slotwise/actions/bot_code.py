"""The Python code in a bot's folder: importing it, running it, and saying where it broke.

Every bot calls its module `actions`, and a process may hold several bots, or two versions of one.
So each load gets a private root package, and within it `import actions.db` or `import helpers`
is redirected to that root. Neither `sys.path` nor the name `actions` is touched.
"""

import asyncio
import builtins
import importlib
import inspect
import pkgutil
import sys
import traceback
import weakref
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from slotwise.errors import CallError, SlotwiseError

_GRACE = 1  # seconds past the timeout, so that a cancellation is never taken for a failure

_PREFIX = "_slotwise_bot_"
_serial = count(1)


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


class PrivatePackage:
    """Its modules stay importable for as long as this object lives."""

    def __init__(self, folder: Path) -> None:
        self.name = f"{_PREFIX}{next(_serial)}"
        spec = ModuleSpec(self.name, None)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[self.name] = module_from_spec(spec)
        importlib.invalidate_caches()
        weakref.finalize(self, _forget, self.name)

    def import_all(self, name: str) -> Iterator[ModuleType]:
        """The module `name`, and every module below it."""
        yield (module := importlib.import_module(f"{self.name}.{name}"))
        for child in pkgutil.iter_modules(getattr(module, "__path__", [])):
            yield from self.import_all(f"{name}.{child.name}")

    def defines(self, cls: type) -> bool:
        return cls.__module__.startswith(f"{self.name}.")


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(_PREFIX) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        return spec


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        # Cached bytecode is dated to the second, so a quick reload could run the old code.
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)

    def exec_module(self, module: ModuleType) -> None:
        root = self.name.partition(".")[0]
        vars(module)["__builtins__"] = vars(builtins) | {"__import__": partial(_import, root)}
        super().exec_module(module)


def _import(
    root: str,
    name: str,
    globals: Any = None,
    locals: Any = None,
    fromlist: Sequence[str] = (),
    level: int = 0,
) -> ModuleType:
    top = name.partition(".")[0]
    if level or not _is_in_folder(root, top):
        return __import__(name, globals, locals, fromlist, level)
    module = __import__(f"{root}.{name}", globals, locals, fromlist)
    return module if fromlist else sys.modules[f"{root}.{top}"]


def _is_in_folder(root: str, name: str) -> bool:
    """As in Python itself, a folder with no `__init__.py` gives way to an installed package."""
    if root not in sys.modules or not (spec := find_spec(f"{root}.{name}")):
        return False
    return spec.has_location or name == "actions" or not find_spec(name)


def _forget(root: str) -> None:
    for name in list(sys.modules):
        if name.partition(".")[0] == root:
            del sys.modules[name]


sys.meta_path.insert(0, _Finder())
