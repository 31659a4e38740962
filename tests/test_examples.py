import subprocess
import sys

import pytest


def slotwise(*arguments):
    command = [sys.executable, "-m", "slotwise", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("example", ["dining", "travel", "clinic", "shop"])
def test_the_examples_scripts_pass(example, request):
    result = slotwise("test", request.getfixturevalue(f"{example}_folder"))
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_example_stage_keeps_the_contract(travel_folder):
    result = slotwise("check", travel_folder, "--stages")
    assert result.returncode == 0, result.stdout + result.stderr
    assert "stages:Membership: kept the contract" in result.stdout
