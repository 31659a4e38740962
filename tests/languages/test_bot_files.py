"""What `languages:` does to a bot file, its tables and `init`. Nothing here needs a model."""

import shutil

import pytest

from slotwise.config.definition import load_definition
from slotwise.config.init import create_bot
from slotwise.config.overview import overview_of
from slotwise.config.yaml_text import YamlText
from slotwise.dialog.events import UserSaid
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError
from slotwise.language.packs import Pack, shipped_codes
from slotwise.runtime.model import input_digests
from slotwise.runtime.pipeline import assemble
from slotwise.values import SlotType
from tests.conftest import TESTS, WEDNESDAY

LODGINGS = TESTS / "languages" / "lodgings"
TABLES = {
    "es": (
        "talleres.csv",
        "id_taller;nombre;precio;fecha;hora de inicio;materiales incluidos\n"
        "1;Torno;12,50 €;3 de marzo de 2030;9:30 h;sí\n"
        "2;Esmalte;1.200,00 €;4 de abril de 2030;18 h;no\n",
    ),
    "de": (
        "kurse.csv",
        "Nr;Bezeichnung;Gebühr;Datum;Beginn;Material enthalten\n"
        "1;Drehen;12,50 €;3. März 2030;9:30 Uhr;ja\n"
        "2;Glasur;1.200,00 €;4. April 2030;18 Uhr;nein\n",
    ),
    "fr": (
        "ateliers.csv",
        "id atelier;intitulé;prix;jour;heure de début;matériel fourni\n"
        "1;Tournage;12,50 €;3 mars 2030;9h30;oui\n2;Émail;1 200,00 €;4 avril 2030;18h;non\n",
    ),
}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(LODGINGS, tmp_path / "bot", ignore=shutil.ignore_patterns("model"))


def edit(folder, old, new):
    text = (folder / "bot.yml").read_text(encoding="utf-8")
    assert old in text
    (folder / "bot.yml").write_text(text.replace(old, new), encoding="utf-8")
    return folder


def write_pack(folder, code, **files):
    (own := folder / "languages" / code).mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (own / f"{name}.yml").write_text(text, encoding="utf-8")


@pytest.mark.parametrize("code", shipped_codes())
def test_a_shipped_pack_lacks_nothing(code):
    assert list(Pack(code).lacking()) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("code", TABLES)
def test_init_sees_a_tables_language_and_reads_its_cells(tmp_path, code, encoding):
    name, text = TABLES[code]
    (tmp_path / name).write_text(text, encoding=encoding)
    create_bot(tmp_path / "bot", str(tmp_path / name))
    definition = load_definition(tmp_path / "bot")

    assert definition.file.languages == [code]
    assert "CHECK" not in (tmp_path / "bot" / "bot.yml").read_text(encoding="utf-8")
    assert [each.language for each in definition.file.tables.values()] == [code]
    ((_, table),) = definition.tables.items()
    cells = {column.type: set(column.values) for column in table.columns.values()}
    assert cells == {
        SlotType.NAME: cells[SlotType.NAME],
        SlotType.NUMBER: {12.5, 1200},
        SlotType.DATE: {"2030-03-03", "2030-04-04"},
        SlotType.TIME: {"09:30", "18:00"},
        SlotType.BOOLEAN: {True, False},
    }


def test_hours_are_a_duration_unless_the_header_names_a_time(tmp_path):
    (tmp_path / "visites.csv").write_text("nom;durée de la visite\nPort;1h30\nFort;2h15\n", "utf-8")
    create_bot(tmp_path / "bot", str(tmp_path / "visites.csv"), language="fr")
    (table,) = load_definition(tmp_path / "bot").tables.values()
    assert set(table.columns["durée de la visite"].values) == {90, 135}


def test_english_headers_stay_english_whatever_the_cells(tmp_path):
    rows = "name,town,price\nCasa de la Abuela,San Sebastián,40\nEl Rincón del Mar,Málaga,55\n"
    (tmp_path / "stays.csv").write_text(rows, encoding="utf-8")
    create_bot(tmp_path / "bot", str(tmp_path / "stays.csv"))
    assert "language" not in (tmp_path / "bot" / "bot.yml").read_text(encoding="utf-8")


def test_each_language_has_its_own_texts_or_else_the_first_ones(folder):
    edit(folder, "chat:", "responses:\n  bye: {en: Bye, es: [Adiós, Hasta luego]}\nchat:")
    schemas = {code: each.schema for code, each in load_definition(folder).by_language.items()}
    assert schemas["de"].faq["dogs"].answer.text == "Hunde sind willkommen."
    assert schemas["fr"].faq["dogs"].answer.text == "Dogs are welcome."
    assert [e.message.text for e in schemas["es"].responses["bye"]] == ["Adiós", "Hasta luego"]
    assert [e.message.text for e in schemas["de"].responses["bye"]] == ["Bye"]


