import json
import subprocess
import sys

import pytest


def track(folder, path, text):
    path.write_bytes(text.encode())
    command = [sys.executable, "-m", "slotwise", "track", folder, path]
    return subprocess.run(command, capture_output=True, text=True)


def test_it_prints_each_dialog_back_with_states_and_scores_the_labelled_turns(
    dining_folder, tmp_path
):
    turns = [
        {"user": "thai food", "state": {"find_restaurant": {"food": "Thai"}}},
        {"system": "Which area?", "asked": ["area"], "user": "any", "state": {}},
        {"user": "what is the phone number", "note": "kept"},
    ]
    ran = track(
        dining_folder,
        tmp_path / "log.jsonl",
        f"\ufeff{json.dumps({'id': 7, 'turns': turns})}\r\n\r\n",
    )
    dialog = json.loads(ran.stdout)
    assert dialog["id"] == 7
    assert dialog["turns"][2] == {
        **turns[2],
        "state": {"find_restaurant": {"food": "thai", "area": {"dontcare": True}}},
        "requested": ["phone"],
    }
    assert "joint_goal 50.00%" in ran.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"turns": []}\n{"turns": [{"system": "hi"}]}', "log.jsonl:2: turns.0.user"),
        ("{oops", "log.jsonl:1: Invalid JSON"),
        ('{"turns": [{"asked": ["aera"], "user": "x"}]}', "did you mean 'area'"),
    ],
)
def test_a_bad_log_exits_2_and_says_where(dining_folder, tmp_path, text, message):
    ran = track(dining_folder, tmp_path / "log.jsonl", text)
    assert (ran.returncode, message in ran.stderr, "Traceback" in ran.stderr) == (2, True, False)
