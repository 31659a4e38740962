"""One worker of the property test: users who book, change, cancel and pry, until it is killed.

It prints a line of JSON for each thing that a user is told.
"""

import json
import random
import sys
import threading
from datetime import datetime

from slotwise import Bot

OPENINGS = ["Ana early", "Ana late", "Bo early"]
CLOCK = datetime(2030, 5, 1, 12)

printing, references = threading.Lock(), []


def values_for(task, rng):
    if task == "book":
        return {"opening": rng.choice(OPENINGS)}
    if task == "dine":
        return {
            "people": rng.randint(1, 4),
            "day": "2030-05-02",
            "time": rng.choice(["18:00", "19:00"]),
        }
    days = {"arrival": f"2030-06-0{rng.randint(1, 4)}", "nights": rng.randint(1, 3)}
    return {"room": rng.choice(["Attic", "Cabin"]), **days}


def visit(bot, user, rng):
    """The user's address is their name, so a row shows whose it is."""
    talk, task = bot.conversation(clock=lambda: CLOCK), rng.choice(["book", "dine", "stay"])
    email = f"{user}@example.com"

    def say(name, **fields):
        reply = talk.say(
            f"/{name}{json.dumps(fields)}", {"identity": {"sub": user, "email": email}}
        )
        with printing:
            print(json.dumps({"user": user, "acts": reply.acts}), flush=True)
        references.extend(a["name"] for a in reply.acts if a["act"] == "done" and "name" in a)
        return reply.acts[-1]

    def agree(question):
        if question.get("slot") == "reference" and question["act"] == "ask":
            question = say("choose", position=1)
        if question["act"] == "confirm":
            say("affirm")

    for _ in range(4):
        roll = rng.random()
        if roll < 0.45:
            agree(say(task, **values_for(task, rng)))
        elif roll < 0.65:
            agree(say(f"{task}.change", **values_for(task, rng)))
        elif roll < 0.8 or not references:
            agree(say(f"{task}.cancel"))
        else:
            errand = rng.choice(["see", "change", "cancel"])
            agree(say(f"{task}.{errand}", reference=rng.choice(references), email=email))
        say("restart")


def come_again(bot, user, seed):
    rng = random.Random(f"{seed} {user}")
    while True:
        visit(bot, user, rng)


if __name__ == "__main__":
    folder, seed, *users = sys.argv[1:]
    bot = Bot.load(folder)
    for user in users:
        threading.Thread(target=come_again, args=(bot, user, seed)).start()
