import json
import subprocess
import sys

import pytest

from slotwise import SlotwiseError
from slotwise.testing.contract import check_stages

STAGES = """
import random

from slotwise.dialog.events import BotSaid, Decided, SlotsSet, UserSaid


class Sound:
    subscribes, publishes = (UserSaid,), (SlotsSet,)

    def __init__(self, schema, catalog):
        self.seen = 0

    def handle(self, event, state):
        yield SlotsSet(None, {"noted": self.note(event, state)})

    def note(self, event, state):
        return len(event.text)


class Remembering(Sound):
    def note(self, event, state):
        self.seen += 1
        return self.seen


class Random(Sound):
    def note(self, event, state):
        return random.random()


class Unstorable(Sound):
    def note(self, event, state):
        return {1, 2}


class Mutating(Sound):
    def note(self, event, state):
        state.progress.slots["turns"] = state.turn


class Raising(Sound):
    def note(self, event, state):
        return event.text[0]


class Undeclared(Sound):
    publishes = (BotSaid,)


class Mute:
    subscribes, publishes = (Decided,), (BotSaid,)

    def __init__(self, schema, catalog):
        pass

    def handle(self, event, state):
        return [BotSaid("Hm.")] if state.turn < 3 else []
"""


@pytest.fixture
def plugged(build_town):
    def plugged(name, role="extra"):
        pipeline = f'{{nlu: payloads, {role}: "stages:{name}"}}'
        return build_town(
            replace={"{nlu: payloads, dst: focus, policy: rules}": pipeline},
            files={"stages.py": STAGES},
        )

    return plugged


def test_a_sound_stage_passes_and_no_action_is_run(plugged):
    bot = plugged("Sound")
    [verdict] = check_stages(bot)
    assert (verdict.stage, verdict.fault) == ("stages:Sound", None)
    assert verdict.handled > 100
    assert not (bot.definition.folder / "saved.db").exists()


@pytest.mark.parametrize(
    ("name", "role", "fault"),
    [
        ("Remembering", "extra", "depends on what it handled before"),
        ("Random", "extra", "a second instance answers"),
        ("Unstorable", "extra", "changes when it is stored"),
        ("Mutating", "extra", "in place"),
        ("Raising", "extra", "'' raised IndexError"),
        ("Undeclared", "extra", "add that type to its `publishes`"),
        ("Mute", "nlg", "ended with no reply"),
    ],
)
def test_a_broken_stage_fails(plugged, town, name, role, fault):
    [verdict] = check_stages(plugged(name, role))
    assert fault in verdict.fault
    assert town.conversation().say("/greet").slots == {}


@pytest.mark.parametrize(
    ("name", "role", "problem"),
    [("Sound", "policy", "cannot be the policy stage"), ("Absent", "extra", "Absent")],
)
def test_a_stage_that_does_not_fit_is_refused_at_load(plugged, name, role, problem):
    with pytest.raises(SlotwiseError, match=rf"bot.yml:\d+.*{problem}"):
        plugged(name, role)


def test_the_command_exits_1_on_a_fault(plugged):
    folder = plugged("Random").definition.folder
    command = [sys.executable, "-m", "slotwise", "check", folder, "--stages", "--json"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert "second instance" in json.loads(result.stdout)["stages"][0]["fault"]
