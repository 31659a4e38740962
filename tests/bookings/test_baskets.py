"""The shop example, with payloads in place of a model."""

import json
import shutil
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sql

from slotwise import Bot, SlotwiseError, dump_events, load_events
from slotwise.dialog.events import CallFinished
from slotwise.dialog.history import dump_state, load_state, replay
from slotwise.testing.run import run_scripts
from slotwise.testing.script import read_scripts
from slotwise.testing.simulation import Simulation, SimulationOptions

SHOP = Path(__file__).parents[2] / "examples" / "shop"
SAM = {"name": "Sam", "email": "sam@example.com", "address": "1 Quay Street"}
MUG = {"row": "Camp Mug", "colour": "blue"}
TEE = {"row": "Harbour Tee", "size": "medium", "colour": "navy"}
FLASK = {"row": "Trail Flask"}  # there are two
EDITED = "added subtotal check_out"
UNSAVED = {"    capacity: {limit: stock, per: [items]}\n    manage: {prove: [email]}\n": ""}


class Shopper:
    def __init__(self, bot, actions=None):
        self.conversation = bot.conversation(actions=actions)

    def say(self, payload, /, **fields):
        self.reply = self.conversation.say(f"/{payload}{json.dumps(fields)}")
        acts = self.reply.acts
        return " ".join(act["act"] + (f":{act['slot']}" if "slot" in act else "") for act in acts)

    @property
    def basket(self):
        return {e.name: e.quantity for e in self.conversation.state.task("order").basket.lines}

    def order(self, *lines):
        self.say("add", lines=lines)
        assert self.say("order", **SAM) == "basket confirm", self.reply.text
        assert self.say("affirm") == "done anything_else", self.reply.text
        return self.reply.acts[0]["name"]


class Shop:
    def __init__(self, folder, database=None, replace=(), files=()):
        self.folder = shutil.copytree(SHOP, folder, ignore=shutil.ignore_patterns("model", "*.db"))
        self.url = database or f"sqlite:///{folder}/saved.db"
        untrained = "pipeline: {nlu: payloads, dst: focus, policy: rules}"
        self.edit("bot.yml", {"tables:": f"database: {self.url}\n{untrained}\ntables:"})
        self.edit("bot.yml", dict(replace))
        for name, content in dict(files).items():
            (folder / name).write_text(content, encoding="utf-8")
        self.bot = Bot.load(folder)

    def edit(self, name, changes):
        text = (self.folder / name).read_text(encoding="utf-8")
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new)
        (self.folder / name).write_text(text, encoding="utf-8")

    def shopper(self, actions=None):
        return Shopper(self.bot, actions)

    def query(self, statement):
        with sql.create_engine(self.url, poolclass=sql.NullPool).begin() as connection:
            result = connection.exec_driver_sql(statement)
            return [tuple(row) for row in result] if result.returns_rows else []


@pytest.fixture
def build_shop(tmp_path):
    return lambda **changes: Shop(tmp_path / "shop", **changes)


@pytest.fixture
def shop(build_shop):
    return build_shop()


@pytest.fixture
def any_shop(build_shop, database):
    return build_shop(database=database)


@pytest.fixture
def sam(shop):
    return shop.shopper()


def test_several_go_in_at_once_and_the_total_is_exact(sam):
    beanies = {"row": "Bothy Beanie", "colour": "red", "count": 3}
    assert sam.say("add", lines=[beanies, {**MUG, "count": 3}]) == f"added {EDITED}"
    assert sam.basket == {"Bothy Beanie (red)": 3, "Camp Mug (blue)": 3}
    assert 3 * 12.1 + 3 * 8.2 != 60.9
    assert sam.reply.acts[2]["total"] == "60.9"
    assert "£60.90" in sam.reply.text
    assert "find_product" not in sam.reply.state


