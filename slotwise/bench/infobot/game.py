"""The game's films, user, noise and reward, as its released implementation has them."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from slotwise.bench.corpora.files import read_json
from slotwise.dialog.acts import Say
from slotwise.dialog.bus import Bus
from slotwise.dialog.events import Event, Matched
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Stage
from slotwise.dialog.state import State
from slotwise.policy.learned_strategy import ON_A_SLOT, PolicyInput, policy_input_of
from slotwise.policy.stage import DialogPolicy
from slotwise.policy.strategy import Chooser, MoveKind, Situation
from slotwise.simulator.channel import Channel
from slotwise.simulator.dialog import UserInput
from slotwise.simulator.goal_progress import SystemTurn
from slotwise.tables.table import Table

FILMS = 428
BLANKED = 0.2
SLOTS = {
    "director": "Director",
    "genre": "Major Genre",
    "mpaa_rating": "MPAA Rating",
    "imdb_rating": "IMDB Rating",
    "year": "Release Date",
    "distributor": "Distributor",
}
_TYPES = {"imdb_rating": "number", "year": "integer"}

Film = dict[str, Any]

KNOWN = 3  # of the six slots
MOST_MATCHES = 5
SUBSTITUTED, CORRUPTED = 0.05, 0.5
PLACES = 5
MOST_ACTIONS = 10
ASKING, FAILING, BEST = -0.1, -1.0, 2.0

_OPENINGS = ("i am looking for a film with", "find me the film with", "i want a film with")
_WISHES = ("{slot} {value}", "the {slot} {value}")
_ANSWERS = ("{value}", "it is {value}", "the {slot} is {value}")
_NOT_KNOWN = ("i don't know", "no idea", "not sure")


def read_films(data: Path) -> list[Film]:
    films = [
        {"title": str(film["Title"]), **{slot: film[column] for slot, column in SLOTS.items()}}
        for film in read_json(data, "infobot", "standin-vega-movies.json")
        if all(film[column] is not None for column in ("Title", *SLOTS.values()))
    ]
    return [
        film | {"id": number, "year": int(film["year"][-4:])}
        for number, film in enumerate(Random(0).sample(films, min(FILMS, len(films))))
    ]


def bot_file(films: Sequence[Film], path: Path) -> dict[str, Any]:
    """Writes the agent's copy to `path`."""
    cells = [(row, slot) for row in range(len(films)) for slot in SLOTS]
    copy = [dict(film) for film in films]
    for row, slot in Random(1).sample(cells, round(BLANKED * len(cells))):
        copy[row][slot] = None
    path.write_text(json.dumps(copy), encoding="utf-8")
    slots = {slot: {"type": _TYPES.get(slot, "category")} for slot in SLOTS}
    search = {"search": "films", "noun": "film", "label": "title", "slots": slots}
    return {"tables": {"films": {"file": str(path), "key": "id"}}, "tasks": {"find_film": search}}


class GameUser:
    """One user, who has a film in mind. It is also a stage, so as to see the agent's ranking."""

    subscribes, publishes = (Matched,), ()
    stake = 1

    def __init__(self, schema: Schema, films: Sequence[Film], seed: int) -> None:
        self._films, self._seed = films, seed
        (self._task,), rng = schema.searches, Random(seed)
        while True:
            self._film, self._known = rng.choice(films), rng.sample(list(SLOTS), KNOWN)
            alike = sum(all(f[slot] == self._film[slot] for slot in self._known) for f in films)
            if alike <= MOST_MATCHES:
                break
        self._asked: list[str] = []
        self._ranking: list[str] = []
        self.rewards: list[float] = []
        self._opening = self._known[: rng.randint(1, KNOWN)]
        self.message: UserInput | None = self._say(self._opening)

    def handle(self, event: Matched, state: State) -> Iterator[Event]:
        self._ranking = [row.key for row in event.lookups[self._task].best[:PLACES]]
        yield from ()

    def hear(self, reply: SystemTurn) -> None:
        """A reply that asks for no slot informs, unless the agent did not understand at all."""
        asked = [act["slot"] for act in reply.acts if act["act"] == Say.ASK]
        is_lost = any(act["act"] == Say.NOT_UNDERSTOOD for act in reply.acts)
        self.message, key = None, str(self._film["id"])
        if len(self.rewards) + 1 == MOST_ACTIONS:
            self.rewards.append(FAILING)
        elif asked or is_lost:
            self.rewards.append(ASKING)
            self._asked += asked or [""]
            self.message = self._say(asked or self._opening)
        elif key in self._ranking:
            self.rewards.append(BEST * (1 - self._ranking.index(key) / PLACES))
        else:
            self.rewards.append(FAILING)

    def _say(self, slots: Sequence[str]) -> str:
        # Agents that ask the same question get the same answer, whatever else they asked.
        rng = Random(
            f"{self._seed} {slots} {self._asked.count(self._asked[-1]) if self._asked else 0}"
        )
        if not (self._asked and self._asked[-1]):
            constraints = (
                rng.choice(_WISHES).format(slot=s.replace("_", " "), value=self._heard(s, rng))
                for s in slots
            )
            return f"{rng.choice(_OPENINGS)} {' and '.join(constraints)}"
        if slots[0] not in self._known:
            return rng.choice(_NOT_KNOWN)
        return rng.choice(_ANSWERS).format(
            slot=slots[0].replace("_", " "), value=self._heard(slots[0], rng)
        )

    def _heard(self, slot: str, rng: Random) -> Any:
        value = self._film[slot]
        if rng.random() < SUBSTITUTED:
            value = rng.choice(sorted({film[slot] for film in self._films}))
        if rng.random() >= CORRUPTED:
            return value
        if slot == "year":
            return int(rng.gauss(value, 0.5))
        if not isinstance(value, str):
            return round(rng.gauss(value, 0.5), 1)
        words = value.split()
        if words[1:]:
            del words[rng.randrange(len(words))]
        return " ".join(words)


class Game:
    """An environment in which the agent may ask for any slot, or inform."""

    places = PLACES

    def __init__(
        self,
        schema: Schema,
        tables: Mapping[str, Table],
        films: Sequence[Film],
        stages: Mapping[str, Stage],
    ) -> None:
        self.schema, self.tables, self.stages, self._films = schema, tables, stages, films

    def begin(
        self, seed: int, choose: Chooser, **stages: Stage
    ) -> tuple[GameUser, Callable[[UserInput], SystemTurn]]:
        user = GameUser(self.schema, self._films, seed)
        policy = DialogPolicy(self.schema, choose)
        return user, Channel(
            self.schema, Bus({**self.stages, **stages, "user": user, "policy": policy}), worded=True
        )

    def view(self, situation: Situation) -> PolicyInput:
        asking = [kind is MoveKind.ASK for kind in ON_A_SLOT] * len(SLOTS)
        return policy_input_of(situation)._replace(allowed=np.array([*asking, True]))

    def play(self, seed: int, choose: Chooser) -> Sequence[float]:
        user, bot = self.begin(seed, choose)
        while user.message is not None:
            user.hear(bot(user.message))
        return user.rewards
