"""One bot, with an English table, in four languages."""

import shutil

import pytest

from slotwise.dialog.history import replay
from slotwise.runtime.bot import Bot
from tests.conftest import Talk

READ_BACK = '/book{"room": "Mill House", "day": "2030-05-03", "name": "Ana Ruiz"}'


def opened(bot, language, message="/greet"):
    talk = Talk(bot)
    talk.conversation.say(message, {"language": language})
    return talk


@pytest.mark.parametrize(
    ("message", "language"),
    [
        ("algo barato con terraza", "es"),
        ("Ich suche ein Zimmer mit Terrasse für höchstens 70 Euro", "de"),
        ("je cherche une chambre avec terrasse à moins de 70 €", "fr"),
        ("the cheapest one with a terrace", "en"),
    ],
)
def test_it_searches_an_english_table_and_answers_in_kind(lodgings, message, language):
    reply = Talk(lodgings).say(message)
    assert reply.state["find"]["terrace"] is True
    assert reply.offer["name"] == "Casa del Sol"
    assert reply.language == language
    assert "Casa del Sol" in reply.text
    assert (" the " in reply.text) == (language == "en")


@pytest.mark.parametrize(
    "messages",
    [
        ["quiero reservar Mill House para pasado mañana", "me llamo Ana Ruiz", "sí, perfecto"],
        ["Ich möchte Mill House für übermorgen buchen", "Ana Ruiz", "ja, passt"],
        ["je voudrais réserver Mill House pour le 3 mai", "au nom de Ana Ruiz", "oui c'est ça"],
    ],
)
def test_a_booking(lodgings, messages):
    talk = Talk(lodgings)
    talk.say(*messages)
    assert talk.submitted == [{"room": "Mill House", "day": "2030-05-03", "name": "Ana Ruiz"}]


@pytest.mark.parametrize(
    ("language", "answer"),
    [
        *(("es", e) for e in ["no", "vale, espera", "sí, pero el sábado", "¿se puede cancelar?"]),
        *(("de", e) for e in ["nein", "ok, Moment", "ja, aber am Samstag", "vielleicht"]),
        *(("fr", e) for e in ["non merci", "ok attendez", "oui mais samedi", "je ne sais pas"]),
    ],
)
def test_only_a_clear_yes_books(lodgings, language, answer):
    talk = opened(lodgings, language, READ_BACK)
    assert talk.conversation.state.question.type == "confirm"
    talk.say(answer)
    assert talk.submitted == []


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("¿Puedo llevar a mi perro?", "Admitimos perros."),
        ("Darf ich meinen Hund mitbringen?", "Hunde sind willkommen."),
        ("Où est-ce que je peux garer ma voiture ?", "There is a car park behind the house."),
    ],
)
def test_examples_in_one_language_serve_the_others(lodgings, message, answer):
    assert Talk(lodgings).say(message).text.startswith(answer)


@pytest.mark.parametrize(
    "message",
    ["ok", "Pine Lodge", "the lookout", "3", "John Smith", "john.smith@example.com", "/list", "👍"],
)
def test_these_change_no_language(lodgings, message):
    assert opened(lodgings, "es").say(message).language == "es"


@pytest.mark.parametrize(
    ("greeting", "language"),
    [("hola", "es"), ("Bonjour !", "fr"), ("hallo", "de"), ("hi", "en"), ("ok", "en")],
)
def test_a_greeting_alone_can_open_a_language(lodgings, greeting, language):
    assert Talk(lodgings).say(greeting).language == language


def test_a_name_in_another_language_changes_nothing(lodgings):
    talk = Talk(lodgings)
    assert talk.say("I would like to book Casa del Sol for tomorrow").language == "en"
    assert talk.say("maría de los ángeles de la fuente").language == "en"


def test_it_follows_the_user_in_the_middle_of_a_form(lodgings):
    talk = Talk(lodgings)
    talk.say("I would like to book Mill House")
    reply = talk.say("perdona, mejor en español: sería para el 3 de mayo")
    assert reply.language == "es"
    assert reply.state["book"] == {"room": "Mill House", "day": "2030-05-03"}
    assert replay(talk.conversation.events).language == "es"


def test_metadata_counts_when_it_is_new_and_the_users_words_above_it(lodgings):
    say = Talk(lodgings).conversation.say
    assert say("/greet", {"language": "de-AT"}).language == "de"
    assert say("avez-vous une chambre près du port ?", {"language": "de-AT"}).language == "fr"
    assert say("ok", {"language": "de-AT"}).language == "fr"
    assert say("ok", {"language": "es"}).language == "es"
    assert say("ok", {"language": ["tlh"]}).language == "es"


def test_english_is_understood_as_in_a_bot_with_no_other_language(lodgings, tmp_path):
    folder = shutil.copytree(
        lodgings.definition.folder, tmp_path / "bot", ignore=shutil.ignore_patterns("model")
    )
    file = folder / "bot.yml"
    file.write_text(file.read_text("utf-8").replace("[en, es, de, fr]", "[en]"), "utf-8")
    alone = Bot.load(folder)
    assert not list((folder / "model").rglob("multilingual"))
    talks = Talk(alone), Talk(lodgings)
    for message in ["something by the harbour, under 100", "can my dog come?", "book it"]:
        assert talks[0].say(message) == talks[1].say(message)


def test_an_edited_row_reaches_every_language(lodgings, tmp_path):
    folder = shutil.copytree(lodgings.definition.folder, tmp_path / "bot")
    bot = Bot.load(folder)
    with (folder / "rooms.csv").open("a", encoding="utf-8") as file:
        file.write("Attic,centre,€20,no,1,street\n")
    for language in ("en", "fr"):
        assert opened(bot, language).say('/find{"price": 20}').offer["name"] == "Attic"


def test_flows_are_followed_in_another_language(tmp_path):
    (tmp_path / "bot.yml").write_text(
        """
languages: [de]
intents:
  hours: {examples: [wann habt ihr offen, wie sind die Öffnungszeiten, bis wann ist geöffnet]}
  route: {examples: [wo finde ich euch, wie komme ich zu euch, wie ist die Adresse]}
responses: {open: Täglich ab neun., address: Am Markt 1.}
flows:
  hours: {steps: [{user: hours}, {say: open}]}
  route: {steps: [{user: route}, {say: address}]}
""",
        encoding="utf-8",
    )
    talk = Talk(Bot.load(tmp_path))
    assert talk.say("wann ist bei euch geöffnet?").text == "Täglich ab neun."
    assert "nicht verstanden" in talk.say("xqzv").text
