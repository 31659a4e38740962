import asyncio
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from slotwise import SlotwiseError
from slotwise.config.logged_dialogs import training_dialogs
from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.events import Understood
from slotwise.dialog.history import dump_events, load_events
from slotwise.dialog.logged import LoggedDialog
from slotwise.testing.scores import track

THAI = '/find{"food": "thai"}'
BOOKING = '/book{"place": "Roma", "people": 2, "day": "2099-05-02"}'


def test_a_reply_is_plain_json(town):
    reply = town.conversation().say('/enrol{"sports": ["judo"]}')
    assert json.loads(json.dumps(reply.as_json())) == reply.as_json()
    assert reply.state == {"enrol": {"sports": ["judo"]}}
    assert str(reply) == reply.text


def test_conversations_share_nothing(town):
    town.conversation().say(THAI)
    assert town.conversation().say("/greet").state == {}


def test_the_async_twin_takes_turns_one_at_a_time(town):
    conversation = town.conversation()

    async def send_all():
        return await asyncio.gather(*(conversation.say_async(THAI) for _ in range(10)))

    replies = asyncio.run(send_all())
    assert {reply.text for reply in replies} == {town.conversation().say(THAI).text}
    kinds = [each.kind for each in conversation.events if each.kind.endswith("_said")]
    assert kinds == ["user_said", "bot_said"] * 10


def test_a_booking_is_saved_under_the_reference_that_the_user_is_given(build_town):
    bot = build_town()
    conversation = bot.conversation()
    conversation.say(BOOKING)
    reply = conversation.say("/affirm")
    with closing(sqlite3.connect(bot.definition.folder / "saved.db")) as database:
        [(reference, *row)] = database.execute("select reference, place, people from bookings")
    assert row == ["Roma", 2]
    assert reference in reply.text


def test_dates_follow_the_bots_time_zone(build_town):
    bot = build_town(replace={"timezone: UTC": "timezone: Asia/Tokyo"})
    conversation = bot.conversation(clock=lambda: datetime(2030, 5, 1, 23, tzinfo=UTC))
    assert conversation.say('/book{"day": "tomorrow"}').state == {"book": {"day": "2030-05-03"}}


@pytest.mark.parametrize(
    ("clocks", "days"),
    [
        (["2030-05-01T23:00:00Z", "2030-06-01T23:00:00"], ["2030-05-03", "2030-06-02"]),
        ([None, "2030-05-01T12:00:00+09:00", None], ["2030-05-02"] * 3),
    ],
)
def test_a_log_is_replayed_by_its_own_clock_in_the_bots_zone(build_town, clocks, days):
    bot = build_town(replace={"timezone: UTC": "timezone: Asia/Tokyo"})
    turns = [{"user": '/book{"day": "tomorrow"}', "clock": clock} for clock in clocks]
    tracked = track(bot, LoggedDialog(turns=turns))
    assert [turn.state["book"]["day"] for turn in tracked.turns] == days

    (folder := bot.definition.folder / "dialogs").mkdir()
    (folder / "log.jsonl").write_text(tracked.model_dump_json())
    (lesson,) = training_dialogs(bot.definition)
    assert [str(turn.clock.date() + timedelta(1)) for turn in lesson.turns] == days


@pytest.mark.parametrize("carry_over", [False, True])
@pytest.mark.parametrize("resumed", [False, True])
def test_a_session_expires_only_when_idle(build_town, talk_to, carry_over, resumed):
    bot = build_town(add=f"session: {json.dumps({'expire_after': 60, 'carry_over': carry_over})}\n")
    talk = talk_to(bot)
    for message in (BOOKING, "/repeat", "/repeat"):
        talk.now += timedelta(seconds=60)
        assert "Roma" in talk.say(message).text
    later = talk.now + timedelta(seconds=61)
    if resumed:
        talk = talk_to(bot, events=load_events(dump_events(talk.conversation.events)))
    talk.now = later

    assert ("book" in talk.say("/affirm").state) == carry_over
    assert talk.submitted == []
    assert bot.conversation(events=talk.conversation.events).state == talk.conversation.state


