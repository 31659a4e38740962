"""A `Language` is the only way to words, and neither the tracker nor the policy takes it."""

import ast
import shutil
from pathlib import Path

import pytest

import slotwise
from slotwise.config.definition import load_definition
from slotwise.dialog.events import UserSaid
from slotwise.dialog.state import State
from slotwise.language import Language
from slotwise.language.packs import SHIPPED, Pack
from slotwise.runtime.pipeline import assemble
from tests.conftest import TESTS, WEDNESDAY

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
        *("language/__init__.py", "dialog/schema.py", "nlu/understanding.py"),
        *("config/definition.py", "config/init.py", "config/init_documents.py"),
    }


def test_a_bot_reads_and_speaks_the_language_that_it_is_given(tmp_path):
    folder = shutil.copytree(SHIPPED / "en", tmp_path / "xx")
    for name, old, new in [
        ("replies", "Got it:", "Notiert:"),
        ("dates", "June July", "Juni July"),
        ("dates", "june|jun", "juni|jun"),
    ]:
        path = folder / f"{name}.yml"
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    bus = assemble(load_definition(TESTS / "town", Language(Pack("en", folder))), tmp_path)
    said = bus.run(State(), UserSaid('/book{"day": "3 juni"}', WEDNESDAY)).state.said
    assert "Notiert:" in said.text
    assert "3 Juni 2030" in said.text
