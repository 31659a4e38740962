import shutil
from random import Random

from slotwise.kb.trigrams import TrigramIndex
from slotwise.language.tokens import mistyped
from slotwise.runtime.bot import Bot
from slotwise.training.data.values import made_up


def names(count):
    rng = Random(0)
    return [f"{made_up(rng)} {made_up(rng)}".title() for _ in range(count)]


def test_a_misspelt_name_is_found_within_a_message():
    known, rng = [*names(30_000), "Café Zürich"], Random(1)
    index, sought = TrigramIndex(known), rng.sample(known, 100)
    found = [name in index.within(f"how much is {mistyped(name, rng)} please") for name in sought]
    assert sum(found) >= 97
    assert index.within("cafe zurich")[0] == "Café Zürich"
    assert index.within("") == index.within("東京") == []


def test_a_bot_understands_a_name_among_thousands_of_new_rows(dining_folder, tmp_path):
    folder = shutil.copytree(dining_folder, tmp_path / "bot")
    bot, rows = Bot.load(folder), (folder / "restaurants.csv").read_text().splitlines()
    rest = rows[1].partition(",")[2]
    added = [f"{name},{rest}" for name in [*names(8_000), "Quenlow Bartisk"]]
    (folder / "restaurants.csv").write_text("\n".join(rows + added))
    reply = bot.conversation().say("what is the phone number of quenlow bartsik")
    assert (reply.offer["name"], reply.requested) == ("Quenlow Bartisk", ["phone"])
