"""One worker of the property test: users who book, change, cancel and pry, until it is killed.

They often want the same thing, and always say yes together. Each reply is printed as JSON.
"""

import itertools
import json
import sys
import threading
import time
from datetime import datetime
from random import Random

from slotwise import Bot
from slotwise.actions.saved_table import SavedTable

CLOCK = datetime(2030, 5, 1, 12)
TASKS = ["book", "dine", "stay"]


def slowly(write):
    """Keeps a transaction open after it has written, so that races and kills fall inside it."""
    return lambda *arguments: (write(*arguments), time.sleep(0.1))


def values_for(task, rng):
    if task == "book":
        return {"opening": rng.choice(["Ana early", "Ana late", "Bo early"])}
    if task == "dine":
        time = rng.choice(["18:00", "19:00"])
        return {"people": rng.randint(2, 4), "day": "2030-05-02", "time": time}
    days = {"arrival": f"2030-06-0{rng.randint(1, 4)}", "nights": rng.randint(1, 3)}
    return {"room": rng.choice(["Attic", "Cabin"]), **days}


class Visitor:
    """Their address is their name, so a row shows whose it is."""

    def __init__(self, crowd, name):
        self._crowd, self._name, self._email = crowd, name, f"{name}@example.com"

    def run(self):
        own = Random(f"{self._crowd.seed} {self._name}")
        for step in itertools.count():
            self._talk = self._crowd.bot.conversation(clock=lambda: CLOCK)
            shared = Random(f"{self._crowd.seed} {step}")
            task = TASKS[step % len(TASKS)]
            question = self._open(task, shared if step < len(TASKS) else own, step)
            if (question["act"], question.get("slot")) == ("ask", "reference"):
                question = self._say("choose", position=1)
            self._crowd.together.wait()
            if question["act"] == "confirm":
                self._say("affirm")

    def _open(self, task, rng, step):
        roll, references = rng.random(), self._crowd.references[task]
        if step < len(TASKS) or roll < 0.3:
            return self._say(task, **values_for(task, rng))
        if roll < 0.55:
            return self._say(f"{task}.change", **values_for(task, rng))
        if roll < 0.7 or not references:
            return self._say(f"{task}.cancel")
        errand = rng.choice(["see", "change", "cancel"])
        return self._say(f"{task}.{errand}", reference=rng.choice(references), email=self._email)

    def _say(self, name, **fields):
        identity = {"sub": self._name, "email": self._email}
        acts = self._talk.say(f"/{name}{json.dumps(fields)}", {"identity": identity}).acts
        with self._crowd.printing:
            print(json.dumps({"user": self._name, "acts": acts}), flush=True)
        for act in acts:
            if act["act"] == "done" and "booking" not in act:
                self._crowd.references[act["task"]].append(act["name"])
        return acts[-1]


class Crowd:
    def __init__(self, folder, seed, *names):
        self.bot, self.seed, self.references = Bot.load(folder), seed, {each: [] for each in TASKS}
        self.printing, self.together = threading.Lock(), threading.Barrier(len(names), timeout=120)
        for name in names:
            threading.Thread(target=Visitor(self, name).run).start()


if __name__ == "__main__":
    SavedTable._write = slowly(SavedTable._write)
    Crowd(*sys.argv[1:])
