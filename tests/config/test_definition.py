import json
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from slotwise.config.botfile import BotFile
from slotwise.config.definition import load_definition
from slotwise.dialog.messages import Button
from slotwise.errors import SlotwiseError
from slotwise.language import ENGLISH
from slotwise.values import SlotType

PUBLISHED = Path(__file__).parents[2] / "docs" / "bot.schema.json"
TABLE = """\
id,name,food,area,band,price,phone,password
1,Roma,Italian,centre,cheap,12,555 0101,a
2,Otto,German,north,expensive,30,555 0102,b
3,Luca,Italian,north,moderate,18,555 0103,c
"""
SEARCH = "tables: {places: {file: places.csv}}\ntasks:\n  find:\n    search: places\n"
FORM = "tasks:\n  book:\n    slots:\n      vip: {type: yes/no}\n"
FULL = """\
format: 1
name: Dining guide
timezone: Europe/London
tables:
  places: {file: places.csv}
tasks:
  find_place:
    search: places
    label: name
    slots:
      food: {about: kind of food, also: [cuisine], values: {italian: [pizza]}}
      band:
      price: {type: number, unit: "$"}
    answers: [phone]
  book_table:
    examples: ["🎉 for [two](people) at [St. Olaf's](place), then"]
    slots:
      place: {from: find_place}
      people: {type: integer, min: 1, max: 12, default: 2}
      day: {type: date, min: today, max: 2031-01-01}
      time: {type: time, min: 9:00}
      heating: {values: [on, off, no, 007]}
      blanket: {type: boolean, default: false, when: {heating: [Off, no]}}
      code: {pattern: "[A-Z]{2}", optional: true}
    confirm: true
    validate: validate_booking
    save_to: bookings
faq:
  yes: {examples: [can I bring my dog], answer: Dogs are welcome., buttons: [No]}
responses:
  utter_done: Done.
  utter_warmth:
    - {text: Wrap up., when: {blanket: "true", people: "3"}}
    - {text: Pick., buttons: [{title: No, payload: '/pick{"size":"L"}'}], custom: {a: [1]}}
pipeline: {dst: my.module:Tracker}
session: {expire_after: 60}
"""


@pytest.fixture
def define(tmp_path):
    def define(text):
        (tmp_path / "places.csv").write_text(TABLE)
        (tmp_path / "bot.yml").write_text(text, encoding="utf-8")
        return load_definition(tmp_path)

    return define


def test_a_search_shows_only_the_columns_that_it_lists(define):
    definition = define(FULL)
    search, table = definition.schema.searches["find_place"], definition.tables["places"]
    assert (search.about, search.noun, search.label.type) == ("find place", "place", SlotType.ROW)
    assert list(table.columns) == ["name", "food", "band", "price", "phone"]
    assert table.cells(1, ["name", "price"]) == {"name": "Otto", "price": 30}
    assert search.slots["food"].values == {"Italian": ("pizza",)}
    assert search.slots["band"].order == ("cheap", "moderate", "expensive")
    assert (search.slots["price"].type, search.slots["price"].unit) == (SlotType.NUMBER, "$")
    assert not definition.warnings


def test_a_bare_search_is_inferred_without_ids_or_secrets(define):
    search = define(SEARCH).schema.searches["find"]
    assert search.label.name == "name"
    assert list(search.slots) == ["food", "area", "band", "price"]
    assert list(search.answers) == ["phone"]


def test_a_form_has_typed_bounds_defaults_and_conditions(define):
    form = define(FULL).schema.forms["book_table"]
    slots = form.slots
    assert (form.confirm, form.validate, form.save_to) == (True, "validate_booking", "bookings")
    assert (slots["place"].type, slots["place"].source) == (SlotType.ROW, "find_place")
    assert (slots["day"].min, slots["day"].max, slots["time"].min) == (
        "today",
        "2031-01-01",
        "09:00",
    )
    assert list(slots["heating"].values) == ["on", "off", "no", "007"]
    assert slots["blanket"].default is False
    assert slots["blanket"].when == {"heating": ("off", "no")}
    assert slots["code"].type is SlotType.PATTERN


def test_examples_are_marked_in_code_points(define):
    (example,) = define(FULL).schema.forms["book_table"].examples
    assert example.text == "🎉 for two at St. Olaf's, then"
    marked = {each.slot: example.text[each.start : each.end] for each in example.annotations}
    assert marked == {"people": "two", "place": "St. Olaf's"}


def test_yes_and_no_stay_words_and_conditions_take_the_type_of_their_slot(define):
    schema = define(FULL).schema
    assert schema.faq["yes"].answer.buttons == (Button("No", "No"),)
    conditional, plain = schema.responses["utter_warmth"]
    assert conditional.when == {"blanket": True, "people": 3}
    assert plain.message.buttons == (Button("No", '/pick{"size":"L"}'),)


