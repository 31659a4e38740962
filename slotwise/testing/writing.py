"""Adds conversations to a script, and keeps what it has."""

import shutil
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter, SafeRepresenter

from slotwise.errors import SlotwiseError
from slotwise.testing.reading import read_script


class ScriptWriter:
    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._load()  # a file that is no script is refused before anything is said

    def names(self) -> list[str]:
        return [each["name"] for each in self._load()["conversations"]]

    def put(self, *conversations: dict[str, Any]) -> None:
        """Each replaces the one of its name, or else goes last."""
        script = self._load()
        held = script["conversations"]
        for each in conversations:
            names = [other["name"] for other in held]
            if each["name"] in names:
                held[names.index(each["name"])] = each
            else:
                held.append(each)
        self._write(script)

    def _load(self) -> Any:
        if self._path.exists() and not self._path.is_file():
            raise SlotwiseError(f"{self._path} is not a file; record to one such as first.yml")
        if not self._path.exists() or self._path.stat().st_size == 0:
            return {"format": 1, "conversations": []}
        try:
            read_script(self._path)
        except SlotwiseError as error:
            raise SlotwiseError(
                f"cannot add a recording to {self._path}; mend it, or name a new file\n{error}"
            ) from None
        return _yaml().load(self._path)

    def _write(self, script: Any) -> None:
        draft = self._path.with_name(f".{self._path.name}.draft")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            _yaml().dump(script, draft)
            if self._path.exists():
                shutil.copymode(self._path, draft)
            draft.replace(self._path)
        except OSError as error:
            raise SlotwiseError(
                f"cannot write {self._path}: {error.strerror}; name another file"
            ) from None


def inline(value: Any) -> Any:
    """`value` as plain JSON, to be written on one line."""
    plain = to_jsonable_python(value)
    if not isinstance(plain, dict | list):
        return plain
    styled = CommentedMap(plain) if isinstance(plain, dict) else CommentedSeq(plain)
    styled.fa.set_flow_style()
    return styled


class _Representer(RoundTripRepresenter):
    def represent_text(self, text: str) -> Any:
        # Left to itself, ruamel.yaml writes "[:)]" and some line breaks that it cannot read back.
        is_plain = text.isprintable() and not text.startswith((":", "?"))
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if is_plain else '"')


_Representer.add_representer(str, _Representer.represent_text)
_Representer.add_representer(type(None), SafeRepresenter.represent_none)  # `null`, not a blank


def _yaml() -> YAML:
    """Keeps the comments and quotes of what it loads."""
    yaml = YAML()
    yaml.Representer = _Representer
    yaml.preserve_quotes = True
    yaml.width = 1_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml
