"""Slots with their mappings, forms and responses."""

from collections.abc import Iterator
from typing import Any

from slotwise.rasa.domain import Domain
from slotwise.rasa.project import Node, text_of
from slotwise.rasa.report import Report
from slotwise.rasa.understanding import label_of

Json = dict[str, Any]

_SHOWN = ("text", "buttons", "image", "custom", "condition")


def intent_named(name: Any) -> str:
    return "unclear" if name == "nlu_fallback" else text_of(name)


def slots_of(domain: Domain, report: Report) -> Json:
    slots = {}
    for name, slot in domain.slots.items():
        if "." in str(slot.get("type")):
            report.approximate(
                domain.places["slot", name],
                f"{name} is of a custom class, and here holds any value",
            )
        sources = [
            each for mapping in slot.nodes("mappings") for each in _sources(mapping, domain, report)
        ]
        own = {"initial": slot.get("initial_value"), "many": slot.get("type") == "list" or None}
        slots[name] = {k: v for k, v in (own | {"from": sources or None}).items() if v is not None}
    slots.pop("requested_slot", None)
    return slots


def mapping_actions(domain: Domain) -> list[str]:
    """Those that run after every message."""
    own = (
        mapping.get("action")
        for slot in domain.slots.values()
        for mapping in slot.nodes("mappings")
    )
    checking = [name for name in domain.actions if name == "action_validate_slot_mappings"]
    return [*dict.fromkeys(filter(None, own)), *checking]


def _sources(mapping: Node, domain: Domain, report: Report) -> Iterator[Json]:
    match mapping.get("type"):
        case "from_entity":
            source: Json = {"entity": label_of(mapping)}
        case "from_text":
            source = {"text": True}
        case "from_intent" | "from_trigger_intent" as kind:
            source = {"value": mapping.get("value")} | (
                {"opening": True} if kind != "from_intent" else {}
            )
        case kind:
            if kind != "custom":
                report.leave_out(
                    mapping.place(), f"a mapping of type {kind}; fill the slot in an action"
                )
            return
    for condition in mapping.nodes("conditions") or [Node()]:
        form = condition.get("active_loop", None) or (
            "none" if "active_loop" in condition else None
        )
        ignored = domain.forms.get(form or "", Node()).names("ignored_intents")
        limits = {
            "intent": [*map(intent_named, mapping.names("intent"))],
            "unless": [*map(intent_named, [*mapping.names("not_intent"), *ignored])],
            "form": form,
            "asked": condition.get("requested_slot"),
        }
        yield source | {key: limit for key, limit in limits.items() if limit}


def forms_of(domain: Domain) -> Json:
    forms = {}
    for name in domain.forms:
        slots = {slot: _asking(domain, name, slot) for slot in domain.required(name)}
        validator = {"validate": f"validate_{name}"} if f"validate_{name}" in domain.actions else {}
        forms[name] = {"slots": slots, **validator}
    return forms


def _asking(domain: Domain, form: str, slot: str) -> Json:
    names = (
        f"{kind}_ask_{about}" for about in (f"{form}_{slot}", slot) for kind in ("action", "utter")
    )
    means = next((name for name in names if name in (*domain.actions, *domain.responses)), None)
    return {"type": "text"} | ({"ask_with": means} if means else {})


def variants_of(name: str, domain: Domain, report: Report) -> list[Json]:
    variants = domain.responses[name]
    general = [each for each in variants if not each.get("channel")] or variants[:1]
    for variant in variants:
        if variant not in general:
            report.leave_out(
                variant.place(), f"{name}'s variant for the channel {variant['channel']}"
            )
        for key in variant.keys() - {*_SHOWN, "channel", "attachment", "elements"}:
            report.leave_out(variant.place(key), f"{name}'s `{key}`; put it under `custom`")
    return [each for variant in general if (each := _variant(variant))]


def _variant(variant: Node) -> Json:
    buttons = variant.nodes("buttons")
    plain = [each for each in buttons if "title" in each and "payload" in each]
    rich = {key: variant.get(key) for key in ("attachment", "elements")}
    rich = {
        k: v for k, v in (rich | {"buttons": [b for b in buttons if b not in plain]}).items() if v
    }
    content = {
        "text": variant.get("text") is not None and text_of(variant["text"]),
        "buttons": [{key: text_of(each[key]) for key in ("title", "payload")} for each in plain],
        "image": variant.get("image"),
        "custom": variant.get("custom") or rich,
    }
    when = {each.get("name"): each.get("value") for each in variant.nodes("condition")}
    shown = {key: value for key, value in content.items() if value}
    return shown | ({"when": when} if when and shown else {})
