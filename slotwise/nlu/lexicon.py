"""Finds the tables' values and the slots' names in a message, misspelt or not."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.dialog.schema import Search, Slot, Task
from slotwise.dialog.stages import Catalog
from slotwise.language.tokens import (
    clippings,
    function_words,
    loose_key,
    root,
    stem,
    tokenize,
    words_in,
)
from slotwise.language.vocabulary import Wording, synonyms, wordings
from slotwise.nlu.labels import label_of
from slotwise.values import ENUMERATED, ORDERED, SlotType, Value

LONGEST = 12  # tokens in a value that can be matched whole


@dataclass(frozen=True, slots=True)
class Entry:
    label: str
    task: str
    value: Value | None  # None for a name of the slot itself


@dataclass(frozen=True, slots=True)
class Match:
    start: int  # in tokens
    end: int
    entry: Entry


def values_of(task: Task, slot: Slot, catalog: Catalog | None) -> list[Value]:
    """The values that a slot is known to take: those in its column, and those declared."""
    searchable = isinstance(task, Search) and slot.name not in task.answers
    stored = catalog.values(task.name, slot.name) if catalog and searchable else ()
    return list(dict.fromkeys([*stored, *slot.values, *slot.lookup]))


class Lexicon:
    def __init__(self, tasks: Iterable[Task], catalog: Catalog | None) -> None:
        self.slots: dict[str, dict[str, Slot]] = defaultdict(dict)  # by label, then by task
        self.wordings: dict[str, Mapping[str, Wording]] = {}
        self.values: dict[tuple[str, str], list[Value]] = {}  # by task and slot
        self.bounds: dict[tuple[str, str], tuple[Any, Any]] = {}  # either may be None
        self.vague: dict[str, set[str]] = {}  # by task, the stems that tell no values apart
        self._exact: dict[str, list[Entry]] = defaultdict(list)  # tells "C++" from "C#"
        self._loose: dict[str, list[Entry]] = defaultdict(list)
        self._parts: dict[str, dict[str, list[Entry]]] = defaultdict(dict)
        self._words: dict[str, None] = {}
        self._longest, self._catalog = 0, catalog
        self._searches: list[Search] = []
        for task in tasks:
            self._add_task(task, catalog)

    @property
    def words(self) -> Iterable[str]:
        return self._words.keys()

    def widened(self, text: str) -> tuple["Lexicon", list[str]]:
        """With the values of very large columns that the text seems to hold, and their words."""
        found = [
            (search.name, slot, values)
            for search in self._searches
            for slot in (search.label, *search.slots.values())
            if self._catalog and (values := self._catalog.unlisted_in(search.name, slot.name, text))
        ]
        if not found:
            return self, []
        wider = copy(self)
        wider._exact, wider._loose = _Overlay(self._exact, list), _Overlay(self._loose, list)
        wider._parts, wider._words = _Overlay(self._parts, _parts_of), {}
        for task, slot, values in found:
            wider._add_values(slot, task, values)
        return wider, list(wider._words)

    def _add_task(self, task: Task, catalog: Catalog | None) -> None:
        self._searches += [task] if isinstance(task, Search) else []
        slots = {name: slot for name, slot in task.columns.items() if not slot.source}
        values = {name: values_of(task, slot, catalog) for name, slot in slots.items()}
        noun = task.noun if isinstance(task, Search) else ""
        self.wordings[task.name] = wordings(
            slots, {name: len(values[name]) for name in slots}, noun
        )
        names = [noun, *(slot.about for slot in slots.values())]
        self.vague[task.name] = set(map(stem, [*function_words(), *words_in(" ".join(names))]))
        for name, slot in slots.items():
            label, wording = label_of(slot), self.wordings[task.name][name]
            self.slots[label][task.name], self.values[task.name, name] = slot, values[name]
            for text in (*wording.names, *wording.lowest, *wording.highest):
                self._add(text, Entry(label, task.name, None))
            for text in wording.opposites:
                self._add(text, Entry(label, task.name, False))
            if slot.type in ORDERED:
                known = values[name] if isinstance(task, Search) else []
                self.bounds[task.name, name] = (
                    min(known, default=slot.min),
                    max(known, default=slot.max),
                )
            elif slot.type is not SlotType.BOOLEAN:
                self._add_values(slot, task.name, values[name])

    def _add_values(self, slot: Slot, task: str, values: Sequence[Value]) -> None:
        label = label_of(slot)
        own = {loose_key(words_in(str(value))) for value in values}
        for value in values:
            entry = Entry(label, task, value)
            words = [word for word in self._add(str(value), entry) if word[0].isalnum()]
            parts = words if len(words) > 1 else clippings(words) if slot.type in ENUMERATED else ()
            kin = [root(words[0])] if len(words) == 1 and slot.type in ENUMERATED else []
            for part in {*map(stem, parts), *kin} - self.vague[task]:
                self._parts[part].setdefault(label, []).append(entry)
            general = synonyms(str(value)) if slot.type in ENUMERATED else []
            others = [each for each in general if loose_key(words_in(each)) not in own]
            for text in (*slot.values.get(value, ()), *others):
                self._add(text, entry)

    def _add(self, text: str, entry: Entry) -> list[str]:
        words = [token.text for token in tokenize(text)]
        self._longest = min(max(self._longest, len(words)), LONGEST)
        self._words.update(dict.fromkeys(word for word in words if word.isalpha()))
        for index, key in ((self._exact, "".join(words)), (self._loose, loose_key(words))):
            if key and entry not in index[key]:
                index[key].append(entry)
        return words

    def matches(self, words: Sequence[str]) -> list[Match]:
        """Every whole match, less those that lie within a longer one for the same label."""
        found = []
        for start in range(len(words)):
            joined = letters = ""
            for end, word in enumerate(words[start : start + self._longest + 1], start + 1):
                joined += word
                entries: Sequence[Entry] = self._exact.get(joined, ())
                if word[0].isalnum() and joined[0].isalnum():
                    letters += word
                    if loose := self._loose.get(stem(letters)):
                        spelt = {entry.label for entry in entries}
                        entries = [*entries, *(each for each in loose if each.label not in spelt)]
                if entries:
                    found += [Match(start, end, entry) for entry in entries]
        rivals = defaultdict(set)
        for match in found:
            rivals[_kind(match)].add((match.start, match.end))
        return [match for match in found if not is_within(match, rivals[_kind(match)])]

    def containing(self, word: str) -> Mapping[str, Sequence[Entry]]:
        """By label, the values that this word is a telling part of, short for, or kin to."""
        return self._parts.get(stem(word)) or self._parts.get(root(word), {})

    def spelled(self, task: str, slot: Slot, value: Value) -> Value:
        """A value as the table spells it, if the table has it."""
        if not isinstance(value, str) or slot.type not in (*ENUMERATED, SlotType.ROW):
            return value
        entries = self.widened(value)[0]._exact.get(
            "".join(token.text for token in tokenize(value)), ()
        )
        own = [e.value for e in entries if (e.task, e.label) == (task, label_of(slot)) and e.value]
        return value if value in own or not own else own[0]


class _Overlay(dict[str, Any]):
    """Reads through to an index, and copies an entry before it is added to."""

    def __init__(self, under: Mapping[str, Any], copied: Callable[..., Any]) -> None:
        self._under, self._copied = under, copied

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else self._under.get(key, default)

    def __missing__(self, key: str) -> Any:
        return self.setdefault(key, self._copied(self._under.get(key, {})))


def _parts_of(parts: Mapping[str, list[Entry]]) -> dict[str, list[Entry]]:
    return {label: list(entries) for label, entries in parts.items()}


def is_within(match: Match, runs: Iterable[tuple[int, int]]) -> bool:
    """Whether a longer one of these runs of tokens covers the match."""
    own = match.start, match.end
    return any(
        start <= match.start and match.end <= end and (start, end) != own for start, end in runs
    )


def _kind(match: Match) -> tuple[str, str, bool]:
    return match.entry.label, match.entry.task, match.entry.value is None


class Speller:
    """Mends a word that is not a common one, if a word that the bot knows is very near."""

    def __init__(self, words: Iterable[str], is_common: Callable[[str], bool]) -> None:
        self._words = list(dict.fromkeys(words))  # the first wins a tie
        self._stems = set(map(stem, self._words))
        self._is_common = is_common
        self.mend = lru_cache(maxsize=20_000)(self._mend)

    def _mend(self, word: str, *rare: str) -> str:
        """`rare` words are known for this message alone, and win a tie."""
        if (
            len(word) < 3
            or not word.isalpha()
            or stem(word) in self._stems
            or self._is_common(word)
        ):
            return word
        slips = 1 if len(word) < 7 else 2
        nearest = process.extractOne(
            word,
            [*rare, *self._words] if rare else self._words,
            scorer=OSA.distance,
            score_cutoff=slips,
        )
        return nearest[0] if nearest else word
