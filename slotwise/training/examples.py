"""Generates a bot's training messages from its schema, its values and general phrasings."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import ENUMERATED, NUMERIC, Example, Form, Search, Slot, SlotType, Task
from slotwise.language.data import load
from slotwise.language.tokens import function_words, loose_key, stem, tokenize, words_in
from slotwise.language.vocabulary import other_names
from slotwise.nlu.labels import (
    OUT_OF_SCOPE,
    PLAIN,
    Context,
    Labels,
    Operator,
    Reading,
    Span,
    faq_intent,
    start_intent,
)
from slotwise.nlu.lexicon import Lexicon
from slotwise.training.clauses import SlotTalk
from slotwise.training.grammar import Grammar, Phrase, Piece, text_of
from slotwise.training.samples import Sampler, made_up, mistyped
from slotwise.training.scenes import FormScenes, Scene, SearchScenes, TaskScenes

# Gives words that are like the examples, or any words if there are none.
Neighbours = Callable[[Sequence[str], int], Sequence[str]]

GENERAL_SHARE = 0.24
FAQ_SHARE = 0.008  # for each
TYPO_RATE = 0.015
LONGEST_MESSAGE = 40

_SOCIAL = {
    **dict.fromkeys((User.GREET, User.HELP, User.RESTART, User.CANCEL), 2.0),
    **dict.fromkeys((User.UNDO, User.REPEAT, User.WHY, User.HUMAN, User.RESUME), 1.2),
    **dict.fromkeys((User.THANK, User.BYE), 3.5),
}


class ExampleGenerator:
    def __init__(
        self, labels: Labels, lexicon: Lexicon, neighbours: Neighbours, seed: int = 0
    ) -> None:
        self._labels, self._lexicon, self._neighbours = labels, lexicon, neighbours
        self._schema, self._rng = labels.schema, random.Random(seed)
        self._grammar = Grammar({**load("phrasings"), **load("small_talk")}, self._rng)
        self._any_words = list(neighbours([], 6000)) or [made_up(self._rng) for _ in range(500)]
        searches = {
            name: SearchScenes(task, self._talks(task), self._grammar)
            for name, task in self._schema.searches.items()
        }
        self._tasks: dict[str, TaskScenes] = {**searches}
        for name, form in self._schema.forms.items():
            sources = [searches[source] for source in form.sources]
            self._tasks[name] = FormScenes(form, self._talks(form), self._grammar, sources)
        own = [
            text for name, texts in labels.intents.items() if ":" in name for text in (name, *texts)
        ]
        self._own_stems = {stem(word) for text in own for word in words_in(text)} - set(
            map(stem, function_words())
        )

    def generate(self, wanted: int) -> Iterator[Reading]:
        makers = self._makers()
        while wanted:
            task, make = self._rng.choices(list(makers), list(makers.values()))[0]
            scene = make()
            reading = self._reading(self._framed(scene), self._context(scene, task))
            if 0 < len(tokenize(reading.text)) <= LONGEST_MESSAGE:
                wanted -= 1
                yield reading

    def common_words(self) -> list[str]:
        """The words of the phrasings, against which spelling is mended."""
        texts = [text for rule in self._grammar.rules.values() for text in rule]
        texts += [text for described in self._labels.intents.values() for text in described]
        counts = Counter(word for text in texts for word in words_in(re.sub(r"\{\w+\}", " ", text)))
        return [word for word, _ in counts.most_common() if word.isalpha() and len(word) > 2]

    def _makers(self) -> Mapping[tuple[str | None, Callable[[], Scene]], float]:
        general = {self._social: 22, self._stance: 9, self._off_topic: 14}
        if self._schema.searches:
            general[self._unknown_column] = 3
        makers: dict[tuple[str | None, Callable[[], Scene]], float] = {
            (None, make): GENERAL_SHARE * weight / sum(general.values())
            for make, weight in general.items()
        }
        if self._schema.faq:
            makers[None, self._faq] = min(FAQ_SHARE * (len(self._schema.faq) + 1), 0.3)
        sizes = {name: 2 + len(scenes.talks) for name, scenes in self._tasks.items()}
        for name, scenes in self._tasks.items():
            weights = scenes.weights()
            if scenes.task.examples:
                weights[partial(self._written, scenes.task)] = min(
                    2 + len(scenes.task.examples), 20
                )
            share = (1 - GENERAL_SHARE) * sizes[name] / sum(sizes.values()) / sum(weights.values())
            makers |= {(name, make): share * weight for make, weight in weights.items()}
        return makers

    def _talks(self, task: Task) -> dict[str, SlotTalk]:
        talks = {}
        for name, wording in self._lexicon.wordings[task.name].items():
            slot, values = task.columns[name], self._lexicon.values[task.name, name]
            talks[name] = SlotTalk(
                slot,
                wording,
                Sampler(
                    slot,
                    values,
                    self._strangers(task, slot),
                    self._any_words,
                    self._grammar,
                    self._is_taken,
                ),
                self._grammar,
                noun=task.noun if isinstance(task, Search) else "one",
                in_form=isinstance(task, Form),
                stands_alone=self._stands_alone(task, slot),
            )
        return talks

    def _strangers(self, task: Task, slot: Slot) -> list[str]:
        """Words that could be values of an open-ended slot, and are no one's value or name."""
        values = self._lexicon.values[task.name, slot.name]
        if slot.type not in ENUMERATED or slot.order or 0 < len(values) < 3:
            return []
        words = [word for value in values[:50] for word in words_in(str(value))] or words_in(
            slot.about
        )
        near = self._neighbours(words, min(len(values) ** 2 or 40, 250))
        return [word for word in near if not self._is_taken(word) and word not in function_words()]

    def _is_taken(self, text: str) -> bool:
        """Whether the text is, as a whole, some value or slot's name, or what a row is called."""
        words = words_in(text)
        nouns = {stem(search.noun) for search in self._schema.searches.values()}
        whole = (match.end - match.start == len(words) for match in self._lexicon.matches(words))
        return loose_key(words) in nouns or any(whole)

    def _stands_alone(self, task: Task, slot: Slot) -> bool:
        wordings = self._lexicon.wordings[task.name]
        others = [each for each in task.slots.values() if each is not slot and not each.source]
        if slot.type in ENUMERATED:
            own = {str(value).lower() for value in self._lexicon.values[task.name, slot.name]}
            theirs = {
                str(v).lower()
                for o in others
                if o.type in ENUMERATED
                for v in self._lexicon.values[task.name, o.name]
            }
            return len(own & theirs) <= len(own) / 2
        if slot.type in NUMERIC:
            rivals = [each for each in others if each.type in NUMERIC]
            return not rivals or bool(slot.unit and wordings[slot.name].leads)
        earlier = (
            list(task.slots.values())[: list(task.slots).index(slot.name)]
            if slot.name in task.slots
            else []
        )
        return slot.type not in (SlotType.TEXT, SlotType.NAME) and all(
            each.type is not slot.type for each in earlier
        )

    def _social(self) -> Scene:
        intent = self._rng.choices(list(_SOCIAL), list(_SOCIAL.values()))[0]
        phrase = self._grammar.say(f"{{{intent}}}")
        searches = [scenes for scenes in self._tasks.values() if isinstance(scenes, SearchScenes)]
        if intent is User.RESTART and searches and self._rng.random() < 0.3:
            phrase += [Piece(", "), *self._rng.choice(searches).find().phrase]
        return Scene(phrase, intent)

    def _stance(self) -> Scene:
        stance = self._rng.choice([User.AFFIRM, User.DENY])
        question = Say.CONFIRM if self._rng.random() < 0.4 else None
        return Scene(self._grammar.say(f"{{{stance}}}"), stance=stance, question=question)

    def _off_topic(self) -> Scene:
        def word() -> Phrase:
            return [Piece(self._rng.choice(self._any_words))]

        def noise() -> Phrase:
            return [
                Piece(
                    "".join(self._rng.choices("qwrtzpsdfghjklxcvbnmae", k=self._rng.randint(2, 8)))
                )
            ]

        while True:
            phrase = self._grammar.say(
                "{off_topic}", word=word, noise=noise, made_up=lambda: [Piece(made_up(self._rng))]
            )
            if not self._own_stems & set(map(stem, words_in(text_of(phrase)))):
                return Scene(phrase, OUT_OF_SCOPE)

    def _unknown_column(self) -> Scene:
        known = [
            word for line in load("vocabulary")["column_synonyms"] for word in line.split(", ")
        ]
        pools = [known, self._any_words, self._grammar.rules["amenity"]]
        words = (self._rng.choice(self._rng.choice(pools)) for _ in count())
        word = next(
            w
            for w in words
            if not self._lexicon.matches(words_in(w)) and stem(w) not in self._own_stems
        )
        phrase = self._grammar.say(
            "{unknown_column}", m=lambda: [Piece(word)], noun=lambda: [Piece("one")]
        )
        return Scene(phrase, User.REQUEST)

    def _faq(self) -> Scene:
        faq = self._rng.choice(list(self._schema.faq.values()))
        example = self._rng.choice(faq.examples).text
        topics = [
            faq.name.replace("_", " "),
            *(w for w in words_in(example)[-1:] if w not in function_words()),
        ]
        topics += [other for topic in topics for other in other_names(topic)]
        if self._rng.random() < 0.5 or self._lexicon.matches(
            words_in(topic := self._rng.choice(topics))
        ):
            return Scene([Piece(example)], faq_intent(faq.name))
        return Scene(
            self._grammar.say("{faq_topic}", x=lambda: [Piece(topic)]), faq_intent(faq.name)
        )

    def _written(self, task: Task) -> Scene:
        """One of the builder's examples, often with other values in it."""
        example: Example = self._rng.choice(task.examples)
        phrase, position = [], 0
        for mark in example.annotations:
            tag = (self._labels.label_for(task.name, mark.slot), Operator.IS)
            talk = self._tasks[task.name].talks.get(mark.slot)
            fresh = talk and talk.slot.type is not SlotType.BOOLEAN and self._rng.random() < 0.6
            phrase.append(Piece(example.text[position : mark.start]))
            phrase += (
                talk.value()
                if talk and fresh
                else [Piece(example.text[mark.start : mark.end], tag)]
            )
            position = mark.end
        return Scene([*phrase, Piece(example.text[position:])], start_intent(task.name))

    def _framed(self, scene: Scene) -> Scene:
        """With the words that people put around what they mean, and perhaps a yes or a no."""
        roll, phrase = self._rng.random(), scene.phrase
        if scene.stance or scene.intent in (OUT_OF_SCOPE, User.GREET):
            return scene
        if any(
            piece.tag and piece.tag[0].endswith(SlotType.TEXT) and piece.tag[1] is Operator.IS
            for piece in phrase
        ):
            return scene
        if roll < 0.12:
            stance = User.AFFIRM if roll < 0.05 else User.DENY
            scene = replace(scene, stance=stance)
            phrase = self._grammar.say(f"{{{stance}_then}}") + phrase
        elif roll < 0.32:
            phrase = (
                self._grammar.say("{opener}" if scene.intent not in _SOCIAL else "{light_opener}")
                + phrase
            )
        closer = "{closer}" if scene.intent not in _SOCIAL else "{mark}"
        return replace(scene, phrase=phrase + self._grammar.say(closer))

    def _context(self, scene: Scene, task: str | None) -> Context:
        """What came before the message. Unless the scene is an answer, that could be anything."""
        rng = self._rng
        if scene.asked:
            return Context(Say.ASK, (scene.asked,), task)
        wanders = task is None or scene.intent != PLAIN or rng.random() < 0.25
        active = rng.choice([None, *self._tasks, *self._tasks]) if wanders else task
        if scene.question:
            return Context(
                scene.question if scene.question is not Say.ANYTHING_ELSE else None, (), active
            )
        slots = list(self._schema.tasks[active].slots) if active else []
        if active and slots and rng.random() < 0.5:
            label = self._labels.label_for(active, rng.choice(slots))
            # When free text is asked for, a stray remark is the answer.
            loose = label.endswith((SlotType.TEXT, SlotType.NAME))
            if not (
                loose and scene.intent == OUT_OF_SCOPE and not _is_question(text_of(scene.phrase))
            ):
                return Context(Say.ASK, (label,), active)
        return Context(
            rng.choice(
                [None, None, None, Say.CONFIRM, Say.CONFIRM, Say.WHAT_TO_CHANGE, Say.WHICH_ROW]
            )
            if active
            else None,
            (),
            active,
        )

    def _reading(self, scene: Scene, context: Context) -> Reading:
        def slip(found: re.Match[str]) -> str:
            return mistyped(found[0], self._rng) if self._rng.random() < TYPO_RATE else found[0]

        hurried = self._rng.random() < 0.3
        text, spans = "", []
        for piece in scene.phrase:
            words = re.sub(r"[a-z]{4,}", slip, piece.text)
            if hurried and not piece.tag:
                words = words.replace("'", "").replace(",", "")
            if piece.tag and words.strip():
                spans.append(Span(*piece.tag, len(text), len(text) + len(words)))
            text += words
        return Reading(text, str(scene.intent), scene.stance, tuple(spans), context)


def _is_question(text: str) -> bool:
    return text.partition(" ")[0].partition("'")[0] in load("small_talk")["question_word"]
