"""A schema and a message as the parser's inputs. Training and serving both come through here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from slotwise.dialog.schema import Schema, Search, Slot, Task
from slotwise.language.tokens import as_written, plain, tokenize
from slotwise.lexicon.index import Lexicon
from slotwise.neural.encoder import SEPARATOR
from slotwise.neural.runtime import Floats
from slotwise.nlu.clues import WORD_SHAPES, Clue, ClueFinder, MatchedMessage
from slotwise.nlu.labels import ASKED, POSITION, QUANTITY, TEXT, TOP, Context, Labels
from slotwise.nlu.parser.labels import REFERENCE, BotMove
from slotwise.values import ENUMERATED, NUMERIC, SlotType, Value

MOST_VALUES = 300  # of one column, the commonest first; the others are found by their spelling
LONGEST_NAME = 16  # words that are read of a value, or of a column's or a task's description

PSEUDO_LABELS = (POSITION, ASKED, TEXT, TOP, QUANTITY, REFERENCE)
_TYPES = list(SlotType)
_FAMILIES = ((SlotType.ROW,), ENUMERATED, (SlotType.BOOLEAN,), NUMERIC, tuple(SlotType))

LABEL_TRAITS = len(PSEUDO_LABELS) + len(_TYPES) + 7
WORD_TRAITS = WORD_SHAPES + (len(_FAMILIES) + 1) * Clue.ASKED + len(BotMove) + LABEL_TRAITS + 1
LABEL_CLUES = Clue.LIKE_NAME
VALUE_CLUES = 3
TASK_CLUES = 6


class Prompted(NamedTuple):
    """Words that the encoder reads in the light of some others."""

    prompt: tuple[str, ...]
    words: tuple[str, ...]

    @property
    def whole(self) -> tuple[str, ...]:
        return (*self.prompt, SEPARATOR, *self.words)


@dataclass(frozen=True)
class ParserInputs:
    message: MatchedMessage
    prompted: Prompted
    traits: Floats  # by word
    label_clues: Floats  # by word and label
    task_clues: Floats  # by word and task


class Candidates:
    """All that a bot's spans and clauses can be linked to: its labels, values and tasks."""

    def __init__(self, schema: Schema, lexicon: Lexicon, knows: Callable[[str], bool]) -> None:
        self.schema, self.lexicon, self._words = schema, lexicon, schema.language.words
        self._knows = knows
        described = schema.language.labels["pseudo_columns"]
        abouts = {name: described[name] for name in PSEUDO_LABELS} | {
            label: self._about(*next(iter(members.items())))
            for label, members in lexicon.slots.items()
        }
        labels = Labels(abouts, {}, {name: _name_of(task) for name, task in schema.tasks.items()})
        self.labels, self.index, self.tasks = labels.names, labels.index, list(labels.domains)
        self._finder = ClueFinder(labels, lexicon, lambda word: self._is_common(word, knows))
        # The networks' inputs cannot be empty, so the first value is a blank.
        self.values: list[tuple[str, Value]] = [(POSITION, ""), *self._listed_values()]
        self._spellings = [plain(str(value)) for _, value in self.values]
        self._places = {pair: place for place, pair in enumerate(self.values)}
        self.texts = [
            *(self._prompted("column", about) for about in abouts.values()),
            *(self._prompted("task", about) for about in labels.domains.values()),
            *(self._prompted(abouts[label], str(value)) for label, value in self.values),
        ]
        self._plain_texts = [plain(" ".join(each.words)) for each in self.texts]
        self.sizes = [len(self.labels), len(self.tasks), len(self.values)]  # of `texts`
        owners = [self.index[label] for label, _ in self.values]
        is_owner = [[task in lexicon.slots.get(e, ()) for e in self.labels] for task in self.tasks]
        self.arrays = {
            "label_traits": np.array([self._traits(each) for each in self.labels], np.float32),
            "value_labels": np.eye(len(self.labels), dtype=np.float32)[owners],
            "task_labels": np.array(is_owner, np.float32),
        }
        self._families = np.array(
            [[self._type(label) in family for label in self.labels] for family in _FAMILIES],
            np.float32,
        )

    def inputs(self, text: str, move: BotMove, context: Context) -> ParserInputs:
        message = self._finder.matched(text, context)
        clues = self._finder.clues(text, message, context)[..., :LABEL_CLUES]
        # The tagger is told only that a word matches some column of a family, and never which.
        is_asked = clues[:1, :, Clue.ASKED]
        groups = np.vstack([self._families, is_asked])
        pooled = (clues[:, None, :, : Clue.ASKED] * groups[..., None]).max(axis=2)
        asked = (is_asked.T * self.arrays["label_traits"]).max(axis=0)
        setting = [*(move is each for each in BotMove), *asked, context.task in self.schema.forms]
        traits = np.hstack(
            [
                self._finder.shapes(text, message),
                pooled.reshape(len(clues), -1),
                np.tile(np.array(setting, np.float32), (len(clues), 1)),
            ]
        )
        about = self.texts[self.index[context.asked[-1]]].words if context.asked else ()
        words = (
            map(self._respelled, as_written(text)) if self.schema.is_multilingual else message.words
        )
        prompted = Prompted((move.value, *about), tuple(words))
        return ParserInputs(
            message, prompted, traits, clues, self._task_clues(message, clues, context)
        )

    def span_inputs(
        self, message: MatchedMessage, clues: Floats, runs: Sequence[tuple[int, int]]
    ) -> dict[str, Floats]:
        """What the spelling of each run of words says for each label, and for each value."""
        whole = clues.max(axis=0)
        own = [[clues[a:b].mean(axis=0), clues[a:b].max(axis=0), whole] for a, b in runs]
        spelt = np.zeros((len(runs), len(self.values), VALUE_CLUES), np.float32)
        texts = [" ".join(message.words[start:end]) for start, end in runs]
        spelt[..., 0] = (process.cdist(texts, self._spellings, scorer=fuzz.ratio) / 100) ** 2
        for row, (start, end) in zip(spelt, runs, strict=True):
            for match in message.matches:
                place = self._places.get((match.entry.label, match.entry.value or ""))
                if place and match.start < end and start < match.end:
                    row[place, 1] = 1
            for word in message.words[start:end]:
                parts = message.lexicon.containing(word).values()
                pairs = {(each.label, each.value or "") for part in parts for each in part}
                row[[self._places[each] for each in pairs if each in self._places], 2] += 0.5
        return {"label_clues": np.concatenate(np.swapaxes(own, 0, 1), axis=2), "value_clues": spelt}

    def spelt_like(self, words: Sequence[str]) -> Floats:
        """For each of `texts`, from 0 for half of the letters or fewer, to 1 for all."""
        ratios = process.cdist([plain(" ".join(words))], self._plain_texts, scorer=fuzz.ratio)[0]
        return np.asarray(np.maximum(ratios / 50 - 1, 0), np.float32)

    def named_by(self, words: Sequence[str]) -> set[str]:
        """The one label, if any, whose description has all the telling words."""
        said = self._words.stems(" ".join(self._words.telling(" ".join(words))))
        abouts = {label: self.texts[self.index[label]].words for label in self.lexicon.slots}
        named = {e for e, about in abouts.items() if said <= self._words.stems(" ".join(about))}
        return named if said and len(named) == 1 else set()

    def _task_clues(self, message: MatchedMessage, clues: Floats, context: Context) -> Floats:
        found = np.zeros((len(clues), len(self.tasks), TASK_CLUES), np.float32)
        stems = {self._words.stem(word) for word in message.words}
        owned = self.arrays["task_labels"]
        found[..., :2] = (clues[:, None, :, [Clue.VALUE, Clue.NAME]] * owned[..., None]).max(axis=2)
        for own, task in zip(found.swapaxes(0, 1), self.schema.tasks.values(), strict=False):
            is_search = isinstance(task, Search)
            names = self._words.stems(" ".join(self._words.telling(_name_of(task))))
            share = len(names & stems) / max(len(names), 1)
            own[:, 2:] = is_search, not is_search, task.name == context.task, share
        return found

    def _listed_values(self) -> list[tuple[str, Value]]:
        pairs = (
            (label, value)
            for label, members in self.lexicon.slots.items()
            for task, slot in members.items()
            if slot.type in ENUMERATED
            for value in self.lexicon.values[task, slot.name][:MOST_VALUES]
        )
        return list(dict.fromkeys(pairs))

    def _about(self, name: str, slot: Slot) -> str:
        task = self.schema.tasks[name]
        noun = [_name_of(task)] if isinstance(task, Search) and slot.type is SlotType.ROW else []
        about = self._words.spoken_name(slot.spelled_out or slot.about)
        return " ".join(dict.fromkeys(filter(None, [*noun, about, *slot.also[:2], slot.unit])))

    def _type(self, label: str) -> SlotType | None:
        return next((slot.type for slot in self.lexicon.slots.get(label, {}).values()), None)

    def _traits(self, label: str) -> list[bool]:
        members, units = self.lexicon.slots.get(label, {}), self.schema.language.units
        searches = [self.schema.searches[task] for task in members if task in self.schema.searches]
        slots = list(members.values())
        return [
            *(label == each for each in PSEUDO_LABELS),
            *(self._type(label) is each for each in _TYPES),
            len(searches) < len(members),
            any(members[search.name].name in search.slots for search in searches),
            any(members[search.name].name in search.prose for search in searches),
            any(slot.unit and units.is_currency(slot.unit) for slot in slots),
            any(slot.unit for slot in slots),
            any(slot.is_capacity for slot in slots),
            any(slot.order for slot in slots),
        ]

    def _prompted(self, prompt: str, text: str) -> Prompted:
        first, second = (
            as_written(each) if self.schema.is_multilingual else [e.text for e in tokenize(each)]
            for each in (prompt, text)
        )
        return Prompted(tuple(first[:LONGEST_NAME]), tuple(second[:LONGEST_NAME] or ["?"]))

    def _respelled(self, word: str) -> str:
        """Only where that makes a word of it, since the "ue" of "neue" is meant."""
        other = self.schema.language.nouns.respelled(word)
        is_mended = other != word and plain(other) in self._words.function_words
        return (
            other
            if is_mended or (other != word and self._knows(other) > self._knows(word))
            else word
        )

    def _is_common(self, word: str, knows: Callable[[str], bool]) -> bool:
        return word in self._words.function_words or knows(word) or knows(self._words.stem(word))


def _name_of(task: Task) -> str:
    return " ".join((*task.also, task.noun)) if isinstance(task, Search) else task.about