def test_each_missing_variant_is_asked_for_in_turn(sam):
    lines = [{"row": "Harbour Tee", "count": 2}, {"row": "Deck Cap"}, {"row": "Camp Mug"}]
    assert sam.say("add", lines=lines) == "added ask:size"
    assert "Harbour Tee" in sam.reply.text
    assert sam.say("returns") == "faq ask:size"
    assert sam.say("choose", position=2) == "ask:colour"
    assert sam.say("find_product", colour="white") == "added ask:colour"
    assert sam.say("deny") == "left_out check_out"
    assert sam.basket == {"Deck Cap (navy)": 1, "Harbour Tee (medium, white)": 2}
    assert "find_product" not in sam.reply.state


def test_a_new_search_gives_up_the_line_that_was_waiting(sam):
    sam.say("add", row="Harbour Tee")
    assert sam.say("find_product", category="flask") == "left_out offer"
    assert sam.say("set_quantity", count=2) == EDITED
    assert sam.basket == {"Trail Flask (grey)": 2}


def test_what_was_searched_for_settles_the_variant(sam):
    sam.say("find_product", category="jumper", size="large")
    assert sam.say("add") == EDITED
    assert sam.say("add") == "recounted subtotal check_out"
    assert sam.say("add", size="small") == EDITED
    assert sam.basket == {"Skipper Jumper (large, navy)": 2, "Skipper Jumper (small, navy)": 1}
    assert sam.say("add", row="Storm Shell") == "ask:size"


def test_a_variant_that_cannot_be_had_is_never_swapped_silently(sam):
    assert sam.say("add", row="Camp Mug", colour="red", count=2) == "no_such_variant ask:colour"
    assert sam.say("inform", colour="white") == EDITED
    assert sam.say("add", row="Harbour Tee", size="small", colour="white") == "sold_out ask:colour"
    assert [each["title"] for each in sam.reply.buttons] == ["navy"]
    assert sam.say("cancel") == "left_out check_out"
    assert sam.say("add", row="Kayak") == "no_such_row check_out"
    assert sam.basket == {"Camp Mug (white)": 2}


def test_a_thing_may_be_meant_by_its_kind(sam):
    assert sam.say("add", category="mug", colour="blue") == EDITED
    assert sam.say("add", category="jacket", count=2) == "list which_row"
    assert sam.say("inform", product="Storm Shell") == "ask:size"
    sam.say("inform", size="large")
    assert sam.basket == {"Camp Mug (blue)": 1, "Storm Shell (large, yellow)": 2}


def test_lines_are_changed_swapped_removed_and_put_back(sam):
    sam.say("add", lines=[{**TEE, "count": 2}, MUG])
    sam.say("set_quantity", row="Harbour Tee", count=5)
    sam.say("remove", row="Harbour Tee", count=2)
    sam.say("remove", row="Harbour Tee", instead={"size": "large"})
    assert sam.basket == {"Camp Mug (blue)": 1, "Harbour Tee (large, navy)": 3}
    sam.say("deny", colour="white")
    assert sam.basket == {"Camp Mug (blue)": 1, "Harbour Tee (large, white)": 3}
    sam.say("deny", category="mug", colour="white")
    assert sam.basket == {"Harbour Tee (large, white)": 3, "Camp Mug (white)": 1}
    assert sam.say("remove", row="Deck Cap") == "not_in_basket check_out"
    sam.say("basket")
    assert sam.say("remove", row=2) == "removed subtotal check_out"
    assert sam.say("forget", slot="items") == "subtotal anything_else"
    assert sam.basket == {}
    assert sam.say("undo") == "undone subtotal check_out"
    assert sam.basket == {"Harbour Tee (large, white)": 3}


@pytest.mark.parametrize(
    ("answer", "acts"), [("affirm", "ask:name"), ("deny", "cancelled anything_else")]
)
def test_a_stop_loses_no_basket_without_asking(sam, answer, acts):
    sam.say("add", **MUG)
    assert sam.say("mumble") == "not_understood check_out"
    assert sam.say("cancel") == "resume"
    assert sam.say(answer) == acts
    assert bool(sam.basket) == (answer == "affirm")


def test_of_two_lines_that_fit_it_asks_which_to_remove(sam):
    sam.say("add", lines=[TEE, {"size": "large", "colour": "white"}, MUG])
    assert sam.say("remove", row="Harbour Tee") == "basket which_row"
    sam.say("choose", position=2)
    assert sam.basket == {"Harbour Tee (medium, navy)": 1, "Camp Mug (blue)": 1}


