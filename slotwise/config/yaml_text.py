"""Edits YAML as text, so that every comment and every line that is not edited stays as it was."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from operator import getitem
from typing import Any

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from slotwise.config.sections import as_list
from slotwise.config.translations import is_by_language
from slotwise.config.yaml_file import KeyPath, load_yaml, plain_yaml
from slotwise.errors import SlotwiseError
from slotwise.language.packs import BASE

WIDTH = 96  # of a new entry that is written on one line

_PLAIN = re.compile(r"[^\W\d][\w./-]*( [\w./-]+)*")
_RESERVED = ("true", "false", "null")


def flow(value: Any) -> str:
    """On one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(flow, value))}]"
    if not isinstance(value, str):
        return json.dumps(value)
    if _PLAIN.fullmatch(value) and value.lower() not in _RESERVED:
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in quoted)


class YamlText:
    """Each edit is read back, and refused unless it has changed just what it was meant to."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._newline = "\r\n" if "\r\n" in text else "\n"

    def get(self, at: KeyPath = ()) -> Any:
        """None for what is not there."""
        found = load_yaml(plain_yaml(), self.text, "the bot file")
        for key in at:
            found = found.get(key) if isinstance(found, dict) else None
        return found

    def set(self, at: KeyPath, value: Any) -> None:
        *above, key = self._in_first_language(at) if isinstance(value, str) else at
        if above and self.get((*above,)) is None:
            return self.set((*above,), {key: value})
        if self.get() is None:
            text = self._newline.join([self.text.rstrip(), *_block(key, value, 0), ""])
            self.text = text.lstrip()
            return None
        self._as_mapping((*above,))
        parent = self._node((*above,))
        if entry := _entry(parent, key):
            text = self._replaced(*entry, flow(value))
        elif parent.flow_style:
            text = self._extended(parent, f"{flow(key)}: {flow(value)}")
        else:
            indent = parent.value[0][0].start_mark.column
            text = self._continued(parent, [*([] if above else [""]), *_block(key, value, indent)])
        return self._take(text, (*above,), lambda own: own.update({key: value}))

    def add(self, at: KeyPath, item: Any) -> None:
        """To a list, which may be missing or written as its only item."""
        held = self.get(at := self._in_first_language(at))
        if not isinstance(held, list):
            return self.set(at, [item] if held in (None, {}, item) else [held, item])
        if item in held:
            return None
        node = self._node(at)
        if node.flow_style:
            text = self._extended(node, flow(item))
        else:
            indent = re.match(" *", self.text[self._line_start(_start(node.value[0])) :])
            text = self._continued(node, [f"{indent[0] if indent else ''}- {flow(item)}"])
        return self._take(text, at, lambda own: own.append(item))

    def remove(self, at: KeyPath) -> None:
        """A mapping's key, or the name in a list. What is left empty is written as such."""
        *above, key = at
        held = self.get((*above,))
        if not isinstance(held, dict | list) or key not in held:
            return None
        if len(held) == 1:
            return self.set((*above,), type(held)())
        parent = self._node((*above,))
        extents = [
            (_start(each[0]), self._end(*each)) if isinstance(each, tuple) else _extent(each)
            for each in parent.value
        ]
        place = list(held).index(key)
        start, end = extents[place]
        if not parent.flow_style:
            start, end = self._line_start(start), self._line_end(end)
        elif place:
            start = extents[place - 1][1]
        else:
            end = extents[1][0]
        return self._take(
            self.text[:start] + self.text[end:],
            (*above,),
            lambda own: own.pop(key if isinstance(own, dict) else place),
        )

    def _in_first_language(self, at: KeyPath) -> KeyPath:
        """An edit of a text that is given by language leaves its translations."""
        if not is_by_language(self.get(at)):
            return at
        return (*at, as_list(self.get(("languages",)) or BASE)[0])

    def _as_mapping(self, at: KeyPath) -> None:
        """A list of names is short for a mapping in which none has any settings."""
        if not isinstance(names := self.get(at), list):
            return
        node, text, empty = self._node(at), self.text, {name: dict[str, Any]() for name in names}
        if node.flow_style:
            text = text[: _start(node)] + flow(empty) + text[node.end_mark.index :]
        for item in () if node.flow_style else reversed(node.value):
            start, end = _extent(item)
            dash = text.rindex("-", 0, start)
            text = f"{text[:dash]}  {text[start:end]}: {{}}{text[end:]}"
        self._take(text, at[:-1], lambda own: own.update({at[-1]: empty}))

    def _node(self, at: KeyPath) -> Any:
        node = plain_yaml().compose(self.text)
        for key in at:
            if not (entry := _entry(node, key)):
                raise _too_tangled(at)
            node = entry[1]
        return node

    def _replaced(self, key: Node, value: Node, written: str) -> str:
        return f"{self.text[: key.end_mark.index]}: {written}{self.text[self._end(key, value) :]}"

    def _extended(self, node: Node, written: str) -> str:
        if not node.value:
            at = _start(node) + 1
            return self.text[:at] + written + self.text[at:]
        last = node.value[-1]
        at = self._end(*last) if isinstance(last, tuple) else _extent(last)[1]
        return f"{self.text[:at]}, {written}{self.text[at:]}"

    def _continued(self, node: Node, lines: list[str]) -> str:
        at = self._line_end(self._end(node, node))
        before = self.text[:at] if self.text[:at].endswith("\n") else self.text + self._newline
        return before + "".join(line + self._newline for line in lines) + self.text[at:]

    def _end(self, key: Node, value: Node) -> int:
        """Of an entry's last character. A block's own mark lies past the comments after it."""
        if isinstance(value, MappingNode | SequenceNode) and not value.flow_style:
            last = value.value[-1]
            return self._end(*last) if isinstance(last, tuple) else self._end(last, last)
        if isinstance(value, ScalarNode) and not (value.value or value.style):
            colon = re.compile(r" *:?").match(self.text, key.end_mark.index)
            return colon.end() if colon else key.end_mark.index
        return len(self.text[: value.end_mark.index].rstrip())

    def _line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return self.text.find("\n", at) + 1 or len(self.text)

    def _take(self, text: str, at: KeyPath, change: Callable[[Any], object]) -> None:
        meant = _unshared(self.get())
        change(reduce(getitem, at, meant))
        try:
            is_right = YamlText(text).get() == meant
        except SlotwiseError:
            is_right = False
        if not is_right:
            raise _too_tangled(at)
        self.text = text