def test_every_key_is_optional(define, tmp_path):
    definition = define("")
    assert (definition.schema.name, definition.file.pipeline.dst) == (tmp_path.name, "neural")
    assert load_definition(tmp_path / "bot.yml").folder == definition.folder


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("name: x\ntask: {}", 2, "did you mean 'tasks'"),
        ("format: 2", 1, "choose from: 1"),
        ("name: x\nname: y", 2, "duplicate key"),
        ("name: x\nfaq:\n\ta: b", 3, "indent with spaces"),
        ("- a", 1, "should be a mapping"),
        ("timezone: London", 1, "did you mean 'Europe/London'"),
        ("tables:\n  t: {}", 2, "either `file:` or `url:`"),
        ("actions:\n  url: ${SLOTWISE_UNSET}", 2, "SLOTWISE_UNSET is not set"),
        ("faq:\n  dogs: {answer: Yes.}", 2, "examples: is required"),
        (SEARCH.replace("search:", "serach:"), 4, "did you mean 'search'"),
        (SEARCH.replace("search: places", "search: plaecs"), 4, "did you mean 'places'"),
        (SEARCH.replace("places.csv", "place.csv"), 1, "did you mean 'places.csv'"),
        (SEARCH + "    slots:\n      - food\n      - aera", 7, "did you mean 'area'"),
        (SEARCH + "    slots:\n      food: {type: numbr}", 6, "did you mean 'number'"),
        (SEARCH + "    slots:\n      food: {type: date}", 6, "cannot be read as date"),
        (SEARCH + "    slots: [food]\n    answers: [food]", 6, "listed twice"),
        (SEARCH + "    examples:\n      - a\n      - '[thai](fod)'", 7, "did you mean 'food'"),
        (FORM + "      a: {tpye: date}", 5, "did you mean 'type'"),
        (FORM + "      a:", 5, "needs a `type:`"),
        (FORM + "      a: {from: find}", 5, "no search 'find'"),
        (FORM + "      a: {pattern: '('}", 5, "not a regular expression"),
        (FORM + "      a: {type: integer, min: 5, max: 1}", 5, "swap them"),
        (FORM + "      a: {type: integer, max: 1, default: 2}", 5, "outside"),
        (FORM + "      a: {type: date, min: 03/04/2030}", 5, "a date such as"),
        (FORM + "      a: {type: text, min: 1}", 5, "remove it"),
        (FORM + "      a: {values: [red], default: rde}", 5, "did you mean 'red'"),
        (FORM + "      a: {type: text, when: {vpi: true}}", 5, "did you mean 'vip'"),
        (FORM + "      a: {type: text, when: {a: x}}", 5, "waits on itself"),
        (FORM + "responses:\n  hi: {text: Hi, when: {vip: maybe}}", 6, "true or false"),
    ],
)
def test_a_mistake_gives_its_line_and_the_way_out(define, text, line, advice):
    with pytest.raises(SlotwiseError) as raised:
        define(text)
    assert f"bot.yml:{line}: " in str(raised.value)
    assert advice in str(raised.value)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (FORM + "responses:\n  utter_hi: {text: Hi, when: {vip: true}}", "without `when:`"),
        (SEARCH + "    slots: {area: {values: {center: [downtown]}}}", "did you mean 'centre'"),
        ("tables: {places: {file: places.csv}}", "is not used"),
    ],
)
def test_what_is_only_suspect_is_a_warning(define, text, advice):
    (warning,) = define(text).warnings
    assert advice in warning


def test_a_near_miss_of_a_built_in_reply_is_a_warning(define):
    name = max(ENGLISH.replies, key=len)
    assert not define(f"responses: {{{name}: Hi}}").warnings
    assert f"did you mean '{name}'" in define(f"responses: {{{name}x: Hi}}").warnings[0]


def test_urls_are_resolved_against_the_environment_and_the_folder(define, tmp_path, monkeypatch):
    monkeypatch.setenv("SECRET", "p@ss/word")
    url = define("database: postgresql://me:${SECRET}@db.invalid/shop").file.database
    assert url == "postgresql://me:p%40ss%2Fword@db.invalid/shop"
    assert (
        define("database: sqlite:///a.db").file.database == f"sqlite:///{tmp_path.resolve()}/a.db"
    )


def test_an_error_can_be_raised_at_any_key(define):
    error = define("name: x\npipeline:\n  dst: nope").error(("pipeline", "dst"), "is unknown")
    assert str(error).endswith("bot.yml:3: pipeline.dst: is unknown")


def test_the_published_schema_is_current():
    """`make schema` writes it."""
    assert json.loads(PUBLISHED.read_text(encoding="utf-8")) == BotFile.model_json_schema()


def test_the_published_schema_accepts_the_shorthands_and_refuses_unknown_keys():
    validator = jsonschema.Draft202012Validator(BotFile.model_json_schema())
    document = YAML(typ="safe", pure=True).load(FULL.replace("2031-01-01", "today"))
    assert [error.message for error in validator.iter_errors(document)] == []
    assert not validator.is_valid({"task": {}})
