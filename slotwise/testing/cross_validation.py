"""Cross-validates a builder's examples, to show which intents they fail to tell apart."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from slotwise.config.definition import Definition
from slotwise.dialog.schema import Annotation, Example, Schema, Slot
from slotwise.errors import SlotwiseError
from slotwise.language.tokens import words_in
from slotwise.neural.progress import ProgressBar
from slotwise.nlu.understanding import Labelled, Parse, Understanding
from slotwise.testing.scores import share, span_f1
from slotwise.training.bot import recipe_of
from slotwise.training.nlu.bot_model import BASE_MESSAGES

FOLDS = 5
REJECTED = "(out of scope)"

SHOWN = 10
CELL = 22  # pixels


@dataclass(frozen=True)
class HeldOutPrediction:
    """An example, as read by a model that had not seen it."""

    intent: str
    example: Example
    parse: Parse

    @property
    def found(self) -> str:
        return self.parse.intent or REJECTED

    @property
    def spans(self) -> tuple[Sequence[Annotation], Sequence[Annotation]]:
        return self.example.annotations, self.parse.annotations


@dataclass(frozen=True)
class CrossValidation:
    predictions: Sequence[HeldOutPrediction]
    unscored: Sequence[str]  # intents with one example, which cannot be both learned and tested
    repeats: Mapping[str, Sequence[str]]  # an example's text, to each intent that it is listed in

    @property
    def confusions(self) -> Counter[tuple[str, str]]:
        return Counter((prediction.intent, prediction.found) for prediction in self.predictions)


def cross_validate(definition: Definition, progress: ProgressBar) -> CrossValidation:
    examples, repeats = _distinct(definition.schema)
    if len(examples) < 2 or all(len(group) < 2 for group in examples.values()):
        raise SlotwiseError(
            "there are too few examples to cross-validate: give `examples:` to at least two "
            "tasks or FAQs, and several to each"
        )
    dealt = [
        (intent, each) for intent, group in examples.items() if len(group) > 1 for each in group
    ]
    slots = [slot for task in definition.schema.tasks.values() for slot in task.slots.values()]
    recipe, folds, predictions = recipe_of(definition), min(FOLDS, len(dealt)), []
    for fold in progress(range(folds), "Cross-validating", folds):
        held = dealt[fold::folds]  # in turn, so that each intent is spread over the folds
        model = Understanding.train(
            _without(examples, [each for _, each in held]),
            preset=recipe.preset,
            encoder=recipe.encoder_for(BASE_MESSAGES),  # the one that the bot itself gets
            values={slot.name: _synonyms(slot) for slot in slots},
            patterns={slot.name: slot.pattern for slot in slots if slot.pattern},
        )
        predictions += [
            HeldOutPrediction(intent, each, model.parse(each.text)) for intent, each in held
        ]
    unscored = [name for name, group in examples.items() if len(group) < 2]
    return CrossValidation(predictions, unscored, repeats)


def _without(
    examples: Mapping[str, Sequence[Example]], held: Sequence[Example]
) -> dict[str, list[Labelled]]:
    unseen = set(map(id, held))  # an equal example in another intent stays
    return {
        intent: [Labelled(each.text, each.annotations) for each in group if id(each) not in unseen]
        for intent, group in examples.items()
    }


def _synonyms(slot: Slot) -> dict[str, tuple[str, ...]]:
    declared = {str(value): others for value, others in slot.values.items()}
    return dict.fromkeys(slot.lookup, ()) | declared


def _distinct(schema: Schema) -> tuple[dict[str, list[Example]], dict[str, list[str]]]:
    """Each intent's examples, shuffled and once each, since a copy would flatter the score."""
    examples: dict[str, list[Example]] = defaultdict(list)
    listed: dict[str, list[str]] = defaultdict(list)
    faq = {
        f"{name} (FAQ)" if name in schema.tasks else name: each for name, each in schema.faq.items()
    }
    for name, owner in (*schema.tasks.items(), *faq.items()):
        for example in owner.examples:
            owners = listed[" ".join(words_in(example.text)) or example.text]
            if name not in owners:
                examples[name].append(example)
            owners.append(name)
    for group in examples.values():
        random.Random(0).shuffle(group)
    return examples, {text: owners for text, owners in listed.items() if len(owners) > 1}


