"""The answer to a question about one cell, in the best sentence that its column's name allows."""

from dataclasses import replace

from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Slot
from slotwise.language.headings import Usage
from slotwise.language.nouns import capitalised
from slotwise.nlg.phrases import Line, Phraser, line
from slotwise.values import ENUMERATED, SlotType

LONGEST_IN_SENTENCE = 8  # words; a longer value is prose

_STOPS = (".", "!", "?", "…")


def answer_line(phraser: Phraser, row: Row, slot: Slot, *, is_named: bool, is_long: bool) -> Line:
    """All but the row's name, which may just have been given, or be too long for a sentence."""
    cell, stray, heading = (
        row.cells.get(slot.name),
        row.strays.get(slot.name),
        phraser.heading(slot),
    )
    name, text = phraser.name(slot), stray or phraser.value(slot, cell)
    plain = "answer_also_plain" if is_named else "answer_plain"
    values = {
        "slot": name,
        "label": heading.text,
        "entry": (entry := phraser.alone(phraser.aside(slot, text))),
        "Entry": capitalised(entry),
        "value": text,
        "stop": "" if text.endswith(_STOPS) else ".",
    }
    if slot.type is SlotType.BOOLEAN and not stray:
        values["fact"] = phraser.feature(slot, "is not" if cell is False else "is")
        is_feature = heading.usage is Usage.FEATURE
        if cell is None:
            variant = None if is_feature else "answer_unknown_plain"
            return Line("answer_unknown_feature", values, variant=variant)
        return Line(
            "answer_yes" if cell else "answer_no", values, variant=None if is_feature else plain
        )
    if not text:
        unknown = line("answer_unknown", **values)
        return unknown if heading.noun else replace(unknown, variant="answer_unknown_plain")
    values |= {"be": phraser.be(slot), "things": phraser.things(slot, many=cell != 1)}
    is_prose = len(text.split()) > LONGEST_IN_SENTENCE and slot.type is not SlotType.LIST
    is_plain = stray or is_prose or not values["stop"] or (is_long and not is_named)
    variant = plain if is_plain else _variant(phraser, slot, plain)
    facts = () if stray else ((slot, cell),)
    return Line("answer_also" if is_named else "answer", values, facts=facts, variant=variant)


def _variant(phraser: Phraser, slot: Slot, plain: str) -> str | None:
    match phraser.heading(slot).usage:
        case Usage.NOUN | Usage.AMOUNT:
            return None
        case Usage.COUNT if phraser.is_had(slot):
            return "answer_count"
        case Usage.VERB if slot.type not in (SlotType.DATE, SlotType.TIME):
            return "answer_verb"
        case Usage.RELATION if slot.type in (*ENUMERATED, SlotType.DATE):
            return "answer_relation"
    return plain
