"""Messages about a form."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from slotwise.dialog.acts import Say
from slotwise.dialog.schema import Form
from slotwise.nlu.labels import ASKED, Operator, start_intent
from slotwise.training.data.messages import TaskMessages, Utterance
from slotwise.training.data.search_messages import SearchMessages
from slotwise.training.data.templates import Filler, Phrase, Piece


@dataclass
class FormMessages(TaskMessages):
    task: Form
    sources: Sequence[SearchMessages]

    def weights(self) -> dict[Callable[[], Utterance], float]:
        own = {self.change: 3, self.recall: 1.5, self.options: 1, self.same: 6}
        checkout = {self.checkout: 12} if self.task.basket else {}
        starts = 64 if self.task.manage else 32  # to hold its own against "see my ..."
        return {**super().weights(), **(own if self.slots else {}), **checkout, self.start: starts}

    def checkout(self) -> Utterance:
        return Utterance(self.say("{checkout}"), start_intent(self.task.name))

    def same(self) -> Utterance:
        """A value that carries over from a form that is finished."""
        roll, (kept, *others) = self.rng.random(), self.some(3)
        if roll < 0.25:
            phrase = self.templates.say("{same_answer}", (ASKED, Operator.SAME))
            return Utterance(phrase, asked=kept.label)
        details = [kept.say("{same_detail}", Operator.SAME)]
        for other in others:
            is_kept = self.rng.random() < 0.3
            details.append(
                other.say("{same_detail}", Operator.SAME) if is_kept else other.after_noun()
            )
        self.rng.shuffle(details)
        if roll < 0.55:
            return Utterance(self.joined(details), asked=kept.label)
        thing = [Piece(self.task.about.split(" ")[-1])]
        head = self.say(self.rng.choice(["{start}", "{again}"]), x=self._about, thing=lambda: thing)
        return Utterance(
            self.joined([head, *details], "{join_after}"), start_intent(self.task.name)
        )

    def _about(self) -> Phrase:
        """The task in other words: "book a table", "reserve a table", "a table", "book it"."""
        verb, _, rest = self.task.about.partition(" ")
        groups = self.language.words.verb_synonyms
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
            if special in self.templates.rules and self.rng.random() < 0.2
            else "{about}",
            **fillers,
        )

    def start(self) -> Utterance:
        phrasers = self.some(5) if self.rng.random() < 0.75 else []
        details = [Piece(" "), *self.joined(self.wishes(phrasers), "( | | |, )")]
        head = self.say("{start}", x=self._about)
        rest = self.task.about.partition(" ")[2]
        if (
            (phrasers or self.task.manage)
            and rest.startswith(tuple(self.language.nouns.articles))
            and self.rng.random() < 0.35
        ):
            head = self.say(
                "{start_thing}",
                rest=lambda: [Piece(rest)],
                thing=lambda: [Piece(rest.split(" ")[-1])],
            )
        # An opening has no name to book it by, so its day and its time are the booking's own.
        for source in (each for each in self.sources if each.task.named_by):
            if self.rng.random() < 0.7:
                wishes = source.joined(source.wishes(source.some(3)), "{join_after}")
                details = [Piece(" "), *wishes, *(details if self.rng.random() < 0.3 else [])]
        if self.sources and self.rng.random() < 0.15:
            source = self.rng.choice(self.sources)
            row = self.rng.choice([source.row, lambda: source.wanted("a_row", 2)])
            details += self.say(self.frames["at_row"], row=row)
        return Utterance(head + details, start_intent(self.task.name))

    def recall(self) -> Utterance:
        return Utterance(self.rng.choice(self.slots).mentioned("recall", Operator.REQUEST))

    def change(self) -> Utterance:
        phraser = self.rng.choice(self.slots)
        if self.rng.random() < 0.4:
            return Utterance(
                phraser.say(self.frames["name_to_change"], Operator.FORGET),
                question=Say.WHAT_TO_CHANGE,
            )
        return Utterance(phraser.mentioned("change", Operator.FORGET))

    def options(self) -> Utterance:
        asked = self.rng.choice(self.slots).label
        return Utterance(
            self.templates.say("{options_asked}", (ASKED, Operator.OPTIONS)), asked=asked
        )
