from textwrap import dedent

import pytest

from slotwise.runtime.bot import Bot
from slotwise.testing.run import run_scripts
from slotwise.testing.script import read_scripts

FILES = {
    "bot.yml": """
        encoder: none
        timezone: Asia/Tokyo
        tables:
          places: {file: places.csv}
        tasks:
          find: {search: places, label: name, slots: [food], answers: [phone]}
          book_table:
            slots: {people: {type: integer}, day: {type: date, min: today}}
            confirm: true
            save_to: bookings
          order:
            slots: {count: {type: integer}}
            validate: validate_order
            action: action_order
        """,
    "places.csv": """\
        name,food,phone
        Roma,italian,555 0101
        Lotus,thai,555 0102
        Siam,thai,555 0103
        """,
    "actions.py": """
        from rasa_sdk import Action, FormValidationAction

        class Order(Action):
            def name(self):
                return "action_order"

            def run(self, dispatcher, tracker, domain):
                if tracker.get_slot("count") == 13:
                    raise ValueError("unlucky")
                plan = tracker.latest_message["metadata"].get("plan", "basic")
                buttons = [{"title": "No", "payload": "/deny"}]
                dispatcher.utter_message(f"Ordered on the {plan} plan.", buttons=buttons)

        class ValidateOrder(FormValidationAction):
            def name(self):
                return "validate_order"

            def validate_count(self, value, dispatcher, tracker, domain):
                return {"count": value if value < 100 else None}
        """,
}


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    for name, text in FILES.items():
        (folder / name).write_text(dedent(text))
    return folder


@pytest.fixture(scope="session")
def bot(folder):
    return Bot.load(folder)


@pytest.fixture
def run(bot, tmp_path):
    """Runs a script, given as a path or as text."""

    def run(script):
        if isinstance(script, str):
            text, script = dedent(script), tmp_path / "script.yml"
            script.write_text(text, encoding="utf-8")
        return list(run_scripts(bot, read_scripts([script])))

    return run
