"""Generates a bot's training messages from its schema, its values and general phrasings."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Schema
from slotwise.dialog.state import EARLIER
from slotwise.language.tokens import mistyped, tokenize, words_in
from slotwise.language.words import Words
from slotwise.lexicon.index import Lexicon
from slotwise.neural.pretrained import WordSpace
from slotwise.nlu.labels import (
    OUT_OF_SCOPE,
    PLAIN,
    Context,
    LabelledMessage,
    Operator,
    Span,
    faq_intent,
    label_for,
)
from slotwise.training.data.basket_messages import BasketMessages
from slotwise.training.data.form_messages import FormMessages
from slotwise.training.data.free_text_messages import FreeTextMessages
from slotwise.training.data.messages import TaskMessages, Utterance
from slotwise.training.data.off_task import SOCIAL, OffTaskMessages
from slotwise.training.data.own_row_messages import ErrandMessages, PrivateSearchMessages
from slotwise.training.data.reasoning_messages import ReasoningMessages
from slotwise.training.data.search_messages import SearchMessages, marked_utterance
from slotwise.training.data.templates import Piece, Templates, text_of
from slotwise.training.data.value_pools import ValuePools
from slotwise.values import NUMERIC, SlotType

TASKS_WEIGHT = 160  # beside the weights of messages about no task, which come to about 50
TYPO_RATE = 0.015
LONGEST_MESSAGE = 32
RECENT = 8  # messages back, so that one used as context has been encoded already

_ANY_QUESTION = (None, None, None, Say.CONFIRM, Say.CONFIRM, Say.WHAT_TO_CHANGE, Say.WHICH_ROW)


class ExampleGenerator:
    def __init__(
        self, schema: Schema, lexicon: Lexicon, space: WordSpace | None, seed: int = 0
    ) -> None:
        self._schema, self._rng = schema, random.Random(seed)
        self._templates = templates = Templates(
            schema.language.phrasings, self._rng, schema.language
        )
        pools = ValuePools(schema, lexicon, space, templates)
        searches = {
            name: (PrivateSearchMessages if task.privacy else SearchMessages)(
                schema, task, pools.phrasers(task), templates
            )
            for name, task in schema.searches.items()
        }
        forms = {
            name: FormMessages(
                schema, form, pools.phrasers(form), templates, [searches[e] for e in form.sources]
            )
            for name, form in schema.forms.items()
            if not form.manages
        }
        errands = {
            name: ErrandMessages(
                schema, form, pools.phrasers(form), templates, forms[form.manages], form.errand
            )
            for name, form in schema.forms.items()
            if form.manages and form.errand
        }
        self._tasks: dict[str, TaskMessages] = {**searches, **forms, **errands}
        self._off_task = OffTaskMessages(schema, list(searches.values()), pools, templates)
        self._said: dict[str | None, tuple[str, ...]] = {}  # the latest messages about each task

    def written(self) -> Iterator[LabelledMessage]:
        """Each of the builder's own examples, just as it was written."""
        for name, messages in self._tasks.items():
            for example in messages.task.examples:
                yield _reading(messages.as_written(example), Context(), name)
        for name, faq in self._schema.faq.items():
            yield from (LabelledMessage(example.text, faq_intent(name)) for example in faq.examples)

    def generate(self, count: int) -> Iterator[LabelledMessage]:
        makers = self._makers()
        while count:
            task, make = self._rng.choices(list(makers), list(makers.values()))[0]
            utterance = make()
            reading = _reading(
                self._with_typos(self._framed(utterance, task)),
                self._context(utterance, task),
                task,
            )
            if 0 < len(tokenize(reading.text)) <= LONGEST_MESSAGE:
                self._said[task] = (*self._said.get(task, ()), reading.text)[-RECENT:]
                count -= 1
                yield reading

    def marked(self, lines: Iterable[str]) -> Iterator[LabelledMessage]:
        """Messages about the bot's one search, each with other values and in some context."""
        (name,) = self._schema.searches
        messages = self._tasks[name]
        assert isinstance(messages, SearchMessages)
        for line in lines:
            utterance = marked_utterance(line, messages)
            yield _reading(self._with_typos(utterance), self._context(utterance, name), name)

    def common_words(self) -> list[str]:
        """The words of the phrasings and examples, against which spelling is mended."""
        texts = [
            re.sub(r"\{\w+\}", " ", text)
            for rule in self._templates.rules.values()
            for text in rule
        ]
        texts += [task.about for task in self._schema.tasks.values()] + [
            each.text for each in self.written()
        ]
        counts = Counter(word for text in texts for word in words_in(text))
        return [word for word, _ in counts.most_common() if word.isalpha() and len(word) > 2]

    def _makers(self) -> Mapping[tuple[str | None, Callable[[], Utterance]], float]:
        makers: dict[tuple[str | None, Callable[[], Utterance]], float] = {
            (None, make): weight for make, weight in self._off_task.weights().items()
        }
        whole = sum(messages.size for messages in self._tasks.values())
        for name, messages in self._tasks.items():
            weights = messages.weights()
            share = TASKS_WEIGHT * messages.size / whole / sum(weights.values())
            weights |= self._further_weights(messages)
            makers |= {(name, make): share * weight for make, weight in weights.items()}
        return makers

    def _further_weights(self, search: TaskMessages) -> dict[Callable[[], Utterance], float]:
        """These come on top of a search's share, so that the plain messages stay as common."""
        if not isinstance(search, SearchMessages) or search.task.privacy:
            return {}
        weights = ReasoningMessages(search).weights()
        if search.task.prose:
            weights |= FreeTextMessages(search, self._off_task).weights()
        if search.task.name in self._schema.baskets:
            weights |= BasketMessages(search).weights()
        return weights

    def _framed(self, utterance: Utterance, task: str | None) -> Utterance:
        """With the words that people put around what they mean, and perhaps a yes or a no."""
        roll, phrase, social = self._rng.random(), utterance.phrase, utterance.intent in SOCIAL
        tags = [piece.tag for piece in phrase if piece.tag]
        free_text = any(_takes_text(label) and op is Operator.IS for label, op in tags)
        if utterance.stance or free_text or utterance.intent in (OUT_OF_SCOPE, User.GREET):
            return utterance
        if roll < 0.1:
            utterance = replace(utterance, stance=User.AFFIRM if roll < 0.04 else User.DENY)
            phrase = self._templates.say(f"{{{utterance.stance}_then}}") + phrase
        elif roll < 0.25:
            phrase = self._templates.say("{light_opener}" if social else "{opener}") + phrase
        elif roll < 0.33 and tags and task in self._schema.searches:
            phrase = self._off_task.with_reason(phrase)
        return replace(
            utterance, phrase=phrase + self._templates.say("{mark}" if social else "{closer}")
        )

    def _with_typos(self, utterance: Utterance) -> Utterance:
        """With slips of the finger, and with capitals and punctuation there or not."""
        rng = self._rng
        bare, lower = rng.random() < 0.35, rng.random() < 0.6

        def slip(found: re.Match[str]) -> str:
            return mistyped(found[0], rng) if rng.random() < TYPO_RATE else found[0]

        def retyped(piece: Piece) -> Piece:
            text = re.sub(r"[a-z]{4,}", slip, piece.text)
            if bare and not piece.tag:
                text = text.replace("'", "").replace(",", "")
            if not lower and rng.random() < (0.4 if piece.tag else 0.1):
                text = text.title()
            return piece._replace(text=text.lower() if lower else text)

        return replace(utterance, phrase=[retyped(piece) for piece in utterance.phrase])

    def _context(self, utterance: Utterance, task: str | None) -> Context:
        """What came before the message. Unless it is an answer, that could be anything."""
        rng = self._rng
        wanders = not (utterance.asked or utterance.held) and (
            task is None or utterance.intent != PLAIN or rng.random() < 0.25
        )
        active = rng.choice([None, *self._tasks, *self._tasks]) if wanders else task
        earlier = self._said.get(active, ())[: rng.randrange(EARLIER + 1)]
        context = Context(None, (), active, earlier, self._held(utterance, active))
        if utterance.asked:
            return replace(context, question=Say.ASK, asked=(utterance.asked,))
        if utterance.question or not active:
            return replace(context, question=utterance.question)
        slots = list(self._schema.tasks[active].slots)
        if slots and rng.random() < 0.5:
            label = label_for(self._schema, active, rng.choice(slots))
            if not _would_answer(utterance, label, self._schema.language.words):
                return replace(context, question=Say.ASK, asked=(label,))
        return replace(context, question=rng.choice(_ANY_QUESTION))

    def _held(self, utterance: Utterance, task: str | None) -> tuple[str, ...]:
        slots = self._schema.tasks[task].slots.values() if task else ()
        share = self._rng.choice([0, 0.15, 0.4])
        others = (each for each in slots if not (utterance.held and each.type in NUMERIC))
        held = [
            label_for(self._schema, task or "", e.name)
            for e in others
            if self._rng.random() < share
        ]
        return (*held, utterance.held) if utterance.held else tuple(held)


def _takes_text(label: str) -> bool:
    return label.endswith(f":{SlotType.TEXT}")


def _would_answer(utterance: Utterance, label: str, words: Words) -> bool:
    """When free text or a name is asked for, a stray remark is the answer. A question is not."""
    asks = not words.question_words.isdisjoint(words_in(text_of(utterance.phrase))[:1])
    return (
        utterance.intent == OUT_OF_SCOPE
        and label.endswith((SlotType.TEXT, SlotType.NAME))
        and not asks
    )


def _reading(utterance: Utterance, context: Context, task: str | None) -> LabelledMessage:
    text, spans = "", []
    for piece in utterance.phrase:
        if piece.tag and piece.text.strip():
            spans.append(Span(*piece.tag, len(text), len(text) + len(piece.text)))
        text += piece.text
    return LabelledMessage(
        text, str(utterance.intent), utterance.stance, tuple(spans), context, task
    )
