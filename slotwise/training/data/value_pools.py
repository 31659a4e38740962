"""Works out, for each slot, which values to draw on and how much a value needs its slot's name."""

from collections.abc import Iterable

from slotwise.dialog.schema import Form, Schema, Search, Slot, Task
from slotwise.language.tokens import words_in
from slotwise.lexicon.index import Lexicon
from slotwise.neural.pretrained import WordSpace
from slotwise.training.data.slot_phrases import SlotPhraser
from slotwise.training.data.templates import Templates
from slotwise.training.data.values import ValueSampler, made_up
from slotwise.values import ENUMERATED, NUMERIC, SlotType

COMMON_WORDS = 6_000
MOST_UNLISTED = 250
NEAR_NAMES = 5


class ValuePools:
    def __init__(
        self, schema: Schema, lexicon: Lexicon, space: WordSpace | None, templates: Templates
    ) -> None:
        self._lexicon, self._space, self._templates = lexicon, space, templates
        self._words = schema.language.words
        self._nouns = {self._words.stem(search.noun) for search in schema.searches.values()}
        self.any_words = (
            space.words[:COMMON_WORDS] if space else [made_up(templates.rng) for _ in range(500)]
        )

    def phrasers(self, task: Task) -> dict[str, SlotPhraser]:
        phrasers, any_words = {}, [*self.any_words, *self._words_of_names(task)]
        for name, concept in self._lexicon.concepts[task.name].items():
            slot = task.columns[name]
            sampler = ValueSampler(
                slot,
                self._lexicon.values[task.name, name],
                self._unlisted_words(task, slot),
                any_words,
                self._templates,
                self.is_taken,
            )
            phrasers[name] = SlotPhraser(
                slot,
                concept,
                sampler,
                self._templates,
                noun=task.noun
                if isinstance(task, Search)
                else self._lexicon.language.frames["any_noun"],
                in_form=isinstance(task, Form),
                stands_alone=self._stands_alone(task, slot),
                near_names=self._near_names(concept.names[0]),
            )
        return phrasers

    def is_taken(self, text: str) -> bool:
        """Whether the text is, as a whole, some value or slot's name, or what a row is called."""
        words = words_in(text)
        whole = (match.end - match.start == len(words) for match in self._lexicon.matches(words))
        return self._words.loose_key(text) in self._nouns or any(whole)

    def names_something(self, text: str) -> bool:
        """Whether some value or slot's name stands in the text."""
        return bool(self._lexicon.matches(words_in(text)))

    def _words_of_names(self, task: Task) -> list[str]:
        """Rows are often named for their kind, so such a word may also be a value that none has."""
        names = self._lexicon.values[task.name, task.label.name] if isinstance(task, Search) else []
        words = [word for name in names[:1000] for word in words_in(str(name)) if word.isalpha()]
        return self._templates.rng.choices(words, k=len(self.any_words) // 3) if words else []

    def _near_names(self, name: str) -> list[str]:
        words = self._words.telling(name)
        near = self._space.like(words, NEAR_NAMES) if self._space else []
        return self._unused(near)

    def _unlisted_words(self, task: Task, slot: Slot) -> list[str]:
        """Words that could be its values, and are not. More values mean a more open slot."""
        values = self._lexicon.values[task.name, slot.name]
        if not self._space or slot.type not in ENUMERATED or slot.order or 0 < len(values) < 3:
            return []
        words = [word for value in values[:50] for word in words_in(str(value))]
        near = self._space.like(
            words or words_in(slot.about), min(len(values) ** 2 or 40, MOST_UNLISTED)
        )
        return self._unused(near)

    def _stands_alone(self, task: Task, slot: Slot) -> bool:
        """Whether a value, with no word for its slot, can be taken for this slot's."""
        concepts = self._lexicon.concepts[task.name]
        others = [each for each in task.slots.values() if each is not slot and not each.source]
        if slot.type in ENUMERATED:
            own = self._spellings(task, slot)
            theirs = (self._spellings(task, other) for other in others if other.type in ENUMERATED)
            return len(own & set().union(*theirs)) <= len(own) / 2
        if slot.type in NUMERIC:
            measured = slot.unit or concepts[slot.name].measures
            return bool(measured and concepts[slot.name].leads) or all(
                each.type not in NUMERIC for each in others
            )
        # Of several dates or times, a bare one is the earliest in meaning, or else the first.
        peers = [each for each in task.slots.values() if each.type is slot.type]
        peers.sort(key=lambda each: concepts[each.name].later)
        return slot.type not in (SlotType.TEXT, SlotType.NAME) and peers[:1] == [slot]

    def _unused(self, words: Iterable[str]) -> list[str]:
        return [w for w in words if not self.is_taken(w) and w not in self._words.function_words]

    def _spellings(self, task: Task, slot: Slot) -> set[str]:
        return {str(value).lower() for value in self._lexicon.values[task.name, slot.name]}
