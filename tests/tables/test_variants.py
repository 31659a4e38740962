"""A shop's export, in which only a product's first row has its title."""

import pytest

from slotwise import Bot, SlotwiseError
from slotwise.config.init import create_bot

EXPORT = """\
Handle,Title,Vendor,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,\
Variant Price,Variant Compare At Price,Image Src,Image Position
fell,Fell Jacket,Acme,Size,S,Colour,Red,F-1,80.00,99.00,https://example.com/1.jpg,1
fell,,,,S,,Blue,F-2,80.00,,,
fell,,,,XL,,Red,F-3,90.00,,,
fell,,,,,,,,,,https://example.com/2.jpg,2
tarn,Tarn Fleece,Bolt,Colour,Red,Size,S,T-1,45.00,,,
tarn,,,,Grey,,XL,T-2,45.00,,,
hat,Wool Hat,Bolt,Title,Default Title,,,H-1,15.00,,,
"""


def made_from(text, folder):
    (folder / "products.csv").write_text(text, encoding="utf-8")
    create_bot(folder / "bot", str(folder / "products.csv"))
    with (folder / "bot" / "bot.yml").open("a", encoding="utf-8") as file:
        file.write("pipeline: {nlu: payloads, dst: focus, policy: rules}\n")
    return Bot.load(folder / "bot")


@pytest.mark.parametrize(
    "edit", [("", ""), ("Option1 Name", "OPTION1 NAME"), ("\nfell,,,,,", "\nFELL,,,,,")]
)
def test_init_makes_products_of_an_export(tmp_path, edit):
    bot = made_from(EXPORT.replace(*edit), tmp_path)
    search, table = bot.schema.searches["find_product"], bot.definition.tables["products"]
    assert (search.label.name, search.variant_by) == ("Title", ("Size", "Colour"))
    assert search.slots["Variant Price"].about == "price"
    assert "Handle" not in search.columns
    columns = ["Title", "Vendor", "Size", "Colour", "Variant Compare At Price"]
    assert [tuple(table.cells(row, columns).values()) for row in range(len(table))] == [
        ("Fell Jacket", "Acme", "S", "Red", 99),
        ("Fell Jacket", "Acme", "S", "Blue", None),
        ("Fell Jacket", "Acme", "XL", "Red", None),
        ("Tarn Fleece", "Bolt", "S", "Red", None),
        ("Tarn Fleece", "Bolt", "XL", "Grey", None),
        ("Wool Hat", "Bolt", None, None, None),
    ]
    assert bot.conversation().say("/count").text == "I have 3 products."


WHOLE_EXPORT = """\
Handle,Title,Body (HTML),Published,Option1 Name,Option1 Value,Variant Price,Cost per item,\
SEO Title,Status
fell,Fell,<p>Keeps you <b>dry</b>.</p><ul><li>Taped seams</li><li>Wash &amp; go</li></ul>\
<style>p {color: red}</style>,TRUE,Size,S,80,31,Buy a jacket,active
fell,,,,,XL,90,35,,
next,Next Year,<p>To do</p>,TRUE,Size,S,5,40,,draft
next,,,,,M,5,40,,
old,Last Year,,FALSE,Size,S,6,40,,active
hat,Hat,Fits heads < 60 cm & > 50 cm,TRUE,Title,Default Title,15,4,,active
"""


def test_an_export_shows_customers_only_what_is_meant_for_them(tmp_path):
    bot = made_from(WHOLE_EXPORT, tmp_path)
    assert {*bot.schema.searches["find_product"].columns} == {
        *("Title", "Body (HTML)", "Size", "Variant Price")
    }
    chat = bot.conversation()
    assert chat.say("/count").matches == 2
    assert chat.say('/request{"slot": "Body (HTML)", "rows": ["Fell"]}').text.endswith(
        "description: Keeps you dry. Taped seams. Wash & go."
    )
    assert "< 60 cm & > 50 cm" in chat.say('/request{"slot": "Body (HTML)", "rows": ["Hat"]}').text


