"""A project's language, sessions and hooks."""

from slotwise.config.sections import as_list
from slotwise.rasa.importer.domain import Domain
from slotwise.rasa.importer.project import Json, Node
from slotwise.rasa.importer.report import Report
from slotwise.rasa.importer.slots import mapping_actions

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_NOT_READ = {
    "pipeline": "one model, with its own fallback, does its work",
    "policies": "flows, followed exactly, do its work",
}


def settings_of(config: Node, domain: Domain, report: Report) -> Json:
    settings = Json()
    if not str(config.get("language", "en")).startswith("en"):
        settings["encoder"] = MULTILINGUAL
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
