"""Values as people write them: from the table, made up, in words, or mistyped."""

import random
from collections.abc import Callable, Sequence
from datetime import date, timedelta

from rstr.xeger import Xeger

from slotwise.dialog.schema import Slot
from slotwise.language.tokens import clippings
from slotwise.lexicon.similarity import synonyms_of
from slotwise.training.data.templates import Piece, Templates, text_of
from slotwise.values import ENUMERATED, NUMERIC, SHAPED, SlotType, Value

UNLISTED = 0.18  # the share of values that the table lacks
OPEN = 15  # values; a slot with fewer is that much less likely to lack one
UNLISTED_NAMES = 0.05


class ValueSampler:
    """Draws the text of one slot's values.

    `unlisted_words` are like them, but are not in the table. `is_taken` knows the words that
    already mean something else.
    """

    def __init__(
        self,
        slot: Slot,
        values: Sequence[Value],
        unlisted_words: Sequence[str],
        any_words: Sequence[str],
        templates: Templates,
        is_taken: Callable[[str], bool],
    ) -> None:
        self._any_words, self.is_taken = any_words, is_taken
        self._slot, self._values, self._unlisted_words = slot, values, unlisted_words
        self._templates, self._rng = templates, templates.rng
        self._language, self._words = templates.language, templates.language.words
        self._own = {self._words.loose_key(str(value)) for value in values[:1000]}

    def text(self) -> str:
        slot = self._slot
        if slot.type in NUMERIC:
            return self.amount(with_unit=self._rng.random() < 0.7)
        if slot.type is SlotType.DATE:
            return self._date()
        if slot.lookup and self._rng.random() < 0.5:
            return self._rng.choice(slot.lookup)
        if slot.type is SlotType.TEXT:
            return self._say("{remark}")
        if slot.pattern:
            return _matching(slot.pattern, self._rng)
        if slot.type in (SlotType.TIME, SlotType.NAME, *SHAPED):
            return self._say(f"{{sample_{slot.type}}}")
        return self._name()

    def knows(self, text: str) -> bool:
        return self._words.loose_key(text) in self._own

    def any_word(self) -> str:
        word = self._rng.choice(self._any_words)
        return (
            made_up(self._rng)
            if self.is_taken(word) or word in self._words.function_words
            else word
        )

    def amount(self, *, with_unit: bool) -> str:
        number, unit = self._number(), self._unit() if with_unit else None
        units = self._language.units
        if unit and self._slot.unit:
            number = units.convert(number, self._slot.unit, unit) or number
        text = self._digits(float(f"{number:.4g}"))
        if not unit:
            return text
        if units.is_currency(unit) and self._rng.random() < 0.03:
            return self._say("{sample_money}")
        if not unit[-1].isalpha() and units.is_currency(unit):
            return f"{unit}{text}"
        if units.dimension(unit) == "time" and self._rng.random() < 0.2:
            return self._say("{sample_duration}")
        return f"{text}{self._rng.choice(['', ' ', ' ']) if text[-1].isdigit() else ' '}{unit}"

    def _unit(self) -> str | None:
        unit = self._slot.unit
        if not unit:
            measures = self._language.concepts.of(self._slot).measures
            return self._say(f"{{unit_of_{measures}}}") if measures else None
        others = self._language.units.spellings(unit, convertible=self._rng.random() < 0.3)
        return self._rng.choice([unit.lower(), self._rng.choice(others or [unit])])

    def _number(self) -> float:
        rng, slot = self._rng, self._slot
        if not self._values:
            high = None if slot.max is None else int(slot.max)
            low = int(min(0, high or 0) if slot.min is None else slot.min)
            spread = rng.choice([5, 12, 100]) if high is None else high - low
            return low + rng.randint(0, spread * rng.choice([1, 1, 1, 3]) + 1)  # some out of bounds
        value = float(rng.choice(self._values))
        if 1500 < value < 2200 and not slot.unit:
            return value
        return float(
            f"{value * rng.choice([1, 1, 1, 0.5, 0.8, 1.3, 2]):.{rng.choice([1, 1, 2, 4])}g}"
        )

    def _digits(self, number: float) -> str:
        rng = self._rng
        if number >= 1e6 and rng.random() < 0.8:
            return f"{number / 1e6:g}{rng.choice(self._templates.rules['million'])}"
        if number >= 5000 and rng.random() < 0.4:
            return f"{number / 1e3:g}{rng.choice(self._templates.rules['thousand'])}"
        if number != int(number):
            return f"{number:.{1 if number >= 1 else 2}f}"
        words = self._templates.rules["number_word"]
        if 0 <= number < len(words) and rng.random() < 0.35:
            return words[int(number)]
        if 20 < number < 1000 and rng.random() < 0.08:
            return self._say("{big_number_word}")
        return f"{int(number):,}" if number > 2200 and rng.random() < 0.4 else str(int(number))

    def _date(self) -> str:
        """Dates that go back years are spoken of by year, and a diary's by day."""
        rng, years = self._rng, {str(value)[:4] for value in self._values[:200]}
        if self._values and rng.random() < (0.7 if len(years) > 2 else 0.1):
            day = date.fromisoformat(str(rng.choice(self._values)))
            return self._say("{sample_dated}", year=str(day.year), iso=day.isoformat())
        day = date(2030, 1, 1) + timedelta(rng.randrange(-2000, 2000))
        return self._say("{sample_date}", year=str(day.year), iso=day.isoformat())

    def _name(self) -> str:
        rng, slot = self._rng, self._slot
        openness = min(len(self._values) / OPEN, 1) if self._unlisted_words else 0
        unlisted = UNLISTED_NAMES if slot.type is SlotType.ROW else UNLISTED * openness
        if not self._values or rng.random() < unlisted:
            words = (
                self._unlisted_words
                if self._unlisted_words and rng.random() < 0.85
                else [made_up(rng)]
            )
            return " ".join(rng.choices(words, k=rng.choice([1, 1, 1, 1, 1, 1, 1, 2])))
        value = rng.choice(self._values)
        others = synonyms_of(slot, value, self._words, unless=self._own)
        if others and rng.random() < 0.35:
            return rng.choice(others)
        words = str(value).replace("-", " ").replace("/", " ").split()
        if len(words) > 1 and rng.random() < 0.3:
            size = rng.randrange(1, len(words))
            part = " ".join(rng.choice([words[:size], words[-size:]]))
            telling = any(len(word) > 2 for word in self._words.telling(part))
            if telling and not self.is_taken(part):
                return part
        if slot.type in ENUMERATED and (clips := clippings(words)) and rng.random() < 0.08:
            return clip if not self.is_taken(clip := rng.choice(clips)) else str(value)
        return " ".join(str(value).split()[:12])

    def _say(self, phrasing: str, **given: str) -> str:
        fillers = {name: (lambda text=text: [Piece(text)]) for name, text in given.items()}
        phrase = self._templates.say(
            phrasing,
            None,
            made_up=lambda: [Piece(made_up(self._rng))],
            word=lambda: [Piece(self.any_word())],
            **fillers,
        )
        return text_of(phrase)


def made_up(rng: random.Random) -> str:
    """A word that can be said, and means nothing."""
    syllables = (
        rng.choice("bcdfghklmnprstvz") + rng.choice("aeiou") + rng.choice(["", "", *"nrls"])
        for _ in range(rng.randint(2, 3))
    )
    return "".join(syllables)


def _matching(pattern: str, rng: random.Random) -> str:
    return " ".join(Xeger(rng).xeger(pattern).split())[:24] or made_up(rng)
