"""Cross-validates a builder's examples, to show which intents they fail to tell apart."""

import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from slotwise.bot.definition import Definition
from slotwise.bot.model import recipe_of
from slotwise.dialog.schema import Annotation, Example, Schema, Slot
from slotwise.errors import SlotwiseError
from slotwise.language.tokens import words_in
from slotwise.neural.progress import Progress
from slotwise.nlu.standalone import Labelled, Parse, Understanding
from slotwise.training.understanding import BASE_MESSAGES

FOLDS = 5
REJECTED = "(out of scope)"


@dataclass(frozen=True)
class Verdict:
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
class Validation:
    verdicts: Sequence[Verdict]
    unscored: Sequence[str]  # intents with one example, which cannot be both learned and tested
    repeats: Mapping[str, Sequence[str]]  # an example's text, to each intent that it is listed in

    @property
    def confusions(self) -> Counter[tuple[str, str]]:
        return Counter((verdict.intent, verdict.found) for verdict in self.verdicts)


def cross_validate(definition: Definition, progress: Progress) -> Validation:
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
    recipe, folds, verdicts = recipe_of(definition), min(FOLDS, len(dealt)), []
    for fold in progress(range(folds), "Cross-validating", folds):
        held = dealt[fold::folds]  # in turn, so that each intent is spread over the folds
        model = Understanding.train(
            _without(examples, [each for _, each in held]),
            preset=recipe.preset,
            encoder=recipe.encoder_for(BASE_MESSAGES),  # the one that the bot itself gets
            values={slot.name: _synonyms(slot) for slot in slots},
            patterns={slot.name: slot.pattern for slot in slots if slot.pattern},
        )
        verdicts += [Verdict(intent, each, model.parse(each.text)) for intent, each in held]
    unscored = [name for name, group in examples.items() if len(group) < 2]
    return Validation(verdicts, unscored, repeats)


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
