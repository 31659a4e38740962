"""Messages about a search."""

from collections.abc import Callable, Sequence
from functools import cached_property

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Search
from slotwise.nlu.labels import ASKED, PLAIN, POSITION, Operator, start_intent
from slotwise.training.data.clauses import SlotClauses
from slotwise.training.data.comparisons import Comparisons
from slotwise.training.data.messages import TaskMessages, Utterance
from slotwise.training.data.templates import Phrase, Piece, text_of
from slotwise.values import ENUMERATED, NUMERIC, ORDERED, SlotType


class SearchMessages(TaskMessages):
    task: Search

    def weights(self) -> dict[Callable[[], Utterance], float]:
        own = {
            self.find: 26,
            self.ask: 15,
            self.ask_plainly: 8,
            self.verify: 4,
            self.enquire: 2.5,
            self.choose: 7,
            self.browse: 9,
            self.extreme: 5,
            self.stretch: 2.5,
            self.compare: 34 if self._ordered else 0,
        }
        return {**super().weights(), **own, **({self.options: 3} if self.slots else {})}

    @cached_property
    def _nouns(self) -> list[str]:
        """What a row is called, mostly by the bot's own word."""
        groups = self.language.words.noun_synonyms
        return [self.task.noun] * 3 + [*next((g for g in groups if self.task.noun in g), ())]

    @cached_property
    def _ordered(self) -> list[SlotClauses]:
        return [talk for talk in self.slots if talk.slot.type in ORDERED]

    def noun(self, *, many: bool = False) -> Phrase:
        noun = self.rng.choice(self._nouns)
        return [Piece(noun + self.language.nouns.plural_ending if many else noun)]

    def wanted(
        self, rule: str, most: int = 3, talks: Sequence[SlotClauses] | None = None
    ) -> Phrase:
        """A noun with wishes before and after it: "cheap hotels in the north"."""
        before: Phrase = []
        after, later = [], []
        head: SlotClauses | None = None
        for talk in self.some(most) if talks is None else talks:
            if talk.concept.noun and not head and self.rng.random() < 0.55:
                head = talk
                continue
            adjective = talk.before_noun() if self.rng.random() < 0.5 else None
            if adjective:
                before += [*adjective, *self.say("( | | |, )")]
            elif self.rng.random() < 0.07:
                waived = self.rng.choice(
                    [("dontcare_after", Operator.DONTCARE)] * 2 + [("same_after", Operator.SAME)]
                )
                after.append(talk.mentioned(*waived))
            else:
                later.append(talk)
        after += self.wishes(later)
        tail = [Piece(" "), *self.joined(after, "{join_after}")] if after else []
        return self.say(
            f"{{{rule}}}",
            before=lambda: before,
            after=lambda: tail,
            noun=head.value if head else self.noun,
            nouns=head.plural if head else lambda: self.noun(many=True),
        )

    def find(self) -> Utterance:
        roll = self.rng.random()
        if roll < 0.04:
            return Utterance(
                self.say("{start}", x=lambda: [Piece(self.task.about)]),
                start_intent(self.task.name),
            )
        talks = self.some(4) if roll > 0.1 else []
        extra = talks.pop() if len(talks) > 1 and self.rng.random() < 0.25 else None
        phrase = self.wanted("find", talks=talks)
        named = any(noun in text_of(phrase) for noun in self._nouns)
        if extra:
            phrase += self.say("{then}", x=extra.alone)
        elif self.rng.random() < 0.1:
            phrase += self.say("{then_ask}", x=self._questions)
        elif talks and self.rng.random() < 0.03:  # a second choice is no wish yet
            phrase += self.say("{fallback}", x=lambda: [Piece(text_of(talks[0].value()))])
        return Utterance(phrase, start_intent(self.task.name) if named else PLAIN)

    def row(self) -> Phrase:
        if self.rng.random() < 0.35:
            return self.grammar.say("{position}", (POSITION, Operator.IS))
        return self.talks[self.task.label.name].say(self.frames["named_row"])

    def _curious(self) -> list[SlotClauses]:
        """A few columns to ask about. Those that cannot be searched by come up most."""
        weights = [
            3 if name in self.task.answers else 1 if name in self.task.slots else 0.4
            for name in self.talks
        ]
        count = self.rng.choice([1, 1, 1, 2, 2, 3])
        return list(dict.fromkeys(self.rng.choices(list(self.talks.values()), weights, k=count)))

    def _columns(self, talks: Sequence[SlotClauses]) -> Phrase:
        return self.joined(
            [talk.mentioned("column", Operator.REQUEST) for talk in talks], "{join_columns}"
        )

    def _questions(self) -> Phrase:
        talks = self._curious()
        if len(talks) == 1 or self.rng.random() < 0.2:
            return self.joined([talk.question() for talk in talks[:2]], "{join_questions}")
        return self.say("{request}", columns=lambda: self._columns(talks), noun=self.noun)

    def ask(self) -> Utterance:
        roll = self.rng.random()
        if roll < 0.07:
            some = self.wanted("a_row", 2)
            return Utterance(
                self.say(
                    "{request_of_some}",
                    columns=lambda: self._columns(self._curious()),
                    x=lambda: some,
                )
            )
        if roll < 0.7:
            return Utterance(self.say("{asking}", x=self._questions))
        if roll < 0.77 and self.slots:
            waived = self.grammar.say("{indifferent}", (ASKED, Operator.DONTCARE))
            first = self.rng.choice([waived, self.some(1)[0].alone()])
            return Utterance(first + self.say("{then_ask}", x=self._questions))
        talk = self.rng.choice(
            [talk for talk in self.talks.values() if talk.slot is not self.task.label]
            or list(self.talks.values())
        )
        own = [each for each in talk.concept.questions if "{it}" in each]
        rule = "{feature_of_row}" if talk.slot.type is SlotType.BOOLEAN else "{request_of_row}"
        return Utterance(
            talk.say(self.rng.choice([rule, rule, *own[:2]]), Operator.REQUEST, it=self.row)
        )

    def ask_plainly(self) -> Utterance:
        """In a column's own words, such as "how long is it", which share none with its name."""
        known = [(talk, each) for talk in self.talks.values() for each in talk.concept.questions]
        talk, question = self.rng.choice([*known, (self.talks[self.task.label.name], "{ask_name}")])
        named = "{it}" in question and talk.slot is not self.task.label and self.rng.random() < 0.35
        return Utterance(
            talk.say(question, Operator.REQUEST, **({"it": self.row} if named else {}))
        )

    def verify(self) -> Utterance:
        """ "Is it in the north?" has a value in it, and yet is no wish."""
        talks = [talk for talk in self.slots if talk.slot.type in (*ENUMERATED, SlotType.BOOLEAN)]
        return Utterance(self.rng.choice(talks).verification()) if talks else self.ask()

    def enquire(self) -> Utterance:
        """ "Is there a comedy?" sounds like "is there a garden?", and yet is a wish."""
        talks = [talk for talk in self.slots if talk.concept.noun]
        return Utterance(self.rng.choice(talks).say("{enquire}")) if talks else self.find()

    def choose(self) -> Utterance:
        roll, label = self.rng.random(), self.talks[self.task.label.name]
        if roll < 0.4:
            return Utterance(self.say("{describe}", it=self.row, noun=self.noun), User.DESCRIBE)
        if roll < 0.5:
            return Utterance(self.say("{describe}", noun=self.noun), User.DESCRIBE)
        if roll < 0.57:
            number = self.grammar.say("[{digit_1}]", (POSITION, Operator.IS))
            return Utterance(number, question=self.rng.choice([Say.WHICH_ROW, Say.CONFIRM, None]))
        asked = label.label if roll < 0.7 else None
        return Utterance(self.say("{choose}", it=self.row, noun=self.noun), asked=asked)

    def browse(self) -> Utterance:
        intent = self.rng.choice([User.ALTERNATIVES, User.ALTERNATIVES, User.LIST, User.COUNT])
        if self.rng.random() < 0.55:
            phrase = self.say(f"{{{intent}}}", noun=self.noun, nouns=lambda: self.noun(many=True))
        else:
            phrase = self.wanted(f"{intent}_of", 2)
        if self.rng.random() < 0.08:
            phrase += self.say("{then_ask}", x=self._questions)
        return Utterance(phrase, intent)

    def extreme(self) -> Utterance:
        talks = self.rng.sample(list(self.slots), len(self.slots))
        talks.sort(key=lambda talk: not talk.concept.highest and self.rng.random() < 0.6)
        talk, best = next(((t, best) for t in talks if (best := t.superlative())), (None, None))
        if best is None:
            return self.find()
        others = [other for other in self.some(2) if other is not talk and self.rng.random() < 0.4]
        thing = (
            self.wanted("extreme_thing", talks=others)
            if others
            else self.say(self.frames["after_superlative"], noun=self.noun)
        )
        return Utterance(
            self.say("{extreme}", best=lambda: best, thing=lambda: thing, noun=self.noun)
        )

    def stretch(self) -> Utterance:
        talks = [talk for talk in self.slots if talk.slot.type in NUMERIC]
        talk = self.rng.choice(talks) if talks else None
        return Utterance(talk.stretch(), held=talk.label) if talk else self.find()

    def compare(self) -> Utterance:
        """A bound, often beside a negation that is not its own: "no parking and over 30"."""
        talk, roll = self.rng.choice(self._ordered), self.rng.random()
        others = [each for each in self.slots if each is not talk]
        if roll < 0.25:
            own = Comparisons(talk, self.grammar)
            bound = own.wanted() if self.rng.random() < 0.85 else own.refused()
            phrase = self.say("{negative_remark}{join_remark}") + bound
        elif roll < 0.5 and others:
            other = self.rng.choice(others)
            clauses = [self._bound(talk)]
            beside = self._bound(other) if other in self._ordered else other.excluded()
            clauses.insert(self.rng.random() < 0.3, beside)
            phrase = self.joined(clauses, "{join_clauses}")
        else:
            phrase = self._bound(talk)
        named = any(noun in text_of(phrase) for noun in self._nouns)
        return Utterance(phrase, start_intent(self.task.name) if named else PLAIN)

    def _bound(self, talk: SlotClauses) -> Phrase:
        own = Comparisons(talk, self.grammar)
        kinds = {own.refused: 10, own.wanted: 4, own.allowed: 7, own.two_sided: 2, own.stretch: 2}
        return self.rng.choices(list(kinds), list(kinds.values()))[0]()

    def options(self) -> Utterance:
        if self.rng.random() < 0.2:
            asked = self.rng.choice(self.slots).label
            return Utterance(
                self.grammar.say("{options_asked}", (ASKED, Operator.OPTIONS)), asked=asked
            )
        talk, *others = self.some(2)
        after = [Piece(" "), *others[0].after_noun()] if others and self.rng.random() < 0.5 else []
        return Utterance(talk.mentioned("options", Operator.OPTIONS) + after)
