import json
import subprocess
import sys

import pytest


@pytest.fixture
def slotwise(tmp_path):
    (tmp_path / "lamps.csv").write_text("id;name;size\n1;Arc [tall];1.250\n2;Orb;2.500\n")

    def run(*arguments):
        command = [sys.executable, "-c", "from slotwise.cli import main; main()", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_check_shows_what_init_wrote(slotwise):
    made = slotwise("init", "bot", "--from", "lamps.csv", "--decimal", ",")
    assert "id (an internal id)" in made.stdout
    shown = slotwise("check", "bot").stdout
    assert "Arc [tall]" in shown
    assert "1250 to 2500" in shown
    assert "model: needs training" in shown
    overview = json.loads(slotwise("check", "bot", "--json").stdout)
    assert overview["pipeline"]["dst"] == "neural"
    assert overview["tasks"]["find_lamp"]["columns"]["size"]["type"] == "integer"


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["init", "bot", "--from", "lamps.csv"], "--decimal"),
        (["init", "bot", "--from", "lamp.csv"], "did you mean 'lamps.csv'"),
        (["check", "nowhere"], "slotwise init"),
    ],
)
def test_a_mistake_exits_2_with_the_way_out(slotwise, arguments, advice):
    result = slotwise(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert advice in result.stderr
    assert "Traceback" not in result.stderr