@pytest.mark.parametrize("count", [-1, 10_000, 2.5, "two", 10**30])
def test_a_quantity_that_cannot_be_is_refused(sam, count):
    assert sam.say("add", **MUG, count=count) == "too_many anything_else"
    assert sam.basket == {}


def test_the_checkout_comes_only_when_the_user_has_finished(sam):
    assert sam.say("order") == "ask:items"
    assert sam.say("inform", product="Deck Cap") == EDITED
    assert sam.say("deny") == "ask:items"
    assert sam.say("find_product", category="flask") == "offer"
    assert sam.say("bye") == "unordered bye"
    sam.say("add")
    assert sam.say("affirm") == "ask:name"
    assert sam.say("find_product", category="mug") == "offer"
    assert sam.say("order", **SAM) == "basket confirm"
    assert sam.basket == {"Deck Cap (navy)": 1, "Trail Flask (grey)": 1}


def test_to_order_what_is_on_offer_puts_it_in_the_basket(sam):
    sam.say("find_product", category="flask")
    assert sam.say("order") == "added subtotal ask:name"


def test_an_edit_at_the_read_back_is_read_back_again(sam):
    sam.say("add", **TEE)
    sam.say("order", **SAM)
    assert sam.say("affirm", size="large") == "removed added basket confirm"
    assert sam.say("add", **MUG) == "added basket confirm"
    assert sam.say("add", row="Bothy Beanie") == "ask:colour"
    assert sam.say("affirm") == "not_understood ask:colour"


def test_an_order_and_its_lines_are_saved_together(any_shop):
    reference = any_shop.shopper().order({**MUG, "count": 3}, TEE)
    ((saved, total),) = any_shop.query("select reference, total from orders")
    assert (saved, Decimal(str(total))) == (reference, Decimal("39.55"))
    lines = any_shop.query(
        "select item, quantity, price, amount from orders_lines order by position"
    )
    assert [(item, *(Decimal(str(each)) for each in numbers)) for item, *numbers in lines] == [
        ("Camp Mug (blue)", 3, Decimal("8.2"), Decimal("24.6")),
        ("Harbour Tee (medium, navy)", 1, Decimal("14.95"), Decimal("14.95")),
    ]


def test_a_line_that_the_database_refuses_leaves_no_order(any_shop):
    any_shop.shopper().order(MUG)
    any_shop.query("create unique index once on orders_lines (item)")
    sam = any_shop.shopper()
    sam.say("add", lines=[TEE, MUG])
    sam.say("order", **SAM)
    assert sam.say("affirm") == "failed retry"
    counts = "select (select count(*) from orders), (select count(*) from orders_lines)"
    assert any_shop.query(counts) == [(1, 1)]


def test_stock_is_not_oversold_and_a_cancelled_order_returns_it(any_shop):
    first = any_shop.shopper()
    assert first.say("add", **FLASK, count=5) == f"sold_out {EDITED}"
    first.order()
    second = any_shop.shopper()
    assert second.say("add", **FLASK) == "sold_out anything_else"
    first.say("revoke")
    first.say("affirm")
    assert second.say("add", **FLASK) == EDITED


def test_the_transaction_refuses_what_was_sold_after_the_last_look(any_shop):
    class Overtaken:
        def perform(self, *call):
            if not sam.was_overtaken:
                sam.was_overtaken = any_shop.shopper().order(FLASK)
            return any_shop.bot.actions.perform(*call)

    sam = any_shop.shopper(Overtaken())
    sam.was_overtaken = False
    sam.say("add", lines=[MUG, {**FLASK, "count": 2}])
    sam.say("order", **SAM)
    assert sam.say("affirm") == "sold_out basket confirm"
    assert sam.say("affirm") == "done anything_else"
    sold = "select sum(quantity) from orders_lines where item = 'Trail Flask (grey)'"
    assert any_shop.query(sold) == [(2,)]


