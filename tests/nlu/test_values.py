"""Whatever part of a value the tagger marks, the bot takes all of it or says that it cannot.

Each message is marked by hand, as `[words](slot)` or `[words](slot operator)`.
"""

import json
import re
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise.dialog.acts import User
from slotwise.errors import SlotwiseError
from slotwise.language.tokens import tokenize
from slotwise.lexicon.index import Lexicon, label_of
from slotwise.nlu.features import MessageFeatures
from slotwise.nlu.interpreter import Interpreter
from slotwise.nlu.labels import OUT_OF_SCOPE, PLAIN, Operator, Span
from slotwise.nlu.model import Prediction

TASKS = """
  dine:
    slots:
      people: {type: integer, min: 1}
      day: {type: date, min: today}
      time: {type: time}
    confirm: true
    action: action_do
  visit:
    slots:
      arrival: {type: date, min: today}
      departure: {type: date, min: today}
      adults: {type: integer}
      children: {type: integer}
    action: action_do
  hire:
    slots:
      fee: {type: number, unit: $}
      length: {type: integer, unit: minutes}
      start: {type: date}
      nights: {type: integer}
      born: {type: date, max: today}
    action: action_do
  sign_up:
    slots:
      email: {type: email}
      phone: {type: phone}
      code: {pattern: '[A-Z]+-[0-9]{3}'}
    action: action_do
  attend:
    search: classes
    label: name
    slots: {date: {type: date}, starts: {type: time}, cost: {type: number, unit: £}}
  weekly:
    search: classes
    label: name
    slots: {weekday: {type: category}, starts: {type: time}}
  garble:"""
CLASSES = """name,date,weekday,starts,cost
Judo,2030-05-02,Thursday,14:00,10
Yoga,2030-05-02,Thursday,09:00,12
Golf,2030-06-27,Monday,19:00,30
"""
MARK = re.compile(r"\[(.*?)\]\((\w+) ?(\w*)\)")
FULL = {"people": 4, "day": "2030-05-17", "time": "19:00"}


@pytest.fixture(scope="module")
def bot(build_town):
    changes = {
        "timezone: UTC": "timezone: Europe/London",
        "tables:": "tables:\n  classes: {file: classes.csv}",
        "\n  garble:": TASKS,
    }
    return build_town(replace=changes, files={"classes.csv": CLASSES})


@pytest.fixture(scope="module")
def hear(bot, talk_to):
    """What a task holds after a marked message, said on Wednesday 1 May at 20:30, and the reply."""
    lexicon = Lexicon(bot.schema, bot.bus.stages["kb"])

    def hear(task, marked, held=(), stance=None):
        talk = talk_to(bot)
        talk.now = datetime(2030, 5, 1, 20, 30)
        talk.say(f"/{task}{json.dumps(dict(held))}")
        text, spans = marked, []
        while found := MARK.search(text):
            label = label_of(bot.schema.tasks[task].slots[found[2]])
            start = found.start()
            spans.append(Span(label, Operator(found[3] or "is"), start, start + len(found[1])))
            text = text[:start] + found[1] + text[found.end() :]
        tokens = tokenize(text)
        words = [token.text for token in tokens]
        features = MessageFeatures(tokens, words, lexicon.matches(words), lexicon, None, {})
        intent = PLAIN if spans or stance else OUT_OF_SCOPE
        prediction = Prediction(text, {intent: 1}, True, {task: 1}, stance, spans, features)
        acts = Interpreter(prediction, talk.conversation.state, bot.schema, lexicon).acts()
        state = talk.mean(*acts)
        values = {name: each.as_json() for name, each in state.task(task).constraints.items()}
        return values, state.said.text

    return hear


