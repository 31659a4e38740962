"""The understanding stage of a bot that follows flows: its own intents and entities."""

import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import OneOf, Value
from slotwise.dialog.events import MAX_MESSAGE, Understood, UserSaid
from slotwise.dialog.schema import Example, Form, Schema, Slot, SlotType
from slotwise.dialog.script import SESSION_START, UNCLEAR, Script, Source
from slotwise.dialog.state import State
from slotwise.language.data import load
from slotwise.language.markup import parse_example
from slotwise.language.tokens import Token, plain, tokenize, words_in
from slotwise.neural.progress import Progress
from slotwise.nlu.lexicon import Lexicon, Speller
from slotwise.nlu.payloads import split_payload
from slotwise.nlu.presets import Recipe
from slotwise.nlu.shapes import found_in
from slotwise.nlu.standalone import Labelled, Parse, Understanding

RANKED = 5
SURE = 0.6  # of an intent, though the message is far from all of its examples
HOPELESS = 0.2
CERTAIN = 0.9  # of an intent, though no word of the message is known


def examples_of(schema: Schema) -> dict[str, list[str | Labelled]]:
    assert schema.script
    intents = {name: [*examples] for name, examples in schema.script.intents.items() if examples}
    faq = {name: [Labelled(each.text) for each in own.examples] for name, own in schema.faq.items()}
    return {name: [*examples] for name, examples in (intents | faq).items()}


def train_intents(schema: Schema, recipe: Recipe, folder: Path, progress: Progress) -> None:
    assert schema.script
    learned = {name: each for name, each in schema.script.entities.items() if not each.type}
    if examples := examples_of(schema):
        Understanding.train(
            examples,
            preset=recipe.preset,
            encoder=recipe.encoder,
            values={name: each.values for name, each in learned.items() if each.values},
            patterns={name: each.pattern for name, each in learned.items() if each.pattern},
            progress=progress,
        ).save(folder)


