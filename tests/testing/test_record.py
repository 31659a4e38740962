from datetime import UTC, datetime

import pytest

from slotwise.errors import SlotwiseError
from slotwise.testing.recording import Recorder
from slotwise.testing.run import describe
from slotwise.testing.script import read_script


@pytest.fixture
def path(tmp_path):
    return tmp_path / "recorded.yml"


@pytest.fixture
def record(bot, path, tmp_path):
    def record(*messages):
        recorder = Recorder(path)
        conversation = bot.conversation(
            clock=lambda: datetime(2020, 5, 1, 20, tzinfo=UTC),
            actions=bot.actions.saving_to(f"sqlite:///{tmp_path}/live.db"),
        )
        for text in messages:
            reply = conversation.say(text, metadata={"plan": "gold", "mood": ":)"})
            recorder.add(text, reply, conversation.events)

    return record


def test_a_recording_passes_with_its_clock_and_outcomes(record, run, path):
    record(
        "/greet",
        '/find{"food": "italian"}',
        '/book_table{"people": 2, "day": "2020-05-01"}',
        '/book_table{"day": "2020-05-02"}',
        "/affirm",
        '/order{"count": 500}',
        '/order{"count": 13}',
        '/order{"count": 2}',
        "/affirm",
        "/thank",
    )
    assert [describe(result) for result in run(path)] == ["ok    recorded.yml: recording 1"]
    turns = read_script(path).file.conversations[0].turns
    assert turns[4].actions["book_table"][0].reference in turns[4].text.equals
    assert turns[6].actions["action_order"][0].outcome == "failed"


def test_messages_are_kept_as_they_were_typed(record, path):
    messages = [
        "",
        "no",
        "null",
        "true",
        "19.30",
        "007",
        "2030-05-01",
        "a: {b} #c",
        " 🌵\t",
        "\x85",
    ]
    record(*messages)
    assert [turn.user for turn in read_script(path).file.conversations[0].turns] == messages


def test_a_recording_joins_the_conversations_in_its_file(record, run, path):
    path.write_text("# Mine.\nconversations:\n- name: mine  # keep\n  turns: [{user: /greet}]\n")
    record("/greet")
    record("/greet", "/bye")
    assert [(result.name, result.failure) for result in run(path)] == [
        (name, None) for name in ("mine", "recording 1", "recording 2")
    ]
    assert "# Mine." in path.read_text()
    assert "# keep" in path.read_text()


def test_a_file_that_is_no_script_is_left_alone(path):
    path.write_text("name: My bot\n")
    with pytest.raises(SlotwiseError, match="name a new file"):
        Recorder(path)
    assert path.read_text() == "name: My bot\n"
