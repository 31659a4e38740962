"""A project's custom actions: copied as they are, and never run while importing."""

import re
import shutil
from pathlib import Path

from slotwise.rasa.importer.project import Json, Project
from slotwise.rasa.importer.report import Report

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
        return {"url": endpoint["url"]} if endpoint.get("url") else {}
    for path in files:
        (target := bot / path.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)
    report.converted["files of actions, copied unchanged"] += len(files)
    if endpoint.get("url"):
        report.approximate(
            endpoint.place(),
            "actions run in the bot's process; to keep their server, set `actions: {url: ...}`",
        )
    if any(map(_OLD_YAML.search, code)) and (bot / "actions").is_dir():
        (bot / "actions" / _SHIM_FILE).write_text(_SHIM, encoding="utf-8")
        report.approximate(
            "actions:1",
            f"the code needs an old ruamel.yaml, so actions/{_SHIM_FILE} restores `safe_load`",
        )
    return {"optional": True}
