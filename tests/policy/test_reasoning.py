"""Reasoning over rows and variants. Each test runs in memory, and live on each database."""

import json
import re
from itertools import product
from random import Random

import pytest
import sqlalchemy as sql

from slotwise import Bot, SlotwiseError
from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.events import Understood
from slotwise.dialog.history import dump_events, load_events, replay
from slotwise.nlu.stage import UnderstandingStage

ROOMS = [
    ("Attic", "studio", "north", 8, 40.5, True, "medium"),
    ("Barn", "hall", "north", 120, 300, True, "large"),
    ("Cellar", "studio", "south", 12, 25, False, "small"),
    ("Dome", "hall", "south", 40, 180, None, "large"),
    ("Eyrie", "studio", "south", 35, 90, True, "medium"),
    ("Forge", "hall", "east", 30, None, False, "medium"),
    ("Garret", "studio", "north", 6, 25, False, "small"),
]
JACKETS = [
    (
        title,
        title.lower(),
        kind,
        size,
        colour,
        price + 10 * (size == "XL"),
        size != "XL" or price > 99,
    )
    for title, kind, price, sizes, colours in [
        ("Fell", "shell", 80, ["S", "M", "L", "XL"], ["red", "blue"]),
        ("Tarn", "shell", 120, ["S", "M", "L", "XL"], ["green", "blue"]),
        ("Scree", "fleece", 45, ["S", "M", "L", "XL"], ["red", "grey"]),
        ("Beck", "shell", 60, ["S", "M"], ["black"]),
    ]
    for size, colour in product(sizes, colours)
]
PLAIN = ["/list", "/alternatives", "/explain", "/recap", "/undo", "/hire", "/affirm", "/count"]
DETAILED = [
    *("inform", "compare", "request", "less", "more", "similar"),
    *("reject", "average", "range", "total", "top", "lowest"),
]
COLUMNS = {
    "rooms": "name text, kind text, wing text, seats int, price float, piano boolean, size text",
    "jackets": "title text, style text, kind text, size text, colour text, price int, "
    "in_stock boolean",
}
BOT = """
timezone: UTC
pipeline: {nlu: payloads, dst: focus, policy: rules}
tables:
  rooms: {url: "URL", table: rooms, live: LIVE, refresh: 999}
  jackets: {url: "URL", table: jackets, live: LIVE, refresh: 999, group_by: title}
tasks:
  find:
    search: rooms
    label: name
    slots:
      kind: {type: category}
      wing: {type: category}
      seats: {}
      price: {unit: £}
      piano: {}
      size: {type: category, order: [small, medium, large]}
  shop:
    search: jackets
    label: title
    slots: {kind: {type: category}, size: {}, colour: {}, price: {unit: £}, in_stock: {}}
  hire: {slots: {room: {from: find}}, confirm: true, save_to: hires}
  buy: {slots: {item: {from: shop}}, confirm: true, save_to: orders}
"""


def build(folder, url, live, changes=()):
    engine = sql.create_engine(url)
    with engine.begin() as connection:
        for name, rows in [("rooms", ROOMS), ("jackets", JACKETS)]:
            connection.exec_driver_sql(f"CREATE TABLE {name} (id int PRIMARY KEY, {COLUMNS[name]})")
            table = sql.Table(name, sql.MetaData(), autoload_with=connection)
            connection.execute(table.insert().values([(n, *row) for n, row in enumerate(rows)]))
    engine.dispose()
    text = BOT.replace("URL", url).replace("LIVE", str(live).lower())
    for old, new in dict(changes).items():
        text = text.replace(old, new)
    (folder / "bot.yml").write_text(text, encoding="utf-8")
    return Bot.load(folder)


@pytest.fixture(scope="module", params=["memory", "sqlite", "postgresql", "mariadb"])
def bot(request, tmp_path_factory, new_database):
    is_live = request.param != "memory"
    url = new_database(request.param if is_live else "sqlite")
    return build(tmp_path_factory.mktemp("reasoning"), url, is_live)


