"""A project's custom actions: copied as they are, and never run while importing."""

import re
import shutil
from pathlib import Path

from slotwise.bot.locations import VARIABLE
from slotwise.rasa.importer.dependencies import files_needed
from slotwise.rasa.importer.project import Json, Node, Project, text_of
from slotwise.rasa.importer.report import Report

_SENT = ("params", "headers", "basic_auth")  # with each call, and named as in a bot file
_OLD_YAML = re.compile(rb"ruamel\.yaml\.safe_load|from ruamel import yaml|import ruamel\.yaml as")
# Its name sorts before those of the project's modules, so it is imported first.
_SHIM_FILE = "_0_old_ruamel.py"
_SHIM = '''"""These actions call `safe_load`, which ruamel.yaml dropped in 0.18."""

import ruamel.yaml

ruamel.yaml.safe_load = lambda stream: ruamel.yaml.YAML(typ="safe", pure=True).load(stream)
'''


def copy_actions(project: Project, bot: Path, report: Report) -> Json:
    """Returns the bot file's `actions`."""
    endpoint, source = project.endpoints.mapping("action_endpoint"), project.folder
    for key in sorted(project.endpoints.keys() - {"action_endpoint", "version"}):
        report.leave_out(
            project.endpoints.place(key), f"`{key}`; see docs/deploying.md for stores and workers"
        )
    files = [
        path
        for path in [source / "actions.py", *sorted((source / "actions").rglob("*"))]
        if path.is_file() and "__pycache__" not in path.parts
    ]
    for link in [path for path in files if not path.resolve().is_relative_to(source.resolve())]:
        report.leave_out(
            f"{link.relative_to(source)}:1", "a link out of the project; copy its file in"
        )
        files.remove(link)
    code = [path.read_bytes() for path in files if path.suffix == ".py"]
    if not any(re.search(rb"(?m)^\s*class \w+", each) for each in code):
        return _webhook(endpoint, report) if endpoint.get("url") else {}
    needed = files_needed(source, files, report)
    for path in (*files, *needed):
        (target := bot / path.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)
    report.converted["files of actions, copied unchanged"] += len(files)
    report.converted["other files that actions use, copied unchanged"] += len(needed)
    if endpoint.get("url"):
        report.approximate(
            endpoint.place(),
            "actions run in the bot's process; to keep their server, set `actions: {url: ...}`",
        )
        for key in sorted(endpoint.keys() - {"url"}):
            problem = f"the action endpoint's `{key}`, which actions in process do not need"
            report.leave_out(
                endpoint.place(key), f"{problem}; docs/actions.md has a webhook's keys"
            )
    if any(map(_OLD_YAML.search, code)) and (bot / "actions").is_dir():
        (bot / "actions" / _SHIM_FILE).write_text(_SHIM, encoding="utf-8")
        report.approximate(
            "actions:1",
            f"the code needs an old ruamel.yaml, so actions/{_SHIM_FILE} restores `safe_load`",
        )
    return {"optional": True}


def _webhook(endpoint: Node, report: Report) -> Json:
    given = {
        key: {name: text_of(each) for name, each in endpoint.mapping(key).items()} for key in _SENT
    }
    if endpoint.get("token"):
        given["params"][text_of(endpoint.get("token_name", "token"))] = text_of(endpoint["token"])
    for key in sorted(endpoint.keys() - {"url", "token", "token_name", *_SENT}):
        report.leave_out(endpoint.place(key), f"the action endpoint's `{key}`")
    if any(not VARIABLE.search(each) for own in given.values() for each in own.values()):
        report.approximate(
            endpoint.place(),
            "the action endpoint's credentials are now in bot.yml too; write a secret as ${VAR}",
        )
    return {"url": endpoint["url"]} | {key: own for key, own in given.items() if own}
