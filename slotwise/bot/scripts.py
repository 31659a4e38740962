"""Builds the intents, slots and flows of a bot file, and checks that they fit together."""

import re
from collections.abc import Collection

from slotwise.bot.botfile import BotFile
from slotwise.bot.document import Document, KeyPath
from slotwise.bot.flowfile import EntitySection, SourceSection, StepSection
from slotwise.bot.listed import examples_of, lookup_of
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


def build_script(file: BotFile, schema: Schema, document: Document) -> Script | None:
    stages, is_scripted = file.pipeline, bool(file.flows or file.intents)
    own, others = (
        (stages.nlu == "intents", stages.policy == "flows"),
        ("joint", "ppo", "dqn", "bbq", "rules"),
    )
    if {stages.nlu, stages.policy} & {*others} if is_scripted else any(own):
        problem = "`nlu: intents` and `policy: flows` go with `flows`; leave both out"
        raise document.error(("pipeline",), problem)
    if not is_scripted:
        return None
    if schema.searches:
        raise document.error(("flows",), "cannot go with a search; keep the two in separate bots")
    intents = {
        name: tuple(
            map(marked, examples_of(document, ("intents", name), each.examples, file.entities))
        )
        for name, each in file.intents.items()
    }
    flows = tuple(
        Flow(
            name,
            tuple(
                _step(s, file, document, ("flows", name, "steps", i))
                for i, s in enumerate(flow.steps)
            ),
            flow.aside,
            flow.opens,
        )
        for name, flow in file.flows.items()
    )
    _report_conflicts(flows, document)
    return Script(
        intents,
        {name: _entity(each, document, ("entities", name)) for name, each in file.entities.items()},
        {
            name: SharedSlot(each.initial, each.many, tuple(map(_source, each.sources)))
            for name, each in file.slots.items()
        },
        flows,
        file.hooks.start,
        tuple(file.hooks.message),
        file.hooks.fallback,
    )


def actions_in_flows(schema: Schema) -> set[str]:
    script = schema.script or Script({})
    steps = (step.names[0] for flow in script.flows for step in flow.steps if step.do is Do.CALL)
    asking = (slot.ask_with for form in schema.forms.values() for slot in form.slots.values())
    named = (*steps, *asking, script.on_start, script.fallback, *script.on_message)
    return {name for name in named if name and name not in schema.responses}


def _entity(section: EntitySection, document: Document, at: KeyPath) -> Entity:
    try:
        re.compile(section.pattern or "")
    except re.error as error:
        raise document.error((*at, "pattern"), f"is not a regular expression: {error}") from None
    listed = dict.fromkeys(lookup_of(document, at, section.lookup, SlotType.CATEGORY), ())
    values = {str(value): tuple(others) for value, others in section.values.items()}
    return Entity(section.type, {**listed, **values}, section.pattern)


def _source(each: SourceSection) -> Source:
    intents, unless = tuple(each.intent), tuple(each.unless)
    return Source(
        each.entity, each.text, each.value, intents, unless, each.form, each.asked, each.opening
    )


def _step(section: StepSection, file: BotFile, document: Document, at: KeyPath) -> Step:
    def require(kind: str, name: str, known: Collection[str]) -> None:
        if name not in known:
            raise document.error(at, f"there is no {kind} '{name}'; {suggest(name, known)}")

    do = Do(section.kinds[0])
    given = getattr(section, do)
    names = tuple(given) if do is Do.USER else (given if isinstance(given, str) else "",)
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
