"""Bots to test with: the examples, trained once, and `town`, which takes payloads and no training.

Set SLOTWISE_TEST_BOTS to a folder to keep the trained copies between runs. A kept model is
retrained when its bot file changes, but not when the training code does: delete it then.
"""

import os
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from filelock import FileLock

from slotwise.config.definition import load_definition
from slotwise.dialog.events import CallFinished, Understood
from slotwise.runtime.bot import Bot
from slotwise.training.bot import train

pytest_plugins = ["tests.databases"]

TESTS = Path(__file__).parent
EXAMPLES = TESTS.parent / "examples"
WEDNESDAY = datetime(2030, 5, 1, 12)


@pytest.fixture(autouse=True)
def _files_are_still_at_once(monkeypatch):
    monkeypatch.setattr("slotwise.runtime.saved_files.STILL", 0)


@pytest.fixture(autouse=True)
def _turns_outwait_a_busy_machine(monkeypatch):
    monkeypatch.setattr("slotwise.runtime.table_refresh.LONGEST_WAIT", 60)


def trained_copy(source, tmp_path_factory):
    """One of pytest's workers trains it, and each gets a copy."""
    kept = os.environ.get("SLOTWISE_TEST_BOTS")
    run = tmp_path_factory.getbasetemp()
    shared = Path(kept or (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run))
    folder = shared / source.name
    with FileLock(shared / f"{source.name}.lock"):
        shutil.rmtree(folder / "tests", ignore_errors=True)
        made_by_use = shutil.ignore_patterns("model", "*.db*", "__pycache__")
        shutil.copytree(source, folder, ignore=made_by_use, dirs_exist_ok=True)
        train(load_definition(folder))
        return shutil.copytree(folder, tmp_path_factory.mktemp("bots") / source.name)


@pytest.fixture(scope="session")
def dining_folder(tmp_path_factory):
    return trained_copy(EXAMPLES / "dining", tmp_path_factory)


@pytest.fixture(scope="session")
def travel_folder(tmp_path_factory):
    return trained_copy(EXAMPLES / "travel", tmp_path_factory)


@pytest.fixture(scope="session")
def clinic_folder(tmp_path_factory):
    return trained_copy(EXAMPLES / "clinic", tmp_path_factory)


@pytest.fixture(scope="session")
def shop_folder(tmp_path_factory):
    return trained_copy(EXAMPLES / "shop", tmp_path_factory)


@pytest.fixture(scope="session")
def pitfalls_folder(tmp_path_factory):
    return trained_copy(TESTS / "pitfalls", tmp_path_factory)


@pytest.fixture(scope="session")
def tours_folder(tmp_path_factory):
    return trained_copy(TESTS / "tours", tmp_path_factory)


@pytest.fixture(scope="session")
def build_town(tmp_path_factory):
    """Loads a copy of the town, with text added to or replaced in its bot file, and more files."""

    def build(add="", replace=(), files=()):
        folder = shutil.copytree(TESTS / "town", tmp_path_factory.mktemp("town") / "bot")
        text = (folder / "bot.yml").read_text(encoding="utf-8")
        for old, new in dict(replace).items():
            assert old in text
            text = text.replace(old, new)
        for name, content in {"bot.yml": text + add, **dict(files)}.items():
            (folder / name).write_text(content, encoding="utf-8")
        return Bot.load(folder)

    return build


@pytest.fixture(scope="session")
def town(build_town):
    return build_town()


class Talk:
    """A conversation whose calls are recorded. They get the `answers`, and then succeed."""

    def __init__(self, bot, *answers, real=False, events=()):
        self.bot, self.now, self.calls, self._answers = bot, WEDNESDAY, [], list(answers)
        self._real = real
        self.conversation = bot.conversation(
            clock=lambda: self.now, actions=self, seed=0, events=events
        )

    def perform(self, call, *context):
        self.calls.append(call)
        if self._real:
            return self.bot.actions.perform(call, *context)
        answer = self._answers.pop(0) if self._answers else {}
        return CallFinished(call, **{"outcome": "ok", **answer})

    def say(self, *messages):
        """Sends each message, and gives the last reply."""
        for message in messages:
            self.reply = self.conversation.say(message)
        return self.reply

    def acts(self, *messages):
        """The last reply's acts, as in "noted ask:day"."""
        acts = self.say(*messages).acts
        return " ".join(act["act"] + (f":{act['slot']}" if "slot" in act else "") for act in acts)

    def mean(self, *acts):
        """Enters the turn after understanding, as a simulated user does."""
        step = self.bot.bus.run(self.conversation.state, Understood(acts))
        self.conversation.state = step.state
        return step.state

    @property
    def submitted(self):
        return [dict(call.values) for call in self.calls if call.purpose == "submit"]


@pytest.fixture(scope="session")
def talk_to():
    return Talk


@pytest.fixture
def talk(town):
    return Talk(town)
