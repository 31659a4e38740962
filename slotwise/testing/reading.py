"""Finds and reads files of scripted conversations."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from slotwise.bot.document import Document
from slotwise.errors import SlotwiseError
from slotwise.testing.script import ScriptFile


@dataclass(frozen=True)
class Script:
    file: ScriptFile
    document: Document  # points at the file's lines


def read_scripts(paths: Iterable[Path]) -> list[Script]:
    """Each path is a script, or a folder of them."""
    return [read_script(file) for path in paths for file in _files(path)]


def read_script(path: Path) -> Script:
    document = Document(path)
    return Script(document.parse(ScriptFile), document)


def _files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    found = [each for each in path.glob("*") if each.suffix.lower() in (".yml", ".yaml")]
    if files := sorted(each for each in found if not each.name.startswith(".")):
        return files
    raise SlotwiseError(
        f"found no tests at {path}; write a .yml file in the bot's tests folder, "
        "or record one with `slotwise chat BOT --record BOT/tests/first.yml`"
    )
