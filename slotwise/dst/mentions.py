"""Which words of a turn speak of which values and slots. It matches loosely: the tracker judges."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from rapidfuzz import fuzz

from slotwise.dialog.schema import Search, Slot, Task
from slotwise.dialog.stages import Catalog
from slotwise.language.grammar import english
from slotwise.language.tokens import function_words, stem, words_in
from slotwise.language.vocabulary import synonyms, wordings
from slotwise.values import ENUMERATED, ORDERED, SlotType, Value

ALIKE = 0.7
FEW_VALUES = 8  # so few that each is always worth weighing
TELLING = 40  # a word that more values share says too little to propose any

Phrase = tuple[str, ...]


@lru_cache(maxsize=65_536)
def normal(word: str) -> str:
    """ "Three" and "3.0" are both "3"."""
    number = english().number(english().features_as.get(word, word))
    return word if number is None else f"{number:g}"


@lru_cache(maxsize=65_536)
def phrase_of(text: str) -> Phrase:
    words = [normal(word) for word in words_in(text)]
    return tuple(word for word in words if word not in function_words()) or tuple(words)


@lru_cache(maxsize=200_000)
def _likeness(one: str, other: str) -> float:
    if stem(one) == stem(other):
        return 1.0
    if not all(word.isalpha() and word not in function_words() for word in (one, other)):
        return 0.0
    ratio = fuzz.ratio(one, other) / 100
    return ratio if ratio >= ALIKE else 0.0


class Words:
    """A set of words, in which those like a given one are found without a scan."""

    def __init__(self, words: Iterable[str]) -> None:
        self.index = {word: position for position, word in enumerate(dict.fromkeys(words))}
        self._by_start: dict[str, list[str]] = defaultdict(list)
        for word in self.index:
            self._by_start[word[:3]].append(word)

    def like(self, word: str) -> dict[str, float]:
        near = self._by_start.get(word[:3], ())
        return {each: likeness for each in near if (likeness := _likeness(word, each))}

    def near(self, words: Iterable[str]) -> list[str]:
        """Those of these words that may be like any here. Most are not."""
        return [word for word in words if word[:3] in self._by_start]

    def find(self, phrases: Iterable[Phrase]) -> tuple[float, dict[int, float]]:
        """How fully the best of these phrases is here, and how much each word is a part of one."""
        best, marks = 0.0, dict[int, float]()
        for phrase in phrases:
            if found := [alike for word in self.near(phrase) if (alike := self.like(word))]:
                share = sum(max(alike.values()) for alike in found) / len(phrase)
                best = max(best, share)
                for word, likeness in (pair for alike in found for pair in alike.items()):
                    position = self.index[word]
                    marks[position] = max(marks.get(position, 0), likeness * (1 + share) / 2)
        return best, marks


class Terms:
    """The words for one slot, and for its values."""

    def __init__(self, slot: Slot, values: Sequence[Value], names: Iterable[str]) -> None:
        self.slot, self.names = slot, tuple(dict.fromkeys(map(phrase_of, names)))
        self.description = phrase_of(f"{slot.name.replace('_', ' ')} {slot.about}")
        self._values = values
        self.phrases = lru_cache(maxsize=1024, typed=True)(self._phrases)
        self._spelling = {str(value).casefold(): value for value in values}
        is_few = len(values) <= FEW_VALUES and slot.type not in ORDERED
        self.few = (True, False) if slot.type is SlotType.BOOLEAN else values if is_few else ()

    def known(self, value: Value) -> Value | None:
        """The value as the table or the bot file spells it, if either has it."""
        return self._spelling.get(str(value).casefold())

    def _phrases(self, value: Value) -> tuple[Phrase, ...]:
        if isinstance(value, bool):
            return ()
        general = synonyms(str(value)) if self.slot.type in ENUMERATED else ()
        return tuple(map(phrase_of, (str(value), *self.slot.values.get(value, ()), *general)))

    def mentioned(self, words: Words) -> list[Value]:
        """The values that have a telling word among these."""
        known, holders = self._index
        found = (each for word in known.near(words.index) for each in known.like(word))
        return list(dict.fromkeys(value for word in found for value in holders[word]))

    @cached_property
    def _index(self) -> tuple[Words, Mapping[str, Sequence[Value]]]:
        holders: dict[str, dict[Value, None]] = defaultdict(dict)
        for value in self._values:
            for phrase in self._phrases(value):
                for word in phrase:
                    holders[word][value] = None
        telling = {word: list(each) for word, each in holders.items() if len(each) <= TELLING}
        return Words(telling), telling


def terms_of(task: Task, catalog: Catalog) -> dict[str, Terms]:
    is_search = isinstance(task, Search)
    values = {}
    for name, slot in task.slots.items():
        # Amounts are read by the understanding stage, which knows their units.
        stored = catalog.values(task.name, name) if is_search and slot.type in ENUMERATED else ()
        values[name] = list(dict.fromkeys([*stored, *slot.values, *slot.lookup]))
    noun = task.noun if isinstance(task, Search) else ""
    words = wordings(task.columns, {name: len(each) for name, each in values.items()}, noun)
    return {
        name: Terms(slot, values.get(name, ()), words[name].names)
        for name, slot in task.columns.items()
    }
