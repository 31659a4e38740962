"""Messages about a search."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Search
from slotwise.errors import SlotwiseError, suggest
from slotwise.nlu.labels import ASKED, PLAIN, POSITION, Operator, start_intent
from slotwise.training.data.messages import TaskMessages, Utterance
from slotwise.training.data.slot_phrases import Comparisons, SlotPhraser
from slotwise.training.data.templates import Phrase, Piece, text_of
from slotwise.values import ENUMERATED, NUMERIC, ORDERED, SlotType

_MARK = re.compile(r"\[([^\]]+)\]\((\w+) ?(\w*)\)")
_INTENT = re.compile(r"(describe|alternatives|list|count): *")
FRESH = 0.5  # the chance that a value spelt as the table has it gives way to another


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
    def _ordered(self) -> list[SlotPhraser]:
        return [phraser for phraser in self.slots if phraser.slot.type in ORDERED]

    @cached_property
    def variants(self) -> list[SlotPhraser]:
        """The categories that tell one thing's rows apart, such as size and colour."""
        own = (each for each in self.slots if each.slot.name in self.task.variant_by)
        return [each for each in own if each.slot.type is SlotType.CATEGORY]

    def noun(self, *, many: bool = False) -> Phrase:
        noun = self.rng.choice(self._nouns)
        return [Piece(noun + self.language.nouns.plural_ending if many else noun)]

    def wanted(
        self,
        rule: str,
        most: int = 3,
        phrasers: Sequence[SlotPhraser] | None = None,
        also: Phrase | None = None,
    ) -> Phrase:
        """A noun with wishes before and after it: "cheap hotels in the north"."""
        before: Phrase = []
        after, later = [], []
        head: SlotPhraser | None = None
        for phraser in self.some(most) if phrasers is None else phrasers:
            if phraser.concept.noun and not head and self.rng.random() < 0.55:
                head = phraser
                continue
            adjective = phraser.before_noun() if self.rng.random() < 0.5 else None
            if adjective:
                before += [*adjective, *self.say("( | | |, )")]
            elif self.rng.random() < 0.07:
                waived = self.rng.choice(
                    [("dontcare_after", Operator.DONTCARE)] * 2 + [("same_after", Operator.SAME)]
                )
                after.append(phraser.mentioned(*waived))
            else:
                later.append(phraser)
        after += self.wishes(later)
        if also:
            after.insert(self.rng.randint(0, len(after)), also)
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
        phrasers = self.some(4) if roll > 0.1 else []
        extra = phrasers.pop() if len(phrasers) > 1 and self.rng.random() < 0.25 else None
        phrase = self.wanted("find", phrasers=phrasers)
        named = any(noun in text_of(phrase) for noun in self._nouns)
        if extra:
            phrase += self.say("{then}", x=extra.alone)
        elif self.rng.random() < 0.1:
            phrase += self.say("{then_ask}", x=self.questions)
        elif phrasers and self.rng.random() < 0.03:  # a second choice is no wish yet
            phrase += self.say("{fallback}", x=lambda: [Piece(text_of(phrasers[0].value()))])
        return Utterance(phrase, start_intent(self.task.name) if named else PLAIN)

    def finding(self, phrase: Phrase) -> Utterance:
        """A message that says what a row is called starts the search."""
        named = any(noun in text_of(phrase) for noun in self._nouns)
        return Utterance(phrase, start_intent(self.task.name) if named else PLAIN)

    def row(self, operator: Operator = Operator.IS) -> Phrase:
        return self.place(operator) if self.rng.random() < 0.35 else self.named_row(operator)

    def place(self, operator: Operator = Operator.IS) -> Phrase:
        return self.templates.say("{position}", (POSITION, operator))

    def named_row(self, operator: Operator = Operator.IS) -> Phrase:
        """Nobody types a name that was made of columns, and a private row's name is secret."""
        if self.task.named_by or self.task.privacy:
            is_by_parts = operator is Operator.IS and not self.task.privacy
            return self._row_by_parts() if is_by_parts else self.place(operator)
        return self.phrasers[self.task.label.name].say(self.frames["named_row"], operator)

    def _row_by_parts(self) -> Phrase:
        """As in "the 9:30 one on Tuesday"."""
        parts = [each for each in self.slots if each.slot.name in self.task.named_by]
        if not parts:
            return self.place()
        first, *others = self.rng.sample(parts, self.rng.randint(1, min(2, len(parts))))
        return self.joined([first.say(self.frames["row_by_part"]), *self.wishes(others)], " ")

    def columns_to_ask(self) -> list[SlotPhraser]:
        """A few columns to ask about. Those that cannot be searched by come up most."""
        weights = [
            3 if name in self.task.answers else 1 if name in self.task.slots else 0.4
            for name in self.phrasers
        ]
        count = self.rng.choice([1, 1, 1, 2, 2, 3])
        return list(dict.fromkeys(self.rng.choices(list(self.phrasers.values()), weights, k=count)))

    def columns(self, phrasers: Sequence[SlotPhraser]) -> Phrase:
        return self.joined(
            [phraser.mentioned("column", Operator.REQUEST) for phraser in phrasers],
            "{join_columns}",
        )

    def questions(self) -> Phrase:
        phrasers = self.columns_to_ask()
        if len(phrasers) == 1 or self.rng.random() < 0.2:
            return self.joined([phraser.question() for phraser in phrasers[:2]], "{join_questions}")
        return self.say("{request}", columns=lambda: self.columns(phrasers), noun=self.noun)

    def ask(self) -> Utterance:
        roll = self.rng.random()
        if roll < 0.07:
            some = self.wanted("a_row", 2)
            return Utterance(
                self.say(
                    "{request_of_some}",
                    columns=lambda: self.columns(self.columns_to_ask()),
                    x=lambda: some,
                )
            )
        if roll < 0.7:
            return Utterance(self.say("{asking}", x=self.questions))
        if roll < 0.77 and self.slots:
            waived = self.templates.say("{indifferent}", (ASKED, Operator.DONTCARE))
            first = self.rng.choice([waived, self.some(1)[0].alone()])
            return Utterance(first + self.say("{then_ask}", x=self.questions))
        phraser = self.rng.choice(
            [phraser for phraser in self.phrasers.values() if phraser.slot is not self.task.label]
            or list(self.phrasers.values())
        )
        own = [each for each in phraser.concept.questions if "{it}" in each]
        rule = "{feature_of_row}" if phraser.slot.type is SlotType.BOOLEAN else "{request_of_row}"
        return Utterance(
            phraser.say(self.rng.choice([rule, rule, *own[:2]]), Operator.REQUEST, it=self.row)
        )

    def ask_plainly(self) -> Utterance:
        """In a column's own words, such as "how long is it", which share none with its name."""
        known = [
            (phraser, each)
            for phraser in self.phrasers.values()
            for each in phraser.concept.questions
        ]
        phraser, question = self.rng.choice(
            [*known, (self.phrasers[self.task.label.name], "{ask_name}")]
        )
        named = (
            "{it}" in question and phraser.slot is not self.task.label and self.rng.random() < 0.35
        )
        return Utterance(
            phraser.say(question, Operator.REQUEST, **({"it": self.row} if named else {}))
        )

    def verify(self) -> Utterance:
        """ "Is it in the north?" has a value in it, and yet is no wish."""
        phrasers = [
            phraser
            for phraser in self.slots
            if phraser.slot.type in (*ENUMERATED, SlotType.BOOLEAN)
        ]
        return Utterance(self.rng.choice(phrasers).verification()) if phrasers else self.ask()

    def enquire(self) -> Utterance:
        """ "Is there a comedy?" sounds like "is there a garden?", and yet is a wish."""
        phrasers = [phraser for phraser in self.slots if phraser.concept.noun]
        return Utterance(self.rng.choice(phrasers).say("{enquire}")) if phrasers else self.find()

    def choose(self) -> Utterance:
        roll, label = self.rng.random(), self.phrasers[self.task.label.name]
        if roll < 0.4:
            return Utterance(self.say("{describe}", it=self.row, noun=self.noun), User.DESCRIBE)
        if roll < 0.5:
            return Utterance(self.say("{describe}", noun=self.noun), User.DESCRIBE)
        if roll < 0.57:
            number = self.templates.say("[{digit_1}]", (POSITION, Operator.IS))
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
            phrase += self.say("{then_ask}", x=self.questions)
        return Utterance(phrase, intent)

    def extreme(self) -> Utterance:
        phrasers = self.rng.sample(list(self.slots), len(self.slots))
        phrasers.sort(key=lambda phraser: not phraser.concept.highest and self.rng.random() < 0.6)
        phraser, best = next(
            ((t, best) for t in phrasers if (best := t.superlative())), (None, None)
        )
        if best is None:
            return self.find()
        others = [
            other for other in self.some(2) if other is not phraser and self.rng.random() < 0.4
        ]
        thing = (
            self.wanted("extreme_thing", phrasers=others)
            if others
            else self.say(self.frames["after_superlative"], noun=self.noun)
        )
        return Utterance(
            self.say("{extreme}", best=lambda: best, thing=lambda: thing, noun=self.noun)
        )

    def stretch(self) -> Utterance:
        phrasers = [phraser for phraser in self.slots if phraser.slot.type in NUMERIC]
        phraser = self.rng.choice(phrasers) if phrasers else None
        return Utterance(phraser.stretch(), held=phraser.label) if phraser else self.find()

    def compare(self) -> Utterance:
        """A bound, often beside a negation that is not its own: "no parking and over 30"."""
        phraser, roll = self.rng.choice(self._ordered), self.rng.random()
        others = [each for each in self.slots if each is not phraser]
        if roll < 0.25:
            own = Comparisons(phraser, self.templates)
            bound = own.wanted() if self.rng.random() < 0.85 else own.refused()
            phrase = self.say("{negative_remark}{join_remark}") + bound
        elif roll < 0.5 and others:
            other = self.rng.choice(others)
            clauses = [self._bound(phraser)]
            beside = self._bound(other) if other in self._ordered else other.excluded()
            clauses.insert(self.rng.random() < 0.3, beside)
            phrase = self.joined(clauses, "{join_clauses}")
        else:
            phrase = self._bound(phraser)
        return self.finding(phrase)

    def _bound(self, phraser: SlotPhraser) -> Phrase:
        own = Comparisons(phraser, self.templates)
        kinds = {own.refused: 10, own.wanted: 4, own.allowed: 7, own.two_sided: 2, own.stretch: 2}
        return self.rng.choices(list(kinds), list(kinds.values()))[0]()

    def options(self) -> Utterance:
        if self.rng.random() < 0.2:
            asked = self.rng.choice(self.slots).label
            return Utterance(
                self.templates.say("{options_asked}", (ASKED, Operator.OPTIONS)), asked=asked
            )
        phraser, *others = self.some(2)
        after = [Piece(" "), *others[0].after_noun()] if others and self.rng.random() < 0.5 else []
        return Utterance(phraser.mentioned("options", Operator.OPTIONS) + after)


