"""Reads a message as one of the builder's own intents, with its entities."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path
from statistics import median
from typing import Any

from slotwise.dialog.acts import Say, User, UserAct
from slotwise.dialog.constraints import OneOf
from slotwise.dialog.flows import SESSION_START, UNCLEAR, Do, SlotMapping
from slotwise.dialog.markup import parse_example
from slotwise.dialog.schema import Example, Form, Schema, Slot
from slotwise.dialog.state import State
from slotwise.language.tokens import Token, plain, tokenize, words_in
from slotwise.lexicon.index import Lexicon, Speller
from slotwise.nlu.entities import found_in
from slotwise.nlu.reaction_check import CONSENT
from slotwise.nlu.reactions import Prompt, Reaction, ReactionClassifier
from slotwise.nlu.understanding import Labelled, Parse, Understanding
from slotwise.values import SlotType, Value

OTHER_TASKS = "other tasks"  # the intent of a message about the searches and forms beside flows
RANKED = 5
SAMPLED = 7  # of an intent's examples, to tell whether it means yes
SURE = 0.6  # of an intent, though the message is far from all of its examples
HOPELESS = 0.2
CERTAIN = 0.9  # of an intent, though no word of the message is known


def examples_of(schema: Schema) -> dict[str, list[str | Labelled]]:
    intents = {name: [*examples] for name, examples in schema.script.intents.items() if examples}
    faq = {name: [Labelled(each.text) for each in own.examples] for name, own in schema.faq.items()}
    return {name: [*examples] for name, examples in (intents | faq).items()}


class IntentReader:
    """With no `model`, it reads payloads alone."""

    def __init__(
        self, schema: Schema, model: Path | None, reactions: ReactionClassifier | None
    ) -> None:
        self._reactions = reactions
        self._schema, self._script = schema, schema.script
        self._faq = schema.faq
        self._model = (
            Understanding(model, schema.language) if model and examples_of(schema) else None
        )
        self._committing = _committing_intents(schema)
        listed = {
            name: Slot(name, SlotType.CATEGORY, name, values=dict(entity.values.items()))
            for name, entity in self._script.entities.items()
            if entity.type == "listed"
        }
        self._lexicon = Lexicon(replace(schema, tasks={"": Form("", "", listed)}))
        self._values = _known_values(schema)
        texts = [each.text for each in _examples(schema)]
        texts += [value for _, value in self._values]
        self._words = {token.text for text in texts for token in tokenize(text) if _tells(token)}
        self._speller = Speller(sorted(self._words), self._is_common, schema.language)

    def answers(self, acts: Sequence[UserAct], state: State) -> bool:
        """Whether the slot that was asked for would take anything from these acts."""
        found = {act.slot for act in acts if act.type is User.ENTITY}
        return any(each.text or each.entity in found for each in self._asked_sources(state))

    def stated(self, name: str, fields: dict[str, Any]) -> Iterator[UserAct]:
        if name in (User.RESTART, SESSION_START) and name not in self._faq:
            yield UserAct(User.RESTART, name=name)
        yield self._intent(name if name in (*self._script.intents, *self._faq) else UNCLEAR)
        for entity, given in fields.items():
            for value in given if isinstance(given, list) else [given]:
                if isinstance(value, str | int | float):
                    yield _entity(entity, value)

    def read(self, text: str, state: State) -> list[UserAct]:
        """The intent to go by, which may be `UNCLEAR`; then the runners-up, and the entities."""
        return list(self._read(text, state))

    def _read(self, text: str, state: State) -> Iterator[UserAct]:
        parse = self._model.parse(text) if self._model else Parse(None, 0)
        has_words = any(map(self._is_known, tokenize(text)))
        shaped = (a for a in self._shaped(text, state) if has_words or _stands_alone(a, text))
        unlearned = [*shaped, *self._listed(text)]
        asked = self._asked_sources(state)
        wanted = {source.entity for source in asked}
        # An answer may well be a name that nothing knows.
        is_answer = any(each.text for each in asked) or any(e.slot in wanted for e in parse.slots)
        is_figure = any(map(str.isdigit, text)) and not any(map(str.isalpha, text))
        is_legible = has_words or is_figure or is_answer or bool(unlearned)
        least = (HOPELESS if parse.intent else SURE) if is_legible else CERTAIN
        is_clear = parse.confidence >= least and not self._lacks_consent(text, parse, state)
        yield from self._ranked(parse, is_clear=is_clear)
        for each in parse.slots:
            is_known = (each.slot, plain(str(each.value))) in self._values
            is_credible = (is_clear and is_legible) or is_known or each.slot in wanted
            if is_credible and all(act.slot != each.slot for act in unlearned):
                yield _entity(each.slot, each.value, (each.start, each.end))
        yield from unlearned

    def _lacks_consent(self, text: str, parse: Parse, state: State) -> bool:
        """An intent that means yes, and leads to an action, needs a clear yes like any other."""
        intent = next(iter(parse.ranking), "")
        if intent not in self._committing or not (state.active and self._reactions):
            return False
        about, judge = self._schema.tasks[state.active].about, self._reactions.judge
        examples = self._script.intents[intent]
        if words_in(text) in map(words_in, examples):
            return False
        yeses = [judge(Prompt.CONFIRM, about, each)[Reaction.YES] for each in examples[:SAMPLED]]
        return median(yeses) > 0.5 and judge(Prompt.CONFIRM, about, text)[Reaction.YES] < CONSENT

    def _is_known(self, token: Token) -> bool:
        """A classifier gives even keyboard noise an intent, so a message needs one such word."""
        return not token.text[0].isdigit() and (
            self._speller.mend(token.text) in self._words
            or (token.is_word and self._is_common(token.text))
        )

    def _is_common(self, word: str) -> bool:
        return self._model is not None and self._model.is_common(word)

    def _ranked(self, parse: Parse, *, is_clear: bool) -> Iterator[UserAct]:
        if not is_clear:
            yield self._intent(UNCLEAR)
        for rank, (name, chance) in enumerate(islice(parse.ranking.items(), RANKED)):
            if is_clear and rank == 0:
                yield self._intent(name, chance)
            else:
                yield UserAct(User.INTENT, name=name, score=chance)

    def _shaped(self, text: str, state: State) -> Iterator[UserAct]:
        asked = {source.entity for source in self._asked_sources(state)}
        for name, entity in self._script.entities.items():
            if entity.type:
                for found in found_in(
                    text, entity, state.clock, self._schema, is_asked=name in asked
                ):
                    yield _entity(name, found.value, (found.start, found.end), found.detail)

    def _asked_sources(self, state: State) -> tuple[SlotMapping, ...]:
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


def _committing_intents(schema: Schema) -> set[str]:
    """Those that answer a flow just before it calls an action, or that give a slot a value."""
    answers = (pair for flow in schema.flows.values() for pair in pairwise(flow.steps[1:]))
    sources = (source for slot in schema.script.slots.values() for source in slot.sources)
    named = {
        *(name for step, then in answers if then.do is Do.CALL for name in step.names),
        *(name for source in sources if source.value is not None for name in source.intents),
    }
    return {name for name in named if schema.script.intents.get(name)}


def _examples(schema: Schema) -> Iterator[Example]:
    yield from (parse_example(each) for own in schema.script.intents.values() for each in own)
    yield from (each for own in schema.faq.values() for each in own.examples)


def _known_values(schema: Schema) -> set[tuple[str, str]]:
    """Each entity with each of its values: listed, a synonym, or marked in an example."""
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
