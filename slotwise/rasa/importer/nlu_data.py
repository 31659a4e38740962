"""Examples, synonyms, lookups, patterns and extractors, as intents, entities and FAQs."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from slotwise.dialog.events import MAX_MESSAGE
from slotwise.dialog.markup import has_broken_mark, parse_example
from slotwise.errors import SlotwiseError, suggest
from slotwise.language.tokens import tokenize
from slotwise.rasa.importer.domain import Domain
from slotwise.rasa.importer.project import Node, Project, Report, text_of

# [text](entity), [text](entity:value), or [text] and then a JSON object or a list of them.
_MARK = re.compile(
    r"\[(?P<text>[^\[\]]+)\]"
    r"(?:\((?P<entity>[^():]+)(?::(?P<value>[^()]+))?\)|(?P<json>\{[^{}]*\}|\[\{.*?\}\]))"
)
_BUILT_IN = {
    "Duckling": {
        "number": "number",
        "amount-of-money": "money",
        "time": "time",
        "email": "email",
        "phone-number": "phone",
        "url": "url",
    },
    "SpacyEntity": {
        "PERSON": "name",
        "PER": "name",
        "CARDINAL": "number",
        "MONEY": "money",
        "DATE": "time",
    },
}


def label_of(mark: dict[str, Any]) -> str:
    """An entity, with any role and group after dots."""
    return ".".join(text_of(mark.get(key) or "") for key in ("entity", "role", "group")).rstrip(".")


def _entity_of(label: str) -> str:
    return label.partition(".")[0]


def unmarked(text: str) -> str:
    return _MARK.sub(r"\1", text)


class Vocabulary:
    def __init__(self, project: Project, domain: Domain, report: Report) -> None:
        self._report, self._domain = report, domain
        self.examples: dict[str, list[str]] = defaultdict(
            list, {name: [] for name in domain.intents}
        )
        self.entities: dict[str, dict[str, Any]] = defaultdict(
            dict, {n: {} for n in domain.entities}
        )
        self._marked: dict[str, set[str]] = defaultdict(set)
        # By entity, and then by value. An entity's roles and groups share them.
        self._synonyms: dict[str, dict[str, dict[str, None]]] = defaultdict(dict)
        items = [item for file in project.data for item in file.nodes("nlu")]
        for item in items:
            if "intent" in item:
                texts = (self._example(text, place) for text, place in _examples(item))
                self.examples[text_of(item["intent"])] += filter(None, texts)
        aids = [item for item in items if "intent" not in item]
        for item in (item for item in aids if "synonym" not in item):
            self._add_aid(item)
        for item in (item for item in aids if "synonym" in item):
            self._add_synonym(item)
        for label, own in self.entities.items():
            if values := self._synonyms.get(_entity_of(label)):
                own["values"] = {value: [*others] for value, others in values.items()}
        self._type_entities(project.config)

    def _example(self, text: str, place: str) -> str | None:
        marked = _MARK.sub(lambda found: self._mark(found, place), text)
        plain = parse_example(marked).text
        if not tokenize(plain) or has_broken_mark(plain) or len(marked) > MAX_MESSAGE:
            self._report.leave_out(
                place, "an example that is empty, too long or half marked; rewrite it"
            )
            return None
        self._report.converted["examples"] += 1
        return marked

    def _mark(self, found: re.Match[str], place: str) -> str:
        """The mark as a bot file writes it. Its value becomes a synonym."""
        text = found["text"]
        try:
            written = json.loads(found["json"] or "{}") or found.groupdict()
        except (ValueError, RecursionError):
            raise SlotwiseError(f"{place}: the mark {found[0]} is not JSON; mend it") from None
        first, *others = written if isinstance(written, list) else [written]
        if others:
            self._report.approximate(place, f"'{text}' has several entities, and keeps the first")
        label, value = label_of(first), first.get("value")
        entity, declared = _entity_of(label), self._domain.entities
        if label not in self._marked and entity not in declared:
            problem = f"the domain has no entity {entity}, and it is kept as written"
            self._report.approximate(place, f"{problem}; {suggest(entity, declared)}")
        self._marked[label].update(text_of(each).lower() for each in (text, value) if each)
        self.entities.setdefault(label, {})
        if value and text_of(value) != text:
            self._synonyms[entity].setdefault(text_of(value), {})[text] = None
        return f"[{text}]({label})"

    def _add_aid(self, item: Node) -> None:
        kind = next((key for key in ("lookup", "regex") if key in item), None)
        name, texts = text_of(item.get(kind or "")), [text for text, _ in _examples(item)]
        labels = [label for label in self.entities if _entity_of(label) == name]
        if not (kind and labels):
            self._report.leave_out(
                item.place(),
                f"{kind or 'an entry'} {name} names no entity; give intents examples of it",
            )
            return
        if kind == "regex" and not all(map(_compiles, texts)):
            self._report.leave_out(
                item.place(), f"the pattern {name} is no regular expression here; mend it"
            )
            return
        for own in (self.entities[label] for label in labels):
            if kind == "lookup":
                own.setdefault("lookup", []).extend(texts)
            else:
                own["pattern"] = "|".join(filter(None, [own.get("pattern"), *texts]))
        self._report.converted["synonyms, lookups and patterns"] += 1

    def _add_synonym(self, item: Node) -> None:
        """Rasa's belong to no entity. Each goes to those that are known to take its value."""
        value, texts = text_of(item["synonym"]), [text for text, _ in _examples(item)]
        learned = {_entity_of(label) for label in self._marked}
        owners = self._entities_with([value]) or self._entities_with(texts)
        if not owners and len(learned) != 1:
            problem = (
                f"the synonym {value} belongs to no entity; mark one of its words in an example"
            )
            self._report.leave_out(item.place(), problem)
            return
        for entity in owners or learned:
            self._synonyms[entity].setdefault(value, {}).update(dict.fromkeys(texts))
        self._report.converted["synonyms, lookups and patterns"] += 1

    def _entities_with(self, texts: Iterable[str]) -> set[str]:
        """Those that have one of these in an example, in a lookup, or among a slot's values."""
        words = {each.lower() for each in texts}
        known = [
            *self._marked.items(),
            *((label, own.get("lookup", ())) for label, own in self.entities.items()),
            *(
                (label_of(mapping), slot.names("values"))
                for slot in self._domain.slots.values()
                for mapping in slot.nodes("mappings")
                if "entity" in mapping
            ),
        ]
        return {_entity_of(label) for label, own in known if words & {*map(str.lower, own)}}

    def _type_entities(self, config: Node) -> None:
        is_listed = isinstance(config.get("pipeline"), list)  # or else it names a template
        for component in config.nodes("pipeline") if is_listed else ():
            for extractor, types in _BUILT_IN.items():
                if extractor in str(component.get("name")):
                    self._take_extractor(component, types)
        for name, own in self.entities.items():
            is_learned = name in self._marked
            if not is_learned and own.keys() & {"pattern", "lookup"}:
                own.setdefault("type", "pattern" if "pattern" in own else "listed")

    def _take_extractor(self, component: Node, types: dict[str, str]) -> None:
        place = component.place()
        for name in component.names("dimensions") or sorted(types.keys() & self.entities.keys()):
            if name not in types:
                self._report.leave_out(place, f"the dimension {name}; mark it in examples")
            elif types[name] != "name" or name not in self._marked:
                self.entities[name]["type"] = types[name]
                self._report.approximate(
                    place, f"{name} is found by the built-in type `{types[name]}`"
                )


def _compiles(pattern: str) -> bool:
    try:
        return bool(re.compile(f"x|{pattern}"))
    except (re.error, OverflowError, RecursionError):
        return False


def _examples(item: Node) -> Iterator[tuple[str, str]]:
    given, first = item.get("examples") or "", item.lines.get("examples", item.line) + 1
    if isinstance(given, list):
        for each in given:
            if isinstance(each, Node):
                yield text_of(each.get("text", "")).strip(), each.place()
            else:
                yield text_of(each).strip(), item.place()
        return
    for number, line in enumerate(text_of(given).splitlines(), first):
        if line.strip():
            yield line.strip().removeprefix("-").strip(), f"{item.file}:{number}"
