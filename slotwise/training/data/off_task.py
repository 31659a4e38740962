"""Messages that belong to no task: small talk, frequent questions and things out of scope."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Faq, Schema, Task
from slotwise.language.tokens import words_in
from slotwise.nlu.labels import OUT_OF_SCOPE, POSITION, Operator, faq_intent, label_for
from slotwise.training.data.messages import Utterance
from slotwise.training.data.search_messages import SearchMessages
from slotwise.training.data.templates import Filler, Phrase, Piece, Tag, Templates, text_of
from slotwise.training.data.value_pools import ValuePools
from slotwise.training.data.values import made_up
from slotwise.values import NUMERIC

SOCIAL = {
    **dict.fromkeys((User.GREET, User.HELP, User.RESTART, User.CANCEL), 2.0),
    **dict.fromkeys((User.UNDO, User.REPEAT, User.WHY, User.HUMAN, User.RESUME), 1.2),
    **dict.fromkeys((User.THANK, User.BYE), 3.0),
}
TRIES = 20  # at a message that stays clear of the bot's own topics


class OffTaskMessages:
    def __init__(
        self,
        schema: Schema,
        searches: Sequence[SearchMessages],
        pools: ValuePools,
        templates: Templates,
    ) -> None:
        self._schema, self._searches, self._pools = schema, searches, pools
        self._templates, self._rng = templates, templates.rng
        self._words = schema.language.words
        self._faq_topics = self._topics_of(schema.faq, schema.faq.values())
        abouts = (task.about for task in schema.tasks.values())
        self._topics = self._faq_topics | self._topics_of(abouts, schema.tasks.values())
        self._amounts = [
            label_for(schema, form.name, slot.name)
            for form in schema.forms.values()
            for slot in form.slots.values()
            if slot.type in NUMERIC
        ]

    def weights(self) -> dict[Callable[[], Utterance], float]:
        weights: dict[Callable[[], Utterance], float] = {
            self.social: 22,
            self.stance: 9,
            self.off_topic: 14,
        }
        if self._schema.tasks:
            weights[self.recap] = 2.5
        if self._schema.has_documents:
            weights[self.question] = 12
        if self._amounts:
            weights[self.stray_number] = 4
        if self._searches:
            weights[self.unknown_column] = 3
        if len(self._schema.tasks) + len(self._schema.faq) > 1:
            weights[self.position] = 2
        if self._schema.faq:
            weights[self.faq] = min(1.5 * len(self._schema.faq), 30)
        return weights

    def social(self) -> Utterance:
        intent = self._rng.choices(list(SOCIAL), list(SOCIAL.values()))[0]
        phrase = self._templates.say(f"{{{intent}}}")
        if intent is User.RESTART and self._searches and self._rng.random() < 0.3:
            phrase += [Piece(", "), *self._rng.choice(self._searches).find().phrase]
        return Utterance(phrase, intent)

    def stance(self) -> Utterance:
        stance = self._rng.choice([User.AFFIRM, User.DENY])
        question = Say.CONFIRM if self._rng.random() < 0.4 else None
        return Utterance(self._templates.say(f"{{{stance}}}"), stance=stance, question=question)

    def recap(self) -> Utterance:
        return Utterance(self._templates.say("{recap}"), User.RECAP)

    def question(self) -> Utterance:
        """For a document, though it may sound like a task: "how late can I cancel?"."""
        return Utterance(self.unrelated("{question}"), User.QUESTION)

    def general_question(self) -> str:
        is_frequent = self._schema.faq and self._rng.random() < 0.6
        return text_of((self.faq() if is_frequent else self.question()).phrase)

    def unrelated(self, phrasing: str, tag: Tag | None = None, **fillers: Filler) -> Phrase:
        """A phrase whose free words name nothing that a column or a frequent question has."""
        for _ in range(TRIES):
            phrase = self._templates.say(phrasing, tag, word=self._any_word, **fillers)
            free = " ".join(piece.text for piece in phrase if piece.tag == tag)
            if not self._pools.names_something(free) and self._faq_topics.isdisjoint(
                self._words.stems(free)
            ):
                break
        return phrase

    def position(self) -> Utterance:
        """An answer to "did you mean this, or that?"."""
        phrase = self._templates.say("{position}", (POSITION, Operator.IS))
        return Utterance(phrase, question=self._rng.choice([Say.CONFIRM, None]))

    def off_topic(self) -> Utterance:
        def noise() -> Phrase:
            return [
                Piece(
                    "".join(self._rng.choices("qwrtzpsdfghjklxcvbnmae", k=self._rng.randint(2, 8)))
                )
            ]

        def remark() -> Phrase:
            return self._templates.say(
                "{off_topic}",
                word=self._any_word,
                noise=noise,
                made_up=lambda: [Piece(made_up(self._rng))],
            )

        remarks = (remark() for _ in range(TRIES))
        return Utterance(
            next((each for each in remarks if not self._is_topical(text_of(each))), noise()),
            OUT_OF_SCOPE,
        )

    def stray_number(self) -> Utterance:
        """A remark that has a number in it, just when a form has asked for one."""
        messages = [self.off_topic() for _ in range(2 * TRIES)]
        utterance = max(messages, key=lambda each: any(map(str.isdigit, text_of(each.phrase))))
        return replace(utterance, asked=self._rng.choice(self._amounts))

    def unknown_column(self) -> Utterance:
        names = [word for group in self._words.column_synonyms for word in group]
        word = self._unrelated_word(
            self._rng.choice([names, self._pools.any_words, self._templates.rules["amenity"]])
        )
        phrase = self._templates.say(
            "{unknown_column}",
            m=lambda: [Piece(word)],
            noun=lambda: [Piece(self._schema.language.frames["any_noun"])],
        )
        return Utterance(phrase, User.REQUEST)

    def faq(self) -> Utterance:
        """An example as it was written or, where there are few, a question on its topic."""
        faq = self._rng.choice(list(self._schema.faq.values()))
        example = self._rng.choice(faq.examples).text
        topics = [
            faq.name.replace("_", " "),
            *set(words_in(example)[-1:]) - self._words.function_words,
        ]
        topic = self._rng.choice(
            [*topics, *(other for each in topics for other in self._words.other_names(each))]
        )
        if self._rng.random() > 1.5 / (len(faq.examples) + 1) or self._pools.is_taken(topic):
            return Utterance([Piece(example)], faq_intent(faq.name))
        return Utterance(
            self._templates.say("{faq_topic}", x=lambda: [Piece(topic)]), faq_intent(faq.name)
        )

    def with_reason(self, phrase: Phrase) -> Phrase:
        """A word that the table lacks is not therefore a value: "i get dizzy, so ..."."""
        rule = self._rng.choice(["{reason_first}", "{reason_first}", "{reason_last}"])
        reason = self._templates.say(rule, word=self._any_word)
        return reason + phrase if rule == "{reason_first}" else phrase + reason

    def _any_word(self) -> Phrase:
        return [Piece(self._unrelated_word(self._pools.any_words))]

    def _unrelated_word(self, pool: Sequence[str]) -> str:
        words = (
            self._rng.choice(pool) if tries < TRIES else made_up(self._rng) for tries in count()
        )
        return next(
            word for word in words if not self._pools.is_taken(word) and not self._is_topical(word)
        )

    def _topics_of(self, names: Iterable[str], owners: Iterable[Task | Faq]) -> set[str]:
        texts = [*names, *(each.text for owner in owners for each in owner.examples)]
        known = self._words
        words = {word for text in texts for word in known.telling(text)}
        return {known.stem(each) for word in words for each in (word, *known.other_names(word))}

    def _is_topical(self, text: str) -> bool:
        return not self._topics.isdisjoint(self._words.stems(text))