class IntentUnderstanding:
    subscribes = (UserSaid,)
    publishes = (Understood,)

    def __init__(self, schema: Schema, model: Path) -> None:
        assert schema.script
        self._script: Script = schema.script
        self._faq, self._locale = schema.faq, schema.locale
        self._model = Understanding(model) if examples_of(schema) else None
        self._cancelling = {tuple(words_in(each)) for each in load("small_talk")["cancel_words"]}
        listed = {
            name: Slot(name, SlotType.CATEGORY, name, values=dict(entity.values.items()))
            for name, entity in self._script.entities.items()
            if entity.type == "listed"
        }
        self._lexicon = Lexicon([Form("", "", listed)], None)
        self._values = _known_values(schema)
        texts = [each.text for each in _examples(schema)]
        texts += [value for _, value in self._values]
        self._words = {token.text for text in texts for token in tokenize(text) if _tells(token)}
        self._speller = Speller(sorted(self._words), self._is_common)

    def handle(self, event: UserSaid, state: State) -> Iterator[Understood]:
        if payload := split_payload(event.text):
            yield Understood(tuple(self._stated(*payload)), stated=True)
        elif len(event.text) > MAX_MESSAGE:
            yield Understood(())
        else:
            yield Understood(tuple(self._read(event, state)))

    def _stated(self, name: str, fields: dict[str, Any]) -> Iterator[UserAct]:
        if name == User.CANCEL and name not in self._script.intents:
            yield UserAct(User.CANCEL)
        if name in (User.RESTART, SESSION_START) and name not in self._faq:
            yield UserAct(User.RESTART, name=name)
        yield self._intent(name if name in (*self._script.intents, *self._faq) else UNCLEAR)
        for entity, given in fields.items():
            for value in given if isinstance(given, list) else [given]:
                if isinstance(value, str | int | float):
                    yield _entity(entity, value)

    def _read(self, event: UserSaid, state: State) -> Iterator[UserAct]:
        parse = self._model.parse(event.text) if self._model else Parse(None, 0)
        has_words = any(map(self._is_known, tokenize(event.text)))
        shaped = (
            a for a in self._shaped(event, state) if has_words or _stands_alone(a, event.text)
        )
        unlearned = [*shaped, *self._listed(event.text)]
        asked = self._asked_sources(state)
        wanted = {source.entity for source in asked}
        # An answer may well be a name that nothing knows.
        is_answer = any(each.text for each in asked) or any(e.slot in wanted for e in parse.slots)
        is_figure = any(map(str.isdigit, event.text)) and not any(map(str.isalpha, event.text))
        is_legible = has_words or is_figure or is_answer or bool(unlearned)
        least = (HOPELESS if parse.intent else SURE) if is_legible else CERTAIN
        is_clear = parse.confidence >= least
        yield from self._ranked(parse, is_clear=is_clear)
        if tuple(words_in(event.text)) in self._cancelling:
            yield UserAct(User.CANCEL)
        for each in parse.slots:
            is_known = (each.slot, plain(str(each.value))) in self._values
            is_credible = (is_clear and is_legible) or is_known or each.slot in wanted
            if is_credible and all(act.slot != each.slot for act in unlearned):
                yield _entity(each.slot, each.value, (each.start, each.end))
        yield from unlearned

    def _is_known(self, token: Token) -> bool:
        """A classifier gives even keyboard noise an intent, so a message needs one such word."""
        return not token.text[0].isdigit() and (
            self._speller.mend(token.text) in self._words
            or (token.is_word and self._is_common(token.text))
        )

    def _is_common(self, word: str) -> bool:
        return self._model is not None and self._model.is_common(word)

    def _ranked(self, parse: Parse, *, is_clear: bool) -> Iterator[UserAct]:
        """The intent to go by, which may be `UNCLEAR`, and then the runners-up."""
        if not is_clear:
            yield self._intent(UNCLEAR)
        for rank, (name, chance) in enumerate(islice(parse.ranking.items(), RANKED)):
            if is_clear and rank == 0:
                yield self._intent(name, chance)
            else:
                yield UserAct(User.INTENT, name=name, score=chance)

    def _shaped(self, event: UserSaid, state: State) -> Iterator[UserAct]:
        asked = {source.entity for source in self._asked_sources(state)}
        for name, entity in self._script.entities.items():
            if entity.type:
                for found in found_in(
                    event.text, entity, event.clock, is_asked=name in asked, locale=self._locale
                ):
                    yield _entity(name, found.value, (found.start, found.end), found.detail)

    def _asked_sources(self, state: State) -> tuple[Source, ...]:
        """Those of the slot that the bot has just asked for."""
        question = state.question
        if not question or question.type is not Say.ASK:
            return ()
        slot = self._script.slots.get(question.slot or "")
        return slot.sources if slot else ()

    def _listed(self, text: str) -> Iterator[UserAct]:
        tokens = tokenize(text)
        for match in self._lexicon.matches([token.text for token in tokens]):
            if match.entry.value is not None:
                slot = self._lexicon.slots[match.entry.label][match.entry.task]
                span = tokens[match.start].start, tokens[match.end - 1].end
                yield _entity(slot.name, match.entry.value, span)

    def _intent(self, name: str, chance: float = 1) -> UserAct:
        if name in self._faq:
            return UserAct(User.FAQ, name=name)
        return UserAct(User.INTENT, name=name, score=chance)


def _examples(schema: Schema) -> Iterator[Example]:
    assert schema.script
    yield from (parse_example(each) for own in schema.script.intents.values() for each in own)
    yield from (each for own in schema.faq.values() for each in own.examples)


def _known_values(schema: Schema) -> set[tuple[str, str]]:
    """Each entity with each of its values: listed, a synonym, or marked in an example."""
    assert schema.script
    listed = {
        (name, plain(each))
        for name, entity in schema.script.entities.items()
        for value, synonyms in entity.values.items()
        for each in (value, *synonyms)
    }
    return listed | {
        (mark.slot, plain(example.text[mark.start : mark.end]))
        for example in _examples(schema)
        for mark in example.annotations
    }


def _stands_alone(act: UserAct, text: str) -> bool:
    """The 7 of "sdf7g" does not."""
    start, end = act.span or (0, len(text))
    return not (text[:start][-1:].isalpha() or text[end : end + 1].isalpha())


def _tells(token: Token) -> bool:
    """A word or an emoji says something, and punctuation does not."""
    return not unicodedata.category(token.text[0]).startswith("P")


def _entity(
    name: str, value: Value, span: tuple[int, int] | None = None, detail: str | None = None
) -> UserAct:
    return UserAct(User.ENTITY, slot=name, constraint=OneOf((value,)), name=detail, span=span)
