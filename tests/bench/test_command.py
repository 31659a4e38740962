import json
import sys

import pytest

from slotwise.errors import SlotwiseError

OWN_TRACKER = """
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import OneOf
from slotwise.dialog.events import BeliefUpdated, Understood

class Northerner:
    subscribes, publishes = (Understood,), (BeliefUpdated,)

    def __init__(self, schema, catalog):
        (self.task,) = schema.tasks

    def handle(self, event, state):
        yield BeliefUpdated({self.task: {"area": Belief.certain(OneOf(("north",)))}})
"""


def test_a_run_saves_what_repeats_it_and_a_track_that_scores_the_same(bench, tmp_path):
    metrics = bench("dstc2", "--tracker", "focus", "--output", tmp_path / "out")
    assert (metrics["joint_goal"], metrics["method"], metrics["requested"]) == (66.67, 100, 100)
    record = json.loads((tmp_path / "out/run.json").read_text())
    assert (record["settings"]["tracker"], record["seed"]) == ("focus", 0)
    assert record["metrics"] == metrics
    assert metrics.pop("tracker_ms") > 0
    assert bench("dstc2", "--score", tmp_path / "out/track.json") == metrics


def test_the_page_of_errors_escapes_what_users_said(bench, tmp_path):
    bench("dstc2", "--tracker", "focus", "--validation", "--output", tmp_path)
    page = (tmp_path / "errors.html").read_text()
    assert "<h2>Wrong value</h2>" in page
    assert "misheard, turn 0" in page
    assert "&lt;script&gt;south" in page
    assert "<script>" not in page


def test_a_tracker_in_the_current_folder_plugs_in(bench, tmp_path, monkeypatch):
    (tmp_path / "northerner.py").write_text(OWN_TRACKER)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    assert bench("dstc2", "--tracker", "northerner:Northerner", "--validation")["joint_goal"] == 100


def test_an_output_folder_that_cannot_be_made_is_refused(bench, tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(SlotwiseError, match="choose another --output"):
        bench("dstc2", "--output", tmp_path / "taken")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dstc", "did you mean 'dstc2'"),
        ("dstc2 --language de", "dstc2 takes no --language, which is for woz2"),
        ("dstc2 --score x --tracker focus", "--score takes no --tracker"),
        ("dstc2 --tracker focsu", "did you mean 'focus'"),
        ("dstc2 --tracker absent:Tracker", "No module named 'absent'"),
        ("woz2-cold --dialogs 0", "takes no --dialogs"),
        ("woz2 --dialogs 4", "at most 3"),
        ("woz2 --dialogs 2 --tracker focus", "only the neural tracker learns"),
        ("atis --shots 5", "which is for banking77, hwu64, clinc150"),
        ("serve --preset accurate", "serve takes no --preset"),
    ],
)
def test_a_mistaken_option_is_refused(bench, monkeypatch, line, message):
    monkeypatch.setattr(sys, "path", [*sys.path])
    with pytest.raises(SlotwiseError, match=message):
        bench(*line.split())
