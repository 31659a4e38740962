"""What a reply gives a screen to show."""

from datetime import UTC, date, datetime

import pytest
from icalendar import Calendar

from slotwise.server.display import display_of

SHOPFRONT = """name,food,area,price,parking,phone,photo,page
Roma,italian,north,£16,yes,1,https://example.com/1,https://example.com/roma
Siam,thai,south,£12,no,2,,javascript:alert(1)
"""


def shown(talk, *messages):
    talk.say(*messages)
    return display_of(talk.bot, talk.conversation.state)


def test_cards_stand_in_for_a_list_and_have_only_web_addresses(build_town, talk_to):
    bot = build_town(replace={"[phone]": "[phone, photo, page]"}, files={"places.csv": SHOPFRONT})
    display = shown(talk_to(bot), "/book", "/list")
    roma, siam = display["cards"]

    assert (roma["image"], roma["link"]) == ("https://example.com/1", "https://example.com/roma")
    assert (siam["image"], siam["link"]) == (None, None)
    assert {"heading": "Price", "text": "£16", "unmet": False} in roma["details"]
    assert display["before"] == "I have 2 restaurants:"
    assert display["after"].startswith("Which restaurant")


def test_a_picture_that_is_asked_for_is_shown(build_town, talk_to):
    bot = build_town(replace={"[phone]": "[phone, photo, page]"}, files={"places.csv": SHOPFRONT})
    talk = talk_to(bot)
    (card,) = shown(talk, '/find{"food": "italian"}', '/request{"slot": "photo"}')["cards"]

    assert card["image"] == "https://example.com/1"
    assert shown(talk, '/request{"slot": "page"}') == {}


def test_a_near_miss_leads_with_what_it_misses(talk):
    card = shown(talk, '/find{"food": "thai", "price": {"below": 5}}')["cards"][0]
    assert card["near_miss"]
    assert card["details"][0] == {"heading": "Price", "text": "£12", "unmet": True}


def test_a_comparison_is_a_table(talk):
    table = shown(talk, '/compare{"rows": ["Roma", "Siam"], "slot": "price"}')["table"]
    assert table["headings"] == ["Price"]
    assert {row["title"]: row["cells"] for row in table["rows"]} == {
        "Roma": ["£16"],
        "Siam": ["£12"],
    }


@pytest.fixture(scope="module")
def london(build_town):
    optional = "      time: {type: time, optional: true}\n    confirm: true\n    save_to"
    return build_town(replace={"UTC": "Europe/London", "    confirm: true\n    save_to": optional})


@pytest.mark.parametrize(
    ("day", "time", "start"),
    [
        ("2030-07-01", '"19:30"', datetime(2030, 7, 1, 18, 30, tzinfo=UTC)),
        ("2030-12-01", '"19:30"', datetime(2030, 12, 1, 19, 30, tzinfo=UTC)),
        ("2030-07-01", '{"dontcare": true}', date(2030, 7, 1)),
        ("9999-12-31", '{"dontcare": true}', None),
    ],
)
def test_a_calendar_file_keeps_the_bots_time_zone(london, talk_to, day, time, start):
    talk = talk_to(london, {"reference": "R1"})
    booking = f'/book{{"place": "Roma", "people": 2, "day": "{day}", "time": {time}}}'
    card = shown(talk, booking, "/affirm")["booking"]

    assert card["reference"] == "R1"
    events = Calendar.from_ical(card["calendar"]).walk("VEVENT") if card["calendar"] else []
    assert [each.decoded("dtstart") for each in events] == ([start] if start else [])


def test_an_answer_to_an_earlier_reply_is_refused_but_a_repeat_is_not(serve):
    server = serve()
    token = server.http.post("/api/session").json()["token"]

    def post(id):
        message = {"token": token, "id": id, "text": "/greet", "answers": 0}
        return server.http.post("/api/message", json=message)

    assert post("a").json() == post("a").json()
    assert (post("b").status_code, post("b").json()["code"]) == (409, "out_of_turn")
