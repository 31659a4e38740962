"""Whole messages about a task, each with its meaning."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Form, Search, SlotType, Task
from slotwise.language.data import load
from slotwise.nlu.labels import ASKED, PLAIN, POSITION, Operator, start_intent
from slotwise.training.clauses import SlotTalk
from slotwise.training.grammar import Filler, Grammar, Phrase, Piece, text_of


@dataclass(frozen=True)
class Scene:
    phrase: Phrase
    intent: str = PLAIN
    stance: User | None = None
    asked: str | None = None  # the label that the bot has just asked for, if that matters
    question: Say | None = None


@dataclass
class TaskScenes:
    """What searches and forms have in common: giving, changing and waiving values."""

    task: Task
    talks: Mapping[str, SlotTalk]
    grammar: Grammar
    slots: Sequence[SlotTalk] = field(init=False)

    def __post_init__(self) -> None:
        self.rng = self.grammar.rng
        self.slots = [talk for name, talk in self.talks.items() if name in self.task.slots]

    def weights(self) -> dict[Callable[[], Scene], float]:
        if not self.slots:
            return {}
        return {
            self.fragments: 14,
            self.answer: 13,
            self.correct: 7,
            self.waive: 4,
            self.waive_named: 5,
        }

    def say(self, phrasing: str, **fillers: Filler) -> Phrase:
        return self.grammar.say(phrasing, None, **fillers)

    def some(self, most: int) -> list[SlotTalk]:
        """A few different slots; categories come up most, as they do with people."""
        pool = [
            talk
            for talk in self.slots
            if talk.slot.type is not SlotType.TEXT or self.rng.random() < 0.2
        ]
        weights = [2 if talk.wording.concept else 1 for talk in pool]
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

    def fragments(self) -> Scene:
        clauses = self.joined([talk.alone() for talk in self.some(3)])
        return Scene(self.say("{fragment}", x=lambda: clauses))

    def answer(self) -> Scene:
        asked = self.rng.choice(self.slots)
        more = [
            talk.alone() for talk in self.some(1) if talk is not asked and self.rng.random() < 0.2
        ]
        free = asked.slot.type is SlotType.TEXT
        return Scene(self.joined([asked.answer(), *([] if free else more)]), asked=asked.label)

    def correct(self) -> Scene:
        return Scene(self.some(1)[0].correction())

    def waive(self) -> Scene:
        asked = self.rng.choice(self.slots)
        phrase = self.grammar.say("{indifferent}", (ASKED, Operator.DONTCARE))
        more = [
            talk.alone() for talk in self.some(1) if talk is not asked and self.rng.random() < 0.25
        ]
        return Scene(self.joined([phrase, *more], "{but}"), asked=asked.label)

    def waive_named(self) -> Scene:
        talk, *others = self.some(2)
        rule, operator = self.rng.choice(
            [("dontcare", Operator.DONTCARE)] * 5
            + [("forget", Operator.FORGET)] * 3
            + [("same", Operator.SAME)]
        )
        phrases = [talk.mentioned(rule, operator), *(other.alone() for other in others)]
        self.rng.shuffle(phrases)
        return Scene(self.joined(phrases), asked=talk.label if self.rng.random() < 0.3 else None)


class SearchScenes(TaskScenes):
    task: Search

    def weights(self) -> dict[Callable[[], Scene], float]:
        own = {self.find: 26, self.ask: 17, self.choose: 7, self.browse: 9, self.extreme: 5}
        return {**super().weights(), **own, **({self.options: 3} if self.slots else {})}

    def noun(self, *, many: bool = False) -> Phrase:
        groups = (line.split(", ") for line in load("vocabulary")["noun_synonyms"])
        others: list[str] = next((group for group in groups if self.task.noun in group), [])
        noun = self.rng.choice([self.task.noun] * 3 + others)
        return [Piece(noun + "s" if many else noun)]

    def wanted(self, rule: str, most: int = 3, talks: Sequence[SlotTalk] | None = None) -> Phrase:
        """A noun with wishes before and after it: "cheap hotels in the north"."""
        before: Phrase = []
        after = []
        for talk in self.some(most) if talks is None else talks:
            adjective = talk.before_noun() if self.rng.random() < 0.5 else None
            if adjective:
                before += [*adjective, *self.say("( | | |, )")]
            elif self.rng.random() < 0.07:
                waived = self.rng.choice(
                    [("dontcare_after", Operator.DONTCARE)] * 2 + [("same_after", Operator.SAME)]
                )
                after.append(talk.mentioned(*waived))
            else:
                after.append(talk.after_noun())
        tail = [Piece(" "), *self.joined(after, "{join_after}")] if after else []
        return self.say(
            f"{{{rule}}}",
            before=lambda: before,
            after=lambda: tail,
            noun=self.noun,
            nouns=lambda: self.noun(many=True),
        )

    def find(self) -> Scene:
        roll = self.rng.random()
        if roll < 0.04:
            return Scene(
                self.say("{start}", x=lambda: [Piece(self.task.about)]),
                start_intent(self.task.name),
            )
        talks = self.some(4) if roll > 0.1 else []
        extra = talks.pop() if len(talks) > 1 and self.rng.random() < 0.25 else None
        phrase = self.wanted("find", talks=talks)
        named = self.task.noun in text_of(phrase)
        if extra:
            phrase += self.say("{then}", x=extra.alone)
        elif self.rng.random() < 0.1:
            phrase += self.say("{then_ask}", x=self._questions)
        elif talks and self.rng.random() < 0.02:  # a second choice is no wish yet
            phrase += self.say("{fallback}", x=lambda: [Piece(text_of(talks[0].value()))])
        return Scene(phrase, start_intent(self.task.name) if named else PLAIN)

    def row(self) -> Phrase:
        if self.rng.random() < 0.35:
            return self.grammar.say("{position}", (POSITION, Operator.IS))
        return self.talks[self.task.label.name].say("(the |||){v}")

    def _curious(self) -> list[SlotTalk]:
        """A few columns to ask about. Those that cannot be searched by come up most."""
        weights = [
            3 if name in self.task.answers else 1 if name in self.task.slots else 0.4
            for name in self.talks
        ]
        count = self.rng.choice([1, 1, 1, 2, 2, 3])
        return list(dict.fromkeys(self.rng.choices(list(self.talks.values()), weights, k=count)))

    def _columns(self, talks: Sequence[SlotTalk]) -> Phrase:
        return self.joined(
            [talk.mentioned("column", Operator.REQUEST) for talk in talks], "{join_columns}"
        )

    def _questions(self) -> Phrase:
        talks = self._curious()
        if len(talks) == 1 or self.rng.random() < 0.2:
            return self.joined([talk.question() for talk in talks[:2]], "{join_questions}")
        return self.say("{request}", columns=lambda: self._columns(talks), noun=self.noun)

    def ask(self) -> Scene:
        roll = self.rng.random()
        if roll < 0.07:
            some = self.wanted("a_row", 2)
            return Scene(
                self.say(
                    "{request_of_some}",
                    columns=lambda: self._columns(self._curious()),
                    x=lambda: some,
                )
            )
        if roll < 0.7:
            return Scene(self.say("{asking}", x=self._questions))
        if roll < 0.77 and self.slots:
            waived = self.grammar.say("{indifferent}", (ASKED, Operator.DONTCARE))
            first = self.rng.choice([waived, self.some(1)[0].alone()])
            return Scene(first + self.say("{then_ask}", x=self._questions))
        talk = self.rng.choice(
            [talk for talk in self.talks.values() if talk.slot is not self.task.label]
            or list(self.talks.values())
        )
        own = [each for each in talk.wording.questions if "{it}" in each]
        rule = "{feature_of_row}" if talk.slot.type is SlotType.BOOLEAN else "{request_of_row}"
        return Scene(
            talk.say(self.rng.choice([rule, rule, *own[:2]]), Operator.REQUEST, it=self.row)
        )

    def choose(self) -> Scene:
        roll, label = self.rng.random(), self.talks[self.task.label.name]
        if roll < 0.4:
            return Scene(self.say("{describe}", it=self.row, noun=self.noun), User.DESCRIBE)
        if roll < 0.5:
            return Scene(self.say("{describe}", noun=self.noun), User.DESCRIBE)
        if roll < 0.57:
            number = self.grammar.say("[{digit_1}]", (POSITION, Operator.IS))
            return Scene(number, question=self.rng.choice([Say.WHICH_ROW, Say.ANYTHING_ELSE]))
        asked = label.label if roll < 0.7 else None
        return Scene(self.say("{choose}", it=self.row, noun=self.noun), asked=asked)

    def browse(self) -> Scene:
        intent = self.rng.choice([User.ALTERNATIVES, User.ALTERNATIVES, User.LIST, User.COUNT])
        if self.rng.random() < 0.55:
            phrase = self.say(f"{{{intent}}}", noun=self.noun, nouns=lambda: self.noun(many=True))
        else:
            phrase = self.wanted(f"{intent}_of", 2)
        if self.rng.random() < 0.08:
            phrase += self.say("{then_ask}", x=self._questions)
        return Scene(phrase, intent)

    def extreme(self) -> Scene:
        talks = self.rng.sample(list(self.slots), len(self.slots))
        talks.sort(key=lambda talk: not talk.wording.highest and self.rng.random() < 0.6)
        talk, best = next(((t, best) for t in talks if (best := t.superlative())), (None, None))
        if best is None:
            return self.find()
        others = [other for other in self.some(2) if other is not talk and self.rng.random() < 0.4]
        thing = (
            self.wanted("extreme_thing", talks=others)
            if others
            else self.say("( one| {noun}||)", noun=self.noun)
        )
        return Scene(self.say("{extreme}", best=lambda: best, thing=lambda: thing, noun=self.noun))

    def options(self) -> Scene:
        if self.rng.random() < 0.2:
            asked = self.rng.choice(self.slots).label
            return Scene(
                self.grammar.say("{options_asked}", (ASKED, Operator.OPTIONS)), asked=asked
            )
        talk, *others = self.some(2)
        after = [Piece(" "), *others[0].after_noun()] if others and self.rng.random() < 0.5 else []
        return Scene(talk.mentioned("options", Operator.OPTIONS) + after)


@dataclass
class FormScenes(TaskScenes):
    task: Form
    sources: Sequence[SearchScenes]

    def weights(self) -> dict[Callable[[], Scene], float]:
        own = {self.change: 3, self.options: 1} if self.slots else {}
        return {**super().weights(), **own, self.start: 32}

    def _about(self) -> Phrase:
        """The task in other words: "book a table", "reserve a table", "a table", "book it"."""
        verb, _, rest = self.task.about.partition(" ")
        groups = [line.split(", ") for line in load("vocabulary")["verb_synonyms"]]
        verbs = [verb, verb, *(other for group in groups if group[0] == verb for other in group)]
        thing = rest.split(" ")[-1]
        fillers: dict[str, Filler] = {
            "verb": lambda: [Piece(self.rng.choice(verbs))],
            "own_verb": lambda: [Piece(verb)],
            "rest": lambda: [Piece(rest)],
            "thing": lambda: [Piece(thing)],
        }
        if self.sources and self.rng.random() < 0.45:
            source = self.rng.choice(self.sources)
            row = self.rng.choice([source.row, source.row, lambda: source.wanted("a_row", 2)])
            return self.say("{about_row}", row=row, **fillers)
        special = f"about_{verb}"
        return self.say(
            f"{{{special}}}"
            if special in self.grammar.rules and self.rng.random() < 0.2
            else "{about}",
            **fillers,
        )

    def start(self) -> Scene:
        talks = self.some(5) if self.rng.random() < 0.75 else []
        details = [Piece(" "), *self.joined([talk.after_noun() for talk in talks], "( | | |, )")]
        head = self.say("{start}", x=self._about)
        rest = self.task.about.partition(" ")[2]
        if talks and rest.startswith("a") and self.rng.random() < 0.25:
            head = self.say(
                "{start_thing}",
                rest=lambda: [Piece(rest)],
                thing=lambda: [Piece(rest.split(" ")[-1])],
            )
        return Scene(head + details, start_intent(self.task.name))

    def change(self) -> Scene:
        talk = self.rng.choice(self.slots)
        if self.rng.random() < 0.4:
            return Scene(
                talk.say("(the |)[{m}]( is wrong| please||)", Operator.FORGET),
                question=Say.WHAT_TO_CHANGE,
            )
        return Scene(talk.mentioned("change", Operator.FORGET))

    def options(self) -> Scene:
        asked = self.rng.choice(self.slots).label
        return Scene(self.grammar.say("{options_asked}", (ASKED, Operator.OPTIONS)), asked=asked)
