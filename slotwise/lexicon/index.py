"""The values and the names of a bot's slots, in each spelling, and their places in a message."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.dialog.schema import Schema, Search, Slot, Task
from slotwise.dialog.stages import Catalog
from slotwise.language import Language
from slotwise.language.concepts import Concept
from slotwise.language.tokens import Token, clippings, tokenize, words_in
from slotwise.language.words import Words
from slotwise.lexicon.similarity import Terms, WordBag, synonyms_of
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


def label_of(slot: Slot) -> str:
    """Slots of the same name and type share a label, so one task's examples teach the others."""
    return f"{slot.name}:{slot.type}"


class Lexicon:
    """`matches` finds whole values, for the tagger. `terms` finds likenesses, for the tracker."""

    def __init__(self, schema: Schema, catalog: Catalog | None = None) -> None:
        self.language, self._schema, self._catalog = schema.language, schema, catalog
        self.slots: dict[str, dict[str, Slot]] = defaultdict(dict)  # by label, then by task
        self.concepts: dict[str, Mapping[str, Concept]] = {}  # by task, then by slot
        self.values: dict[tuple[str, str], list[Value]] = {}  # by task and slot
        self.bounds: dict[tuple[str, str], tuple[Any, Any]] = {}  # either may be None
        self.vague: dict[str, set[str]] = {}  # by task, the stems that tell no values apart
        for task in schema.tasks.values():
            self._add_task(task)

    def _add_task(self, task: Task) -> None:
        words, is_search = self.language.words, isinstance(task, Search)
        slots = {name: slot for name, slot in task.columns.items() if not slot.source}
        for name, slot in slots.items():
            is_searched = isinstance(task, Search) and name not in task.answers
            stored = self._catalog.values(task.name, name) if self._catalog and is_searched else ()
            values = list(dict.fromkeys([*stored, *slot.values, *slot.lookup]))
            self.slots[label_of(slot)][task.name], self.values[task.name, name] = slot, values
            if slot.type in ORDERED:
                known = values if is_search else []
                low, high = min(known, default=slot.min), max(known, default=slot.max)
                self.bounds[task.name, name] = low, high
        sizes = {name: len(self.values[task.name, name]) for name in slots}
        self.concepts[task.name] = self.language.concepts.shared_out(slots, sizes, _noun(task))
        names = " ".join([_noun(task), *(slot.about for slot in slots.values())])
        self.vague[task.name] = words.stems(names).union(map(words.stem, words.function_words))

    def terms(self, task: Task) -> dict[str, Terms]:
        """A table's amounts are left out: understanding reads those, with their units."""
        values: dict[str, Sequence[Value]] = {
            name: self.values[task.name, name]
            if slot.type in ENUMERATED
            else list(dict.fromkeys([*slot.values, *slot.lookup]))
            for name, slot in task.slots.items()
        }
        sizes = {name: len(each) for name, each in values.items()}
        concepts = self.language.concepts.shared_out(task.columns, sizes, _noun(task))
        return {
            name: Terms(slot, values.get(name, ()), concepts[name].names, self.language)
            for name, slot in task.columns.items()
        }

    def tokens(self, text: str) -> list[Token]:
        """With each number in figures, as `terms` has them."""
        in_figures = self.language.grammar.in_figures
        return [token._replace(text=in_figures(token.text)) for token in tokenize(text)]

    def bag(self, words: Iterable[str]) -> WordBag:
        return WordBag(words, self.language.words)

    @cached_property
    def _index(self) -> "_Index":
        index = _Index(self.language.words)
        for task, concepts in self.concepts.items():
            for name, concept in concepts.items():
                slot = self._schema.tasks[task].columns[name]
                for text in (*concept.names, *concept.lowest, *concept.highest):
                    index.add(text, Entry(label_of(slot), task, None))
                # The English parser knows its comparatives, and was trained without this clue.
                for text in (*concept.less, *concept.more) if self._schema.is_multilingual else ():
                    index.add(
                        " ".join(self.language.words.telling(text)),
                        Entry(label_of(slot), task, None),
                    )
                for text in concept.opposites:
                    index.add(text, Entry(label_of(slot), task, False))
                if slot.type not in (*ORDERED, SlotType.BOOLEAN):
                    index.add_values(slot, task, self.values[task, name], self.vague[task])
                if slot.type in ENUMERATED and self.language.nouns.compounds:
                    noun = _noun(self._schema.tasks[task])
                    for value in self.values[task, name] if noun else ():  # "Baugerät"
                        index.add(f"{value}{noun}", Entry(label_of(slot), task, value))
        return index

    @property
    def words(self) -> Iterable[str]:
        return self._index.words.keys()

    def widened(self, text: str) -> tuple["Lexicon", list[str]]:
        """With the values of very large columns that the text seems to hold, and their words."""
        found = [
            (name, slot, values)
            for name, search in self._schema.searches.items()
            for slot in (search.label, *search.slots.values())
            if self._catalog and (values := self._catalog.unlisted_in(name, slot.name, text))
        ]
        if not found:
            return self, []
        index, wider = self._index.overlay(), copy(self)
        wider._index = index
        for task, slot, values in found:
            index.add_values(slot, task, values, self.vague[task])
        return wider, list(index.words)

    def matches(self, words: Sequence[str]) -> list[Match]:
        """Every whole match, less those that lie within a longer one for the same label."""
        found, index, stem = [], self._index, self.language.words.stem
        for start in range(len(words)):
            joined = letters = ""
            for end, word in enumerate(words[start : start + index.longest + 1], start + 1):
                joined += word
                entries: Sequence[Entry] = index.exact.get(joined, ())
                if word[0].isalnum() and joined[0].isalnum():
                    letters += word
                    if loose := index.loose.get(stem(letters)):
                        spelt = {entry.label for entry in entries}
                        entries = [*entries, *(each for each in loose if each.label not in spelt)]
                found += [Match(start, end, entry) for entry in entries]
        rivals = defaultdict(set)
        for match in found:
            rivals[_kind(match)].add((match.start, match.end))
        return [match for match in found if not is_within(match, rivals[_kind(match)])]

    def containing(self, word: str) -> Mapping[str, Sequence[Entry]]:
        """By label, the values that this word is a telling part of, short for, or kin to."""
        parts, words = self._index.parts, self.language.words
        return parts.get(words.stem(word)) or parts.get(words.root(word), {})

    def spelled(self, task: str, slot: Slot, value: Value) -> Value:
        """A value as the table spells it, if the table has it."""
        if not isinstance(value, str) or slot.type not in (*ENUMERATED, SlotType.ROW):
            return value
        key = "".join(token.text for token in tokenize(value))
        entries = self.widened(value)[0]._index.exact.get(key, ())
        own = [e.value for e in entries if (e.task, e.label) == (task, label_of(slot)) and e.value]
        return value if value in own or not own else own[0]


