"""A project's domain, from one file or several, in the 3.x layout whichever it was written in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from slotwise.config.sections import as_list
from slotwise.errors import SlotwiseError
from slotwise.rasa.importer.project import Node, Report, text_of


@dataclass
class Domain:
    intents: dict[str, Node] = field(default_factory=dict)
    entities: dict[str, None] = field(default_factory=dict)
    slots: dict[str, Node] = field(default_factory=dict)
    responses: dict[str, list[Node]] = field(default_factory=dict)
    actions: dict[str, None] = field(default_factory=dict)
    forms: dict[str, Node] = field(default_factory=dict)
    session: dict[str, Any] = field(default_factory=dict)
    places: dict[tuple[str, str], str] = field(default_factory=dict)  # by section and name

    def required(self, form: str) -> list[str]:
        return [text_of(each) for each in self.forms[form].get("required_slots") or ()]

    def is_tested(self, slot: str) -> bool:
        """Whether stories and rules can turn on it."""
        own = self.slots.get(slot, Node())
        is_blind = own.get("type", "any") in ("any", "unfeaturized")
        return (
            not is_blind
            and slot != "requested_slot"
            and own.get("influence_conversation") is not False
        )


def merged_domain(files: Sequence[Node], report: Report) -> Domain:
    domain = Domain()
    for file in files:
        for name, intent in _named(file, "intents"):
            domain.intents[name] = intent
            domain.places.setdefault(("intent", name), file.place("intents"))
        domain.entities |= dict.fromkeys(name for name, _ in _named(file, "entities"))
        domain.actions |= dict.fromkeys(name for name, _ in _named(file, "actions"))
        slots, responses, session = map(file.mapping, ("slots", "responses", "session_config"))
        forms = file.mapping("forms") if isinstance(file.get("forms"), Node) else Node()
        for name in () if forms else file.names("forms"):
            report.leave_out(
                file.place("forms"),
                f"the form {name}, whose slots are only in code; list them in the domain",
            )
        for section, held, node, read in (
            ("slot", domain.slots, slots, slots.mapping),
            ("response", domain.responses, responses, responses.nodes),
            ("form", domain.forms, forms, forms.mapping),
            ("setting", domain.session, session, session.get),
        ):
            for name in node:
                _merge(domain, (section, name), held, read(name), node.place(name))
    for name, intent in domain.intents.items():
        if intent.keys() & {"use_entities", "ignore_entities"}:
            report.approximate(
                intent.place(),
                f"{name}: entities only ever choose among flows that fit, so none is ignored",
            )
    _move_mappings_to_slots(domain)
    return domain


def _merge(domain: Domain, key: tuple[str, str], held: Any, value: Any, place: str) -> None:
    if held.setdefault(key[1], value) != value:
        raise SlotwiseError(
            f"{domain.places[key]} and {place} differ on the {key[0]} {key[1]}; keep one"
        )
    domain.places.setdefault(key, place)


def _named(file: Node, key: str) -> Iterator[tuple[str, Node]]:
    for each in as_list(file.get(key)):
        if isinstance(each, Node):
            yield from ((name, each.mapping(name)) for name in each)
        else:
            yield text_of(each), Node()


def _move_mappings_to_slots(domain: Domain) -> None:
    """In 2.x a form has its slots' mappings, and an entity fills the slot of its own name."""
    filling = [
        name
        for name, slot in domain.slots.items()
        if "mappings" not in slot and name in domain.entities and slot.get("auto_fill") is not False
    ]
    for form, own in domain.forms.items():
        slots = own.get("required_slots", own)
        if not isinstance(slots, Node):
            continue
        names = [name for name in slots if name != "ignored_intents"]
        for name in names:
            for mapping in slots.nodes(name):
                is_answer = mapping.get("type") in ("from_text", "from_intent")
                mapping["conditions"] = [
                    Node(active_loop=form, requested_slot=name if is_answer else None)
                ]
                domain.slots.setdefault(name, Node()).setdefault("mappings", []).append(mapping)
        own["required_slots"] = names
    for name in filling:
        domain.slots[name].setdefault("mappings", []).append(Node(type="from_entity", entity=name))
