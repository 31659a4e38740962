"""A reply's lines as meanings, and sentences as text."""

import re
from collections.abc import Iterator, Sequence
from string import Formatter

from slotwise.dialog.schema import Slot
from slotwise.language import Language
from slotwise.nlg.phrases import Line, Phraser
from slotwise.nlg.sclstm.meaning import HoleForm, Meaning, MeaningPart, Sentence, Stance, filled
from slotwise.values import Cell, SlotType

FIELD = "field"  # the type of a part that a template has already put into words

_TOKEN = re.compile(r"\w+(?:['’-]\w+)*|\S")
_CLOSING, _OPENING = ".,!?:;”)", "“("


def fields_of(template: str) -> list[str]:
    return [field for _, field, _, _ in Formatter().parse(template) if field]


def meaning_of(line: Line, language: Language) -> Meaning:
    """An answer's slot and value, and an offer's details, are facts. The rest are fields."""
    fields = fields_of(template := language.replies[line.name])
    worded = {"details", *(("slot", "be", "value") if "be" in fields else ())}
    parts = [
        MeaningPart(name, FIELD, texts={HoleForm.VALUE: str(line.values[name])})
        for name in fields
        if name not in worded
    ]
    parts += [fact_of(Phraser(language), slot, cell) for slot, cell in line.facts]
    words = template.lower().replace(",", " ").split()
    return Meaning(line.name, tuple(parts), any(map(language.wordings.is_negation, words)))


def fact_of(phraser: Phraser, slot: Slot, cell: Cell) -> MeaningPart:
    words = phraser.language.words
    name, texts = phraser.name(slot), {HoleForm.PHRASE: phraser.alone(phraser.fact(slot, cell))}
    if slot.type is SlotType.BOOLEAN:
        texts[HoleForm.VALUE] = phraser.feature(slot, "is" if cell else "is not")
        opposites = tuple(words.telling(" ".join(phraser.concept(slot).opposites)))
        cues = tuple(words.telling(words.feature_of(slot.about).core)[-1:])
        stance = Stance.YES if cell else Stance.NO
        return MeaningPart(name.lower(), slot.type, stance, texts, cues, opposites)
    texts |= {HoleForm.VALUE: phraser.value(slot, cell), HoleForm.NAME: name}
    kind = f"{slot.type} {'many' if phraser.language.nouns.is_plural(name) else 'one'}"
    return MeaningPart(
        name.lower(), kind, texts=texts, cues=tuple(words.telling(name)), needs_name=True
    )


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def text_of(sentence: Sentence, meaning: Meaning) -> str:
    return "".join(_spaced(sentence, filled(sentence, meaning)))


def _spaced(sentence: Sentence, texts: Sequence[str]) -> Iterator[str]:
    for place, (token, text) in enumerate(zip(sentence, texts, strict=True)):
        before = sentence[place - 1] if place else _OPENING[0]
        if token == "." and texts[place - 1].endswith("."):
            continue  # a value that ends in a full stop, as "Co." does, needs no second one
        is_joined = token in tuple(_CLOSING) or before in tuple(_OPENING)
        yield text if is_joined else f" {text}"
