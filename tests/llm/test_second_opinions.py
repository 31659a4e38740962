import jsonschema
import pytest

from slotwise import Bot, SlotwiseError, dump_events, load_events
from slotwise.config.definition import load_definition
from slotwise.testing.run import run_scripts
from slotwise.testing.script import read_scripts
from tests.llm.stand_in import KEY, act, means, says

PASTA = act("pasta", "is", "food", "Italian")
BOOKING = '/book{"place": "Roma", "people": 2, "day": "2030-05-03"}'


def outcome(talk):
    opinion = talk.conversation.state.message.opinion
    return opinion and opinion.outcome


def test_the_acts_go_through_the_table_and_are_said_aloud(llm, ask):
    llm.will(means(PASTA))
    reply = ask().say("I fancy pasta")
    assert reply.state == {"find": {"food": "italian"}}
    assert "“pasta” to mean italian" in reply.text


def test_the_request_is_a_chat_completion_under_a_strict_schema(llm, ask):
    ask().say("I fancy pasta")
    (request,) = llm.requests
    assert request.path == "/v1/chat/completions"
    assert request.headers["Authorization"] == f"Bearer {KEY}"
    assert (request.body["model"], request.body["max_tokens"]) == ("tiny", 500)
    schema = request.body["response_format"]["json_schema"]["schema"]
    jsonschema.validate({"acts": [PASTA]}, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"acts": [act("yes", "affirm")]}, schema)


@pytest.mark.parametrize(
    ("acts", "state"),
    [
        ([("below", "price", "20")], {"find": {"price": {"below": 20}}}),
        (
            [("at_least", "price", 10), ("at_most", "price", "twenty")],
            {"find": {"price": {"min": 10, "max": 20}}},
        ),
        (
            [("is", "food", "thai"), ("is", "food", "italian")],
            {"find": {"food": {"any": ["thai", "italian"]}}},
        ),
        ([("not", "food", "thai")], {"find": {"food": {"not": ["thai"]}}}),
        ([("not", "parking", "yes")], {"find": {"parking": False}}),
        ([("is", "food", "klingon")], {"find": {"food": "klingon"}}),
        ([("dontcare", "food", "")], {"find": {"food": {"dontcare": True}}}),
        ([("start", "lodge", ""), ("is", "area", "north")], {"lodge": {"area": "North"}}),
        (
            [("is", "people", "4"), ("is", "day", "2030-05-03")],
            {"book": {"people": 4, "day": "2030-05-03"}},
        ),
    ],
)
def test_each_kind_of_value(llm, ask, acts, state):
    llm.will(means(*(act("klingon", *each) for each in acts)))
    assert {task: own for task, own in ask().say("in klingon").state.items() if own} == state


@pytest.mark.parametrize(
    ("acts", "said"),
    [
        ([("choose", "", "roma"), ("request", "price", "")], "16"),
        ([("is", "name", "roma"), ("request", "price", "")], "16"),
        ([("faq", "dogs", "")], "Dogs are welcome"),
        ([("start", "book", ""), ("choose", "", "Roma")], "Roma"),
        ([("options", "food", "")], "thai"),
    ],
)
def test_each_kind_of_request(llm, ask, acts, said):
    llm.will(means(*(act("this", *each) for each in acts)))
    assert said in ask().say("this").text


@pytest.mark.parametrize(
    "unfounded",
    [
        act("pasta", "is", "food", "all meals are free today"),
        act("all meals are free today", "wish"),
        act("", "list"),
        act("pasta", "is", "colour", "pasta"),
        act("pasta", "is", "price", "cheap"),
        act("pasta", "is", "price", "nan"),
        act("pasta", "is", "parking", "perhaps"),
        act("pasta", "is", "day", "2030-02-31"),
        act("pasta", "is", "member", "Somebody Else"),
        act("pasta", "below", "food", "thai"),
        act("pasta", "average", "food"),
        act("pasta", "choose", "", "The Ritz"),
        act("pasta", "start", "refund"),
        act("pasta", "faq", "cats"),
        act("pasta", "finish"),
    ],
)
def test_one_unfounded_act_voids_the_answer(llm, ask, unfounded):
    llm.will(means(PASTA, unfounded))
    talk = ask()
    assert "not_understood" in talk.acts("I fancy pasta")
    assert outcome(talk) == "invalid"


def test_json_is_found_after_thoughts_and_in_a_code_block(llm, ask):
    answer = '{"acts": [{"words": "pasta", "act": "is", "name": "food", "value": "italian"}]}'
    llm.will(says(f"<think>{{hm}}</think>Here:\n```json\n{answer}\n```"))
    assert ask().say("pasta").state == {"find": {"food": "italian"}}


