import gc
import sys
from textwrap import dedent

import pytest

from slotwise.config.botfile import ActionsSection
from slotwise.errors import SlotwiseError
from slotwise.runtime.actions import load_actions


def action(name, says, top=""):
    return dedent(f"""\
        from rasa_sdk import Action
        {top}
        class Speak(Action):
            def name(self):
                return "{name}"

            def run(self, dispatcher, tracker, domain):
                {says}
                dispatcher.utter_message(WORD)
        """)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def test_two_bots_and_a_reloaded_one_keep_their_own_code(schema, perform, tmp_path):
    def load(folder, name, word):
        files = {"actions.py": action(name, "from words import WORD"), "words.py": f"WORD = {word}"}
        return load_actions(schema, write(tmp_path / folder, files), ActionsSection())

    runners = [load("a", "one", 1), load("b", "two", 2), load("a", "six", 6)]
    assert [runner.names for runner in runners] == [{"one"}, {"two"}, {"six"}]
    assert perform(runners[1], "two").messages[0].text == "2"
    assert perform(runners[2], "six").messages[0].text == "6"
    assert perform(runners[2], "one").outcome == "failed"
    assert not {"actions", "words"} & set(sys.modules)


@pytest.mark.parametrize("marker", [{}, {"actions/__init__.py": ""}])
@pytest.mark.parametrize(
    "imports",
    [
        "from actions.words import WORD",
        "from .words import WORD",
        "import actions.words; WORD = actions.words.WORD",
    ],
)
def test_a_package_imports_its_own_modules(schema, perform, tmp_path, marker, imports):
    files = {
        "actions/speak.py": action("speak", imports),
        "actions/words.py": "import json\nWORD = json.dumps(1)",
        "json/data.txt": "",
    }
    runner = load_actions(schema, write(tmp_path, files | marker), ActionsSection())
    assert perform(runner, "speak").messages[0].text == "1"


def test_a_connection_opened_on_import_can_be_used(schema, perform, tmp_path):
    top = "import sqlite3; db = sqlite3.connect(':memory:')"
    code = action("speak", "(WORD,) = db.execute('select 1').fetchone()", top)
    runner = load_actions(schema, write(tmp_path, {"actions.py": code}), ActionsSection())
    assert [perform(runner, "speak").outcome for _ in range(20)] == ["ok"] * 20


def test_a_dropped_bot_leaves_no_modules_behind(schema, tmp_path):
    def loaded():
        return [name for name, m in sys.modules.copy().items() if str(tmp_path) in repr(m)]

    runner = load_actions(
        schema, write(tmp_path, {"actions.py": action("speak", "pass")}), ActionsSection()
    )
    assert loaded()
    del runner
    gc.collect()
    assert not loaded()


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("x = 1\ndef broken(:\n", "line 2: SyntaxError"),
        ("\n\nimport no_such_package", "line 3: .*'no_such_package'; install it"),
        ("raise SystemExit(3)", "line 1: SystemExit"),
        ("from rasa_sdk import Action\nclass Nameless(Action): ...", "line 2: .*implement a name"),
    ],
)
def test_broken_code_is_placed(schema, tmp_path, code, expected):
    with pytest.raises(SlotwiseError, match=f"actions.py, {expected}"):
        load_actions(schema, write(tmp_path, {"actions.py": code}), ActionsSection())