def _too_tangled(at: KeyPath) -> SlotwiseError:
    return SlotwiseError(
        f"`{'.'.join(map(str, at))}` is written in a way that cannot be edited safely, such as "
        "with an alias; write it out in full, or edit it by hand"
    )


def _unshared(value: Any) -> Any:
    """An alias must not hide that an edit has changed two places."""
    if isinstance(value, dict):
        return {key: _unshared(each) for key, each in value.items()}
    return [*map(_unshared, value)] if isinstance(value, list) else value


def _block(key: Any, value: Any, indent: int) -> Iterator[str]:
    opening = f"{' ' * indent}{flow(key)}:"
    line = f"{opening} {flow(value)}"
    if not isinstance(value, Mapping) or not value or (indent > 2 and len(line) <= WIDTH):
        yield line
        return
    yield opening
    for name, each in value.items():
        yield from _block(name, each, indent + 2)


def _entry(node: Node, key: str | int) -> tuple[Node, Node] | None:
    entries = node.value if isinstance(node, MappingNode) else ()
    return next((entry for entry in entries if entry[0].value == str(key)), None)


def _start(node: Node) -> int:
    return int(node.start_mark.index)


def _extent(node: Node) -> tuple[int, int]:
    return node.start_mark.index, node.end_mark.index
