"""A `Language` is the only way to words, and neither the tracker nor the policy takes it."""

import ast
from pathlib import Path

import pytest

import slotwise

PACKAGE = Path(slotwise.__file__).parent


def files_that_name(name):
    return {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if name in (getattr(node, "attr", None), getattr(node, "id", None))
    }


@pytest.mark.parametrize("stage", ["dst/", "policy/"])
def test_it_reads_no_words(stage):
    readers = files_that_name("language")
    assert "nlg/phrases.py" in readers
    assert not [path for path in readers if path.startswith(stage)]


def test_english_is_a_default_only_at_the_edges():
    inner = {path for path in files_that_name("ENGLISH") if not path.startswith(("bench", "rasa"))}
    assert inner == {
        *("language/__init__.py", "dialog/schema.py", "tables/table.py", "nlu/understanding.py"),
        *("config/languages.py", "config/init_documents.py"),
    }
