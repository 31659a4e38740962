"""The schema as the domain that a rasa-sdk action is given."""

from typing import Any

from slotwise.dialog.acts import User
from slotwise.dialog.flows import SlotMapping
from slotwise.dialog.schema import ResponseVariant, Schema, Slot
from slotwise.values import SlotType

REQUESTED_SLOT = "requested_slot"

_SLOT_TYPES = {
    SlotType.CATEGORY: "categorical",
    SlotType.LIST: "list",
    SlotType.BOOLEAN: "bool",
    SlotType.INTEGER: "float",
    SlotType.NUMBER: "float",
}


def domain_of(schema: Schema) -> dict[str, Any]:
    slots = {
        name: _slot(slot) for task in schema.tasks.values() for name, slot in task.slots.items()
    }
    forms, script = schema.forms.values(), schema.script
    # rasa-sdk tells a form's slots from the others by the conditions of their mappings.
    slots |= {
        name: {
            "type": "list" if slot.is_list else "any",
            **slot.domain,
            "initial_value": slot.initial,
            "mappings": [*map(_mapping, slot.sources)],
        }
        for name, slot in script.slots.items()
    }
    return {
        "version": "3.1",
        "intents": [*schema.faq, *(script.intents or (*schema.tasks, *User))],
        "entities": list(script.entities or slots),
        "slots": slots | {REQUESTED_SLOT: {"type": "any", "mappings": []}},
        "forms": {form.name: {"required_slots": list(form.slots)} for form in forms},
        "actions": [name for form in forms for name in (form.validate, form.action) if name],
        "responses": {
            name: [response_of(variant) for variant in variants]
            for name, variants in schema.responses.items()
        },
    }


def _slot(slot: Slot) -> dict[str, Any]:
    return {
        "type": _SLOT_TYPES.get(slot.type, "text"),
        "initial_value": slot.default,
        "mappings": [{"type": "from_entity", "entity": slot.name}],
        **({"values": list(slot.values)} if slot.values else {}),
    }


def _mapping(source: SlotMapping) -> dict[str, Any]:
    kind = "from_text" if source.text else "from_intent"
    if source.entity:
        kind = "from_entity"
    condition = {"active_loop": source.form, "requested_slot": source.asked}
    return {"type": kind, "entity": source.entity, "conditions": [condition] if source.form else []}


def response_of(variant: ResponseVariant) -> dict[str, Any]:
    message = variant.message
    fields = {
        "text": message.text,
        **message.extras,
        "buttons": [
            *(each.as_json() for each in message.buttons),
            *message.extras.get("buttons", ()),
        ],
        "image": message.image,
        "custom": message.custom,
        "condition": [
            {"type": "slot", "name": name, "value": value} for name, value in variant.when.items()
        ],
    }
    return {name: value for name, value in fields.items() if value}
