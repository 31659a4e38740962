"""Slots with their mappings, and forms."""

from collections.abc import Iterator
from typing import Any

from slotwise.dialog.flows import NO_FORM, UNCLEAR
from slotwise.rasa.importer.domain import Domain
from slotwise.rasa.importer.nlu_data import label_of
from slotwise.rasa.importer.project import Json, Node, Report, text_of

_CONVERTED = ("initial_value", "mappings")


def intent_named(name: Any) -> str:
    return UNCLEAR if name == "nlu_fallback" else text_of(name)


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
        own = {
            "initial": slot.get("initial_value"),
            "many": slot.get("type") == "list" or None,
            "from": sources or None,
            "domain": {key: slot[key] for key in slot if key not in _CONVERTED} or None,
        }
        slots[name] = {key: value for key, value in own.items() if value is not None}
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
        case "from_intent":
            source = {"value": mapping.get("value")}
        case "from_trigger_intent":
            source = {"value": mapping.get("value"), "opening": True}
        case "custom":
            return
        case kind:
            problem = f"a mapping of type {kind}; fill the slot in an action"
            report.leave_out(mapping.place(), problem)
            return
    for condition in mapping.nodes("conditions") or [Node()]:
        form = (condition["active_loop"] or NO_FORM) if "active_loop" in condition else None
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
