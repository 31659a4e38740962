"""Sentences for the SC-LSTM to learn from: the general wordings, over a bot's own slots."""

import random
from collections.abc import Iterator, Sequence
from functools import partial

from slotwise.dialog.schema import Slot
from slotwise.language import Language
from slotwise.nlg.phrases import Line
from slotwise.nlg.sclstm.lines import FIELD, fields_of, meaning_of, tokens_of
from slotwise.nlg.sclstm.meaning import Hole, HoleForm, Meaning, Sentence, Stance
from slotwise.nlg.searches import FACTS_IN_OFFER
from slotwise.training.data.templates import Filler, Phrase, Piece, Templates, text_of
from slotwise.values import SlotType

_HOLE = "\ue000"  # opens the stand-in for a hole; no wording has it
_ANY_SLOT = Slot("kind", SlotType.CATEGORY, "kind")


def general_pairs(
    slots: Sequence[Slot], count: int, language: Language
) -> Iterator[tuple[Meaning, Sentence]]:
    rng, wordings = random.Random(0), language.wordings.lines
    templates, slots = Templates(language.wordings.clauses, rng, language), slots or [_ANY_SLOT]
    valued = [slot for slot in slots if slot.type is not SlotType.BOOLEAN] or [_ANY_SLOT]
    weights = [
        8 if {"details", "be"} & {*fields_of(language.replies[name])} else 1 for name in wordings
    ]
    for name in rng.choices(list(wordings), weights, k=count):
        fields = fields_of(language.replies[name])
        told = rng.sample(slots, min(rng.randint(0, FACTS_IN_OFFER), len(slots)))
        told = told if "details" in fields else [rng.choice(valued)] if "be" in fields else []
        facts = tuple(
            (slot, rng.random() < 0.5 if slot.type is SlotType.BOOLEAN else "x") for slot in told
        )
        meaning = meaning_of(Line(name, dict.fromkeys(fields, ""), facts=facts), language)
        own = language.replies[name].replace("{details}", "{modifiers}")
        own = own.replace("{slot}", "{name}") if "be" in fields else own
        yield meaning, _sentence(rng.choice([*wordings[name]] * 3 + [own]), meaning, templates)


def _sentence(wording: str, meaning: Meaning, templates: Templates) -> Sentence:
    phrases = templates.language.phrases
    facts = [index for index, part in enumerate(meaning.parts) if part.type != FIELD]

    def hole(index: int, form: HoleForm) -> Phrase:
        return [Piece(f" {_HOLE}{index}.{form.value} ")]

    def pieces(index: int) -> dict[str, partial[Phrase]]:
        be = phrases.agreeing["be"][meaning.parts[index].type.endswith("many")]
        holes = {form.name.lower(): partial(hole, index, form) for form in HoleForm}
        return {**holes, "be": partial(list, [Piece(be)])}

    def statements() -> Phrase:
        kinds = ("valued" if meaning.parts[i].stance is Stance.VALUE else "yes_no" for i in facts)
        said = [
            text_of(templates.say(f"{{{k}}}", None, **pieces(i)))
            for k, i in zip(kinds, facts, strict=True)
        ]
        text = f", {phrases.conjunction} ".join(filter(None, [", ".join(said[:-1]), *said[-1:]]))
        return [Piece(f"{text[0].upper()}{text[1:]}." if said else "")]

    fillers: dict[str, Filler] = {
        **(pieces(facts[0]) if facts else {}),
        **{
            p.description: partial(hole, i, HoleForm.VALUE)
            for i, p in enumerate(meaning.parts)
            if p.type == FIELD
        },
        "modifiers": lambda: [
            each for i in facts for each in (Piece(","), *hole(i, HoleForm.PHRASE))
        ],
        "statements": statements,
    }
    chunks = text_of(templates.say(wording, None, **fillers)).split()
    return [token for chunk in chunks for token in _tokens(chunk)]


def _tokens(chunk: str) -> Sentence:
    if not chunk.startswith(_HOLE):
        return tokens_of(chunk)
    index, form = map(int, chunk[1:].split("."))
    return [Hole(index, HoleForm(form))]