@pytest.mark.parametrize("guesses", [[], [("hi", 2.0)]])
def test_a_bad_n_best_list_is_refused(town, guesses):
    with pytest.raises(SlotwiseError, match="score from 0 to 1"):
        town.conversation().say(guesses)


@pytest.mark.parametrize(
    "message",
    [
        "/find{",
        "/nothing",
        '/find{"price": "x"}',
        '/inform{"food": {"min": 1}}',
        "\ud800",
        "x" * 3000,
    ],
    ids=lambda message: ascii(message[:20]),
)
def test_a_garbled_message_gets_a_reply_and_sets_nothing(town, message):
    conversation = town.conversation()
    reply = conversation.say(message)
    assert reply.text
    assert reply.state == {}
    assert load_events(dump_events(conversation.events)) == conversation.events


def test_a_call_that_was_broken_off_is_not_made_again(town):
    class Interrupted:
        calls = 0

        def perform(self, *call):
            self.calls += 1
            raise KeyboardInterrupt

    actions = Interrupted()
    conversation = town.conversation(actions=actions)
    conversation.say(BOOKING)
    with pytest.raises(KeyboardInterrupt):
        conversation.say("/affirm")
    assert [act["act"] for act in conversation.say("/affirm").acts] == ["uncertain", "retry"]
    assert actions.calls == 1


def carried_on(talk, bot):
    return type(talk)(bot, events=load_events(dump_events(talk.conversation.events)))


def test_a_stored_conversation_goes_on_where_it_stopped(talk, town):
    talk.say(BOOKING)
    assert carried_on(talk, town).acts("/affirm") == "done anything_else"


def test_it_outlives_a_task(talk, build_town):
    talk.say(THAI, BOOKING)
    later = carried_on(talk, build_town(replace={"  book:": "  reserve:"}))
    assert later.say("/affirm", "/undo").state == {"find": {"food": "thai"}}
    assert not later.calls


def test_it_outlives_the_task_of_a_call_that_was_under_way(talk, talk_to, build_town):
    talk.say(BOOKING, "/affirm")
    events = talk.conversation.events
    cut = [each.kind for each in events].index("call_finished")
    later = talk_to(build_town(replace={"  book:": "  reserve:"}), events=events[:cut])
    assert later.acts("/affirm") == "uncertain"


def test_it_outlives_a_slot_and_shows_no_column_that_is_now_hidden(talk, build_town):
    talk.say('/find{"food": "thai", "parking": true}')
    changed = build_town(replace={", parking: {}": "", "answers: [phone]": "answers: []"})
    reply = carried_on(talk, changed).say("/thank")
    assert reply.state == {"find": {"food": "thai"}}
    assert set(reply.offer or ()) <= {"name", "food", "area", "price"}


def test_a_confirmation_does_not_cover_a_new_slot_or_bound(talk, build_town):
    talk.say(BOOKING)
    later = carried_on(talk, build_town(replace={"min: 1, max: 12": "min: 3"}))
    assert later.acts("/affirm") == "refuse:people ask:people"


def test_it_outlives_the_intents_that_it_was_choosing_between(town, talk_to, build_town):
    unsure = (UserAct(User.START, "order", score=0.4), UserAct(User.FAQ, name="dogs", score=0.3))
    events = town.bus.run(town.conversation().state, Understood(unsure)).events
    later = talk_to(build_town(replace={"  order:": "  buy:"}), events=events)
    assert later.say('/choose{"position": 1}').state == {}


def test_the_second_one_is_the_same_row_after_the_table_has_changed(talk, town, build_town):
    talk.say('/find{"food": "italian"}', "/list")
    header, _, *rows = (town.definition.folder / "places.csv").read_text().splitlines()
    changed = build_town(files={"places.csv": "\n".join([header, *reversed(rows)])})
    assert carried_on(talk, changed).say('/choose{"position": 2}').offer["name"] == "Forno"
    assert carried_on(talk, changed).acts('/choose{"position": 1}') == "no_such_row"
