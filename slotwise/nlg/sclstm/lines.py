"""A reply's lines as meanings, and sentences as text."""

import re
from collections.abc import Iterator, Sequence
from string import Formatter

from slotwise.dialog.schema import Slot
from slotwise.language.data import load
from slotwise.language.features import feature_of
from slotwise.language.tokens import function_words, words_in
from slotwise.language.vocabulary import concept_of, spoken_name
from slotwise.nlg.phrases import fact_text, feature_text, value_text
from slotwise.nlg.sclstm.checking import is_negative
from slotwise.nlg.sclstm.meaning import HoleForm, Meaning, MeaningPart, Sentence, Stance, filled
from slotwise.nlg.sentences import Line, is_plural
from slotwise.values import Cell, SlotType

FIELD = "field"  # the type of a part that a template has already put into words

_TOKEN = re.compile(r"\w+(?:['’-]\w+)*|\S")
_CLOSING, _OPENING = ".,!?:;”)", "“("


def template_of(name: str) -> str:
    return str(load("replies")["replies"][name])


def fields_of(name: str) -> list[str]:
    return [field for _, field, _, _ in Formatter().parse(template_of(name)) if field]


def meaning_of(line: Line) -> Meaning:
    """An answer's slot and value, and an offer's details, are facts. The rest are fields."""
    fields = fields_of(line.name)
    worded = {"details", *(("slot", "be", "value") if "be" in fields else ())}
    parts = [
        MeaningPart(name, FIELD, texts={HoleForm.VALUE: str(line.values[name])})
        for name in fields
        if name not in worded
    ]
    parts += [fact_of(slot, cell) for slot, cell in line.facts]
    return Meaning(line.name, tuple(parts), is_negative(template_of(line.name)))


def fact_of(slot: Slot, cell: Cell) -> MeaningPart:
    name, texts = spoken_name(slot), {HoleForm.PHRASE: fact_text(slot, cell)}
    if slot.type is SlotType.BOOLEAN:
        texts[HoleForm.VALUE] = feature_text(slot, "is" if cell else "is not")
        opposites = words_in(concept_of(slot).get("opposites", ""))
        stance, cues = Stance.YES if cell else Stance.NO, _telling(feature_of(slot.about).core)[-1:]
        return MeaningPart(
            name.lower(), slot.type, stance, texts, cues, _telling(" ".join(opposites))
        )
    texts |= {HoleForm.VALUE: value_text(slot, cell), HoleForm.NAME: name}
    kind = f"{slot.type} {'many' if is_plural(name) else 'one'}"
    return MeaningPart(name.lower(), kind, texts=texts, cues=_telling(name), needs_name=True)


def _telling(text: str) -> tuple[str, ...]:
    return tuple(word for word in words_in(text) if word not in function_words())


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
