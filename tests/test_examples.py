import subprocess
import sys

import pytest

from slotwise import Bot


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


@pytest.mark.parametrize(
    "message", ["can i get an appointment monday", "can I book an appointment on tuesday?"]
)
def test_a_request_to_book_gets_no_passage_of_the_handbook(clinic_folder, talk_to, message):
    acts = talk_to(Bot.load(clinic_folder)).acts(message)
    assert "propose" in acts
    assert "quote" not in acts
