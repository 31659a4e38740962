import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from slotwise import Bot, SlotwiseError
from slotwise.cli import app
from slotwise.config.definition import load_definition
from slotwise.rasa.importer.conversion import import_project
from slotwise.rasa.sdk.tracker import parse_of

FERRY = Path(__file__).parent / "ferry"


@pytest.fixture(scope="module")
def ferry_folder(tmp_path_factory):
    import_project(FERRY, folder := tmp_path_factory.mktemp("ferry") / "bot")
    return folder


@pytest.fixture(scope="module")
def ferry(ferry_folder):
    return Bot.load(ferry_folder)


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(FERRY, tmp_path / "project")


def imported(project):
    return "\n".join(import_project(project, project.parent / "bot").lines())


def replies(bot, *messages):
    conversation = bot.conversation()
    return [conversation.say(message).text for message in messages]


def test_stories_are_followed_through_checkpoints(ferry):
    assert replies(ferry, "hello", "no thanks") == ["Ahoy. Alerts?", "No alerts then."]
    assert replies(ferry, "hello", "/yes")[-1] == "Alerts it is."


def test_yes_and_no_stay_words(ferry):
    assert [each["title"] for each in ferry.conversation().say("hello").buttons] == ["No", "Yes"]
    assert {"yes", "no"} <= ferry.schema.script.intents.keys()


def test_a_rule_does_not_break_a_story(ferry):
    assert replies(ferry, "hello", "show me the map", "nope")[-1] == "No alerts then."


def test_a_form_takes_a_digression_and_a_correction_and_runs_the_projects_action(ferry):
    said = replies(ferry, "a ticket to Iona please", "can my dog come", "to Mull", "two")
    assert said[0] == "How many seats?"
    assert "Dogs sail free." in said[1]
    assert "How many seats?" in said[1]
    assert said[-1] == "2 to Mull."


@pytest.mark.parametrize("noise", ["xkcd zzkq", "blorp flarn", "jjjjjj", "????", "kjh34 9xk"])
def test_gibberish_neither_starts_a_flow_nor_changes_a_slot(ferry, noise):
    assert [act["act"] for act in ferry.conversation().say(noise).acts] == ["not_understood"]
    conversation = ferry.conversation()
    conversation.say("a ticket to Iona please")
    assert conversation.say(noise).slots == {"destination": "Iona"}


def test_misspellings_and_new_names_are_not_gibberish(ferry):
    assert replies(ferry, "helo") == ["Ahoy. Alerts?"]
    assert replies(ferry, "tickt plz", "to Tobermory", "two")[-1] == "2 to Tobermory."


def test_a_retrieval_intent_is_parsed_as_rasa_has_it(ferry):
    conversation = ferry.conversation()
    conversation.say("are pets allowed")
    parsed = parse_of(ferry.schema, conversation.state.message, conversation.state.heard)
    selector = parsed["response_selector"]
    assert (parsed["intent"]["name"], selector["all_retrieval_intents"]) == ("faq", ["faq"])
    assert selector["default"] == selector["faq"]
    assert selector["faq"]["response"] == {
        "responses": [{"text": "Dogs sail free."}],
        "confidence": 1.0,
        "intent_response_key": "faq/dogs",
        "utter_action": "utter_faq/dogs",
    }


def test_a_form_can_be_cancelled(ferry):
    conversation = ferry.conversation()
    assert "ticket_form" in conversation.say("I want a ticket").state
    assert "ticket_form" not in conversation.say("cancel").state


def test_test_stories_become_scripts_that_pass(ferry, ferry_folder):
    result = CliRunner().invoke(app, ["test", str(ferry_folder)])
    assert "2 passed, 0 failed" in result.output


@pytest.mark.parametrize("name", ["a.yml", "z.yml"])
def test_a_split_domain_keeps_its_settings_in_either_order(project, name):
    (project / "domain/a.yml").rename(project / "domain" / name)
    imported(project)
    text = (project.parent / "bot/bot.yml").read_text()
    assert "expire_after: 420" in text
    entities = load_definition(project.parent / "bot").schema.script.entities
    assert len([name for name in entities if name.startswith("port") and name != "port"]) == 2


def test_domains_that_disagree_are_both_named(project):
    (project / "domain/c.yml").write_text("responses:\n  utter_quiet: [{text: Hush.}]\n")
    with pytest.raises(SlotwiseError, match=r"domain/a\.yml:\d+ and domain/c\.yml:2"):
        imported(project)
    assert not (project.parent / "bot").exists()


