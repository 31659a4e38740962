"""Messages that compare a search's rows, or ask for figures and reasons."""

from collections.abc import Callable

from slotwise.dialog.acts import User
from slotwise.nlu.labels import PLAIN, TOP, Operator
from slotwise.training.data.messages import Utterance
from slotwise.training.data.search_messages import SearchMessages
from slotwise.training.data.slot_phrases import SlotPhraser
from slotwise.training.data.templates import Filler, Phrase, Piece
from slotwise.values import NUMERIC

_IN_OWN_WORDS = {User.AVERAGE: "{on_average}", User.TOTAL: "{in_total}"}


class ReasoningMessages:
    def __init__(self, search: SearchMessages) -> None:
        self._search, self._rng = search, search.rng
        self._scales = [each for each in search.phrasers.values() if each.is_scale]
        self._amounts = [each for each in self._scales if each.slot.type in NUMERIC]

    def weights(self) -> dict[Callable[[], Utterance], float]:
        return {
            self.compare: 5,
            self.compare_degree: 6 if self._scales else 0,
            self.relative: 10 if self._scales else 0,
            self.similar: 5,
            self.reject: 4,
            self.ask_of_several: 3,
            self.figure: 9 if self._amounts else 0,
            self.no_figure: 5,
            self.variant: 8 if self._search.variants else 0,
            self.top: 4,
            self.explain: 3,
        }

    def compare(self) -> Utterance:
        rule = "{compare}" if self._rng.random() < 0.7 else "{compare_on}"
        return Utterance(self._say(rule), User.COMPARE)

    def compare_degree(self) -> Utterance:
        phraser = self._scale()
        if self._rng.random() < 0.1:
            best = phraser.superlative() or []
            return Utterance(self._say("{compare_extreme}", best=lambda: best), User.COMPARE)
        degree, is_adjective = phraser.comparative()
        verb = "{is_degree}" if is_adjective else "{has_degree}"
        phrase = self._say(
            "{compare_degree}",
            degree=lambda: degree,
            is_more=lambda: self._say(verb, x=lambda: degree),
        )
        return Utterance(phrase, User.COMPARE)

    def relative(self) -> Utterance:
        search, phraser, roll = self._search, self._scale(), self._rng.random()
        degree, than = self._degree(phraser)
        if roll < 0.15:
            return Utterance(self._say("{relative_to_row}", than=lambda: than, it=self._it))
        phrase = self._say("{relative}", degree=lambda: degree, than=lambda: than)
        others = [each for each in search.some(1) if each is not phraser]
        if roll < 0.4:
            phrase = self._say("{misgiving}{after_misgiving}") + phrase
        elif roll < 0.6 and others:
            kept = others[0].mentioned("same_after", Operator.SAME)
            other = kept if self._rng.random() < 0.4 else others[0].after_noun()
            phrase = search.joined([phrase, other], "{join_after}")
        return Utterance(phrase)

    def similar(self) -> Utterance:
        roll, phrasers = self._rng.random(), self._search.some(1)
        if roll < 0.2 or not phrasers:
            return Utterance(self._say("{similar}", it=self._it), User.SIMILAR)
        if roll < 0.4:
            kept = phrasers[0].mentioned("same_after", Operator.SAME)
            return Utterance(self._say("{same_column}", x=lambda: kept), User.ALTERNATIVES)
        if roll < 0.55 and self._scales:
            change = self._degree(self._scale())[1]
        else:
            change = self._rng.choice([phrasers[0].after_noun, phrasers[0].alone])()
        return Utterance(self._say("{alike}", it=self._it, x=lambda: change), User.SIMILAR)

    def reject(self) -> Utterance:
        search, roll = self._search, self._rng.random()
        if roll < 0.35:
            phrase = self._say("{reject_row}{after_rejecting}", it=lambda: search.row(Operator.NOT))
            return Utterance(phrase, User.REJECT)
        if roll < 0.75 or not search.slots:
            return Utterance(self._say("{reject}{after_rejecting}"), User.REJECT)
        instead = self._rng.choice(
            [search.fragments, self.relative if self._scales else search.find]
        )
        return Utterance(self._say("{reject}{after_misgiving}") + instead().phrase, User.REJECT)

    def ask_of_several(self) -> Utterance:
        """In a column's own words, too: "how much is" this one and that one."""
        is_of_each = self._rng.random() < 0.35
        intent = User.LIST if is_of_each else PLAIN
        phraser = self._rng.choice(self._search.columns_to_ask())
        rows = self._say("{each_one}" if is_of_each else "{rows}")
        if self._rng.random() < 0.6 and (own := phraser.own_question(rows)):
            return Utterance(own, intent)
        return Utterance(self._say("{ask_of_each}" if is_of_each else "{ask_of_rows}"), intent)

    def figure(self) -> Utterance:
        search, phraser = self._search, self._rng.choice(self._amounts)
        intent = self._rng.choice([User.AVERAGE, User.RANGE] * 3 + [User.TOTAL] * 2)
        others = [each for each in search.some(2) if each is not phraser]
        if intent in _IN_OWN_WORDS and self._rng.random() < 0.3:
            rows = search.wanted("a_row", phrasers=others[: self._rng.randrange(2)])
            if own := phraser.own_question(rows):
                return Utterance(self._say(_IN_OWN_WORDS[intent], x=lambda: own), intent)
        is_narrowed = self._rng.random() < 0.55
        some = search.wanted("of_some", phrasers=others) if is_narrowed else self._say("{of_those}")
        return Utterance(phraser.say(f"{{{intent}}}", Operator.REQUEST, some=lambda: some), intent)

    def no_figure(self) -> Utterance:
        """ "How much is a double room?" asks for no average, though it names no one row."""
        search = self._search
        phraser = self._rng.choice(self._amounts or search.columns_to_ask())
        others = [each for each in search.some(2) if each is not phraser]
        rows = search.wanted("a_row", phrasers=others)
        if others and others[0].stands_alone and self._rng.random() < 0.4:
            rows = others[0].say(search.frames["one_of_kind"])
        if self._rng.random() < 0.7 and (own := phraser.own_question(rows)):
            return Utterance(own)
        columns = search.columns([phraser])
        return Utterance(self._say("{request_of_some}", columns=lambda: columns, x=lambda: rows))

    def variant(self) -> Utterance:
        """ "Is it in stock in XL?" turns to that variant, and is no question about its size."""
        phraser = self._rng.choice(self._search.variants)
        if self._rng.random() < 0.3:
            asked = self._rng.choice(self._search.columns_to_ask())
            question = asked.question() if asked is not phraser else []
            return Utterance(question + phraser.say("{in_variant}"))
        return Utterance(phraser.say("{variant}", it=self._it))

    def top(self) -> Utterance:
        roll = self._rng.random()
        if roll < 0.15 or not self._scales:
            return Utterance(self._say("{top_plain}"), User.LIST)
        phraser = self._scale()
        if roll < 0.25:
            return Utterance(phraser.say("{top_by}", Operator.HIGHEST, **self._fillers()))
        best = phraser.superlative() or []
        others = [each for each in self._search.some(2) if each is not phraser]
        things = self._search.wanted("top_things", phrasers=others)
        rule = "{top_of}" if roll < 0.55 else "{top}"
        return Utterance(self._say(rule, best=lambda: best, x=lambda: things))

    def explain(self) -> Utterance:
        return Utterance(self._say("{explain}"), User.EXPLAIN)

    def _scale(self) -> SlotPhraser:
        """Those that have words of their own, as a price has "cheaper", come up most."""
        weights = [3 if each.concept.lowest else 1 for each in self._scales]
        return self._rng.choices(self._scales, weights)[0]

    def _degree(self, phraser: SlotPhraser) -> tuple[Phrase, Phrase]:
        """A comparative as it stands alone, and as it follows a noun."""
        degree, is_adjective = phraser.comparative()
        if is_adjective:
            return (self._say("{by_a_bit}") + degree,) * 2
        return degree, self._say("{with_degree}", x=lambda: degree)

    def _it(self) -> Phrase:
        return (
            self._search.row()
            if self._rng.random() < 0.5
            else self._search.say("{it}", noun=self._search.noun)
        )

    def _rows(self, rule: str) -> Phrase:
        row = self._rng.choice(
            [self._search.named_row] * 3 + [self._search.place, self._search.row]
        )
        first = [*row(), Piece(", ")] if self._rng.random() < 0.15 else []
        return first + self._search.joined([row(), row()], rule)

    def _say(self, phrasing: str, **fillers: Filler) -> Phrase:
        return self._search.say(phrasing, **(self._fillers() | fillers))

    def _fillers(self) -> dict[str, Filler]:
        search = self._search
        return {
            "noun": search.noun,
            "nouns": lambda: search.noun(many=True),
            "row": search.row,
            "rows": lambda: self._rows("{join_rows}"),
            "either": lambda: self._rows("{join_either}"),
            "columns": lambda: search.columns(search.columns_to_ask()[:2]),
            "number": lambda: search.templates.say("{top_number}", (TOP, Operator.IS)),
        }