def test_an_export_with_no_variants_is_still_one(tmp_path):
    rows = [each for each in WHOLE_EXPORT.splitlines() if ",,,,," not in each]
    assert made_from("\n".join(rows), tmp_path).conversation().say("/count").matches == 2


def test_a_product_may_be_withdrawn_with_the_last_use_of_an_option(tmp_path):
    made_from(WHOLE_EXPORT, tmp_path)
    edited = WHOLE_EXPORT.replace("jacket,active", "jacket,draft").replace("35,,", "35,,draft")
    (tmp_path / "bot" / "products.csv").write_text(edited, encoding="utf-8")
    assert Bot.load(tmp_path / "bot").conversation().say("/count").matches == 1


def test_an_export_of_drafts_alone_is_refused(tmp_path):
    with pytest.raises(SlotwiseError, match="only products that are not on sale"):
        made_from(WHOLE_EXPORT.replace("active", "Draft"), tmp_path)


def test_a_grouped_table_that_is_no_export_keeps_its_status(tmp_path):
    sheet = "title,author,format,status\nEmma,Austen,paper,draft\n,,audio,out\n,,cloth,out\n"
    reply = made_from(sheet, tmp_path).conversation().say('/inform{"status": "draft"}')
    assert reply.offer["format"] == "paper"


def test_a_sheet_that_leaves_repeats_blank_needs_no_handle(tmp_path):
    sheet = "product,brand,size,price\nFell,Acme,S,80\n,,M,80\n,,L,85\nTarn,Bolt,S,45\n,,M,45\n"
    reply = made_from(sheet, tmp_path).conversation().say('/find_product{"size": "L"}')
    assert (reply.matches, reply.offer["product"], reply.offer["brand"]) == (1, "Fell", "Acme")


def test_a_row_that_merely_lacks_its_name_is_no_variant(tmp_path):
    sheet = "name,brand,note,price\nFell,Acme,new,80\n,Acme,,70\nTarn,Bolt,,45\nBeck,Bolt,old,9\n"
    bot = made_from(sheet, tmp_path)
    assert bot.conversation().say("/count").matches == 4


def test_a_thing_has_only_so_many_variants(tmp_path, monkeypatch):
    monkeypatch.setattr("slotwise.tables.exports.MOST_VARIANTS", 2)
    with pytest.raises(SlotwiseError, match="3 rows whose 'Title' is 'Fell Jacket'"):
        made_from(EXPORT, tmp_path)


@pytest.mark.parametrize(
    ("header", "is_capacity"),
    [
        *(
            (each, True)
            for each in ["serves", "max_pax", "MaxGuests", "Seating capacity", "sleeps"]
        ),
        *(
            (each, False)
            for each in [
                "bedrooms",
                "min_players",
                "guests",
                "capacity (l)",
                "max_speed",
                "seats_price",
                "kcal per servings",
            ]
        ),
    ],
)
def test_plain_capacities_are_seen(tmp_path, header, is_capacity):
    bot = made_from(f"name,{header}\nFell,4\nTarn,6\n", tmp_path)
    assert bot.schema.searches["find_product"].slots[header].is_capacity is is_capacity
    assert ("capacity: true" in (tmp_path / "bot" / "bot.yml").read_text()) is is_capacity


@pytest.mark.parametrize(
    ("header", "matches"),
    [("seats", 2), ("No. of berths", 2), ("seats won", 1), ("parking_spaces", 1), ("rss_feeds", 1)],
)
def test_an_unmarked_column_stays_exact_unless_it_is_plainly_a_capacity(tmp_path, header, matches):
    (tmp_path / "rows.csv").write_text(f"name,{header}\nFell,4\nTarn,6\n")
    (tmp_path / "bot.yml").write_text(
        "pipeline: {nlu: payloads, dst: focus, policy: rules}\n"
        "tables: {rows: {file: rows.csv}}\ntasks: {find: {search: rows}}\n"
    )
    assert Bot.load(tmp_path).conversation().say(f'/find{{"{header}": 4}}').matches == matches