@pytest.mark.parametrize(
    ("task", "marked", "taken"),
    [
        ("dine", "[2](people) adults and 1 child", {"people": 3}),
        ("dine", "we are [2](people) adults and [1](people) child", {"people": 3}),
        ("dine", "for me and [3](people) friends", {"people": 4}),
        ("dine", "my wife and I", {"people": 2}),
        ("dine", "[2](people) adults and I need a cot", {"people": 2}),
        ("dine", "book me [2](people) adults", {"people": 2}),
        ("dine", "for [4](people) more or less", {"people": 4}),
        ("dine", "a couple of dozen", {"people": 24}),
        ("dine", "for [2](people) [tonight](day)", {"people": 2, "day": "2030-05-01"}),
        ("dine", "for 2 [tonight](day)", {"day": "2030-05-01"}),
        ("dine", "[2](people) [june 5th](day)", {"people": 2, "day": "2030-06-05"}),
        ("dine", "for [2](people) [10pm](time)", {"people": 2, "time": "22:00"}),
        ("dine", "say [7](people)pm", {"time": "19:00"}),
        ("dine", "tonight at [1am](time)", {"day": "2030-05-02", "time": "01:00"}),
        ("dine", "[tonight](day) at 1am", {"day": "2030-05-02", "time": "01:00"}),
        ("dine", "[friday](day) at [midnight](time)", {"day": "2030-05-04", "time": "00:00"}),
        ("dine", "[today](day) at [9](time)", {"day": "2030-05-01", "time": "21:00"}),
        ("dine", "[tomorrow](day) evening", {"day": "2030-05-02"}),
        ("dine", "[3pm](time) PST", {"time": "23:00"}),
        ("dine", "[9am](time) New York time", {"time": "14:00"}),
        ("dine", "[friday](day) [6pm](time) PST", {"day": "2030-05-04", "time": "02:00"}),
        ("dine", "[June](day) first [2031](people)", {"day": "2031-06-01"}),
        ("visit", "[2](adults) adults and [1](children) child", {"adults": 2, "children": 1}),
        ("visit", "[2](adults) adults and 3 children", {"adults": 2}),
        ("visit", "sept 26-27", {"arrival": "2030-09-26", "departure": "2030-09-27"}),
        (
            "visit",
            "[26 June](arrival at_least) to [28 June](departure at_most) 2032",
            {"arrival": "2032-06-26", "departure": "2032-06-28"},
        ),
        ("hire", "twelve dollars and [forty](fee) cents", {"fee": 12.4}),
        ("hire", "for 1 hour and [30 minutes](length)", {"length": 90}),
        ("hire", "a [fortnight](nights)", {"nights": 14}),
        ("hire", "for [a week](nights) from [friday](start)", {"nights": 7, "start": "2030-05-03"}),
        ("hire", "[3 days](nights) from [today](start)", {"nights": 3, "start": "2030-05-01"}),
        ("dine", "we are [3](time) people", {"people": 3}),
        ("hire", "[12](nights) please", {"fee": 12}),
        ("hire", "[3](start) to 6 june", {"start": "2030-06-03", "nights": 3}),
        ("hire", "born [02](born)/07/1991", {"born": "1991-07-02"}),
        (
            "attend",
            "something on [thursday](date) afternoon",
            {"date": "2030-05-02", "starts": {"min": "12:00", "max": "18:00"}},
        ),
        ("attend", "june [26](date)-28", {"date": {"min": "2030-06-26", "max": "2030-06-28"}}),
        (
            "attend",
            "from [7](starts at_least) to 9pm",
            {"starts": {"min": "19:00", "max": "21:00"}},
        ),
        (
            "attend",
            "not between [10](cost below) and [20](cost above)",
            {"cost": {"either": [{"below": 10}, {"above": 20}]}},
        ),
        ("attend", "[10](cost) or 12 pounds", {"cost": {"any": [10, 12]}}),
        ("attend", "under £[1](cost below)k", {"cost": {"below": 1000}}),
    ],
)
def test_a_value_is_read_whole(hear, task, marked, taken):
    assert hear(task, marked)[0] == taken


def test_a_part_of_the_day_counts_beside_a_weekday_that_is_a_category(hear):
    values, _ = hear("weekly", "anything on [thursday](weekday) afternoon?")
    assert values == {"weekday": "Thursday", "starts": {"min": "12:00", "max": "18:00"}}
    assert hear("weekly", "thursday afternoon")[0] == values
    assert hear("weekly", "anything on thursday [afternoon](starts)?")[0] == values


@pytest.mark.parametrize(
    ("marked", "changed"),
    [
        ("add [2](people) people", {"people": 6}),
        ("one more person", {"people": 5}),
        ("2 fewer", {"people": 2}),
        ("from 4 to [6](people)", {"people": 6}),
        ("an hour later", {"time": "20:00"}),
        ("could we come [half](people) an hour earlier", {"time": "18:30"}),
        ("the day after", {"day": "2030-05-18"}),
        ("make it [saturday](day)", {"day": "2030-05-18"}),
        ("[6pm](time) PST", {"day": "2030-05-18", "time": "02:00"}),
        ("one more thing", {}),
        ("show me another one", {}),
    ],
)
def test_a_change_counts_from_what_is_held(hear, marked, changed):
    assert hear("dine", marked, FULL)[0] == FULL | changed