@pytest.fixture
def talk(bot, talk_to):
    yield (talk := talk_to(bot))
    events = load_events(dump_events(talk.conversation.events))
    assert replay(events) == talk.conversation.state


@pytest.fixture
def changed(tmp_path, talk_to):
    return lambda changes: talk_to(build(tmp_path, f"sqlite:///{tmp_path}/all.db", False, changes))


def act(kind, /, **fields):
    return f"/{kind}{json.dumps(fields)}"


def room(name):
    return act("find", name=name)


def jacket(title):
    return act("shop", title=title)


def names(reply):
    return [row.get("name") or row["title"] for row in reply.rows]


def test_the_winner_is_named_first_and_is_then_under_discussion(talk):
    reply = talk.say(act("compare", rows=["Barn", "Eyrie"], lowest="price"))
    assert reply.text == "Eyrie has the lower price: £90, against £300 for Barn."
    assert (reply.offer["name"], reply.sort, reply.state) == ("Eyrie", None, {})
    reply = talk.say(act("compare", highest="size"))
    assert reply.text.startswith("Barn has the higher size: large, against medium for Eyrie")


def test_a_tie_or_an_empty_cell_makes_no_winner(talk):
    assert talk.acts(act("compare", rows=["Cellar", "Garret"], lowest="price")) == "compare"
    assert "£25 for Cellar and Garret" in talk.reply.text
    assert talk.acts(act("compare", rows=["Forge", "Barn"], lowest="price")) == "compare"
    assert "do not know the price of Forge" in talk.reply.text
    assert talk.reply.offer is None


def test_rows_are_compared_on_all_that_differs(talk):
    text = talk.say(act("compare", rows=["Attic", "Garret"])).text
    assert [line[2:].partition(":")[0] for line in text.splitlines()[1:]] == [
        *("seats", "price", "piano", "size")
    ]
    assert "£40.50 for Attic and £25 for Garret" in text


def test_places_are_those_of_the_list_even_after_a_comparison(talk):
    talk.say(act("find", kind="studio"), "/list")
    assert names(talk.say(act("compare", rows=[1, -1], highest="seats"))) == ["Attic", "Garret"]
    assert talk.say(act("choose", position=3)).offer["name"] == "Eyrie"


def test_them_means_the_last_two_rows_or_else_is_asked(talk):
    assert talk.acts("/compare") == "which_row"
    assert talk.acts(act("find", name="Barn")) == "describe which_row"
    assert talk.acts(room("Dome")) == "compare"
    talk.say(room("Attic"), act("less", slot="price"))
    assert names(talk.say("/compare")) == ["Attic", "Cellar"]


def test_a_row_that_is_not_there_is_not_compared(talk):
    assert talk.acts(act("compare", rows=["Barn", "Loft"])) == "no_such_row"
    assert "Loft" in talk.reply.text


def test_one_question_is_answered_of_several_rows(talk):
    text = talk.say(act("request", slot="price", rows=["Barn", "Dome"])).text
    assert "£300 for Barn and £180 for Dome" in text
    assert names(talk.say(act("request", slot="piano"))) == ["Barn", "Dome"]
    assert "nothing under “piano” for Dome" in talk.reply.text
    text = talk.say(act("find", kind="studio"), "/list", act("request", slot="seats"), "/list").text
    assert text.splitlines()[1:] == ["1. Attic: 8", "2. Cellar: 12", "3. Eyrie: 35", "4. Garret: 6"]


def test_less_and_more_go_by_the_row_and_stay_within_the_search(talk):
    talk.say(act("find", wing="south", price={"min": 30}), room("Dome"))
    reply = talk.say(act("less", slot="price"))
    assert reply.state["find"] == {"wing": "south", "price": {"min": 30, "below": 180}}
    assert (reply.offer["name"], reply.matches) == ("Eyrie", 1)
    reply = talk.say("/restart", act("more", slot="seats", rows=["Forge"]))
    assert (reply.offer["name"], reply.matches) == ("Eyrie", 3)
    assert talk.say(act("more", slot="size")).state["find"]["size"] == "large"
    assert talk.say("/undo").offer["name"] == "Eyrie"


