"""Messages about what is the user's own: a booking to manage, or a row of a private search."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from slotwise.dialog.schema import Errand
from slotwise.nlu.labels import start_intent
from slotwise.training.data.form_messages import FormMessages
from slotwise.training.data.messages import TaskMessages, Utterance
from slotwise.training.data.search_messages import SearchMessages
from slotwise.training.data.slot_phrases import SlotPhraser
from slotwise.training.data.templates import Filler, Phrase, Piece
from slotwise.values import SlotType


@dataclass
class ErrandMessages(TaskMessages):
    """For one of the forms that see, change and cancel what `managed` has saved."""

    managed: FormMessages
    errand: Errand

    @property
    def size(self) -> float:
        return 1.2  # the three share their slots

    def weights(self) -> dict[Callable[[], Utterance], float]:
        return {self.start: 40, self.reworded: 3, self.answer: 8, self.fragments: 2}

    def start(self) -> Utterance:
        assert self.managed.task.manage
        kinds = [*[self.managed.task.manage.noun] * 3, self.frames["own_thing"]]
        return _about_own(
            self, f"{{errand_{self.errand}}}", kinds, self.slots, changes=self._changes
        )

    def _changes(self) -> Phrase:
        """New values for the form, or for the search that its row is from."""
        owner: TaskMessages = self.rng.choice([self.managed, *self.managed.sources])
        phrasers = [each for each in owner.slots if each.label not in self._own_labels]
        moments = [each for each in phrasers if each.slot.type in (SlotType.DATE, SlotType.TIME)]
        pool = moments if moments and self.rng.random() < 0.7 else phrasers
        if not pool or self.rng.random() < 0.35:
            return []
        first, *others = self.rng.sample(pool, self.rng.randint(1, min(2, len(pool))))
        is_bare = first.stands_alone and first.slot.type is not SlotType.BOOLEAN
        new = self.say("{changed_to}", x=first.value if is_bare else first.after_noun)
        return self.joined([new, *(each.after_noun() for each in others)], "{join_after}")

    @property
    def _own_labels(self) -> list[str]:
        return [each.label for each in self.slots]


class PrivateSearchMessages(SearchMessages):
    """Its rows are asked after with their proof, and are not searched by wishes."""

    @property
    def size(self) -> float:
        return 4

    def weights(self) -> dict[Callable[[], Utterance], float]:
        own = {self.find: 36, self.ask: 12, self.ask_plainly: 3, self.choose: 3, self.browse: 3}
        given = {self.answer: 16, self.fragments: 8, self.correct: 2} if self.slots else {}
        return own | given | ({self.reworded: 5} if self.task.examples else {})

    def find(self) -> Utterance:
        assert self.task.privacy
        proofs = [self.phrasers[name] for name in self.task.privacy.prove]
        rule = "{track}" if self.rng.random() < 0.8 else "{track_column}"
        columns = self.columns(self.columns_to_ask()[:1])
        return _about_own(self, rule, [self.task.noun], proofs, columns=lambda: columns)


def _about_own(
    messages: TaskMessages,
    rule: str,
    kinds: list[str],
    proofs: Sequence[SlotPhraser],
    **fillers: Filler,
) -> Utterance:
    """ "Where is my order", perhaps with its code, and then perhaps with the rest of the proof."""
    rng, kind = messages.rng, [Piece(messages.rng.choice(kinds))]
    code = next((each for each in proofs if each.slot.type is SlotType.PATTERN), None)
    mine = messages.say("{mine}", kind=lambda: kind)
    if code and rng.random() < 0.45:
        mine = messages.say("{mine_by_code}", kind=lambda: kind, x=code.value)
    phrase = messages.say(rule, mine=lambda: mine, kind=lambda: kind, **fillers)
    for proof in proofs:
        if proof is not code and rng.random() < 0.25:
            phrase += messages.say("{with_proof}", x=proof.alone)
    return Utterance(phrase, start_intent(messages.task.name))
