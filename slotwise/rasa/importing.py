"""Writes a bot folder from a Rasa project."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from slotwise.bot.botfile import FILE_NAME
from slotwise.bot.definition import load_definition
from slotwise.bot.scaffold import ignore_outputs
from slotwise.bot.scripts import actions_in_flows
from slotwise.errors import SlotwiseError
from slotwise.language.data import load
from slotwise.rasa.code import copy_actions
from slotwise.rasa.domain import Domain, merged_domain
from slotwise.rasa.project import Node, Project, listed, read_project
from slotwise.rasa.report import Report
from slotwise.rasa.slots import Json, forms_of, intent_named, mapping_actions, slots_of, variants_of
from slotwise.rasa.stories import Stories
from slotwise.rasa.tests import script_of
from slotwise.rasa.understanding import MULTILINGUAL, Vocabulary, unmarked

REPORT_FILE = "import-report.txt"
_YES_NO = ("yes", "no", "on", "off", "y", "n")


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
    try:
        bot.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=bot.parent) as scratch:
            (draft := Path(scratch) / "bot").mkdir()
            _write(project, draft, bot, report)
            draft.replace(bot)
    except OSError as error:
        raise SlotwiseError(
            f"cannot write {bot}: {error.strerror}; choose another folder"
        ) from None
    return report


def _write(project: Project, folder: Path, final: Path, report: Report) -> None:
    domain = merged_domain(project.domains, report)
    vocabulary = Vocabulary(project, domain, report)
    faq = dict(_faq(vocabulary, domain, report))
    stories = Stories(domain, {name.partition("/")[0] for name in faq}, report)
    flows = stories.flows(project)
    intents = {intent_named(n): each for n, each in vocabulary.examples.items() if "/" not in n}
    used = (
        name
        for flow in flows.values()
        for step in flow["steps"]
        for name in listed(step.get("user"))
    )
    intents |= {name: [] for name in used if name not in (*intents, "unclear")}
    if "restart" not in {
        name for flow in flows.values() for name in listed(flow["steps"][0].get("user"))
    }:
        intents.setdefault("restart", [])
        flows["start over"] = {"steps": [{"user": "restart"}, {"restart": True}]}
    file = {
        "format": 1,
        "name": project.folder.resolve().name,
        **_settings(project, domain, report),
        "actions": copy_actions(project, folder, report),
        "flows": flows,
        "tasks": forms_of(domain),
        "slots": slots_of(domain, report),
        "responses": dict(_responses(domain, report)),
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
    validators = {form["validate"] for form in file["tasks"].values() if "validate" in form}
    try:
        actions = actions_in_flows(load_definition(folder).schema) | validators
    except SlotwiseError as error:  # as where two rules conflict: the builder mends it in the bot
        report.approximate(
            str(error).replace(str(folder), str(final)).partition(": ")[0],
            str(error).partition(": ")[2],
        )
        actions = validators | {
            s["call"] for f in flows.values() for s in f["steps"] if "call" in s
        }
    if script := script_of(project, stories, actions, report):
        (folder / "tests").mkdir()
        _dump(script, folder / "tests" / "stories.yml")
    (folder / REPORT_FILE).write_text("\n".join([*report.lines(), ""]), encoding="utf-8")


def _settings(project: Project, domain: Domain, report: Report) -> Json:
    config, settings = project.config, Json()
    if not str(config.get("language", "en")).startswith("en"):
        settings["encoder"] = MULTILINGUAL
        report.approximate(
            config.place("language"),
            "the encoder is multilingual; built-in types and replies are English",
        )
    for key in config.keys() & {"pipeline", "policies"}:
        if config[key]:
            instead = (
                "one model, with its own fallback, does"
                if key == "pipeline"
                else "flows, followed exactly, do"
            )
            report.approximate(config.place(key), f"`{key}` is not read: {instead} its work")
    if minutes := domain.session.get("session_expiration_time"):
        carry_over = domain.session.get("carry_over_slots_to_new_session", True)
        settings["session"] = {"expire_after": 60 * minutes, "carry_over": carry_over}
    policies = (each for each in listed(config.get("policies")) if isinstance(each, Node))
    fallbacks = [
        *(each.get("core_fallback_action_name") for each in policies),
        "action_default_fallback",
    ]
    hooks = {
        "start": "action_session_start" in domain.actions and "action_session_start",
        "message": mapping_actions(domain),
        "fallback": next((name for name in fallbacks if name in domain.actions), None),
    }
    return settings | {"hooks": {name: hook for name, hook in hooks.items() if hook}}


def _responses(domain: Domain, report: Report) -> Iterator[tuple[str, list[Json]]]:
    own = {name: variants_of(name, domain, report) for name in domain.responses if "/" not in name}
    yield from ((name, variants or [{"text": " "}]) for name, variants in own.items())
    yield (
        "not_understood",
        own.get("utter_default") or [{"text": load("replies")["replies"]["not_understood"]}],
    )


def _faq(vocabulary: Vocabulary, domain: Domain, report: Report) -> Iterator[tuple[str, Json]]:
    for name, examples in vocabulary.examples.items():
        if "/" not in name:
            continue
        response = f"utter_{name}"
        variants = variants_of(response, domain, report) if response in domain.responses else []
        place = domain.places.get(("response", response), "data:1")
        if not (examples and variants and "text" in variants[0]):
            report.leave_out(place, f"{name} needs examples and a response with text")
            continue
        if variants[1:] or variants[0].keys() & {"custom", "when"}:
            report.approximate(place, f"the FAQ {name} has only its first text, buttons and image")
        extras = {key: value for key, value in variants[0].items() if key in ("buttons", "image")}
        yield (
            name,
            {"examples": [*map(unmarked, examples)], "answer": variants[0]["text"], **extras},
        )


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
