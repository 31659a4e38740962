"""A language's files: those that ship, under a builder's own, above what CLDR and English give."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from slotwise.errors import SlotwiseError
from slotwise.language.cldr import cldr_part

SHIPPED = Path(__file__).parent
OWN_FOLDER = "languages"  # of a bot
BASE = "en"

GRAMMAR = ("numbers", "dates", "times", "positions")
SENTENCES = ("replies", "reply_parts", "web_chat")
# What every pack should have. The other files teach or test the networks, in English.
PARTS = (*SENTENCES, *GRAMMAR, "words", "nouns", "units", "tables")
_ADDING = ("tables", "units")  # a table in any language may have an "email" column, or a "kg"
_UNSHARED = ("abbreviations", "abbreviated_phrases", "ambiguous")  # they spell out English headers


@dataclass(frozen=True)
class Pack:
    code: str
    own: Path | None = None  # a builder's folder
    stamp: object = None  # of its files, so that a pack which was edited is another

    def read(self, part: str) -> Any:
        base, layers = _shipped(BASE, part) or {}, self._layers(part)
        if self.code == BASE:
            return reduce(_merged, layers or [base])
        if part == "concepts":  # the English ones would bring English phrases
            return layers[-1] if layers else []
        unshared: Any = {key: {} for key in _UNSHARED if isinstance(base.get(key), dict)}
        # English rules would misread the words of a grammar of its own.
        below = [] if part in GRAMMAR and layers else [base | unshared]
        layers = [*below, *filter(None, [cldr_part(self.code, part)]), *layers]
        return reduce(lambda old, new: _merged(old, new, adds=part in _ADDING), layers)

    def lacking(self) -> Iterator[str]:
        """The files and the sentences for which English stands in."""
        for part in PARTS:
            if not (layers := self._layers(part)):
                yield f"{part}.yml"
            elif part in SENTENCES:
                given = reduce(_merged, layers, cldr_part(self.code, part))
                if keys := [*_absent(_shipped(BASE, part), given)]:
                    yield f"{part}.yml: {', '.join(keys)}"

    def _layers(self, part: str) -> list[Any]:
        own = _parsed(self.own / f"{part}.yml") if self.own else None
        return [each for each in (_shipped(self.code, part), own) if each is not None]


def shipped_codes() -> Sequence[str]:
    return sorted(path.parent.name for path in SHIPPED.glob("*/words.yml"))


@cache
def _shipped(code: str, part: str) -> Any:
    return _parsed(SHIPPED / code / f"{part}.yml")


def _parsed(path: Path) -> Any:
    if not path.is_file():
        return None
    try:
        return YAML(typ="safe", pure=True).load(path.read_text(encoding="utf-8-sig"))
    except UnicodeError:
        raise SlotwiseError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except YAMLError as error:
        raise SlotwiseError(f"{path} is not valid YAML; mend it:\n{error}") from None


def _merged(old: Any, new: Any, *, adds: bool = False) -> Any:
    """Mappings merge. Anything else replaces what was there, unless it is a list that adds."""
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        given = (key for key in new if new[key] is not None)
        return {**old, **{key: _merged(old.get(key), new[key], adds=adds) for key in given}}
    if adds and isinstance(old, list) and isinstance(new, list):
        return [*new, *(each for each in old if each not in new)]
    return new


def _absent(wanted: Mapping[str, Any], given: Mapping[str, Any]) -> Iterator[str]:
    for key, inner in wanted.items():
        if key not in given:
            yield key
        elif isinstance(inner, Mapping) and isinstance(given[key], Mapping):
            yield from (f"{key}.{each}" for each in _absent(inner, given[key]))
