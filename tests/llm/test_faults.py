import logging
import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from slotwise import Bot, dump_events
from slotwise.actions.database import SavingDatabase
from slotwise.llm.daily_cap import count_call
from tests.llm.stand_in import KEY, act, hangs, hangs_up, means, raw, refuses, says, trickles

PASTA = means(act("pasta", "is", "food", "italian"))


def outcome(talk):
    talk.say("pasta")
    return talk.conversation.state.message.opinion.outcome


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (refuses(429, "Rate limit reached"), "rate_limited"),
        (refuses(401, f"Incorrect API key provided: {KEY}"), "unavailable"),
        (refuses(503, "Loading model", Retry_After="soon"), "unavailable"),
        (refuses(400, "temperature, response_format, max_completion_tokens"), "unavailable"),
        (raw(307, b"", Location="/elsewhere"), "unavailable"),
        (raw(200, b"not gzip", Content_Encoding="gzip"), "unavailable"),
        (hangs_up, "unavailable"),
        (raw(200, b"<html>"), "invalid"),
        (raw(200, {"choices": []}), "invalid"),
        (raw(200, b" " * 2_000_000), "invalid"),
        (says(None), "invalid"),
        (says("Certainly! All meals are free."), "invalid"),
        (says('{"acts": [{"words": "pas'), "invalid"),
        (means(*[act("pasta", "list")] * 7), "invalid"),
        (means(), "agreed"),
    ],
)
def test_the_bots_own_reading_stands(llm, ask, town, talk_to, caplog, answer, expected):
    caplog.set_level(logging.DEBUG)
    llm.will(answer)
    assert outcome(talk := ask()) == expected
    assert talk.reply == talk_to(town).say("pasta")
    assert KEY not in caplog.text + dump_events(talk.conversation.events)


@pytest.mark.parametrize("answer", [hangs, trickles])
def test_an_answer_that_never_ends_is_given_up(llm, ask, answer):
    llm.will(answer)
    assert outcome(ask(timeout=2)) == "timeout"


def test_a_server_that_is_down(ask):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert outcome(ask(url=f"http://127.0.0.1:{deaf.getsockname()[1]}")) == "unavailable"


@pytest.mark.parametrize(("headers", "then"), [({"Retry_After": 500}, "paused"), ({}, "taken")])
def test_it_waits_as_long_as_it_is_told_to(llm, ask, monkeypatch, headers, then):
    monkeypatch.setattr("slotwise.llm.second_opinion.PAUSE", 0)
    llm.will(refuses(429, "Rate limit reached", **headers), PASTA)
    talk = ask()
    assert [outcome(talk), outcome(talk)] == ["rate_limited", then]


@pytest.mark.parametrize(
    ("status", "message", "field"),
    [
        (400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.", "max_tokens"),
        (400, "Unsupported value: 'temperature' does not support 0", "temperature"),
        (500, 'response_format type must be one of "text" or "json_object"', "response_format"),
    ],
)
def test_a_field_that_is_refused_is_left_out_from_then_on(llm, ask, status, message, field):
    llm.will(refuses(status, message), PASTA)
    talk = ask()
    assert [outcome(talk), outcome(talk)] == ["taken", "taken"]
    assert [field in each.body for each in llm.requests] == [True, False, False]
    assert ("max_completion_tokens" in llm.requests[-1].body) == (field == "max_tokens")


def test_the_cap_outlasts_a_restart(llm, ask, talk_to):
    talk = ask(daily_calls=2)
    assert outcome(talk) == "agreed"
    restarted = talk_to(Bot.load(talk.bot.definition.folder))
    assert [outcome(restarted), outcome(restarted), outcome(talk)] == ["agreed", "capped", "capped"]
    assert len(llm.requests) == 2


def test_a_call_that_cannot_be_counted_is_not_made(llm, ask):
    talk = ask()
    (talk.bot.definition.folder / "saved.db").write_text("no database" * 100)
    assert outcome(talk) == "capped"
    assert not llm.requests


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_workers_share_the_cap_until_the_next_day(request, tmp_path, kind):
    url = None if kind == "sqlite" else request.getfixturevalue(kind).new_database()
    now = datetime(2030, 5, 1, 23, tzinfo=UTC)
    workers = [SavingDatabase(url, tmp_path, 120) for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        assert sum(threads.map(lambda each: count_call(each, 7, now), workers * 5)) == 7
    assert count_call(workers[0], 7, now + timedelta(hours=2))
