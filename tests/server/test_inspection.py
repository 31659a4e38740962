"""What a reply's `inspect` says of a message, and whether its advice works."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from slotwise import Bot
from slotwise.config.definition import load_definition
from slotwise.dialog.events import Understood
from slotwise.dialog.history import dump_events, load_events
from slotwise.dialog.state import State
from slotwise.server.inspection.changes import Changes
from slotwise.server.inspection.turn import inspection_of

TESTS = Path(__file__).parent.parent
CHEESES, BIKES = TESTS / "nlu/cheeses", TESTS / "released/0.1"


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    return lambda source: Bot.load(shutil.copytree(source, tmp_path_factory.mktemp("bot") / "bot"))


@pytest.fixture(scope="module")
def parsing(load):
    return load(CHEESES)


@pytest.fixture(scope="module")
def tagging(load):
    return load(BIKES)


def inspected(bot, text):
    step = bot.step(State(), bot.hear(text, datetime.now(UTC), 0, None))
    return inspection_of(bot, step.events, step)


def taken(bot, text):
    spans = [span for clause in inspected(bot, text)["clauses"] for span in clause["spans"]]
    return [(text[slice(*e["span"])], k["slot"]) for e in spans for k in e["links"] if k["taken"]]


def merge(folder, change):
    def merged(old, new):
        if isinstance(old, dict) and isinstance(new, dict):
            return {**old, **{key: merged(old.get(key), each) for key, each in new.items()}}
        return [*old, *new] if isinstance(old, list) and isinstance(new, list) else new

    yaml, file = YAML(typ="safe", pure=True), folder / "bot.yml"
    yaml.dump(merged(yaml.load(file), yaml.load(change)), file)


def test_every_part_of_an_alternative_or_a_range_is_linked(parsing, tagging):
    assert taken(parsing, "goat or sheep") == [("goat", "milk"), ("sheep", "milk")]
    assert [slot for _, slot in taken(parsing, "under £5 or over £9")] == ["price", "price"]
    assert taken(tagging, "road or mountain") == [("road", "type"), ("mountain", "type")]


def test_a_message_that_was_missed_has_its_runners_up(parsing):
    shown = inspected(parsing, "qqzx")
    chances = [each["p"] for each in shown["clauses"][0]["intents"]]
    assert len(chances) > 1 and chances == sorted(chances, reverse=True)
    assert any("examples: [qqzx]" in each["change"] for each in shown["advice"])


def test_a_tagger_that_understood_nothing_still_has_advice(tagging):
    shown = inspected(tagging, "what's the weather")
    assert shown["heard"] == []
    assert shown["clauses"][0]["tasks"][0]["name"] == "find_bike"
    assert [*YAML().load(shown["advice"][0]["change"])["tasks"]] == ["find_bike"]


def test_a_bot_with_flows_ranks_its_own_intents(load):
    bot = load(TESTS / "released/0.1-pretrained/imported")
    shown = inspected(bot, "qqzx")
    nearest = shown["clauses"][0]["intents"][0]["name"]
    assert YAML().load(shown["advice"][0]["change"]) == {
        "intents": {nearest: {"examples": ["qqzx"]}}
    }


def test_a_plain_message_needs_no_advice(parsing, town):
    assert inspected(parsing, "a goat cheese")["advice"] == []
    assert inspected(town, '/find{"food": "thai"}')["advice"] == []


def test_a_payload_that_names_nothing_and_words_that_nothing_reads_are_explained(town):
    assert "This payload" in inspected(town, "/nope")["advice"][0]["why"]
    assert "nlu: payloads" in inspected(town, "thai food")["advice"][0]["why"]


def test_the_advised_synonym_mends_the_miss_and_keeps_the_inferred_columns(parsing, tmp_path):
    folder = shutil.copytree(CHEESES, tmp_path / "bot")
    [advice] = inspected(parsing, "anything Dutch?")["advice"]
    merge(folder, advice["change"])

    mended = Bot.load(folder)

    assert mended.schema.tasks["find"].columns.keys() == parsing.schema.tasks["find"].columns.keys()
    shown = inspected(mended, "anything Dutch?")
    assert (shown["heard"][0]["value"], shown["advice"]) == ("Netherlands", [])


def test_a_synonym_changes_nothing_that_a_form_accepts(tmp_path):
    (tmp_path / "bot.yml").write_text(
        "tasks: {order: {slots: {size: {values: [small, large]}, town: {lookup: [Hull]}}}}"
    )
    changes = Changes(load_definition(tmp_path))
    assert changes.synonym("order", "town", "Hull", "Kingston") is None

    merge(tmp_path, changes.synonym("order", "size", "large", "huge: #1"))

    values = load_definition(tmp_path).schema.tasks["order"].slots["size"].values
    assert values.keys() == {"small", "large"} and "huge: #1" in values["large"]


def test_clauses_are_not_stored(parsing):
    conversation = parsing.conversation()
    conversation.say("a goat cheese")
    [live] = [each for each in conversation.events if isinstance(each, Understood)]
    assert live.clauses and not load_events(dump_events([live]))[0].clauses