def unmarked(line: str) -> tuple[str, set[str]]:
    """The message as it was typed, and the columns that it speaks of."""
    return _MARK.sub(r"\1", _INTENT.sub("", line)), {mark[2] for mark in _MARK.finditer(line)}


def marked_utterance(line: str, messages: SearchMessages) -> Utterance:
    """From a line such as "no [reds](colour not) either". `weights/README.md` has the notation."""
    opening = _INTENT.match(line)
    phrase, position = [], opening.end() if opening else 0
    for mark in _MARK.finditer(line):
        if mark[2] not in messages.phrasers:
            raise SlotwiseError(f"'{line}' marks no column; {suggest(mark[2], messages.phrasers)}")
        phraser, operator = messages.phrasers[mark[2]], Operator(mark[3] or Operator.IS)
        is_named = phraser.slot.type in (*ENUMERATED, SlotType.ROW) and phraser.knows(mark[1])
        is_fresh = is_named and messages.rng.random() < FRESH
        phrase.append(Piece(line[position : mark.start()]))
        phrase += (
            phraser.value(operator) if is_fresh else [Piece(mark[1], (phraser.label, operator))]
        )
        position = mark.end()
    phrase.append(Piece(line[position:]))
    is_wish = any(piece.tag and piece.tag[1] is Operator.IS for piece in phrase)
    is_question = any(piece.tag and piece.tag[1] is Operator.REQUEST for piece in phrase)
    words = messages.language.words
    starts = is_wish and not is_question and words.stem(messages.task.noun) in words.stems(line)
    intent = opening[1] if opening else start_intent(messages.task.name) if starts else PLAIN
    return Utterance(phrase, intent)
