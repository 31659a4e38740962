import json

import pytest

from slotwise import Bot, SlotwiseError
from slotwise.neural.progress import silent
from slotwise.studio.draft import Draft
from slotwise.studio.llm_teaching import LlmTeacher
from tests.llm.stand_in import refuses, says

BOT = """\
# Kept as it is.
pipeline: {policy: rules, dst: focus}
tables:
  wines: {file: wines.csv}
tasks:
  find: {search: wines, label: name, slots: {style: {type: category}, abv: {}, price: {}}}
"""
WINES = """\
name,style,abv,price
Alba,red,14,12
Brisa,white,12,9
Cima,red,13.5,20
Duna,sparkling,11,25
"""


def teacher_of(**answers):
    """Each is for the request whose schema has that key first, about the column that it names."""

    def respond(handler):
        schema = handler.body["response_format"]["json_schema"]["schema"]["properties"]
        key, shape = next(iter(schema.items()))
        kind = key if key in ("about", "questions") else "wishes" if "required" in shape else "also"
        column = handler.body["messages"][-1]["content"].partition("the column ")[2]
        own = answers.get(kind, {})
        says(json.dumps(next((e for n, e in own.items() if column.startswith(n)), {})))(handler)

    return respond


@pytest.fixture
def folder(llm, tmp_path):
    (tmp_path / "bot.yml").write_text(BOT + llm.section(daily_calls=0), encoding="utf-8")
    (tmp_path / "wines.csv").write_text(WINES, encoding="utf-8")
    return tmp_path


def taught(folder):
    with (draft := Draft(folder)).opened():
        return {each.name: each for each in LlmTeacher(draft).teach(silent)}, draft.changed()


def test_the_bot_is_taught_and_then_needs_no_model(llm, folder, slotwise, monkeypatch):
    names = {"abv": {"about": "alcohol content", "also": ["zing", "{{bad}}", "price"]}}
    names["price"] = {"about": "damage", "also": []}
    names["style"] = {"about": "", "also": ["red wine"]}
    wishes = {
        "red": {"message": "have you any clarets", "words": "claret"},
        "sparkling": {"message": "we would like a bottle of fizz", "words": "fizz"},
        "white": {"message": "a pale one please", "words": "not in it"},
        "blue": {"message": "a navy one", "words": "navy"},
    }
    synonyms = {"style": {"sparkling": ["zorblax", "red"], "blue": ["navy"]}}
    llm.will(teacher_of(about=names, also=synonyms, wishes={"style": wishes}))
    done = slotwise("teach", folder)
    assert done.stdout.count("Kept") == 3, done.stdout + done.stderr
    text = (folder / "bot.yml").read_text(encoding="utf-8")
    assert text.startswith("# Kept as it is.") and "alcohol content" in text
    assert [each for each in ("damage", "bad", "navy", "red wine") if each in text] == []
    lines = (folder / "taught/find.txt").read_text(encoding="utf-8").splitlines()
    assert lines[1:] == ["we would like a bottle of [fizz](style)"]
    monkeypatch.delenv("LLM_KEY")
    conversation = Bot.load(folder).conversation()
    assert conversation.say("zorblax").state == {"find": {"style": "sparkling"}}
    assert conversation.say("what is its zing?").requested == ["abv"]


def test_a_lesson_that_breaks_a_test_is_left_out(llm, folder):
    turns = [{"user": "how much abv has Alba?", "text": {"contains": ["abv"]}}]
    (folder / "tests").mkdir()
    script = {"conversations": [{"name": "strength", "turns": turns}]}
    (folder / "tests/own.yml").write_text(json.dumps(script), encoding="utf-8")
    llm.will(teacher_of(about={"abv": {"about": "zing", "also": []}}))
    lessons, changed = taught(folder)
    assert "“strength” would fail" in lessons["names of columns"].why
    assert changed == []


def test_a_lesson_that_harms_the_held_out_messages_is_left_out(llm, folder):
    wishes = {"sparkling": {"message": "some sparkling wine", "words": "sparkling"}}
    synonyms = {"style": {"red": ["sparkling wine"]}}
    llm.will(teacher_of(also=synonyms, wishes={"style": wishes}))
    lessons, changed = taught(folder)
    assert not lessons["synonyms"].is_kept and "held-out" in lessons["synonyms"].why
    assert changed == []


@pytest.mark.parametrize("option", [[], ["--draft"]])
def test_nonsense_changes_nothing(llm, folder, slotwise, option):
    llm.will(says("Wine is lovely."))
    assert "The bot is as it was" in slotwise("teach", folder, *option).stdout


def test_a_failing_model_stops_it_with_the_cause(llm, folder):
    llm.will(refuses(401, "no"))
    with pytest.raises(SlotwiseError, match="status 401"):
        taught(folder)


def test_it_names_the_variable_that_is_unset(folder, monkeypatch):
    monkeypatch.delenv("LLM_KEY")
    with pytest.raises(SlotwiseError, match="LLM_KEY"):
        taught(folder)
