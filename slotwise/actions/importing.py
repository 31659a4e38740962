"""Imports a bot folder's code under a name of its own.

Every bot calls its module `actions`, and a process may hold several bots, or two versions of one.
So each load gets a private root package, and within it `import actions.db` or `import helpers`
is redirected to that root. Neither `sys.path` nor the name `actions` is touched.
"""

import builtins
import importlib
import pkgutil
import sys
import weakref
from collections.abc import Iterator, Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

_PREFIX = "_slotwise_bot_"
_serial = count(1)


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
