"""The files outside `actions/` that a project's actions import or read, judged from their text."""

import ast
import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from slotwise.rasa.importer.report import Report

MAX_COPIED_BYTES = 100_000_000  # of one file

_DATA = (".csv", ".db", ".json", ".jsonl", ".pkl", ".sqlite", ".sqlite3", ".tsv", ".xlsx")
_RASAS_OWN = ("actions", "data", "domain", "models", "results", "tests")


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
