import pytest
from bs4 import BeautifulSoup

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import Either, NoneOf, OneOf, Range
from slotwise.simulator.dialog import Episode, FailureCause, Reward, SimulatedTurn
from slotwise.simulator.goal_progress import SystemTurn
from slotwise.simulator.goals import Goal
from slotwise.simulator.report import difference_of, report_lines, summary_of
from slotwise.simulator.report_page import report_page

WISHES = {"colour": NoneOf(("<b>red",)), "price": Either((Range(below=5), Range(min=9, max=20)))}


def episode(seed, reward, failure=None, text="Here is one."):
    meant = (UserAct(User.INFORM, "find", "kind", OneOf(("desk", "wall"))),)
    reply = SystemTurn(state={"find": {"kind": "desk"}}, text=text)
    turn = SimulatedTurn(
        "find", meant, "desk or wal", {"kind": {"any": ["desk", "wall"]}}, reply, 0
    )
    last = SimulatedTurn("find", (), "well?", turn.told, reply, reward)
    return Episode(seed, (Goal("find", WISHES, ("email",)),), [turn, last], failure)


@pytest.fixture(scope="module")
def report():
    """The two bots' folders have the same name, which a plot could take for a formula."""
    own = [episode(seed, -16, FailureCause.MISUNDERSTOOD) for seed in range(3)]
    rival = [episode(0, 18), episode(1, 18), episode(2, -4, FailureCause.HANDED_OFF, "I give up.")]
    return {
        **{"bot": "new/$_$店", "user": "agenda", "on": "text", "error_rate": 0.2},
        **summary_of(own),
        "against": {"bot": "old/$_$店", **summary_of(rival)},
        "difference": difference_of(own, rival),
    }


@pytest.fixture(scope="module")
def page(report):
    return BeautifulSoup(report_page(report, Reward()), "html.parser")


def test_a_negative_reward_lies_left_of_a_zero_on_an_axis_with_a_unit(page):
    plot = page.select_one('figure[aria-label^="Mean reward"]')
    ticks = {each.text: float(each["x"]) for each in plot.select("text[x]")}
    bar = plot.select_one('path[style*="#3b7dd8"]')["d"].split()

    assert float(bar[1]) == pytest.approx(ticks["0"], abs=0.1)
    assert ticks["−20"] < float(bar[4]) < ticks["−10"]
    assert {"$_$店", "$_$店 (rival)"} <= ticks.keys() and "points" in plot.text
    assert "$_$店 loses more than it earns" in page.text and "worse than the rival" in page.text


def test_the_rivals_failures_are_on_the_page_and_in_the_text(report, page):
    own, rival = page.select("section")
    assert "I give up." in rival.text and "I give up." not in own.text
    assert ["succeeded" in each.text for each in own.select("summary")] == [True, True, False]
    assert "handed off" in page.select_one('figure[aria-label^="Failed"]').text
    assert "1 failed (against old/$_$店): the bot gave up" in "\n".join(report_lines(report))


def test_a_transcript_is_in_words_and_marks_where_the_bot_went_astray(page):
    transcript = page.select_one("details")
    assert transcript.li.text == (
        "find, with colour: not <b>red, price: below 5 or at least 9 and at most 20. "
        "Asks for email."
    )
    assert "Meant: inform(kind=desk or wall)" in transcript.text
    assert [each.text for each in transcript.select(".bad")] == [
        "kind: the user asked for desk or wall, and the bot holds desk"
    ]
    assert transcript.code.text.endswith("--dialogs 1 --seed 0")


def test_a_run_with_no_failure_says_so(report):
    alone = {key: report[key] for key in ("bot", "user", "on", "error_rate")}
    assert "None failed." in report_page(alone | summary_of([episode(0, 18)]), Reward())