@pytest.mark.parametrize("slot", ["price", "size"])
def test_with_nothing_beyond_it_the_row_and_the_search_stay(talk, slot):
    assert talk.acts(act("find", wing="south"), room("Cellar"), act("less", slot=slot)) == (
        f"no_match:{slot}"
    )
    assert (talk.reply.offer["name"], talk.reply.state) == ("Cellar", {"find": {"wing": "south"}})


def test_a_comparative_needs_a_known_value_or_else_no_row(talk):
    assert talk.say(act("more", slot="price")).offer["name"] == "Barn"
    reply = talk.say(room("Forge"), act("less", slot="price"))
    assert (reply.text, reply.state) == ("I do not know the price of Forge.", {})


def test_the_same_but_keeps_what_it_can_of_the_row(talk):
    reply = talk.say(room("Attic"), act("similar", wing="south"))
    assert reply.offer["name"] == "Eyrie"
    assert reply.state["find"] == {"wing": "south", "kind": "studio", "size": "medium"}
    assert talk.say("/restart", room("Attic"), "/similar").offer["name"] == "Garret"
    assert talk.acts("/restart", room("Attic"), act("similar", wing="east")).startswith("no_match")


def test_another_with_the_same_value_is_not_the_same_row(talk):
    talk.say(room("Barn"))
    meaning = [{"act": "alternatives"}, {"act": "same", "task": "find", "slot": "kind"}]
    reply = talk.say(act("meaning", acts=meaning))
    assert (reply.offer["name"], reply.matches) == ("Dome", 3)


def test_a_row_that_was_turned_down_is_counted_but_never_offered_again(talk):
    assert talk.say(act("find", kind="hall"), "/reject").offer["name"] == "Dome"
    assert talk.acts(act("find", wing="north")) == "no_more"
    reply = talk.say(act("forget", slot="wing"), act("reject", rows=["Dome"]))
    assert (reply.offer["name"], reply.matches) == ("Forge", 3)


def test_turning_down_a_list_asks_for_the_rest(talk):
    assert talk.acts(act("top", lowest="price"), "/reject") == "list"
    assert names(talk.reply) == ["Eyrie", "Dome", "Barn", "Forge"]


def test_statistics_are_of_the_matches_whose_cells_are_known(talk):
    text = talk.say(act("average", slot="price", kind="hall")).text
    assert text.endswith("(I know it for 2 of them) is £240.")
    assert "from 30 to 120" in talk.say(act("range", slot="seats")).text
    assert talk.say(act("total", slot="seats")).text.endswith(" is 190.")
    assert talk.say(act("average", slot="seats")).text.endswith(" is about 63.33.")
    assert "£65.50" in talk.say(act("total", slot="price", rows=["Attic", "Cellar"])).text
    assert talk.acts(act("average", slot="wing")) == "options:wing"
    assert talk.acts(act("average", slot="price", wing="east")) == "options:price"
    assert talk.acts(act("total", slot="price", wing="west")).startswith("no_match")


def test_the_top_few_leave_out_empty_cells(talk):
    assert names(talk.say(act("top", highest="price"))) == ["Barn", "Dome", "Eyrie"]
    assert names(talk.say(act("top", count=5, lowest="price", kind="hall"))) == ["Dome", "Barn"]
    assert "40 for Dome and 120 for Barn" in talk.say(act("request", slot="seats")).text


def test_a_capacity_is_met_by_anything_large_enough_and_the_snuggest_first(talk):
    reply = talk.say(act("find", seats=32))
    assert (reply.state, reply.matches) == ({"find": {"seats": {"min": 32}}}, 3)
    assert names(talk.say("/list")) == ["Eyrie", "Dome", "Barn"]
    assert talk.say(act("find", seats={"min": 30, "max": 30})).matches == 1


def test_the_builder_has_the_last_word_on_capacities(changed):
    talk = changed({"seats: {}": "seats: {capacity: false}", "{unit: £}": "{capacity: true}"})
    assert talk.say(act("find", seats=30, price=9)).state["find"] == {
        "seats": 30,
        "price": {"min": 9},
    }