def test_a_change_beside_a_yes_is_read_back(hear):
    values, reply = hear("dine", "yes but one more person", FULL, User.AFFIRM)
    assert values["people"] == 5
    assert reply.endswith("Is that right?")


def test_a_corrected_time_moves_the_day_only_once(hear):
    held = FULL | {"day": "2030-05-18", "time": "02:00"}
    assert hear("dine", "[7pm](time) PST", held)[0] == held | {"time": "03:00"}


@pytest.mark.parametrize(
    ("task", "marked", "slot", "said"),
    [
        ("hire", "€[40](fee)", "fee", "I cannot use “€40”: I need the fee in $. What"),
        ("dine", "[10](people) minutes", "people", "take “10 minutes” as the number of people"),
        ("dine", "add [2](people) people", "people", "from “add 2 people”"),
        ("dine", "[3](people) or 4", "people", "one exact"),
        ("dine", "[2](people) adults and 3 nippers", "people", "“2 adults and 3 nippers”"),
        ("dine", "[monday](day) the 19th", "day", "“monday the 19th” as a date"),
        ("dine", "the [monday](day) after easter", "day", "“the monday after easter” as a date"),
        ("dine", "[3pm](time) Narnia time", "time", "“3pm Narnia time” as a time"),
        ("dine", "[today](day) at [1pm](time)", "time", "13:00 has already passed today"),
        ("attend", "under €[40](cost below)", "cost", "I cannot use “€40”"),
        ("attend", "on [31](date) june", "date", "“on 31 june” as a date"),
    ],
)
def test_what_cannot_be_used_is_refused_aloud(hear, task, marked, slot, said):
    values, reply = hear(task, marked)
    assert slot not in values
    assert said in reply


def test_a_time_is_past_whichever_came_first(hear):
    assert "has already passed" in hear("dine", "[today](day)", {"time": "13:00"})[1]
    assert "has already passed" in hear("dine", "[1pm](time)", {"day": "2030-05-01"})[1]


def test_the_bot_file_may_name_its_locale(build_town, talk_to):
    talk = talk_to(build_town("locale: en_US\n"))
    assert talk.say('/enrol{"birthday": "02/07/1991"}').state["enrol"]["birthday"] == "1991-02-07"
    with pytest.raises(SlotwiseError, match="no locale 'british'; use a name such as en_GB"):
        build_town("locale: british\n")


WORDS = "0 1 7 31 9999 12/31/9999 1/1/0001 - to or at pm PST tonight may friday years later more £"
SLOTS = {"dine": "people day time", "hire": "fee start nights born", "attend": "date starts cost"}


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.data())
def test_any_marking_of_any_words_gets_a_reply(hear, data):
    task = data.draw(st.sampled_from(list(SLOTS)))
    marks = ["{}", "{}", *(f"[{{}}]({slot})" for slot in SLOTS[task].split())]
    marked = st.builds(str.format, st.sampled_from(marks), st.sampled_from(WORDS.split()))
    words = data.draw(st.lists(marked, min_size=1, max_size=6))
    assert hear(task, " ".join(words), FULL if task == "dine" else ())[1]


@pytest.mark.parametrize(
    ("marked", "taken"),
    [
        ("([sam@example.com](email))", {"email": "sam@example.com"}),
        ("Sam <[sam](email)@example.com>, thanks", {"email": "sam@example.com"}),
        ("it is “sam@[example](email).com”.", {"email": "sam@example.com"}),
        ("[mailto:sam@example.com](email)", {"email": "sam@example.com"}),
        ("'[o'brien+a@example.co.uk](email)'", {"email": "o'brien+a@example.co.uk"}),
        ("sam,[smith@example.com](email)", {}),
        ("[sam@example](email)@mail.com", {}),
        ("([020 7946 0000](phone))", {"phone": "020 7946 0000"}),
        ("on ([020) 7946 0000](phone).", {"phone": "(020) 7946 0000"}),
        ("tel:+[44 20 7946 0000](phone)!", {"phone": "+44 20 7946 0000"}),
        ("[1234 5678 9012 3456 78](phone)", {}),
        ('"[ab](code)-123"', {"code": "AB-123"}),
        ("#[AB-123](code).", {"code": "AB-123"}),
        ("[AB-123](code)-4", {}),
    ],
)
def test_an_address_or_a_code_is_taken_whole_and_without_the_marks_around_it(hear, marked, taken):
    assert hear("sign_up", marked)[0] == taken
