"""τ-bench's shop in SQLite, with a bot file and no Python."""

import json
import os
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from slotwise.runtime.bot import Bot

pytestmark = pytest.mark.skipif("SLOTWISE_DATA" not in os.environ, reason="needs the corpora")

TABLES = """
CREATE TABLE products (id TEXT PRIMARY KEY, name TEXT);
CREATE TABLE variants (
    id TEXT PRIMARY KEY, product_id REFERENCES products, price REAL, available TEXT, options TEXT
);
CREATE TABLE users (id TEXT PRIMARY KEY, email TEXT);
CREATE TABLE orders (number TEXT PRIMARY KEY, user_id REFERENCES users, status TEXT, city TEXT);
CREATE TABLE order_items (order_number REFERENCES orders, variant_id REFERENCES variants);
"""
BOT = """
timezone: UTC
tables:
  variants: {file: shop.db, table: variants, join: {product_id: products}}
  orders:
    file: shop.db
    table: orders
    join:
      user_id: users
      items: {table: variants, label: product}
tasks:
  find_item:
    about: find a product
    search: variants
    noun: item
    label: [product, id]
    slots:
      product: {type: category}
      options_color: {about: color, type: category}
      options_material: {about: material, type: category}
      price: {unit: $}
      available: {}
  my_orders:
    about: check my orders
    search: orders
    label: number
    slots:
      status: {type: category, values: [pending, processed, delivered, cancelled]}
      user_email: {about: email}
    answers: [items, city]
    private: {owner: user_id, prove: [number, user_email]}
"""


@pytest.fixture(scope="module")
def shop():
    with tarfile.open(Path(os.environ["SLOTWISE_DATA"]) / "tau-retail/tau-retail.tar.xz") as tar:
        return {n: json.load(tar.extractfile(f"{n}.json")) for n in ("products", "users", "orders")}


def build(folder, shop, more=""):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "shop.db").unlink(missing_ok=True)
    products, users, orders = shop["products"], shop["users"], shop["orders"]
    rows = {
        "products": [(key, each["name"]) for key, each in products.items()],
        "variants": [
            (key, product, each["price"], str(each["available"]), json.dumps(each["options"]))
            for product in products
            for key, each in products[product]["variants"].items()
        ],
        "users": [(key, each["email"]) for key, each in users.items()],
        "orders": [(k, e["user_id"], e["status"], e["address"]["city"]) for k, e in orders.items()],
        "order_items": [(key, item["item_id"]) for key in orders for item in orders[key]["items"]],
    }
    with closing(sqlite3.connect(folder / "shop.db")) as database, database:
        database.executescript(TABLES)
        for name, each in rows.items():
            database.executemany(f"INSERT INTO {name} VALUES (?{', ?' * len(each[0][1:])})", each)
    (folder / "bot.yml").write_text(BOT + more)
    return Bot.load(folder)


def test_every_product_is_found_and_every_user_sees_just_their_orders(shop, tmp_path):
    bot = build(tmp_path, shop, "pipeline: {nlu: payloads, dst: focus, policy: rules}")
    for product in shop["products"].values():
        reply = bot.conversation().say("/find_item" + json.dumps({"product": product["name"]}))
        assert reply.matches == len(product["variants"])
    for key, user in shop["users"].items():
        rows = (reply := bot.conversation().say("/my_orders", {"identity": {"sub": key}})).rows
        shown = {row["name"]: row["items"] for row in filter(None, rows or [reply.offer])}
        assert shown == {
            number: sorted({item["name"] for item in shop["orders"][number]["items"]})
            for number in user["orders"]
        }


def test_in_plain_english(shop, tmp_path):
    folder = Path(os.environ.get("SLOTWISE_TEST_BOTS", tmp_path)) / "tau"
    bot, order = build(folder, shop), shop["orders"]["#W2611340"]
    (folder / "saved.db").unlink(missing_ok=True)
    email, owner = shop["users"][order["user_id"]]["email"], {"identity": {"sub": order["user_id"]}}

    found = bot.conversation().say("I'm looking for a blue water bottle")
    assert found.state["find_item"] == {"product": "Water Bottle", "options_color": "blue"}
    listed = bot.conversation().say("show me my orders", owner)
    assert {row["name"] for row in listed.rows} == {*shop["users"][order["user_id"]]["orders"]}

    guest = bot.conversation()
    assert guest.say("where is my order?").matches == 0
    assert guest.say("W2611340").matches == 0
    assert order["status"] in guest.say(f"it's {email}").text

    model = b"".join(each.read_bytes() for each in (folder / "model").rglob("*") if each.is_file())
    assert not any(each.encode() in model for each in (email, "W2611340", order["user_id"]))
