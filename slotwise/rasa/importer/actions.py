"""A project's custom actions: copied as they are, and never run while importing."""

import ast
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from slotwise.config.table_sources import VARIABLE
from slotwise.rasa.importer.project import Json, Node, Project, Report, text_of

_SENT = ("params", "headers", "basic_auth")  # with each call, and named as in a bot file
_OLD_YAML = re.compile(rb"ruamel\.yaml\.safe_load|from ruamel import yaml|import ruamel\.yaml as")
# Its name sorts before those of the project's modules, so it is imported first.
_SHIM_FILE = "_0_old_ruamel.py"
_SHIM = '''"""These actions call `safe_load`, which ruamel.yaml dropped in 0.18."""

import ruamel.yaml

ruamel.yaml.safe_load = lambda stream: ruamel.yaml.YAML(typ="safe", pure=True).load(stream)
'''

MAX_COPIED_BYTES = 100_000_000  # of one file

_DATA = (".csv", ".db", ".json", ".jsonl", ".pkl", ".sqlite", ".sqlite3", ".tsv", ".xlsx")
_RASAS_OWN = ("actions", "data", "domain", "models", "results", "tests")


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


def files_needed(project: Path, actions: Sequence[Path], report: Report) -> list[Path]:
    """Data files that no code names are reported, since a path may be put together as it runs."""
    others = sorted(set(_files(project)) - set(actions))
    needed: dict[Path, None] = {}
    unread = [path for path in actions if path.suffix == ".py"]
    for code in unread:  # which grows with each module that is imported
        for node in _nodes(code):
            place = f"{code.relative_to(project).as_posix()}:{getattr(node, 'lineno', 1)}"
            for path in _named_by(node, project, others):
                if path.stat().st_size > MAX_COPIED_BYTES:
                    limit = f"{MAX_COPIED_BYTES // 10**6} MB"
                    report.leave_out(place, f"{path.name} is over {limit}; copy it yourself")
                elif path not in needed:
                    needed[path] = None
                    unread += [path] if path.suffix == ".py" else []
            if (
                (text := _path_in(node))
                and Path(text).suffix
                and project / text in (*actions, *others)
            ):
                advice = "run Slotwise from the bot's folder, or join it to `__file__`"
                report.approximate(place, f"{text} is a relative path; {advice}")
    for path in (each for each in others if each.suffix in _DATA and each not in needed):
        if not (name := path.relative_to(project).as_posix()).startswith(("tests/", "results/")):
            problem = "a data file that no action names; copy it in if one reads it"
            report.leave_out(f"{name}:1", problem)
    return list(needed)


def _files(project: Path) -> Iterator[Path]:
    """Without hidden files, which may hold secrets, environments, or links out of the project."""
    for folder, folders, names in os.walk(project):
        skipped = ("__pycache__", "node_modules")
        folders[:] = [
            name
            for name in folders
            if not (name[0] == "." or name in skipped or Path(folder, name, "pyvenv.cfg").exists())
        ]
        for path in (Path(folder, name) for name in names if name[0] != "."):
            if path.is_file() and path.resolve().is_relative_to(project.resolve()):
                yield path


def _nodes(code: Path) -> Iterator[ast.AST]:
    try:
        return ast.walk(ast.parse(code.read_bytes()))
    except (SyntaxError, ValueError, RecursionError):  # `slotwise check` says where
        return iter(())


def _named_by(node: ast.AST, project: Path, files: Sequence[Path]) -> list[Path]:
    """By an import, by the end of a file's path, or by a folder's name."""
    tops: list[str] = []
    if isinstance(node, ast.Import):
        tops = [alias.name.partition(".")[0] for alias in node.names]
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        tops = [node.module.partition(".")[0]]
    elif text := _path_in(node):
        parts = tuple(part for part in PurePosixPath(text).parts if part not in ("/", ".."))
        if parts and Path(text).suffix:
            return [path for path in files if path.parts[-len(parts) :] == parts]
        if parts and (len(parts) > 1 or parts[0] not in _RASAS_OWN):
            folder = project.joinpath(*parts)
            return [path for path in files if path.is_relative_to(folder)]
    return [
        path
        for top in tops
        for path in files
        if path == project / f"{top}.py" or path.is_relative_to(project / top)
    ]


def _path_in(node: ast.AST) -> str | None:
    text = node.value if isinstance(node, ast.Constant) else None
    return text if isinstance(text, str) and len(text) < 200 and text.isprintable() else None
