"""Flows share one agenda, one form engine and one set of hooks with searches and forms."""

import pytest

FLOWS = """
intents:
  ticket: {examples: [I want a ticket]}
  news: {examples: [send me news]}
  sure: {examples: [sure]}
entities: {port: {}}
slots:
  destination: {from: [{entity: port}]}
flows:
  sell:
    steps: [{user: ticket}, {start: sail}, {done: sail}, {say: sold}]
  subscribe:
    steps: [{user: news}, {say: weekly}, {user: sure}, {say: subscribed}]
responses:
  where_to: Where to?
  sold: One ticket to {destination}.
  weekly: Once a week?
  subscribed: You are on the list.
"""
SAIL = """  sail:
    about: buy a ticket
    confirm: true
    slots: {destination: {type: text, ask_with: where_to}}
  garble:"""
HOOKS = """
def welcome() -> str:
    return "Welcome to town."

def count() -> None:
    return None

def rescue() -> str:
    return "Try the tourist office."
"""
TO_IONA = '/ticket{"port": "Iona"}'


@pytest.fixture(scope="module")
def mixed(build_town):
    return build_town(FLOWS, {"  garble:": SAIL})


@pytest.fixture
def talk(mixed, talk_to):
    return talk_to(mixed)


def test_a_bot_has_flows_beside_its_searches(talk):
    assert talk.say("/news", "/sure").text == "You are on the list."
    assert "Beacon" in talk.say('/lodge{"stars": 3, "area": "North"}').text


def test_a_flow_keeps_its_place_through_a_search(talk):
    talk.say("/news", '/lodge{"stars": 3, "area": "North"}')
    assert talk.say("/sure").text == "You are on the list."


def test_a_form_is_taken_up_again_after_a_flow(talk):
    talk.say("/order", "/news")
    assert talk.acts("/sure").endswith("ask:size")


def test_a_flows_form_waits_for_consent(talk):
    assert talk.acts(TO_IONA).endswith("confirm")
    assert "One ticket" not in talk.say("/hesitate").text
    assert talk.say("/affirm").text == "One ticket to Iona."


def test_a_flows_form_is_not_carried_out_on_a_no(talk):
    assert talk.acts(TO_IONA, "/deny").endswith("what_to_change")


def test_undo_takes_back_a_flows_value(talk):
    talk.say(TO_IONA)
    assert talk.say('/ticket{"port": "Mull"}').slots == {"destination": "Mull"}
    assert talk.say("/undo").slots == {"destination": "Iona"}


def test_hooks_run_in_a_bot_without_flows(build_town, talk_to):
    hooks = "hooks: {start: 'hooks:welcome', message: ['hooks:count'], fallback: 'hooks:rescue'}\n"
    talk = talk_to(build_town(hooks, files={"hooks.py": HOOKS}), real=True)
    first = talk.say('/lodge{"stars": 3, "area": "North"}').text
    assert first.startswith("Welcome to town.") and "Beacon" in first
    second = talk.say("xkcd zzkq").text
    assert "Try the tourist office." in second and "Welcome" not in second
    assert [call.action for call in talk.calls].count("hooks:count") == 2
