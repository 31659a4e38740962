"""The buttons that let a bot be used with no typing."""

import pytest

from slotwise.errors import SlotwiseError


def titles(reply):
    return [button["title"] for button in reply.buttons]


def press(talk, *names):
    for name in names:
        talk.say(talk.reply.buttons[titles(talk.reply).index(name)]["payload"])
    return talk.reply


def test_a_search_and_a_booking_need_no_typing(talk):
    talk.say("/greet")
    press(talk, "Find a restaurant", "Show the options", "Lotus", "Book a table", "4", "Today")
    assert titles(press(talk, "No")) == ["Place", "People", "Day", "Cancel"]
    press(talk, "Day", "Friday 3 May", "No", "Place", "Show the options", "Siam", "Yes")
    assert talk.submitted == [{"place": "Siam", "people": 4, "day": "2030-05-03"}]


def test_a_search_that_finds_nothing_can_be_widened(talk):
    talk.say('/find{"food": "thai", "price": {"below": 5}}')
    assert press(talk, "Price: any").matches == 2


def test_an_offer_leads_to_another_until_there_is_none(talk):
    talk.say('/find{"food": "thai"}', '/lowest{"slot": "price"}')
    assert press(talk, "Show another").offer["name"] == "Lotus"
    assert "Show another" not in titles(talk.reply)


@pytest.mark.parametrize("aside", ["/x", "/dogs"])
def test_an_offer_keeps_its_buttons_through_an_aside_until_it_is_booked(talk, aside):
    talk.say('/find{"food": "thai"}', '/lowest{"slot": "price"}', aside)
    assert press(talk, "Show another").offer["name"] == "Lotus"
    press(talk, "Book a table", "4", "Today", "Yes")
    assert "Find a restaurant" in titles(talk.say(aside))


def test_an_optional_slot_can_be_skipped(talk):
    talk.say("/order")
    press(talk, "S", "none", "No", "Skip")
    assert talk.submitted == [{"size": "S", "sauce": "none", "count": 1, "deliver": False}]


def test_no_values_are_suggested_for_a_weight_or_a_birthday(talk):
    assert talk.say('/enrol{"children": 0}').buttons == []
    assert talk.say('/enrol{"weight": 3}').buttons == []


@pytest.fixture(scope="module")
def timed(build_town):
    end = "    confirm: true\n    save_to"
    return build_town(replace={end: '      time: {type: time, min: "09:00", max: "17:00"}\n' + end})


@pytest.mark.parametrize(("hour", "minute"), [(7, 0), (12, 0), (16, 45)])
def test_every_time_that_is_suggested_for_today_is_accepted(timed, talk_to, hour, minute):
    talk = talk_to(timed)
    talk.now = talk.now.replace(hour=hour, minute=minute)
    suggested = titles(talk.say('/book{"place": "Roma", "people": 2, "day": "2030-05-01"}'))
    hint = talk.say("/x", "/x").text.partition("“")[2][:5]
    assert suggested
    for time in (hint, *suggested, *titles(talk.say("/x"))):
        assert talk.acts(f'/book{{"time": "{time}"}}') == "confirm"


def test_too_late_for_today_the_day_can_be_changed(timed, talk_to):
    talk = talk_to(timed)
    talk.now = talk.now.replace(hour=18)
    talk.say('/book{"place": "Roma", "people": 2, "day": "2030-05-01"}')
    assert "09:00" in titles(press(talk, "Day", "Tomorrow"))


def test_the_builder_writes_the_greeting_and_its_starters(build_town, talk_to):
    bot = build_town("chat: {greeting: Hungry?, starters: [{title: Pizza, payload: /order}]}")
    reply = talk_to(bot).say("/greet")
    assert (reply.text, reply.buttons) == ("Hungry?", [{"title": "Pizza", "payload": "/order"}])


@pytest.mark.parametrize("key", ["color: red", "avatar: logo.png", "avatar: bot.yml"])
def test_a_bad_look_is_refused_with_its_line(build_town, key):
    with pytest.raises(SlotwiseError, match=rf"chat\.{key.partition(':')[0]}"):
        build_town(f"chat: {{{key}}}")
