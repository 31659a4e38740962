"""Wishes and questions that no column meets, and that are left to the rows' text."""

from collections.abc import Callable

from slotwise.dialog.acts import User
from slotwise.nlu.labels import PLAIN, TEXT, Operator
from slotwise.training.data.messages import Utterance
from slotwise.training.data.off_task import OffTaskMessages
from slotwise.training.data.search_messages import SearchMessages
from slotwise.training.data.templates import Filler, Phrase, Piece


class FreeTextMessages:
    def __init__(self, search: SearchMessages, off_task: OffTaskMessages) -> None:
        self._search, self._off_task, self._rng = search, off_task, search.rng

    def weights(self) -> dict[Callable[[], Utterance], float]:
        wishes = {self.wish: 7.0, self.wish_beside: 11, self.no_wish: 6}
        return wishes | {self.question: 5, self.question_beside: 5}

    def wish(self) -> Utterance:
        return self._search.finding(self._say("{wish_only}", x=self._wish))

    def wish_beside(self) -> Utterance:
        search, roll = self._search, self._rng.random()
        if roll < 0.25:
            first = search.wanted("find", 2)
            return search.finding(first + self._say("{join}{wish_alone}", x=self._wish))
        if roll < 0.5:
            others = search.joined(search.wishes(search.some(2)), "{join_after}")
            return search.finding(self.wish().phrase + self._say("{join_wish}") + others)
        return search.finding(search.wanted("find", 2, also=self._wish()))

    def no_wish(self) -> Utterance:
        also = self._say("{recipient}")
        if self._rng.random() < 0.3:
            also += [Piece(" "), *self._wish()]
        return self._search.finding(self._search.wanted("find", 2, also=also))

    def question(self) -> Utterance:
        if self._rng.random() < 0.25:
            phrase = self._say("{question_of_row}", Operator.REQUEST, it=self._search.row)
            return Utterance(phrase, PLAIN)
        return Utterance(self._say("[{question_of_it}]", Operator.REQUEST), User.REQUEST)

    def question_beside(self) -> Utterance:
        """After a wish, or a question of a column. It may be one of the frequent questions."""
        search = self._search
        first = search.find() if self._rng.random() < 0.5 else Utterance(search.questions())
        if self._rng.random() < 0.5:
            second = self._say("[{question_of_it}]", Operator.REQUEST)
        else:
            second = [Piece(self._off_task.general_question(), (TEXT, Operator.REQUEST))]
        return Utterance(first.phrase + self._say("{join_question}") + second, first.intent)

    def _wish(self) -> Phrase:
        return self._say("{wish_after}")

    def _say(self, phrasing: str, operator: Operator = Operator.IS, **fillers: Filler) -> Phrase:
        search = self._search
        own = {"noun": search.noun, "nouns": lambda: search.noun(many=True)}
        return self._off_task.unrelated(phrasing, (TEXT, operator), **(own | fillers))
