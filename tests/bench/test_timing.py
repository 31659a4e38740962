"""The benchmarks of speed, at a size that shows only that they run and count rightly."""

import shutil
import sys
from pathlib import Path

import pytest

from slotwise.bench import rasa_comparison
from slotwise.bench.run import Run
from slotwise.errors import SlotwiseError
from slotwise.neural.progress import silent


def test_no_message_is_sent_twice(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/nlu.yml").write_text('nlu: [{examples: "- Hi\\n- hi\\n- hi now\\n"}]')
    messages = rasa_comparison._messages(tmp_path)
    assert "well, hi now" in messages
    assert len(set(messages)) == len(messages)


def test_a_server_is_measured_through_the_rest_channel(tmp_path, monkeypatch):
    for name, size in {"STARTS": 1, "WARMING": 5, "TIMED": 5, "TALKERS": 2}.items():
        monkeypatch.setattr(rasa_comparison, name, size)
    folder = shutil.copytree(Path(__file__).parent.parent / "town", tmp_path / "bot")
    slotwise = [sys.executable, "-m", "slotwise"]
    framework = rasa_comparison._Framework(
        folder, [*slotwise, "train", "."], [*slotwise, "serve", ".", "--rasa-api", "--port"]
    )
    messages = iter(["/greet"] * 100)
    figures = rasa_comparison._measure(framework, messages)
    assert len(list(messages)) == 100 - 10 - 2 * rasa_comparison.TURNS_EACH
    assert all(figure > 0 for figure in figures.values())


@pytest.mark.parametrize(("path", "advice"), [(None, "give --rasa"), (Path("no"), "cannot run")])
def test_rasa_must_be_there(tmp_path, path, advice):
    with pytest.raises(SlotwiseError, match=advice):
        rasa_comparison.rasa(Run(tmp_path, silent, rasa=path))
