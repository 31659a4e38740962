import json
import subprocess
import sys

NOISY_ACTION = """
from rasa_sdk import Action

print("imported")


class Garble(Action):
    def name(self):
        return "action_garble"

    def run(self, dispatcher, tracker, domain):
        print("running")
        dispatcher.utter_message("Red \\x1b[31m alert")
        return []
"""


def slotwise(*arguments, stdin=b""):
    command = [sys.executable, "-m", "slotwise", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True)


def test_json_is_one_reply_for_each_line_and_nothing_else(build_town):
    folder = build_town(files={"actions.py": NOISY_ACTION}).definition.folder
    lines = b'\n/find{"food": "thai"}\r\n   \n\xff\xfe\n/list\n/garble\n/bye\n/greet'
    result = slotwise("chat", folder, "--json", stdin=lines)
    acts = [json.loads(line)["acts"][0]["act"] for line in result.stdout.splitlines()]
    lost = "not_understood"
    assert acts == [lost, "offer", lost, lost, "list", "message", "bye", "greet"]
    assert b"running" in result.stderr


def test_a_reply_cannot_drive_the_terminal(build_town):
    folder = build_town(files={"actions.py": NOISY_ACTION}).definition.folder
    assert slotwise("chat", folder, stdin=b"/garble\n").stdout == b"Red [31m alert\n"


def test_a_recording_passes_as_a_test_until_the_bot_changes(build_town):
    folder = build_town().definition.folder
    lines = b'/find{"food": "thai"}\n\n/book{"people": 2, "day": "tomorrow"}\n/affirm\n'
    chat = slotwise("chat", folder, "--record", folder / "tests" / "first.yml", stdin=lines)
    assert b"Your reference is" in chat.stdout
    assert slotwise("test", folder).returncode == 0

    table = folder / "places.csv"
    table.write_bytes(table.read_bytes().replace(b"Lotus", b"Orchid"))
    failed = slotwise("test", folder)
    assert failed.returncode == 1
    assert b"Orchid" in failed.stdout


def test_no_bot_is_a_users_mistake():
    result = slotwise("chat")
    assert result.returncode == 2
    assert b"name a bot's folder" in result.stderr
