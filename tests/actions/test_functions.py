"""Actions that are plain functions, as a user of the bot and its builder meet them."""

import subprocess
import sys

import pytest
from typer.testing import CliRunner

from slotwise import Bot, SlotwiseError
from slotwise.cli import app
from slotwise.config.definition import load_definition
from slotwise.runtime.pipeline import check_pipeline

BOT = """
pipeline: {nlu: payloads, dst: focus, policy: rules}
timezone: UTC
tables: {boats: {file: boats.csv}}
responses: {hired: "It is yours until {until}."}
tasks:
  find: {search: boats, label: name, slots: [berths], answers: [built]}
  hire:
    slots:
      boat: {from: find}
      day: {type: date}
      at: {type: time}
      crew: {type: integer, max: 9}
      gear: {type: list, values: [oars, sail], optional: true}
"""
BOATS = "id,name,berths,built\nb7,Tern,2,2001-02-03\nb9,Skua,4,1999-04-05\n"
IMPORTS = """
import asyncio, sys, time as clock
from datetime import date, time
from slotwise import ActionResult, Record
"""
HIRE = '/hire{"boat": "Skua", "day": "2030-05-06", "at": "09:30", "crew": 3, "gear": "oars"}'


@pytest.fixture
def write(tmp_path):
    def write(code, keys="action: hire", *, top="", file="actions.py"):
        own = "".join(f"    {key}\n" for key in keys.split(", "))
        (tmp_path / "bot.yml").write_text(top + BOT + own)
        (tmp_path / "boats.csv").write_text(BOATS)
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(IMPORTS + code)
        return tmp_path

    return write


@pytest.fixture
def hiring(write, talk_to):
    return lambda *args, **kwargs: talk_to(Bot.load(write(*args, **kwargs)), real=True)


@pytest.mark.parametrize("kind", ["def", "async def"])
def test_a_function_gets_python_values_and_a_whole_row(hiring, kind):
    talk = hiring(f"""
{kind} hire(gear: list[str] | None = None, *, boat: Record, day: date, at: time, crew: int):
    return repr((boat.key, boat, day, at, crew, gear))
""")
    assert talk.say(HIRE).text.startswith(
        "('b9', {'name': 'Skua', 'berths': 4, 'built': datetime.date(1999, 4, 5)}, "
        "datetime.date(2030, 5, 6), datetime.time(9, 30), 3, ['oars'])"
    )


def test_an_empty_slot_takes_its_default_and_metadata_arrives(hiring):
    talk = hiring("def hire(metadata, gear=('none',), **others): return f'{metadata} {gear}'")
    waived = HIRE.replace('"oars"', '{"dontcare": true}')
    assert talk.conversation.say(waived, {"plan": 1}).text.startswith("{'plan': 1} ('none',)")


@pytest.mark.parametrize(
    ("name", "file"),
    [("hire", "actions/boats.py"), ("yard:hire", "yard.py"), ("yard.desk:hire", "yard/desk.py")],
)
def test_where_a_function_may_be(hiring, name, file):
    talk = hiring("def hire(**slots): return 'Hired.'", f"action: {name}", file=file)
    assert talk.say(HIRE).text.startswith("Hired.")


def test_an_import_path_runs_in_process_beside_a_webhook(hiring):
    top = "actions: {url: 'http://actions.invalid/webhook'}"
    talk = hiring("def hire(**slots): return 'Hired.'", "action: y:hire", top=top, file="y.py")
    assert talk.say(HIRE).text.startswith("Hired.")


@pytest.mark.parametrize(
    ("returned", "said"),
    [
        ("None", "Skua"),
        ("ActionResult(reference='R-12')", "R-12"),
        (
            "ActionResult('Enjoy.', response='hired', slots={'until': time(17)})",
            "It is yours until 17:00. Enjoy.",
        ),
    ],
)
def test_what_a_function_may_return(hiring, returned, said):
    reply = hiring(f"def hire(**slots): return {returned}").say(HIRE)
    assert said in reply.text
    assert "hire" not in reply.state


def test_a_function_that_fails_can_have_a_slot_asked_again(hiring):
    talk = hiring("""
def hire(day, **others):
    return ActionResult("Full.", slots={"day": None}, failed=True) if day.day == 6 else "Hired."
""")
    assert talk.acts(HIRE) == "failed message take ask:day"
    assert talk.reply.state["hire"]["crew"] == 3
    talk.say('/inform{"day": "2030-05-07"}')
    assert talk.say("/affirm").text.startswith("Hired.")