def test_a_rule_and_a_story_that_conflict_are_both_named_before_training(project):
    rule = "rules:\n  - rule: be loud\n    steps: [{intent: wave}, {action: utter_loud}]\n"
    (project / "data/more.yml").write_text(rule)
    imported(project)
    with pytest.raises(SlotwiseError, match=r"(?s)be loud.*greet"):
        Bot.load(project.parent / "bot")
    assert not (project.parent / "bot/model").exists()


def test_markdown_and_pro_flows_are_reported(project):
    (project / "data/old.md").write_text("## intent:wave\n- hi\n")
    (project / "data/pro.yml").write_text("flows:\n  pay: {steps: []}\n")
    report = imported(project)
    assert "data/old.md:1: Markdown data" in report
    assert "data/pro.yml:1: Rasa Pro flows" in report


@pytest.mark.parametrize(
    "data",
    [
        "nlu: [{intent: Wave, examples: '- ahoy'}]",
        "stories: [{story: loud, steps: [{intent: Wave}, {action: utter_loud}]}]",
    ],
)
def test_intents_that_differ_only_in_case_are_reported(project, data):
    (project / "data/more.yml").write_text(data)
    assert "domain/b.yml:2: the intents wave and Wave differ only in letter" in imported(project)


def test_the_project_is_neither_changed_nor_run(project):
    (project / "actions/boom.py").write_text("class A: ...\nraise SystemExit\n")
    before = {path: path.read_bytes() for path in project.rglob("*") if path.is_file()}
    imported(project)
    assert before == {path: path.read_bytes() for path in project.rglob("*") if path.is_file()}


def test_a_version_2_form_with_no_action_code_chats_and_fails_honestly(tmp_path):
    (tmp_path / "old/data").mkdir(parents=True)
    (tmp_path / "old/domain.yml").write_text("""
version: "2.0"
intents: [report]
slots: {note: {type: unfeaturized}}
forms: {note_form: {note: [{type: from_text}]}}
actions: [action_file]
responses: {utter_ask_note: [{text: "What happened?"}], utter_filed: [{text: Filed.}]}
""")
    (tmp_path / "old/data/rules.yml").write_text("""
rules:
  - rule: open
    steps: [{intent: report}, {action: note_form}, {active_loop: note_form}]
  - rule: close
    condition: [{active_loop: note_form}]
    steps: [{action: note_form}, {active_loop: null}, {action: action_file}, {action: utter_filed}]
""")
    imported(tmp_path / "old")
    conversation = Bot.load(tmp_path / "bot").conversation()
    assert conversation.say("/report").text == "What happened?"
    reply = conversation.say("the ramp is stuck")
    assert reply.slots["note"] == "the ramp is stuck"
    assert reply.text
    assert "Filed." not in reply.text


def test_an_imported_bot_gains_a_search_by_adding_a_table_and_a_task(ferry_folder, ferry, tmp_path):
    folder = shutil.copytree(ferry_folder, tmp_path / "bot")
    shutil.copy(FERRY.parents[1] / "town" / "places.csv", folder)
    search = "  eat: {about: find a restaurant, search: places, noun: restaurant, label: name}\n"
    text = (folder / "bot.yml").read_text(encoding="utf-8")
    text = text.replace(
        "\ntasks:\n", f"\ntables:\n  places: {{file: places.csv}}\ntasks:\n{search}"
    )
    (folder / "bot.yml").write_text(text, encoding="utf-8")
    conversation = Bot.load(folder).conversation()
    assert conversation.say("a ticket to Iona please").text == "How many seats?"
    assert conversation.say("two").text == "2 to Iona."
    assert conversation.say("I'm looking for a thai restaurant").state == {"eat": {"food": "thai"}}
    assert conversation.say("can my dog come").text.startswith("Dogs sail free.")


@pytest.mark.parametrize(
    ("language", "languages", "has_encoder"), [("de-CH", ["de"], False), ("sv", ["en"], True)]
)
def test_a_project_gets_its_languages_pack_or_else_an_encoder(
    project, language, languages, has_encoder
):
    (project / "config.yml").write_text(f"language: {language}\n")
    imported(project)
    file = load_definition(project.parent / "bot").file
    assert (file.languages, bool(file.encoder)) == (languages, has_encoder)
    assert ("verstanden" in file.responses["not_understood"][0].text) == (languages == ["de"])
