"""Writes a bot folder from a Rasa project."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from slotwise.config.botfile import FILE_NAME
from slotwise.config.definition import load_definition
from slotwise.config.flows import actions_in_flows
from slotwise.config.init import ignore_outputs
from slotwise.config.sections import as_list
from slotwise.dialog.flows import UNCLEAR
from slotwise.errors import SlotwiseError
from slotwise.files import drafting, writing
from slotwise.language import language_of
from slotwise.language.packs import BASE, Pack, shipped_codes
from slotwise.neural.runtime import MULTILINGUAL_ENCODER
from slotwise.rasa.importer.actions import copy_actions
from slotwise.rasa.importer.domain import Domain, merged_domain
from slotwise.rasa.importer.nlu_data import Vocabulary
from slotwise.rasa.importer.project import Json, Node, Project, Report, read_project
from slotwise.rasa.importer.responses import faq_of, responses_of
from slotwise.rasa.importer.slots import forms_of, intent_named, mapping_actions, slots_of
from slotwise.rasa.importer.stories import Stories, script_of

REPORT_FILE = "import-report.txt"
_YES_NO = ("yes", "no", "on", "off", "y", "n")

_NOT_READ = {
    "pipeline": "one model, with its own fallback, does its work",
    "policies": "flows, followed exactly, do its work",
}


def import_project(source: Path, bot: Path) -> Report:
    """The folder appears whole, or not at all."""
    if bot.exists() and (bot.is_file() or any(bot.iterdir())):
        raise SlotwiseError(f"{bot} is not empty; choose another folder, or remove it")
    if bot.resolve().is_relative_to(source.resolve()):
        raise SlotwiseError(
            f"{bot} is inside the project, which must not change; choose another folder"
        )
    report = Report()
    project = read_project(source, report)
    with writing(bot, "choose another folder"), drafting(bot) as draft:
        _write(project, draft, bot, report)
    return report


def _write(project: Project, folder: Path, final: Path, report: Report) -> None:
    domain = merged_domain(project.domains, report)
    vocabulary = Vocabulary(project, domain, report)
    faq = dict(faq_of(vocabulary, domain, report))
    stories = Stories(domain, {name.partition("/")[0] for name in faq}, report)
    flows = stories.flows(project)
    intents = _intents(vocabulary, flows)
    if not any("restart" in as_list(flow["steps"][0].get("user")) for flow in flows.values()):
        intents.setdefault("restart", [])
        flows["start over"] = {"steps": [{"user": "restart"}, {"restart": True}]}
    _note_case_twins([*intents, *faq], domain, report)
    file = {
        "format": 1,
        "name": project.folder.resolve().name,
        **settings_of(project.config, domain, report),
        "actions": copy_actions(project, folder, report),
        "flows": flows,
        "tasks": forms_of(domain),
        "slots": slots_of(domain, report),
        "responses": dict(
            responses_of(domain, language_of(Pack(_code_of(project.config))), report)
        ),
        "faq": faq,
        "entities": dict(vocabulary.entities),
        "intents": {name: {"examples": each} if each else {} for name, each in intents.items()},
    }
    report.converted.update(
        {key: len(file[key]) for key in ("intents", "entities", "slots", "responses")}
    )
    report.converted.update({"retrieval intents, as FAQs": len(faq), "forms": len(domain.forms)})
    _dump({key: value for key, value in file.items() if value}, folder / FILE_NAME)
    ignore_outputs(folder / ".gitignore")
    actions = _called(flows, folder, final, report)
    actions.update(form["validate"] for form in file["tasks"].values() if "validate" in form)
    if script := script_of(project, stories, actions, report):
        (folder / "tests").mkdir(exist_ok=True)
        _dump(script, folder / "tests" / "stories.yml")
    (folder / REPORT_FILE).write_text("\n".join([*report.lines(), ""]), encoding="utf-8")


def _intents(vocabulary: Vocabulary, flows: Json) -> dict[str, list[str]]:
    """With their examples. One that only a story names has none."""
    examples = vocabulary.examples
    intents = {intent_named(name): each for name, each in examples.items() if "/" not in name}
    for step in _steps(flows):
        for name in as_list(step.get("user")):
            if name != UNCLEAR:
                intents.setdefault(name, [])
    return intents


def _note_case_twins(intents: Iterable[str], domain: Domain, report: Report) -> None:
    """Such a pair is most often one intent misspelt, whose examples or flows then go astray."""
    spellings = defaultdict(list)
    for name in intents:
        spellings[name.casefold()].append(name)
    for names in (each for each in spellings.values() if len(each) > 1):
        report.approximate(
            domain.places.get(("intent", names[0]), "data:1"),
            f"the intents {' and '.join(names)} differ only in letter case, and are kept apart; "
            "if they are one, spell it one way",
        )


def _called(flows: Json, folder: Path, final: Path, report: Report) -> set[str]:
    """The actions that the written bot calls. A fault in it is reported, to be mended there."""
    try:
        return actions_in_flows(load_definition(folder).schema)
    except SlotwiseError as error:  # as where two rules conflict
        place, _, problem = str(error).partition(": ")
        report.approximate(place.replace(str(folder), str(final)), problem)
        return {step["call"] for step in _steps(flows) if "call" in step}


def _steps(flows: Json) -> Iterator[Json]:
    return (step for flow in flows.values() for step in flow["steps"])


def _dump(content: Json, path: Path) -> None:
    def styled(value: Any, *, is_item: bool = False) -> Any:
        """A small mapping in a list takes one line. "no" is quoted, for YAML 1.1 readers."""
        if isinstance(value, list):
            return [styled(each, is_item=True) for each in value]
        if isinstance(value, str):
            is_plain = value.isprintable() and value[:1].isalnum() and value.lower() not in _YES_NO
            return value if is_plain else DoubleQuotedScalarString(value)
        if not isinstance(value, dict):
            return value
        mapping = CommentedMap((styled(key), styled(each)) for key, each in value.items())
        if is_item and len(str(value)) < 110:
            mapping.fa.set_flow_style()
        return mapping

    yaml = YAML()
    yaml.width = 1_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(styled(content), path)


def _code_of(config: Node) -> str:
    return re.split("[-_]", str(config.get("language") or BASE).lower())[0]


def settings_of(config: Node, domain: Domain, report: Report) -> Json:
    settings = Json()
    code = _code_of(config)
    if code != BASE and code in shipped_codes():
        settings["languages"] = [code]
    elif code != BASE:
        settings["encoder"] = MULTILINGUAL_ENCODER
        report.approximate(
            config.place("language"),
            "the encoder is multilingual; built-in types and replies are English",
        )
    for key, instead in _NOT_READ.items():
        if config.get(key):
            report.approximate(config.place(key), f"`{key}` is not read: {instead}")
    settings["session"] = {
        "carry_over": domain.session.get("carry_over_slots_to_new_session", True)
    }
    if minutes := domain.session.get("session_expiration_time"):
        settings["session"]["expire_after"] = 60 * minutes
    return settings | {"hooks": _hooks(config, domain)}


def _hooks(config: Node, domain: Domain) -> Json:
    policies = (each for each in as_list(config.get("policies")) if isinstance(each, Node))
    fallbacks = [
        *(each.get("core_fallback_action_name") for each in policies),
        "action_default_fallback",
    ]
    hooks = {
        "start": "action_session_start" in domain.actions and "action_session_start",
        "message": mapping_actions(domain),
        "fallback": next((name for name in fallbacks if name in domain.actions), None),
    }
    return {name: hook for name, hook in hooks.items() if hook}
