"""Finds and reads files of scripted conversations."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from slotwise.bot.document import Document, _yaml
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
    document = _ScriptDocument(path)
    return Script(document.parse_script(), document)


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


class _ScriptDocument(Document):
    def parse_script(self) -> ScriptFile:
        try:
            return ScriptFile.model_validate(_yaml().load(self._text))
        except MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except YAMLError as error:
            raise SlotwiseError(f"{self.path} is not valid YAML: {error}") from None
        except ValidationError as error:
            faults = dict.fromkeys(self._describe(fault) for fault in error.errors())
            raise SlotwiseError("\n".join(faults)) from None
