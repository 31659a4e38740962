"""Responses, and the FAQs that retrieval intents become."""

from collections.abc import Iterator

from slotwise.language import Language
from slotwise.rasa.importer.domain import Domain
from slotwise.rasa.importer.nlu_data import Vocabulary, unmarked
from slotwise.rasa.importer.project import Json, Node, Report, text_of
from slotwise.rasa.sdk.adapter import buttons_and_extras

_KNOWN = {"text", "buttons", "image", "custom", "condition", "channel", "attachment", "elements"}


def responses_of(
    domain: Domain, language: Language, report: Report
) -> Iterator[tuple[str, list[Json]]]:
    own = {name: _variants(name, domain, report) for name in domain.responses if "/" not in name}
    yield from ((name, variants or [{"text": " "}]) for name, variants in own.items())
    yield (
        "not_understood",
        own.get("utter_default") or [{"text": language.replies["not_understood"]}],
    )


def faq_of(vocabulary: Vocabulary, domain: Domain, report: Report) -> Iterator[tuple[str, Json]]:
    for name, examples in vocabulary.examples.items():
        if "/" not in name:
            continue
        response = f"utter_{name}"
        variants = _variants(response, domain, report) if response in domain.responses else []
        place = domain.places.get(("response", response), "data:1")
        if not (examples and variants and "text" in variants[0]):
            report.leave_out(place, f"{name} needs examples and a response with text")
            continue
        if variants[1:] or variants[0].keys() & {"custom", "extras", "when"}:
            report.approximate(place, f"the FAQ {name} has only its first text, buttons and image")
        extras = {key: value for key, value in variants[0].items() if key in ("buttons", "image")}
        yield (
            name,
            {"examples": [*map(unmarked, examples)], "answer": variants[0]["text"], **extras},
        )


def _variants(name: str, domain: Domain, report: Report) -> list[Json]:
    variants = domain.responses[name]
    general = [each for each in variants if not each.get("channel")] or variants[:1]
    for variant in variants:
        if variant not in general:
            report.leave_out(
                variant.place(), f"{name}'s variant for the channel {variant['channel']}"
            )
        for key in sorted(variant.keys() - _KNOWN):
            report.leave_out(variant.place(key), f"{name}'s `{key}`; put it under `custom`")
    return [each for variant in general if (each := _variant(variant))]


def _variant(variant: Node) -> Json:
    buttons, extras = buttons_and_extras({**variant, "buttons": variant.nodes("buttons")})
    content = {
        "text": variant.get("text") is not None and text_of(variant["text"]),
        "buttons": [
            each | {key: text_of(each[key]) for key in ("title", "payload")} for each in buttons
        ],
        "image": variant.get("image"),
        "custom": variant.get("custom"),
        "extras": extras,
    }
    when = {each.get("name"): each.get("value") for each in variant.nodes("condition")}
    shown = {key: value for key, value in content.items() if value}
    return shown | ({"when": when} if when and shown else {})