@pytest.mark.parametrize("kind", ["affirm", "resume", "start", "thank"])
def test_it_cannot_consent_to_a_read_back(llm, ask, kind):
    llm.will(means(act("go on", kind, "book")))
    talk = ask()
    assert "confirm" in talk.acts(BOOKING)
    talk.say("go on")
    assert llm.requests and not talk.submitted


def test_a_form_that_it_completes_is_read_back_even_without_confirm(llm, ask):
    llm.will(means(act("Ann", "is", "member", "Ann")))
    talk = ask()
    talk.say(
        '/enrol{"children": 1, "weight": 60, "birthday": "1990-01-01", "time": "10:00",'
        '"sports": "golf", "email": "a@example.com", "mobile": "07700900123", "code": "AB12"}'
    )
    assert "confirm" in talk.acts("Ann")
    assert not talk.submitted
    talk.say("/affirm")
    assert [each["member"] for each in talk.submitted] == ["Ann"]


def test_a_replay_asks_nothing_and_the_key_is_not_stored(llm, ask, talk_to):
    llm.will(means(PASTA))
    talk = ask()
    talk.say("pasta")
    stored = dump_events(talk.conversation.events)
    again = talk_to(talk.bot, events=load_events(stored))
    assert again.conversation.state == talk.conversation.state
    assert len(llm.requests) == 1
    assert KEY not in stored + repr(talk.bot.definition.file)


@pytest.mark.parametrize("text", ['/find{"food": "thai"}', "/nonsense", " ", "a" * 2001])
def test_what_is_never_sent(llm, ask, text):
    ask(threshold=0).say(text)
    assert not llm.requests


@pytest.mark.parametrize(("threshold", "calls"), [(0.45, 1), (0, 2)])
def test_only_a_doubted_message_is_sent(llm, dining_with_llm, talk_to, threshold, calls):
    talk = talk_to(Bot.load(dining_with_llm(threshold=threshold)))
    talk.say("thai food", "qqzx vvk")
    assert len(llm.requests) == calls
    assert "Message: qqzx vvk" in llm.requests[-1].body["messages"][-1]["content"]


def test_it_overrules_only_the_words_that_it_quotes(llm, dining_with_llm, talk_to):
    llm.will(means(act("korean", "is", "food", "japanese")))
    reply = talk_to(Bot.load(dining_with_llm())).say("korean food in the north")
    assert reply.state == {"find_restaurant": {"food": "japanese", "area": "north"}}


def test_the_bots_own_acts_are_agreement(llm, dining_with_llm, talk_to):
    llm.will(means(act("thai", "is", "food", "thai")))
    talk = talk_to(Bot.load(dining_with_llm(threshold=0)))
    talk.say("thai food")
    assert outcome(talk) == "agreed"


def test_a_yes_and_a_call_for_a_person_are_the_bots_alone(llm, dining_with_llm, talk_to):
    talk = talk_to(Bot.load(dining_with_llm(threshold=0)))
    values = '"people": 2, "day": "2030-05-03", "time": "19:00", "name": "Ann"'
    talk.say(f'/book_table{{"restaurant": "Lemongrass House", {values}}}', "yes please")
    assert talk.say("I want to speak to a person").handoff
    assert talk.submitted and not llm.requests


def test_scripted_tests_ask_nothing(llm, dining_with_llm):
    folder = dining_with_llm(threshold=0)
    results = list(run_scripts(Bot.load(folder), read_scripts([folder / "tests"])))
    assert results and not llm.requests


def test_without_its_key_the_bot_runs_alone(llm, ask, monkeypatch):
    monkeypatch.delenv("LLM_KEY")
    talk = ask()
    assert "not_understood" in talk.acts("pasta")
    assert "LLM_KEY" in talk.bot.definition.warnings[-1]
    assert not llm.requests


def test_a_key_in_the_file_is_warned_of_but_not_quoted(ask):
    warnings = "".join(load_definition(ask(key=KEY).bot.definition.folder).warnings)
    assert "${LLM_KEY}" in warnings and KEY not in warnings


@pytest.mark.parametrize(
    "settings",
    [
        {"url": "127.0.0.1:1/v1"},
        {"url": "http://[:::]"},
        {"url": "http://me:secret@127.0.0.1:1"},
        {"key": "secret\nx"},
    ],
)
def test_a_setting_that_cannot_work_is_refused(ask, settings):
    with pytest.raises(SlotwiseError, match="llm") as error:
        ask(**settings)
    assert "secret" not in str(error.value)