def test_a_second_try_does_not_order_twice(shop):
    class Unanswered:
        calls = 0

        def perform(self, call, *context):
            finished, self.calls = shop.bot.actions.perform(call, *context), self.calls + 1
            return finished if self.calls > 1 else CallFinished(call, "unknown")

    sam = shop.shopper(Unanswered())
    sam.say("add", **FLASK, count=2)
    sam.say("order", **SAM)
    assert [sam.say("affirm"), sam.say("affirm")] == ["uncertain retry", "done anything_else"]
    assert shop.query("select quantity from orders_lines") == [(2,)]


def test_a_new_price_needs_a_new_yes(shop, sam):
    sam.say("add", **FLASK)
    sam.say("order", **SAM)
    shop.edit("products.csv", {"£21.99": "£122.50"})
    assert sam.say("affirm") == "repriced basket confirm"
    sam.say("affirm")
    assert shop.query("select total from orders") == [(122.5,)]


def test_an_order_is_changed_by_its_reference(any_shop):
    reference = any_shop.shopper().order({**FLASK, "count": 2}, MUG)
    sam = any_shop.shopper()
    sam.say("order.change")
    assert sam.say("remove", row="Camp Mug") == "not_yet ask:reference"
    sam.say("order.change", reference=reference, email=SAM["email"])
    assert sam.basket == {"Trail Flask (grey)": 2, "Camp Mug (blue)": 1}
    assert sam.say("remove", row="Camp Mug") == "removed basket confirm"
    assert sam.say("affirm") == "done anything_else"
    assert any_shop.query("select reference, quantity from orders_lines") == [(reference, 2)]
    assert float(any_shop.query("select total from orders")[0][0]) == 43.98


def test_an_order_with_no_lines_left_may_be_cancelled(shop, sam):
    sam.order(MUG)
    sam.say("amend")
    assert sam.say("remove", **MUG) == "removed subtotal can_amend ask:items"
    sam.conversation.say(sam.reply.buttons[1]["payload"])
    sam.say("affirm")
    assert shop.query("select count(cancelled_at) from orders") == [(1,)]


ACTIONS = """
from slotwise import OrderLine

def check(items: list[OrderLine]):
    return "The least is £10." if sum(line.amount for line in items) < 10 else None

def place(items: list[OrderLine], name, email, address):
    return repr([(e.row["colour"], e.name, e.quantity, e.price, e.amount) for e in items])
"""


def test_functions_get_the_lines_and_a_refused_basket_is_kept(build_shop):
    own = {**UNSAVED, "save_to: orders": "action: place\n    validate: check"}
    sam = build_shop(replace=own, files={"actions.py": ACTIONS}).shopper()
    sam.say("add", **MUG)
    assert sam.say("order", **SAM) == "noted message refuse:items what_to_change"
    assert sam.say("set_quantity", count=3) == "recounted basket confirm"
    sam.say("affirm")
    assert "[('blue', 'Camp Mug (blue)', 3, Decimal('8.2'), Decimal('24.6'))]" in sam.reply.text


def test_no_total_is_given_without_every_price(shop):
    shop.edit("products.csv", {"£21.99": ""})
    sam = Shopper(Bot.load(shop.folder))
    sam.say("add", lines=[MUG, FLASK])
    assert "cannot give a total" in sam.reply.text
    sam.order()
    assert shop.query("select total from orders") == [(None,)]


def test_a_live_table_gives_its_variants_and_its_stock(shop):
    header, *lines = (shop.folder / "products.csv").read_text(encoding="utf-8").splitlines()
    shop.query(f"create table products ({header})")
    for line in lines:
        *texts, price, stock, description = line.split(",")
        cells = [f"'{text}'" if text else "null" for text in texts]
        cells += [price[1:], stock, f"'{description}'"]
        shop.query(f"insert into products values ({', '.join(cells)})")
    shop.edit("bot.yml", {"file: products.csv": f"url: '{shop.url}', live: true"})
    sam = Shopper(Bot.load(shop.folder))
    assert sam.say("add", row="Fell Jacket", colour="green", count=3) == "ask:size"
    sam.say("inform", size="large")
    assert sam.say("order", **SAM) == "basket confirm"
    shop.query("update products set stock = 2")
    assert sam.say("affirm") == "sold_out basket confirm"
    sam.say("affirm")
    assert shop.query("select item_key, amount from orders_lines") == [("FEL-L-GRN", 168)]


