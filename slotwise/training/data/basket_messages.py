"""Messages that put a search's rows in a basket, and take them out."""

from collections.abc import Callable

from slotwise.dialog.acts import Say, User
from slotwise.nlu.labels import QUANTITY, Operator
from slotwise.training.data.messages import Utterance
from slotwise.training.data.search_messages import SearchMessages
from slotwise.training.data.slot_phrases import SlotPhraser
from slotwise.training.data.templates import Filler, Phrase, Piece


class BasketMessages:
    def __init__(self, search: SearchMessages) -> None:
        self._search, self._rng = search, search.rng
        self._label = search.phrasers[search.task.label.name]

    def weights(self) -> dict[Callable[[], Utterance], float]:
        return {self.add: 42, self.set_quantity: 34, self.remove: 22, self.swap: 9, self.basket: 13}

    def add(self) -> Utterance:
        roll = self._rng.random()
        if roll < 0.2:
            return Utterance(self._say("{add_more}", x=lambda: self._say("{line_more}")), User.ADD)
        if roll < 0.3:
            return Utterance(self._say("{add_it}", x=lambda: self._say("{it_alone}")), User.ADD)
        lines = self._say("{line_of_it}") if roll < 0.42 else self._lines()
        return Utterance(self._say("{add}", lines=lambda: lines), User.ADD)

    def set_quantity(self) -> Utterance:
        if self._rng.random() < 0.45:
            return Utterance(self._say("{change_line}"), User.SET_QUANTITY)
        phrase = self._say("{set_quantity}", lines=lambda: self._lines(is_counted=True))
        return Utterance(phrase, User.SET_QUANTITY)

    def remove(self) -> Utterance:
        gone = [self._say("{gone}", Operator.NOT) for _ in range(self._rng.choice([1, 1, 1, 2]))]
        if self._rng.random() < 0.15:
            gone = [self._say("{gone_unnamed}")]
        phrase = self._say("{remove}", gone=lambda: self._search.joined(gone, "{join_lines}"))
        return Utterance(phrase, User.REMOVE)

    def swap(self) -> Utterance:
        phrase = self._say("{swap}", gone=lambda: self._item(Operator.NOT), lines=self._lines)
        return Utterance(phrase, User.ADD)

    def basket(self) -> Utterance:
        if self._rng.random() < 0.25:  # it sounds alike, and answers "anything else?"
            return Utterance(self._say("{no_more_lines}"), stance=User.DENY, question=Say.CONFIRM)
        return Utterance(self._say("{basket}"), User.BASKET)

    def _lines(self, *, is_counted: bool = False) -> Phrase:
        """With no quantity at all, "I'd like the mug" is only a choice."""
        kinds = ["{line_counted}", "{line_single}"]
        rules = self._rng.choices(kinds, k=self._rng.choice([1, 1, 2, 2, 3]))
        if is_counted:
            rules[self._rng.randrange(len(rules))] = kinds[0]
        lines = [self._say(rule) for rule in rules]
        if self._search.variants and self._rng.random() < 0.1:
            other = self._rng.choice(self._search.variants).say("{variant_after}")
            lines.append(self._say("{line_of_variant}", variant=lambda: other))
        return self._search.joined(lines, "{join_lines}")

    def _item(self, operator: Operator, *, many: bool = False) -> Phrase:
        if self._rng.random() < 0.07:
            return self._search.place(operator)
        (name,) = self._label.value(operator)
        phrase = [
            name._replace(text=self._search.language.nouns.plural(name.text)) if many else name
        ]
        for phraser in self._some_variants():
            is_before = self._rng.random() < 0.55
            before = [*phraser.value(), Piece(" ")] if is_before else []
            phrase = before + phrase + ([] if is_before else phraser.say("{variant_after}"))
        return phrase

    def _some_variants(self) -> list[SlotPhraser]:
        return [each for each in self._search.variants if self._rng.random() < 0.35]

    def _say(self, phrasing: str, operator: Operator = Operator.IS, **fillers: Filler) -> Phrase:
        templates = self._search.templates
        own: dict[str, Filler] = {
            "item": lambda: self._item(operator),
            "items": lambda: self._item(operator, many=True),
            "number": lambda: templates.say("{quantity}", (QUANTITY, Operator.IS)),
            "variant": lambda: [
                piece for each in self._some_variants() for piece in each.say("{variant_after}")
            ],
        }
        return templates.say(phrasing, None, **(own | fillers))
