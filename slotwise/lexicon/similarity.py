"""How like the words of a turn are to a slot's values and names. The tracker judges the rest."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial

from rapidfuzz import fuzz

from slotwise.dialog.schema import Slot
from slotwise.language import Language
from slotwise.language.tokens import words_in
from slotwise.language.words import Words
from slotwise.values import ENUMERATED, ORDERED, SlotType, Value

ALIKE = 0.7
FEW_VALUES = 8  # so few that each is always worth weighing
TELLING = 40  # a word that more values share says too little to propose any

Phrase = tuple[str, ...]


@lru_cache(maxsize=65_536)
def _phrase_of(language: Language, text: str) -> Phrase:
    words = [language.grammar.in_figures(word) for word in words_in(text)]
    return tuple(word for word in words if word not in language.words.function_words) or tuple(
        words
    )


@lru_cache(maxsize=200_000)
def _likeness(known: Words, one: str, other: str) -> float:
    if known.stem(one) == known.stem(other):
        return 1.0
    if not all(word.isalpha() and word not in known.function_words for word in (one, other)):
        return 0.0
    ratio = fuzz.ratio(one, other) / 100
    return ratio if ratio >= ALIKE else 0.0


def synonyms_of(slot: Slot, value: Value, known: Words, unless: Container[str] = ()) -> list[str]:
    """The builder's, and then the language's whose loose keys are not among `unless`."""
    general = known.synonyms(str(value)) if slot.type in ENUMERATED else ()
    return [*slot.values.get(value, ()), *(e for e in general if known.loose_key(e) not in unless)]


class WordBag:
    """A set of words, in which those like a given one are found without a scan."""

    def __init__(self, words: Iterable[str], known: Words) -> None:
        self._known = known
        self.index = {word: position for position, word in enumerate(dict.fromkeys(words))}
        self._by_start: dict[str, list[str]] = defaultdict(list)
        for word in self.index:
            self._by_start[word[:3]].append(word)

    def like(self, word: str) -> dict[str, float]:
        near = self._by_start.get(word[:3], ())
        return {each: likeness for each in near if (likeness := _likeness(self._known, word, each))}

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

    def __init__(
        self, slot: Slot, values: Sequence[Value], names: Iterable[str], language: Language
    ) -> None:
        self.phrase_of, self._known = partial(_phrase_of, language), language.words
        self.slot, self.names = slot, tuple(dict.fromkeys(map(self.phrase_of, names)))
        self.description = self.phrase_of(f"{slot.name.replace('_', ' ')} {slot.about}")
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
        return tuple(map(self.phrase_of, (str(value), *synonyms_of(self.slot, value, self._known))))

    def mentioned(self, words: WordBag) -> list[Value]:
        """The values that have a telling word among these."""
        known, holders = self._index
        found = (each for word in known.near(words.index) for each in known.like(word))
        return list(dict.fromkeys(value for word in found for value in holders[word]))

    @cached_property
    def _index(self) -> tuple[WordBag, Mapping[str, Sequence[Value]]]:
        holders: dict[str, dict[Value, None]] = defaultdict(dict)
        for value in self._values:
            for phrase in self._phrases(value):
                for word in phrase:
                    holders[word][value] = None
        telling = {word: list(each) for word, each in holders.items() if len(each) <= TELLING}
        return WordBag(telling, self._known), telling