def test_a_table_without_variants_fills_a_basket_too(build_shop):
    sam = build_shop(replace={", group_by: product": ""}).shopper()
    sam.say("add", lines=[{"row": "Deck Cap", "count": 2}, {**MUG, "colour": "white"}])
    lines = sam.conversation.state.task("order").basket.lines
    assert [(each.row.cells["colour"], each.quantity) for each in lines] == [
        ("navy", 2),
        ("white", 1),
    ]


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("name: {type: name}", "name: {type: name, many: true}", "needs `from:`"),
        ("name: {type: name}", "gifts: {from: find_product, many: true}", "a second basket"),
        ("many: true", "many: true, price: prize", "did you mean 'price'"),
        ("per: [items]", "per: [items, email]", r"`per: \[items\]` alone"),
    ],
)
def test_a_bot_file_that_cannot_work_says_why(build_shop, old, new, advice):
    with pytest.raises(SlotwiseError, match=advice):
        build_shop(replace={old: new})


def test_whatever_is_said_what_is_saved_is_what_was_last_read_back(shop):
    things = [MUG, TEE, FLASK, {"row": "Fell Jacket"}, {"row": 1}, {}, {"size": "large"}]
    messages = [
        *((edit, each) for edit in ("add", "set_quantity", "remove") for each in things),
        *((edit, {**each, "count": 2}) for edit in ("set_quantity", "remove") for each in things),
        *((name, {}) for name in ("basket", "deny", "undo", "cancel", "list", "amend", "bye")),
        *[
            ("inform", {"colour": "red"}),
            ("inform", {"size": "small"}),
            ("choose", {"position": 1}),
        ],
        *[("find_product", {"category": "hat"}), ("request", {"slot": "price"})],
        *[("order", SAM), ("add", MUG)] * 5,
    ]
    rng, saved = Random(0), 0
    for _ in range(12):
        sam, read = shop.shopper(), None
        for name, fields in rng.choices(messages, k=25):
            is_asked = read and sam.reply.acts[-1]["act"] == "confirm"
            sam.say("affirm") if is_asked and rng.random() < 0.5 else sam.say(name, **fields)
            assert sam.reply.text
            acts = {act["act"]: act for act in sam.reply.acts}
            if "done" in acts:
                own = f"from orders_lines where reference = '{acts['done']['name']}'"
                assert shop.query(f"select item, quantity {own} order by position") == read
                saved += 1
            if "confirm" in acts:
                read = [(each["item"], each["quantity"]) for each in acts["basket"]["lines"]]
        state = sam.conversation.state
        assert replay(load_events(dump_events(sam.conversation.events))) == state
        assert load_state(dump_state(state)) == state
    assert saved >= 5


def test_simulated_users_get_through_the_checkout(shop):
    simulation = Simulation(SimulationOptions(shop.folder, "agenda", "acts", 0))
    episodes = [simulation.play(seed) for seed in range(60)]
    orders = [each for each in episodes if any(turn.task == "order" for turn in each.turns)]
    assert len(orders) >= 10
    assert [(each.seed, each.failure) for each in orders if each.failure] == []


def test_the_examples_scripts_pass_without_a_model(shop):
    scripts = read_scripts([shop.folder / "tests" / "buying.yml"])
    assert [each.failure for each in run_scripts(shop.bot, scripts)] == [None] * 3


def test_a_line_can_be_taken_out_at_the_read_back_by_pressing(tmp_path):
    sam = Shopper(Shop(tmp_path / "shop").bot)
    sam.say("add", lines=[TEE, MUG])
    sam.say("order", **SAM)
    sam.say("deny")
    sam.conversation.say(sam.reply.buttons[0]["payload"])
    assert [name.partition(" (")[0] for name in sam.basket] == ["Camp Mug"]
