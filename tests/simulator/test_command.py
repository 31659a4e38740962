import json
import subprocess
import sys

import pytest


def slotwise(*arguments):
    command = [sys.executable, "-m", "slotwise", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_it_compares_two_policies_on_the_same_goals(lamps):
    options = ["--dialogs", 60, "--error-rate", 0.3, "--against", "rules", "--json"]
    report = json.loads(slotwise("simulate", lamps.folder, *options).stdout)
    gap = report["reward"]["mean"] - report["against"]["reward"]["mean"]
    assert report["difference"]["reward"]["mean"] == pytest.approx(gap, abs=0.02) and gap
    assert report["success"]["low"] < report["success"]["mean"] <= report["success"]["high"]
    on_ray = slotwise("simulate", lamps.folder, *options, "--ray", "local")
    assert json.loads(on_ray.stdout) == report


def test_failures_fail_the_check_and_become_a_page_and_a_test(lamps, tmp_path):
    page, script = tmp_path / "report.html", tmp_path / "failed.yml"
    ran = slotwise(
        *("simulate", lamps.folder, "--dialogs", 40, "--error-rate", 0.9, "--min-success", 95),
        *("--html", page, "--save-failures", script),
    )
    assert ran.returncode == 1 and "below 95%" in ran.stderr and "[meant " in ran.stdout
    assert "<svg" in page.read_text() and "&lt;b&gt;white" in page.read_text()
    assert "<b>" not in page.read_text()
    tested = slotwise("test", lamps.folder, script)
    assert tested.returncode == 1 and "is not as expected" in tested.stdout


def test_typed_users_get_through_the_whole_pipeline(dining_folder):
    ran = slotwise("simulate", dining_folder, "--dialogs", 40, "--error-rate", 0.2, "--json")
    report = json.loads(ran.stdout)
    assert report["on"] == "text" and report["success"]["mean"] >= 80


def test_a_rival_must_have_the_same_tasks(lamps, town):
    ran = slotwise("simulate", lamps.folder, "--dialogs", 1, "--against", town.definition.folder)
    assert ran.returncode == 2 and "it needs the task 'find_lamp'" in ran.stderr


def test_training_says_when_the_policy_loses_to_the_rules(make_lamps):
    # The shipped policy saves turns, and here turns earn reward.
    ran = slotwise(
        "train", make_lamps("reward: {turn: 3, wrong_offer: -9}\nlearning: {dialogs: 0}")
    )
    assert (
        "against the rules, on fresh goals: -" in ran.stdout and "loses to the rules" in ran.stderr
    )