def test_values_that_look_like_languages_are_values(folder):
    slot = "      tongue: {values: {en: [english], es: {es: [castellano], en: [spanish]}}}\n"
    definition = load_definition(edit(folder, "      day:", f"{slot}      day:"))
    values = definition.by_language["es"].schema.forms["book"].slots["tongue"].values
    assert values == {"en": ("english",), "es": ("castellano",)}


def test_check_lists_what_each_language_lacks(folder):
    gaps = overview_of(load_definition(folder))["languages"]
    assert gaps["en"] == []
    assert set(gaps["es"]) == {
        "no text for faq.parking.answer",
        "no text for tasks.find.answers.window faces.about",
    }
    assert {"no text for faq.dogs.answer", "no text for chat.title"} < set(gaps["fr"])


def test_only_an_english_bot_with_english_tables_keeps_the_english_parser(folder):
    def english_is_multilingual():
        return load_definition(folder).by_language["en"].schema.is_multilingual

    assert not english_is_multilingual()
    edit(folder, "rooms.csv}", "rooms.csv, language: es}")
    assert english_is_multilingual()


def test_an_example_in_any_language_outdates_the_model(folder):
    before = input_digests(load_definition(folder))
    edit(folder, "dónde puedo aparcar el coche", "hay aparcamiento")
    assert input_digests(load_definition(folder))["nlu"] != before["nlu"]


def test_a_builder_adds_a_language_and_is_told_what_it_lacks(folder, tmp_path):
    edit(folder, "[en, es, de, fr]", "[it]\npipeline: {nlu: payloads, dst: focus, policy: rules}")
    write_pack(folder, "it", replies='replies: {noted: "Segnato: {values}."}')
    definition = load_definition(folder)

    said = UserSaid('/book{"day": "3 giugno"}', WEDNESDAY)
    text = assemble(definition, tmp_path).run(State(), said).state.said.text
    assert "Segnato:" in text
    assert "3 giugno 2030" in text
    gaps = overview_of(definition)["languages"]["it"]
    assert "its pack lacks numbers.yml" in gaps
    (sentences,) = (each for each in gaps if "replies.yml" in each)
    assert "replies.ask," in sentences
    assert "replies.noted" not in sentences


def test_an_edit_to_a_shipped_pack_is_seen_at_the_next_load(folder):
    for greeting in ("Servus!", "Moin, moin!"):
        write_pack(folder, "de", replies=f"replies: {{greet: '{greeting}', ask_row: }}")
        replies = load_definition(folder).by_language["de"].schema.language.replies
        assert replies["greet"] == greeting
        assert "Sie" in replies["ask_row"]


@pytest.mark.parametrize(
    ("languages", "pack", "problem"),
    [
        ("[en, xx]", {}, "there is no language 'xx'"),
        ("[en, it]", {}, "you can write one in languages/it/"),
        ("[English]", {}, "should be a language's code"),
        ("[]", {}, "is empty"),
        ("[it]", {"replies": "replies: [a"}, "replies.yml is not valid YAML"),
        ("[it]", {"replies": "- a list"}, "cannot be read"),
        ("[it]", {"replies": "replies: {bye: [Ciao, Addio]}"}, "bye"),
        ("[it]", {"words": "funtion_words: il la"}, "funtion_words"),
        ("[it]", {"times": "Half: {am: nothing(1)}"}, "the grammar of"),
    ],
)
def test_a_mistake_is_named(folder, languages, pack, problem):
    write_pack(folder, "it", **pack)
    with pytest.raises(SlotwiseError, match=problem):
        load_definition(edit(folder, "[en, es, de, fr]", languages))


def test_the_studios_edits_leave_translations_alone():
    text = YamlText((LODGINGS / "bot.yml").read_text(encoding="utf-8"))
    text.set(("faq", "dogs", "answer"), "No dogs.")
    text.add(("faq", "parking", "examples"), "is there a garage")
    faq = text.get(("faq",))
    assert faq["dogs"]["answer"]["en"] == "No dogs."
    assert faq["dogs"]["answer"]["es"] == "Admitimos perros."
    assert faq["parking"]["examples"] == {
        "es": ["dónde puedo aparcar el coche"],
        "en": ["where can I park my car", "is there a garage"],
    }
