"""Builds the intents, slots and flows of a bot file, and checks that they fit together."""

from collections.abc import Collection

from slotwise.bot.botfile import BotFile, PipelineSection
from slotwise.bot.document import Document, KeyPath
from slotwise.bot.flowfile import (
    EntitySection,
    FlowSection,
    IntentSection,
    SharedSlotSection,
    SourceSection,
    StepSection,
)
from slotwise.bot.listed import examples_of, lookup_of
from slotwise.bot.literals import check_pattern
from slotwise.dialog.schema import Schema, SlotType
from slotwise.dialog.script import (
    NO_FORM,
    UNCLEAR,
    Do,
    Entity,
    Flow,
    Script,
    SharedSlot,
    Source,
    Step,
)
from slotwise.errors import suggest
from slotwise.flows.matching import conflicts_among
from slotwise.language.markup import marked

_STAGES_WITHOUT_FLOWS = {"joint", "ppo", "dqn", "bbq", "rules"}


def build_script(file: BotFile, schema: Schema, document: Document) -> Script | None:
    is_scripted = bool(file.flows or file.intents)
    _check_stages(file.pipeline, document, is_scripted=is_scripted)
    if not is_scripted:
        return None
    if schema.searches:
        raise document.error(("flows",), "cannot go with a search; keep the two in separate bots")
    intents = {name: _examples(name, each, file, document) for name, each in file.intents.items()}
    flows = tuple(_flow(name, each, file, document) for name, each in file.flows.items())
    _report_conflicts(flows, document)
    return Script(
        intents=intents,
        entities={name: _entity(name, each, document) for name, each in file.entities.items()},
        slots={name: _shared_slot(each) for name, each in file.slots.items()},
        flows=flows,
        on_start=file.hooks.start,
        on_message=tuple(file.hooks.message),
        fallback=file.hooks.fallback,
        carry_over=file.session.carry_over,
    )


def actions_in_flows(schema: Schema) -> set[str]:
    script = schema.script or Script({})
    steps = (step.names[0] for flow in script.flows for step in flow.steps if step.do is Do.CALL)
    asking = (slot.ask_with for form in schema.forms.values() for slot in form.slots.values())
    named = (*steps, *asking, script.on_start, script.fallback, *script.on_message)
    return {name for name in named if name and name not in schema.responses}


def _check_stages(stages: PipelineSection, document: Document, *, is_scripted: bool) -> None:
    if is_scripted:
        is_wrong = stages.nlu in _STAGES_WITHOUT_FLOWS or stages.policy in _STAGES_WITHOUT_FLOWS
    else:
        is_wrong = stages.nlu == "intents" or stages.policy == "flows"
    if is_wrong:
        problem = "`nlu: intents` and `policy: flows` go with `flows`; leave both out"
        raise document.error(("pipeline",), problem)


def _examples(
    name: str, section: IntentSection, file: BotFile, document: Document
) -> tuple[str, ...]:
    examples = examples_of(document, ("intents", name), section.examples, file.entities)
    return tuple(map(marked, examples))


def _entity(name: str, section: EntitySection, document: Document) -> Entity:
    at = ("entities", name)
    with document.blaming((*at, "pattern")):
        check_pattern(section.pattern)
    listed = dict.fromkeys(lookup_of(document, at, section.lookup, SlotType.CATEGORY), ())
    values = {str(value): tuple(others) for value, others in section.values.items()}
    return Entity(section.type, {**listed, **values}, section.pattern)


def _shared_slot(section: SharedSlotSection) -> SharedSlot:
    sources = tuple(map(_source, section.sources))
    return SharedSlot(section.initial, section.many, sources, section.domain)


def _source(section: SourceSection) -> Source:
    return Source(
        entity=section.entity,
        text=section.text,
        value=section.value,
        intents=tuple(section.intent),
        unless=tuple(section.unless),
        form=section.form,
        asked=section.asked,
        opening=section.opening,
    )


def _flow(name: str, section: FlowSection, file: BotFile, document: Document) -> Flow:
    steps = tuple(
        _step(step, file, document, ("flows", name, "steps", index))
        for index, step in enumerate(section.steps)
    )
    return Flow(name, steps, section.aside, section.opens)


def _step(section: StepSection, file: BotFile, document: Document, at: KeyPath) -> Step:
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
    return Step(do, names, frozenset(section.entities), section.slots, section.form)


def _report_conflicts(flows: tuple[Flow, ...], document: Document) -> None:
    """An aside is meant to hold always, so one that is contradicted is a mistake."""
    for one, other, mine, theirs in conflicts_among(flows):
        problem = (
            f"conflicts with the flow '{one.name}': after the same steps, '{one.name}' has "
            f"`{mine.do}: {mine.names[0]}` and '{other.name}' has `{theirs.do}: {theirs.names[0]}`"
        )
        if one.is_aside or other.is_aside:
            raise document.error(("flows", other.name), f"{problem}; change or remove one")
        document.warn(("flows", other.name), f"{problem}; only one can be followed, so change one")
