import random

import pytest

from slotwise.config.definition import load_definition
from slotwise.config.init import create_bot


@pytest.fixture(scope="session")
def make_lamps(tmp_path_factory):
    """A bot that no weights were trained on. It takes payloads alone, and so trains at once."""

    def make(add="", pipeline=""):
        folder, rng = tmp_path_factory.mktemp("lamps"), random.Random(0)
        rows = [
            f"Lamp {chr(65 + n % 26)}{n},{rng.choice(['floor', 'desk', 'wall', 'clip'])},"
            f"{rng.choice(['red', 'blue', 'green', 'brass', '<b>white</b>'])},"
            f"{rng.randrange(10, 200)},{rng.choice(['yes', 'no'])},sales{n}@example.com"
            for n in range(80)
        ]
        (folder / "lamps.csv").write_text(
            "\n".join(["name,kind,colour,price,dimmable,email", *rows])
        )
        create_bot(folder / "bot", str(folder / "lamps.csv"))
        with (folder / "bot" / "bot.yml").open("a") as file:
            print(f"pipeline: {{nlu: payloads, {pipeline}}}\n{add}", file=file)
        return folder / "bot"

    return make


@pytest.fixture(scope="session")
def lamps(make_lamps):
    return load_definition(make_lamps())
