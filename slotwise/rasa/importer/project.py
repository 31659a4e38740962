"""Finds and parses a project's files, and notes what became of each part. It runs none of them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.constructor import RoundTripConstructor

from slotwise.config.sections import as_list
from slotwise.config.yaml_file import CheckedConstructor, load_yaml
from slotwise.errors import SlotwiseError

MAX_FILE_BYTES = 20_000_000
DOMAIN_KEYS = (
    "intents",
    "entities",
    "slots",
    "responses",
    "actions",
    "forms",
    "session_config",
    "config",
)
_YAML = (".yml", ".yaml")
_MARKDOWN = "convert it to YAML with Rasa 2's `rasa data convert`, and import again"

Json = dict[str, Any]


@dataclass
class Report:
    """A place is a file of the project, and a line."""

    converted: Counter[str] = field(default_factory=Counter)
    approximated: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def approximate(self, place: str, what: str) -> None:
        self.approximated.append(f"{place}: {what}")

    def leave_out(self, place: str, what: str) -> None:
        self.left_out.append(f"{place}: {what}")

    def lines(self) -> Iterator[str]:
        yield "Converted:"
        yield from (f"- {kind}: {count}" for kind, count in self.converted.items() if count)
        for title, notes in (("Approximated:", self.approximated), ("Left out:", self.left_out)):
            yield f"\n{title}"
            yield from (f"- {note}" for note in dict.fromkeys(notes or ["nothing"]))


class Node(dict[str, Any]):
    """A mapping that knows where it and each of its keys were written."""

    file, line = "", 1
    lines: Mapping[str, int] = {}

    def place(self, key: str = "") -> str:
        return f"{self.file}:{self.lines.get(key, self.line)}"

    def mapping(self, key: str) -> "Node":
        found = self.get(key) or Node()
        if not isinstance(found, Node):
            raise SlotwiseError(f"{self.place(key)}: `{key}` should be a mapping; mend it")
        return found

    def nodes(self, key: str) -> list["Node"]:
        found: list[Node] = as_list(self.get(key))
        if not all(isinstance(each, Node) for each in found):
            raise SlotwiseError(f"{self.place(key)}: `{key}` should be a list of mappings; mend it")
        return found

    def names(self, key: str) -> list[str]:
        return [text_of(each) for each in as_list(self.get(key))]


def text_of(scalar: Any) -> str:
    return str(scalar).lower() if isinstance(scalar, bool) else str(scalar)


@dataclass
class Project:
    folder: Path
    domains: list[Node] = field(default_factory=list)
    data: list[Node] = field(default_factory=list)
    tests: list[Node] = field(default_factory=list)
    config: Node = field(default_factory=Node)
    endpoints: Node = field(default_factory=Node)


def read_project(folder: Path, report: Report) -> Project:
    project = Project(folder)
    for path in _files(folder, "domain*", "data", "tests"):
        name = path.relative_to(folder).as_posix()
        if path.suffix == ".md" and "## " in _text(path, name) and path.stem.lower() != "readme":
            report.leave_out(f"{name}:1", f"Markdown data; {_MARKDOWN}")
        elif path.suffix == ".json" and name.startswith("data/") and _is_nlu_data(path):
            report.leave_out(f"{name}:1", "JSON data; `rasa data convert nlu -f yaml` converts it")
        elif path.suffix in _YAML:
            _sort(_parse(path, name), project, report)
    for stem in ("config", "endpoints"):
        for path in (each for each in _files(folder, f"{stem}.*") if each.suffix in _YAML):
            setattr(project, stem, _parse(path, path.name))
    for path in _files(folder, "credentials.y*ml"):
        report.leave_out(
            f"{path.name}:1", "channels; `slotwise serve --rasa-api` has REST and Socket.IO"
        )
    if not project.domains:
        raise SlotwiseError(
            f"{folder} is no Rasa project: it has no domain.yml, and no domain in domain/ or data/"
        )
    if not project.data:
        reasons = "".join(f"\n{note}" for note in report.left_out)
        raise SlotwiseError(f"{folder} has no YAML examples, rules or stories under data/{reasons}")
    return project


def _is_nlu_data(path: Path) -> bool:
    """Other JSON is for actions to read."""
    with path.open("rb") as file:
        return b"rasa_nlu_data" in file.read(1000)


def _sort(file: Node, project: Project, report: Report) -> None:
    is_test = file.file.startswith("tests/") or Path(file.file).name.startswith("test_")
    if "flows" in file:
        report.leave_out(
            file.place("flows"),
            "Rasa Pro flows, which need a language model; rewrite them as forms",
        )
    if is_test:
        if "stories" in file:
            project.tests.append(file)
    elif file.keys() & {"nlu", "rules", "stories"}:
        project.data.append(file)
    if file.keys() & {*DOMAIN_KEYS} and not is_test:
        project.domains.append(file)
    known = {"version", "flows", "stories", *(() if is_test else ("nlu", "rules", *DOMAIN_KEYS))}
    for key in (key for key in file if key not in known):
        report.leave_out(file.place(key), f"`{key}` has no counterpart here")


def _files(folder: Path, *patterns: str) -> Iterator[Path]:
    for top in (each for pattern in patterns for each in sorted(folder.glob(pattern))):
        yield from (each for each in [top, *sorted(top.rglob("*"))] if each.is_file())


def _text(path: Path, name: str) -> str:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise SlotwiseError(f"{name} is over {MAX_FILE_BYTES // 10**6} MB; split it")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise SlotwiseError(f"{name} is not UTF-8 text; save it as UTF-8") from None


class _ProjectConstructor(CheckedConstructor, RoundTripConstructor):
    """Leaves dates as they are written."""


_ProjectConstructor.add_constructor(
    "tag:yaml.org,2002:timestamp", _ProjectConstructor.construct_scalar
)


def _parse(path: Path, name: str) -> Node:
    yaml = YAML()
    yaml.Constructor = _ProjectConstructor

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            node, marks = Node((text_of(k), plain(each)) for k, each in value.items()), value.lc  # type: ignore[attr-defined]
            node.file, node.line = name, (marks.line or 0) + 1
            node.lines = {text_of(key): at[0] + 1 for key, at in (marks.data or {}).items()}
            return node
        if isinstance(value, list):
            return [*map(plain, value)]
        kinds = (kind for kind in (bool, int, float) if isinstance(value, kind))
        return None if value is None else next(kinds, str)(value)

    parsed = plain(load_yaml(yaml, _text(path, name), name) or yaml.load("{}"))
    if not isinstance(parsed, Node):
        raise SlotwiseError(
            f"{name}:1: should be a mapping, with a key such as `nlu:` or `stories:`"
        )
    return parsed