def test_only_an_amount_is_a_capacity(changed):
    with pytest.raises(SlotwiseError, match="is for amounts"):
        changed({"piano: {}": "piano: {capacity: true}"})


def test_the_reason_for_a_row_is_the_true_one(talk):
    assert "no special reason" in talk.say(room("Barn"), "/explain").text
    text = talk.say(act("lowest", slot="price", kind="hall"), "/explain").text
    assert "Dome is one of the 3" in text
    assert "lowest price, and Dome has it: £180" in text
    assert "Barn is not the first" in talk.say("/alternatives", "/why").text
    assert "not quite" in talk.say(room("Attic"), "/explain").text


def test_a_recap_changes_nothing_and_the_question_is_asked_again(talk):
    assert talk.acts("/recap") == "nothing_to_recap"
    talk.say(act("lowest", slot="price", wing="south", kind={"dontcare": True}), "/hire")
    assert talk.acts("/recap") == "recap recall confirm"
    assert all(each in talk.reply.text for each in ("south", "lowest price", "Any kind", "Cellar"))


def test_a_comparison_leaves_a_forms_row_alone_and_a_cheaper_one_does_not(talk):
    talk.say(act("hire", room="Barn"), act("compare", rows=["Attic", "Dome"], lowest="price"))
    assert talk.reply.state["hire"] == {"room": "Barn"}
    assert talk.acts(act("less", slot="price", rows=["Attic"])) == "offer propose:room"
    assert talk.say("/affirm").state["hire"] == {"room": "Cellar"}


def test_variants_are_counted_listed_and_passed_over_as_one(talk):
    assert talk.say("/shop", "/count").matches == 4
    assert names(talk.say("/list")) == ["Fell", "Tarn", "Scree", "Beck"]
    assert "£80 to £90" in talk.reply.text
    assert talk.say(act("shop", colour="blue")).offer["title"] == "Fell"
    assert talk.say("/alternatives").offer["title"] == "Tarn"
    assert talk.acts("/alternatives") == "no_more"
    assert names(talk.say("/restart", act("top", task="shop", highest="price"))) == [
        *("Tarn", "Fell", "Beck")
    ]


def test_a_question_is_about_the_variant_that_is_meant(talk):
    stock = {"task": "shop", "slot": "in_stock"}
    text = talk.say(jacket("Scree"), act("request", **stock)).text
    assert "depends on the size: yes for S, M and L; no for XL" in text
    assert talk.say(act("request", **stock, size="XL")).text.startswith("No, Scree (XL)")
    assert talk.say(act("request", **stock, rows=["Tarn"])).text.startswith("Yes, Tarn (XL)")
    assert "S, M, L or XL" in talk.say(act("options", slot="size")).text


def test_the_same_in_another_colour_is_the_same_thing_if_it_comes_so(talk):
    reply = talk.say(jacket("Tarn"), act("similar", colour="blue"))
    assert (reply.offer["title"], reply.offer["colour"]) == ("Tarn", "blue")
    assert talk.acts(act("inform", colour="grey")) == "no_variant offer"
    assert talk.reply.offer["title"] == "Scree"
    assert talk.acts(act("request", slot="price", rows=["Beck"], size="XL")) == "no_variant"


def test_a_budget_or_a_list_is_of_the_whole_search_and_not_of_the_thing_in_view(talk):
    reply = talk.say(jacket("Tarn"), act("inform", price={"max": 50}))
    assert (reply.acts[0]["act"], reply.offer["title"]) == ("offer", "Scree")
    talk.say("/restart", jacket("Tarn"))
    assert names(talk.say(act("list", colour="red"))) == ["Fell", "Scree"]


def test_a_form_takes_one_variant_and_asks_until_there_is_one(talk):
    assert talk.acts(act("buy", item="Fell")) == "describe ask:size"
    assert talk.acts(act("shop", size="M")) == "describe ask:colour"
    assert talk.acts(act("choose", position=2)) == "take confirm"
    assert talk.acts(act("inform", task="shop", size="XXL")) == "no_variant ask:size"
    talk.say(act("shop", size="L"), "/affirm")
    assert talk.submitted == [{"item": "Fell (L, blue)"}]


