"""Whole messages about a task, each with its meaning."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Example, Schema, Task
from slotwise.nlu.labels import ASKED, PLAIN, Operator, label_for, start_intent
from slotwise.training.data.slot_phrases import SlotPhraser
from slotwise.training.data.templates import Filler, Phrase, Piece, Templates
from slotwise.values import SlotType


@dataclass(frozen=True)
class Utterance:
    phrase: Phrase
    intent: str = PLAIN
    stance: User | None = None
    asked: str | None = None  # the label that the bot has just asked for, if that matters
    question: Say | None = None
    held: str | None = None  # a label that must have a constraint already, for this to make sense


@dataclass
class TaskMessages:
    """What searches and forms have in common: giving, changing and waiving values."""

    schema: Schema
    task: Task
    phrasers: Mapping[str, SlotPhraser]
    templates: Templates
    slots: Sequence[SlotPhraser] = field(init=False)

    def __post_init__(self) -> None:
        self.rng, self.language = self.templates.rng, self.schema.language
        self.frames = self.language.frames
        self.slots = [phraser for name, phraser in self.phrasers.items() if name in self.task.slots]
        # Details that no task has a slot for must not land in another: "at 8" is no head count.
        types = {slot.type for task in self.schema.tasks.values() for slot in task.slots.values()}
        self._strays = [
            f"{{stray_{kind}}}" for kind in (SlotType.TIME, SlotType.DATE) if kind not in types
        ]

    @property
    def size(self) -> float:
        """Its share of the messages, beside the other tasks'."""
        return 2 + len(self.phrasers)

    def weights(self) -> dict[Callable[[], Utterance], float]:
        own: dict[Callable[[], Utterance], float] = {}
        if self.task.examples:
            own[self.reworded] = min(2 + len(self.task.examples), 20)
        if not self.slots:
            return own
        return own | {
            self.plain_wishes: 16,
            self.fragments: 12,
            self.answer: 13,
            self.correct: 7,
            self.waive: 4,
            self.waive_named: 5,
        }

    def say(self, phrasing: str, **fillers: Filler) -> Phrase:
        return self.templates.say(phrasing, None, **fillers)

    def some(self, most: int) -> list[SlotPhraser]:
        """A few different slots; categories come up most, as they do with people."""
        pool = [
            phraser
            for phraser in self.slots
            if phraser.slot.type is not SlotType.TEXT or self.rng.random() < 0.2
        ]
        weights = [2 if phraser.concept else 1 for phraser in pool]
        count = self.rng.choice([1, *range(1, most + 1)])
        return (
            list(dict.fromkeys(self.rng.choices(pool or self.slots, weights or None, k=count)))
            if self.slots
            else []
        )

    def joined(self, phrases: Sequence[Phrase], rule: str = "{join}") -> Phrase:
        return [
            piece
            for index, phrase in enumerate(phrases)
            for piece in (self.say(rule) if index else []) + phrase
        ]

    def wishes(self, phrasers: Sequence[SlotPhraser]) -> list[Phrase]:
        """Each as it follows a noun. Two slots that go together, as "from" and "to" do, are one."""
        phrases, left = [], list(phrasers)
        while left:
            phraser = left.pop(0)
            pair = self._pair(phraser) if self.rng.random() < 0.5 else None
            left = [each for each in left if not pair or each is not pair[0]]
            phrases.append(pair[1] if pair else phraser.after_noun())
        if phrases and self._strays and self.rng.random() < 0.2:
            phrases.insert(
                self.rng.randint(0, len(phrases)), self.say(self.rng.choice(self._strays))
            )
        return phrases

    def _pair(self, phraser: SlotPhraser) -> tuple[SlotPhraser, Phrase] | None:
        leads = phraser.concept.before
        later = [
            each
            for each in self.slots
            if each.slot.type is phraser.slot.type and each.concept.later
        ]
        if not (leads and later):
            return None
        return later[0], phraser.say(self.rng.choice(leads), later=later[0].value)

    def as_written(self, example: Example, *, fresh: float = 0.0) -> Utterance:
        """One of the builder's examples. `fresh` is the chance of another value in each place."""
        phrase, position = [], 0
        for mark in example.annotations:
            tag = (label_for(self.schema, self.task.name, mark.slot), Operator.IS)
            phraser = self.phrasers.get(mark.slot)
            phrase.append(Piece(example.text[position : mark.start]))
            if phraser and phraser.slot.type is not SlotType.BOOLEAN and self.rng.random() < fresh:
                phrase += phraser.value()
            else:
                phrase.append(Piece(example.text[mark.start : mark.end], tag))
            position = mark.end
        return Utterance([*phrase, Piece(example.text[position:])], start_intent(self.task.name))

    def reworded(self) -> Utterance:
        return self.as_written(self.rng.choice(self.task.examples), fresh=0.5)

    def plain_wishes(self) -> Utterance:
        """Wishes and nothing else, so that each slot's own phrases are seen often and clearly."""
        phrasers = self.rng.sample(
            self.slots, min(len(self.slots), self.rng.choice([1, 1, 2, 2, 3]))
        )
        return Utterance(self.joined(self.wishes(phrasers), "{join_after}"))

    def fragments(self) -> Utterance:
        clauses = self.joined([phraser.alone() for phraser in self.some(3)])
        return Utterance(self.say("{fragment}", x=lambda: clauses))

    def answer(self) -> Utterance:
        weights = [
            3 if phraser.slot.type in (SlotType.TEXT, SlotType.NAME) else 1
            for phraser in self.slots
        ]
        (asked,) = self.rng.choices(self.slots, weights)
        more = [
            phraser.alone()
            for phraser in self.some(2)
            if phraser is not asked and self.rng.random() < 0.3
        ]
        free = asked.slot.type is SlotType.TEXT
        if not free and self.rng.random() < 0.2:
            return Utterance(
                self.restated([asked, *(each for each in self.some(2) if each is not asked)]),
                asked=asked.label,
            )
        return Utterance(self.joined([asked.answer(), *([] if free else more)]), asked=asked.label)

    def restated(self, phrasers: Sequence[SlotPhraser]) -> Phrase:
        """An answer in full, as in "a table for two at eight"."""
        thing = [Piece(self.task.about.split(" ")[-1])]
        return self.say(self.frames["restated"], thing=lambda: thing) + self.joined(
            self.wishes(phrasers), "{join_after}"
        )

    def correct(self) -> Utterance:
        return Utterance(self.some(1)[0].correction())

    def waive(self) -> Utterance:
        asked = self.rng.choice(self.slots)
        phrase = self.templates.say("{indifferent}", (ASKED, Operator.DONTCARE))
        more = [
            phraser.alone()
            for phraser in self.some(1)
            if phraser is not asked and self.rng.random() < 0.25
        ]
        return Utterance(self.joined([phrase, *more], "{but}"), asked=asked.label)

    def waive_named(self) -> Utterance:
        phraser, *others = self.some(2)
        rule, operator = self.rng.choice(
            [("dontcare", Operator.DONTCARE)] * 5
            + [("forget", Operator.FORGET)] * 3
            + [("same", Operator.SAME)]
        )
        phrases = [phraser.mentioned(rule, operator), *(other.alone() for other in others)]
        self.rng.shuffle(phrases)
        return Utterance(
            self.joined(phrases), asked=phraser.label if self.rng.random() < 0.3 else None
        )
