"""Builds the intents, slots and flows of a bot file, and checks that they fit together."""

from collections.abc import Collection
from dataclasses import replace

from slotwise.config.botfile import (
    BotFile,
    EntitySection,
    FlowSection,
    IntentSection,
    SharedSlotSection,
    SourceSection,
    StepSection,
)
from slotwise.config.literals import check_pattern
from slotwise.config.texts import examples_of, lookup_of
from slotwise.config.yaml_file import KeyPath, YamlFile
from slotwise.dialog.flow_matching import conflicts_among
from slotwise.dialog.flows import (
    NO_FORM,
    UNCLEAR,
    Do,
    EntityDefinition,
    FlowStep,
    Script,
    SharedSlot,
    SlotMapping,
)
from slotwise.dialog.markup import marked
from slotwise.dialog.schema import Flow, Schema
from slotwise.errors import suggest
from slotwise.values import SlotType


def with_flows(schema: Schema, file: BotFile, document: YamlFile) -> Schema:
    flows = [_flow(name, each, file, document) for name, each in file.flows.items()]
    _report_conflicts(flows, document)
    started = {step.names[0] for flow in flows for step in flow.steps if step.do is Do.START}
    tasks = dict(schema.tasks)
    for name, form in schema.forms.items() if flows or file.intents else ():
        is_declared = name in started and form.slots.keys() <= file.slots.keys()
        tasks[name] = replace(form, is_scripted=is_declared or not form.has_effect)
        if is_declared and (form.capacity or form.manage):
            problem = (
                "has `capacity` or `manage`, which need slots of its own; rename those in `slots:`"
            )
            raise document.error(("tasks", name), problem)
    tasks |= {flow.name: flow for flow in flows}
    return replace(schema, tasks=tasks, script=_script(file, document))


def _script(file: BotFile, document: YamlFile) -> Script:
    return Script(
        intents={
            name: _examples(name, each, file, document) for name, each in file.intents.items()
        },
        entities={name: _entity(name, each, document) for name, each in file.entities.items()},
        slots={name: _shared_slot(each) for name, each in file.slots.items()},
        on_start=file.hooks.start,
        on_message=tuple(file.hooks.message),
        fallback=file.hooks.fallback,
        carry_over=file.session.carry_over,
    )


def actions_in_flows(schema: Schema) -> set[str]:
    script, flows = schema.script, schema.flows.values()
    steps = (step.names[0] for flow in flows for step in flow.steps if step.do is Do.CALL)
    asking = (slot.ask_with for form in schema.forms.values() for slot in form.slots.values())
    named = (*steps, *asking, script.on_start, script.fallback, *script.on_message)
    return {name for name in named if name and name not in schema.responses}


def _examples(
    name: str, section: IntentSection, file: BotFile, document: YamlFile
) -> tuple[str, ...]:
    examples = examples_of(document, ("intents", name, "examples"), section.examples, file.entities)
    return tuple(map(marked, examples))


def _entity(name: str, section: EntitySection, document: YamlFile) -> EntityDefinition:
    at = ("entities", name)
    with document.blaming((*at, "pattern")):
        check_pattern(section.pattern)
    listed = dict.fromkeys(lookup_of(document, at, section.lookup, SlotType.CATEGORY), ())
    values = {str(value): tuple(others) for value, others in section.values.items()}
    return EntityDefinition(section.type, {**listed, **values}, section.pattern)


def _shared_slot(section: SharedSlotSection) -> SharedSlot:
    sources = tuple(map(_source, section.sources))
    return SharedSlot(section.initial, section.many, sources, section.domain)


def _source(section: SourceSection) -> SlotMapping:
    return SlotMapping(
        entity=section.entity,
        text=section.text,
        value=section.value,
        intents=tuple(section.intent),
        unless=tuple(section.unless),
        form=section.form,
        asked=section.asked,
        opening=section.opening,
    )


def _flow(name: str, section: FlowSection, file: BotFile, document: YamlFile) -> Flow:
    steps = tuple(
        _step(step, file, document, ("flows", name, "steps", index))
        for index, step in enumerate(section.steps)
    )
    return Flow(f"flow {name}", name, steps, section.aside, section.opens)


def _step(section: StepSection, file: BotFile, document: YamlFile, at: KeyPath) -> FlowStep:
    def require(kind: str, name: str, known: Collection[str]) -> None:
        if name not in known:
            raise document.error(at, f"there is no {kind} '{name}'; {suggest(name, known)}")

    do = Do(section.kinds[0])
    if do is Do.USER:
        names = tuple(section.user)
    elif do in (Do.STOP, Do.RESTART):
        names = ("",)
    else:
        names = (getattr(section, do),)
    for name in names:
        if do is Do.USER:
            require("intent", name, [*file.intents, UNCLEAR])
        elif do is Do.SAY:
            require("response", name, file.responses)
        elif do in (Do.START, Do.DONE):
            require("form", name, file.tasks)
    require("form", section.form or NO_FORM, [*file.tasks, NO_FORM])
    return FlowStep(do, names, frozenset(section.entities), section.slots, section.form)


def _report_conflicts(flows: list[Flow], document: YamlFile) -> None:
    """An aside is meant to hold always, so one that is contradicted is a mistake."""
    for one, other, mine, theirs in conflicts_among(flows):
        problem = (
            f"conflicts with the flow '{one.about}': after the same steps, '{one.about}' has "
            f"`{mine.do}: {mine.names[0]}` and '{other.about}' has `{theirs.do}: {theirs.names[0]}`"
        )
        if one.is_aside or other.is_aside:
            raise document.error(("flows", other.about), f"{problem}; change or remove one")
        document.warn(("flows", other.about), f"{problem}; only one can be followed, so change one")