def test_rows_may_be_grouped_by_a_column_that_is_never_shown(changed):
    talk = changed({"group_by: title": "group_by: style"})
    reply = talk.say(act("shop", kind="shell"))
    assert (reply.matches, "style" in reply.offer) == (3, False)


def test_a_group_column_must_exist(changed):
    with pytest.raises(SlotwiseError, match=r"no column 'tittle'.*'title'"):
        changed({"group_by: title": "group_by: tittle"})


def random_message(rng):
    task, label, wishes = rng.choice(
        [
            (
                "find",
                ["Attic", "Barn", "Forge", "Loft"],
                {"wing": "south", "seats": 30, "size": "small"},
            ),
            (
                "shop",
                ["Fell", "Beck", "Tarn", "Loft"],
                {"size": "XL", "colour": "red", "in_stock": True},
            ),
        ]
    )
    wishes |= {"price": {"below": 85}, "kind": "shell"}
    fields = {"task": task, **dict(rng.sample([*wishes.items()], rng.choice([0, 0, 1, 2])))}
    if rng.random() < 0.2:
        return rng.choice(PLAIN) if rng.random() < 0.7 else act("buy", item=rng.choice(label))
    if rng.random() < 0.4:
        fields["rows"] = rng.sample([*label, 1, 2, -1], rng.randint(1, 3))
    kind = rng.choice(DETAILED)
    fields[rng.choice(["slot", "lowest", "highest"]) if kind in ("compare", "top") else "slot"] = (
        rng.choice([*wishes])
    )
    return act(kind, **fields)


def test_any_conversation_is_answered_alike_in_memory_and_live(tmp_path_factory, talk_to):
    folders = [tmp_path_factory.mktemp("alike") for _ in range(2)]
    bots = [build(each, f"sqlite:///{each}/all.db", each is folders[0]) for each in folders]
    for seed in range(20):
        rng, talks = Random(seed), [*map(talk_to, bots)]
        for message in (random_message(rng) for _ in range(10)):
            live, held = (talk.say(message) for talk in talks)
            assert held.text
            assert "{" not in held.text
            # A live table may choose another question, or put its values in another order.
            if any(each["act"] in ("ask", "options") for each in live.acts + held.acts):
                break
            assert live.text == held.text, (seed, message)


class AsksThePrice(UnderstandingStage):
    """Reads any words as a question about the price."""

    def handle(self, event, state):
        if event.text.startswith("/"):
            yield from super().handle(event, state)
        else:
            yield Understood((UserAct(User.REQUEST, "find", "price"),))


@pytest.mark.parametrize(
    ("before", "question", "prices"),
    [
        ("/list", "what do they cost?", ["£25", "£180", "£90"]),
        ("/list", "What are the prices", ["£25", "£180", "£90"]),
        ("/list", "how much is each?", ["£25", "£180", "£90"]),
        ("/list", "what does it cost?", []),
        ("/list", "what are its prices?", []),
        (room("Dome"), "what are their prices?", ["£180"]),
    ],
)
def test_a_question_in_the_plural_is_of_the_rows_just_listed(changed, before, question, prices):
    talk = changed({"nlu: payloads": f'nlu: "{__name__}:AsksThePrice"'})
    reply = talk.say(act("find", wing="south"), "/list", before, question)
    assert sorted(re.findall(r"£\d+", reply.text)) == sorted(prices)
    assert ("do you mean" in reply.text) == (not prices)


def test_the_cheapest_thing_is_not_told_as_if_each_variant_cost_that(talk):
    assert "£45 to £55" in talk.say("/shop", act("lowest", slot="price")).text


def test_the_nearest_variant_is_not_told_as_the_only_choice(changed):
    talk = changed({"size: {}, colour: {}": "size: {about: fit}, colour: {about: finish}"})
    reply = talk.say(jacket("Beck"), act("request", slot="price", size="XL"))
    assert reply.text.endswith("The nearest I have: fit (S or M).")