def report(validation: CrossValidation) -> Iterator[str]:
    predictions = validation.predictions
    accuracy = share(each.found == each.intent for each in predictions)
    yield f"Intent accuracy {accuracy:.1f}%, on {len(predictions):,} held-out examples."
    if any(each.example.annotations for each in predictions):
        yield f"Slot F1 {span_f1(each.spans for each in predictions):.1f}."
    conflicts, duplicates = [], []
    for text, listings in validation.repeats.items():
        if len(owners := dict.fromkeys(listings)) > 1:
            conflicts.append(f"{text!r} is in {' and '.join(owners)}")
        else:
            duplicates.append(f"{text!r} is in {listings[0]} more than once")
    yield from _section("Weakest intents", _weakest(validation))
    yield from _section("Confused pairs", _confused(validation))
    yield from _section("Conflicting examples", conflicts)
    yield from _section("Duplicate examples", duplicates)
    yield from _section("Not scored, with only one example", list(validation.unscored))


def _weakest(validation: CrossValidation) -> list[str]:
    confusions = validation.confusions
    meant = Counter(each.intent for each in validation.predictions)
    found = Counter(each.found for each in validation.predictions)
    scores = {name: 200 * confusions[name, name] / (meant[name] + found[name]) for name in meant}
    weakest = sorted((name for name in scores if scores[name] < 100), key=scores.__getitem__)
    return [
        f"{name}: F1 {scores[name]:.0f}, {confusions[name, name]} of {meant[name]} recognised"
        for name in weakest[:SHOWN]
    ]


def _confused(validation: CrossValidation) -> list[str]:
    samples = {(each.intent, each.found): each.example.text for each in validation.predictions}
    return [
        f"{meant} taken for {found}: {count}, such as {samples[meant, found]!r}"
        for (meant, found), count in validation.confusions.most_common()
        if meant != found
    ][:SHOWN]


def _section(title: str, lines: list[str]) -> list[str]:
    return ["", f"{title}:", *(f"  {line}" for line in lines)] if lines else []


def picture(validation: CrossValidation) -> str:
    """SVG: a row for each intent that was meant, and a column for each that was found."""
    confusions, totals = (
        validation.confusions,
        Counter(each.intent for each in validation.predictions),
    )
    rows = list(totals)
    columns = list(dict.fromkeys([*rows, *(found for _, found in confusions), REJECTED]))
    margin = 8 * max(map(len, columns)) + 16
    width, height = margin + CELL * (len(columns) + 1), margin + CELL * (len(rows) + 1)
    parts = [
        f'<rect width="{width}" height="{height}" fill="white"/>',
        '<text x="4" y="16">meant ↓ found →</text>',
    ]
    for index, name in enumerate(rows):
        y = margin + CELL * index + 15
        parts.append(f'<text x="{margin - 6}" y="{y}" text-anchor="end">{escape(name)}</text>')
    for index, name in enumerate(columns):
        x = margin + CELL * index + 15
        parts.append(
            f'<text transform="translate({x} {margin - 6}) rotate(-90)">{escape(name)}</text>'
        )
    for (meant, found), count in confusions.items():
        x, y = margin + CELL * columns.index(found), margin + CELL * rows.index(meant)
        colour = "#4a90d9" if meant == found else "#e8590c"
        strength = 0.25 + 0.75 * count / totals[meant]
        parts.append(
            f"<g><title>{escape(meant)} → {escape(found)}: {count}</title>"
            f'<rect x="{x}" y="{y}" width="{CELL - 1}" height="{CELL - 1}" fill="{colour}" '
            f'fill-opacity="{strength:.2f}"/>'
            f'<text x="{x + CELL // 2}" y="{y + 15}" text-anchor="middle">{count}</text></g>'
        )
    size = f'width="{width}" height="{height}" font-family="sans-serif" font-size="12"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *parts, "</svg>\n"])