def _noun(task: Task) -> str:
    return task.noun if isinstance(task, Search) else ""


class _Index:
    def __init__(self, known: Words) -> None:
        self._known, self.longest = known, 0
        self.exact: dict[str, list[Entry]] = defaultdict(list)  # tells "C++" from "C#"
        self.loose: dict[str, list[Entry]] = defaultdict(list)
        self.parts: dict[str, dict[str, list[Entry]]] = defaultdict(dict)
        self.words: dict[str, None] = {}

    def overlay(self) -> "_Index":
        """One to add to for a single message, which leaves this one as it is."""
        wider = copy(self)
        wider.exact, wider.loose = _Overlay(self.exact, list), _Overlay(self.loose, list)
        wider.parts, wider.words = _Overlay(self.parts, _parts_of), {}
        return wider

    def add_values(self, slot: Slot, task: str, values: Sequence[Value], vague: set[str]) -> None:
        label, known = label_of(slot), self._known
        own = {known.loose_key(str(value)) for value in values}
        for value in values:
            entry = Entry(label, task, value)
            self.add(str(value), entry)
            words = words_in(str(value))
            parts = words if len(words) > 1 else clippings(words) if slot.type in ENUMERATED else ()
            kin = [known.root(words[0])] if len(words) == 1 and slot.type in ENUMERATED else []
            for part in {*map(known.stem, parts), *kin} - vague:
                self.parts[part].setdefault(label, []).append(entry)
            for text in synonyms_of(slot, value, known, unless=own):
                self.add(text, entry)

    def add(self, text: str, entry: Entry) -> None:
        words = [token.text for token in tokenize(text)]
        self.longest = min(max(self.longest, len(words)), LONGEST)
        self.words.update(dict.fromkeys(word for word in words if word.isalpha()))
        for index, key in ((self.exact, "".join(words)), (self.loose, self._known.loose_key(text))):
            if key and entry not in index[key]:
                index[key].append(entry)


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

    def __init__(
        self, words: Iterable[str], is_common: Callable[[str], bool], language: Language
    ) -> None:
        self._words = list(dict.fromkeys(words))  # the first wins a tie
        self._is_common, self._stem = is_common, language.words.stem
        self._stems = set(map(self._stem, self._words))
        self.mend = lru_cache(maxsize=20_000)(self._mend)

    def _mend(self, word: str, *rare: str) -> str:
        """`rare` words are known for this message alone, and win a tie."""
        if (
            len(word) < 3
            or not word.isalpha()
            or self._stem(word) in self._stems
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
