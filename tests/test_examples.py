import shutil
import subprocess
import sys
from pathlib import Path

import pytest


def slotwise(*arguments):
    command = [sys.executable, "-m", "slotwise", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("example", ["dining", "travel"])
def test_the_examples_scripts_pass(example, request):
    result = slotwise("test", request.getfixturevalue(f"{example}_folder"))
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_clinics_script_of_payloads_passes_with_no_training(tmp_path):
    made_by_use = shutil.ignore_patterns("model", "*.db*")
    source = Path(__file__).parent.parent / "examples" / "clinic"
    folder = shutil.copytree(source, tmp_path / "clinic", ignore=made_by_use)
    with (folder / "bot.yml").open("a", encoding="utf-8") as file:
        print("pipeline: {nlu: payloads, dst: focus, policy: rules}", file=file)
    result = slotwise("test", folder, folder / "tests" / "appointments.yml")
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_example_stage_keeps_the_contract(travel_folder):
    result = slotwise("check", travel_folder, "--stages")
    assert result.returncode == 0, result.stdout + result.stderr
    assert "stages:Membership: kept the contract" in result.stdout
