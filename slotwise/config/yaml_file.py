"""Parses a YAML file, and points at its lines when something in it is wrong."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.constructor import ConstructorError, SafeConstructor
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode
from ruamel.yaml.scanner import Scanner

from slotwise.errors import SlotwiseError, suggest

KeyPath = tuple[str | int, ...]
Parsed = TypeVar("Parsed", bound=BaseModel)

MOST_NODES = 2_000_000  # once aliases are spelt out
DEEPEST = 50

_TOO_DEEP = f"it is nested over {DEEPEST} deep; flatten it"
_NOT_KEYS = ("<search>", "<form>", "<text>", "<file>", "[key]")  # pydantic's tags in a location
_EXPECTED = {
    "dict_type": "should be a mapping, written as `name: value`",
    "model_type": "should be a mapping, written as `name: value`",
    "list_type": "should be a list, written as [a, b]",
    "string_type": "should be text; put it in quotes",
    "string_pattern_mismatch": "should be a language's code, such as en or es",
    "missing": "is required; add it",
    "too_short": "is empty; give at least one",
}


class CheckedConstructor(SafeConstructor):
    """Raises a `YAMLError`, with its line, for all that is wrong with a document."""

    def construct_document(self, node: Any) -> Any:
        level, count = [node], 0
        for _ in range(DEEPEST):
            below = (child for each in level for child in _children(each))
            level = [*islice(below, MOST_NODES - count + 1)]
            if (count := count + len(level)) > MOST_NODES:
                problem = f"it has over {MOST_NODES:,} entries, aliases included; split it"
                raise ConstructorError(problem=problem, problem_mark=node.start_mark)
        if level:
            raise ConstructorError(problem=_TOO_DEEP, problem_mark=level[0].start_mark)
        return super().construct_document(node)

    def construct_object(self, node: Any, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (ValueError, LookupError, TypeError, AttributeError):
            kind = str(node.tag).rpartition(":")[2]
            problem = f"this cannot be read as !!{kind}; put it in quotes, with no tag"
            raise ConstructorError(problem=problem, problem_mark=node.start_mark) from None


def _children(node: Node) -> Iterable[Node]:
    if isinstance(node, MappingNode):
        return chain.from_iterable(node.value)
    return node.value if isinstance(node, SequenceNode) else ()


class _Constructor(CheckedConstructor):
    """Leaves dates and codes such as 007 as they are written, for a slot's type to interpret."""

    def construct_integer(self, node: Any) -> Any:
        is_plain = re.fullmatch(r"-?(0|[1-9]\d{0,99})", node.value)
        return int(node.value) if is_plain else node.value


_Constructor.add_constructor("tag:yaml.org,2002:int", _Constructor.construct_integer)
_Constructor.add_constructor("tag:yaml.org,2002:timestamp", _Constructor.construct_yaml_str)


class YamlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.warnings: list[str] = []
        try:
            self._text = path.read_text(encoding="utf-8-sig")
        except UnicodeError:
            raise SlotwiseError(f"{path} is not UTF-8 text; save it as UTF-8") from None
        except OSError as error:
            raise SlotwiseError(f"cannot read {path}: {error.strerror}") from None

    def parse(self, model: type[Parsed], context: object = None) -> Parsed:
        try:
            return model.model_validate(self._content, context=context)
        except ValidationError as error:
            faults = dict.fromkeys(self._describe(fault) for fault in error.errors())
            raise SlotwiseError("\n".join(faults)) from None

    def error(self, at: Sequence[str | int], message: str) -> SlotwiseError:
        return SlotwiseError(self._locate(at, message))

    def warn(self, at: Sequence[str | int], message: str) -> None:
        """Once, though the file is read for each of its languages."""
        if (warning := self._locate(at, message)) not in self.warnings:
            self.warnings.append(warning)

    @contextmanager
    def blaming(self, at: KeyPath) -> Iterator[None]:
        """Adds a key's line to the errors of code that knows nothing of the bot file."""
        try:
            yield
        except SlotwiseError as error:
            raise self.error(at, str(error)) from None

    def _locate(self, at: Sequence[str | int], message: str) -> str:
        keys = ".".join(key for key in at if isinstance(key, str))
        place = f"{self.path}:{self._line(at)}"
        return f"{place}: {keys}: {message}" if keys else f"{place}: {message}"

    def _line(self, at: Sequence[str | int]) -> int:
        """The line of the deepest key that is written out, since shorthands leave some out."""
        node, line = self._root, 0
        for key in at:
            if found := _child(node, key):
                start, node = found
                line = start.start_mark.line
        return line + 1

    @cached_property
    def _content(self) -> Any:
        return load_yaml(plain_yaml(), self._text, str(self.path))

    @cached_property
    def _root(self) -> Node | None:
        root: Node | None = plain_yaml().compose(self._text)
        return root

    def _describe(self, fault: ErrorDetails) -> str:
        at = [key for key in fault["loc"] if key not in _NOT_KEYS]
        context = fault.get("ctx", {})
        reason = re.sub(r"^(Input|Value error,) ", "", fault["msg"])
        message = _EXPECTED.get(fault["type"], reason)
        if fault["type"] == "unknown_key":
            at.append(str(context["key"]))
        elif fault["type"] == "literal_error":
            choices = re.findall(r"'([^']+)'", context["expected"]) or [context["expected"]]
            message = f"cannot be '{fault['input']}'; {suggest(str(fault['input']), choices)}"
        return self._locate(at, message)


def load_yaml(yaml: YAML, text: str, name: str) -> Any:
    class Shallow(yaml.Scanner or Scanner):  # type: ignore[misc]
        def fetch_flow_collection_start(self, *details: Any, **named: Any) -> None:
            if self.flow_level > DEEPEST:  # each open bracket slows the scanner down
                raise RecursionError
            super().fetch_flow_collection_start(*details, **named)

    yaml.Scanner = Shallow
    try:
        return yaml.load(text)
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise SlotwiseError(f"{name}:{mark.line + 1}: not valid YAML: {_fault(error)}") from None
    except RecursionError:
        raise SlotwiseError(f"{name}: {_TOO_DEEP}") from None
    except Exception as error:  # ruamel.yaml lets Python's own out, as for the escape "\UFFFFFFFF"
        raise SlotwiseError(f"{name} is not valid YAML: {error}; mend it") from None


def _fault(error: MarkedYAMLError) -> str:
    problem = str(error.problem).partition(" with value")[0]
    if isinstance(error, ConstructorError) and "; " in problem:
        return problem  # one of ours, which has its advice
    if "duplicate key" in problem:
        advice = "keep one of the two"
    else:
        advice = "indent with spaces, and put quotes around text that has : # [ ] { or }"
    if error.context_mark and "flow" in str(error.context):
        advice = f"close the bracket opened on line {error.context_mark.line + 1}, or {advice}"
    return f"{problem}; {advice}"


def plain_yaml() -> YAML:
    yaml = YAML(typ="safe", pure=True)
    yaml.Constructor = _Constructor
    return yaml


def _child(node: Node | None, key: str | int) -> tuple[Node, Node] | None:
    """Where an entry starts, and its value."""
    if isinstance(node, MappingNode):
        return next((entry for entry in node.value if entry[0].value == str(key)), None)
    if isinstance(node, SequenceNode):
        items = enumerate(node.value)
        return next(((item, item) for index, item in items if key in (index, item.value)), None)
    return None