@pytest.mark.parametrize(
    ("code", "act"),
    [
        ("def hire(**slots): raise KeyError", "failed"),
        ("def hire(**slots): sys.exit()", "failed"),
        ("def hire(**slots): clock.sleep(600)", "uncertain"),
        ("async def hire(**slots): await asyncio.sleep(600)", "uncertain"),
        ("def hire(**slots): return {'ok': True}", "uncertain"),
        ("def hire(**slots): return ActionResult(slots={'a': object()})", "uncertain"),
    ],
)
def test_a_call_that_goes_wrong_keeps_the_form(hiring, code, act):
    talk = hiring(code, top="actions: {timeout: 1}")
    assert talk.acts(HIRE) == f"{act} take retry"
    assert talk.reply.state["hire"]["crew"] == 3


def test_a_validator_waits_for_its_slots_and_refuses_the_new_one(hiring):
    code = """
def hire(**slots): ...
def check(boat: Record, crew: int):
    return "Too many." if crew > boat["berths"] else None
"""
    talk = hiring(code, "action: hire, validate: check")
    assert talk.say('/hire{"boat": "Tern"}').state["hire"] == {"boat": "Tern"}
    assert "Too many." not in talk.say('/inform{"crew": 40, "day": "2030-05-06"}').text
    reply = talk.say('/inform{"crew": 3, "at": "10:00"}')
    assert "Too many." in reply.text
    assert reply.state["hire"] == {"boat": "Tern", "day": "2030-05-06", "at": "10:00"}
    assert talk.say('/inform{"crew": 2}').state["hire"]["crew"] == 2


def test_a_function_may_run_an_event_loop_of_its_own(hiring):
    code = """
async def hire(**slots): return "Hired."
def check(crew): asyncio.run(asyncio.sleep(0))
"""
    assert hiring(code, "action: hire, validate: check").say(HIRE).text.startswith("Hired.")


@pytest.mark.parametrize(
    ("parameters", "problem"),
    [
        ("crow", "takes 'crow', which is no slot; did you mean 'crew'?"),
        ("day: str", "takes 'day' as str, but that slot gives date"),
        ("boat: str | None", "that slot gives Record"),
        ("gear: list[str]", "needs 'gear', but that slot may be left empty"),
        ("crew, /", "by position"),
    ],
)
def test_a_mismatch_is_refused_with_its_line(write, parameters, problem):
    folder = write(f"def hire({parameters}, **others): ...")
    error = CliRunner().invoke(app, ["check", str(folder)]).exception
    assert isinstance(error, SlotwiseError)
    assert "bot.yml:15: tasks.hire.action: hire " in str(error)
    assert problem in str(error)


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("hire", "hire does not take boat, at, gear"),
        ("hyre", "actions.py has no 'hyre'"),
        ("yard:hire", "nothing runs 'yard:hire'"),
    ],
)
def test_warnings(write, name, warning):
    definition = load_definition(write("def hire(day: date, crew: float): ...", f"action: {name}"))
    check_pipeline(definition)
    assert warning in "".join(definition.warnings)


def test_a_flow_calls_a_function_with_its_slots(tmp_path):
    (tmp_path / "actions.py").write_text("def tide(port): return f'High at {port}.'")
    (tmp_path / "bot.yml").write_text("""
intents: {ask: {}}
entities: {port: {}}
slots: {port: {from: [{entity: port}]}}
flows: {tides: {steps: [{user: ask}, {call: tide}]}}
""")
    assert Bot.load(tmp_path).conversation().say('/ask{"port": "Oban"}').text == "High at Oban."


def test_functions_and_rasa_sdk_classes_share_a_bot(hiring):
    code = """
from rasa_sdk import FormValidationAction
class Check(FormValidationAction):
    def name(self): return "validate_hire"
    def validate_crew(self, value, *rest): return {"crew": value + 1}
def hire(crew, **others): return f"{crew} aboard."
"""
    assert "4 aboard." in hiring(code).say(HIRE).text


def test_a_bot_of_functions_does_not_import_rasa_sdk(write):
    script = f"""
import sys, slotwise
reply = slotwise.Bot.load(".").conversation().say({HIRE!r})
print(reply.text.split()[0], "rasa_sdk" in sys.modules)
"""
    folder = write("def hire(**slots): return 'Hired.'")
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True)
    assert printed.split() == ["Hired.", "False"]
