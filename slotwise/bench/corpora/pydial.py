"""PyDial's benchmark domains (Casanueva et al., 2017) as bots, and their users' goals."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from slotwise.bench.bots import definition_of
from slotwise.bench.corpora.files import read_json
from slotwise.config.definition import Definition
from slotwise.dialog.constraints import DontCare, OneOf
from slotwise.dialog.schema import Search
from slotwise.simulator.dialog import Reward
from slotwise.simulator.evaluator import rows_meeting
from slotwise.simulator.goals import Goal, UserGoals, draw_change, draw_requests
from slotwise.tables.table import Table

DOMAINS = {"cr": "CamRestaurants", "sfr": "SFRestaurants", "lap": "Laptops11"}
ERROR_RATES = {1: 0.0, 3: 0.15, 6: 0.3}  # by environment
REWARD = Reward(success=20, turn=-1, wrong_offer=0, most_turns=25)
CONSTRAINTS = 3
MATCHES = (2, 3)


def domain_bot(data: Path, domain: str, folder: Path) -> Definition:
    name = DOMAINS[domain]
    rules = read_json(data, "pydial", f"{name}-rules.json")
    slots = rules["system_requestable"]
    answers = [each for each in rules["requestable"] if each not in (*slots, "name")]
    search = {
        "search": name,
        "label": "name",
        "slots": {slot: {"type": "category"} for slot in slots},
        "answers": {answer: {"type": "text"} for answer in answers},
    }
    table = {"file": str((data / "pydial" / f"{name}-dbase.db").resolve()), "table": name}
    return definition_of({"tables": {name: table}, "tasks": {"find": search}}, folder)


class PydialGoals:
    """Random values for three slots, drawn again until two or three rows match."""

    def __init__(self, search: Search, tables: Mapping[str, Table]) -> None:
        self._search, self._table = search, tables[search.table]

    def __call__(self, rng: Random) -> UserGoals:
        search, table = self._search, self._table
        while True:
            drawn = {
                name: rng.choice([None, *table.columns[name].values])
                for name in rng.sample(list(search.slots), CONSTRAINTS)
            }
            constraints = {
                name: DontCare() if value is None else OneOf((str(value),))
                for name, value in drawn.items()
            }
            firm = {
                name: constraint
                for name, constraint in constraints.items()
                if constraint != DontCare()
            }
            if len(rows_meeting(table, firm)) in MATCHES:
                requests = draw_requests(search, constraints, rng)
                change = draw_change(search, table, firm, rng)
                return (Goal(search.name, firm, requests, change=change),)
