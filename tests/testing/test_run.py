import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent
from xml.etree import ElementTree

import pytest

from slotwise.errors import SlotwiseError
from slotwise.testing.run import describe

ITALIAN = """- user: '/find{"food": "italian"}'\n"""
ORDER = """- user: '/order{"count": 2}'\n"""


def script(turns):
    """Its first turn is on line 4."""
    return "conversations:\n  - name: one\n    turns:\n" + indent(dedent(turns), " " * 6)


def failures(results):
    return [describe(result) for result in results if result.failure]


def test_the_documented_script_passes_and_saves_nothing(run, folder):
    page = (Path(__file__).parents[2] / "docs" / "testing.md").read_text()
    results = run(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    assert (len(results), failures(results)) == (2, [])
    assert not (folder / "saved.db").exists()


@pytest.mark.parametrize(
    ("turn", "right", "wrong"),
    [
        (ITALIAN, "state: {find: {food: italian}}", "state: {find: {food: thai}}"),
        (ITALIAN, "state: {order: {}}", "state: {}"),
        (ITALIAN, "offer: {name: Roma}", "offer: {name: Siam}"),
        (ITALIAN, "offer: {phone: 555 0101}", "offer: null"),
        (ITALIAN, "matches: 1", "matches: 0"),
        (ITALIAN, "requested: []", "requested: phone"),
        (ITALIAN, "acts: offer", "acts: []"),
        (ITALIAN, "acts: {act: offer, task: find}", "acts: [offer, ask]"),
        (ITALIAN, "text: {contains: ROMA}", "text: {contains: [Roma, Siam]}"),
        (ITALIAN, "text: {lacks: Siam}", "text: {lacks: roma}"),
        (ITALIAN, "text: {pattern: 'R.ma'}", "text: {pattern: '^$'}"),
        (ORDER, "text: Ordered on the basic plan.", "text: Ordered"),
        (ORDER, "offer: null", "offer: {name: Roma}"),
        (ORDER, "calls: action_order", "calls: []"),
        (ORDER, "calls: [validate_order, action_order]", "calls: [action_order, validate_order]"),
        (
            ORDER,
            "calls: {action: action_order, values: {count: 2}}",
            "calls: {action: action_order, values: {count: true}}",
        ),
    ],
)
def test_an_expectation_can_pass_and_fail(run, turn, right, wrong):
    assert failures(run(script(f"{turn}  {right}"))) == []
    (failure,) = failures(run(script(f"{turn}  {wrong}")))
    assert f"script.yml:5: conversations.turns.{wrong.partition(':')[0]}: turn 1" in failure


def test_a_failure_shows_the_diff_and_the_actions_error(run):
    turns = """
        - user: '/order{"count": 13}'
          state: {order: {count: 12}}
        """
    (failure,) = failures(run(script(turns)))
    assert re.search(r"- count: 12\s+\+ count: 13", failure)
    assert re.search(r"action_order: it raised ValueError at .*actions.py, .*: unlucky", failure)


def test_fakes_answer_in_order_and_the_narrowest_wins(run):
    results = run("""
        actions:
          action_order: [failed, {messages: Faked.}]
        conversations:
          - name: one
            turns:
              - {user: '/order{"count": 2}', calls: {action: action_order, outcome: failed}}
              - {user: /affirm, actions: {action_order: unknown}, acts: [uncertain, retry]}
              - {user: /affirm, text: {contains: Faked.}}
              - {user: '/order{"count": 2}', text: {contains: Faked.}}
          - name: two
            actions: {validate_order: {slots: {count: null}}}
            turns:
              - {user: '/order{"count": 2}', calls: [], state: {}}
        """)
    assert failures(results) == []


def test_the_clock_is_the_scripts_in_the_bots_zone(run):
    turns = """
        - user: '/book_table{"day": "2030-05-02"}'
          clock: 2030-05-02 23:59
          state: {book_table: {day: 2030-05-02}}
        - user: /restart
          clock: 2030-05-02T15:00Z
        - user: '/book_table{"day": "2030-05-02"}'
          state: {}
        """
    assert failures(run(script(turns))) == []


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        ("sate: {}", "did you mean 'state'"),
        ("state: {fnd: {}}", "did you mean 'find'"),
        ("state: {find: {fod: thai}}", "did you mean 'food'"),
        ("acts: [ofer]", "did you mean 'offer'"),
        ("offer: {nam: Roma}", "did you mean 'name'"),
        ("requested: [fone]", "did you mean 'phone'"),
        ("calls: [action_ordr]", "did you mean 'action_order'"),
        ("actions: {action_ordr: ok}", "did you mean 'action_order'"),
        ("actions: {action_order: fails}", "did you mean 'failed'"),
        ("text: {pattern: '('}", "not a regular expression"),
        ("text: 19.30", "put it in quotes"),
        ("clock: 03/04/2030", "such as 2030-05-01 19:30"),
        ("text: Note: this", "not valid YAML"),
    ],
)
def test_a_mistake_is_placed(run, mistake, advice):
    with pytest.raises(SlotwiseError, match=f"script.yml:5: .*{advice}"):
        run(script(f"{ITALIAN}  {mistake}"))


@pytest.mark.parametrize("text", ["", "conversations: []", "format: 2\n" + script(ITALIAN)])
def test_a_script_that_cannot_be_run_does_not_pass(run, text):
    with pytest.raises(SlotwiseError, match=r"script\.yml:1: "):
        run(text)


def test_the_command(bot, folder, tmp_path):
    def command(*arguments):
        program = Path(sys.executable).with_name("slotwise")
        return subprocess.run([program, "test", folder, *arguments], capture_output=True, text=True)

    nothing = command()
    assert (nothing.returncode, "found no tests" in nothing.stderr) == (2, True)

    (tmp_path / "good.yml").write_text(script(f"{ITALIAN}  matches: 1"))
    assert command(tmp_path / "good.yml").returncode == 0

    (tmp_path / "bad.yml").write_text(script('- {user: "<\\e>", matches: 99}'))
    both = command(tmp_path, "--junit", tmp_path / "out" / "junit.xml")
    assert (both.returncode, both.stdout.splitlines()[-1]) == (1, "1 passed, 1 failed")
    report = ElementTree.parse(tmp_path / "out" / "junit.xml").getroot()
    assert (report.get("tests"), report.get("failures")) == ("2", "1")
    assert "- 99" in report.find("testsuite/testcase/failure").text
