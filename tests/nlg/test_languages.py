"""Replies in the languages that ship, whose words must agree with a table's nouns."""

import re
from dataclasses import replace
from datetime import date
from functools import cache
from string import Template

import pytest

from slotwise import Bot
from slotwise.config.definition import load_definition
from slotwise.dialog.constraints import Range
from slotwise.dialog.schema import Slot
from slotwise.language import ENGLISH, Language, language_of
from slotwise.language.packs import Pack
from slotwise.language.tokens import words_in
from slotwise.neural.progress import silent
from slotwise.nlg.phrases import Phraser
from slotwise.training.bot import train
from slotwise.values import SlotType

CODES = ("es", "de", "fr")
OWN_PARTS = ("replies", "reply_parts", "web_chat", "nouns")

# Each name in those three languages, as a header might have it.
NAMES = {
    "code": CODES,
    "hotel": ("hotel", "hotel", "hotel"),
    "product": ("bicicleta", "rucksack", "article"),
    "booking": ("reserva", "termin", "réservation"),
    "find": ("buscar un hotel", "ein Hotel finden", "trouver un hôtel"),
    "shop": ("buscar un producto", "einen Artikel suchen", "chercher un article"),
    "book": ("reservar una habitación", "ein Zimmer buchen", "effectuer une réservation"),
    "order": ("hacer un pedido", "eine Bestellung aufgeben", "passer une commande"),
    "name": ("nombre", "name", "nom"),
    "city": ("ciudad", "stadt", "ville"),
    "price": ("precio", "preis", "prix"),
    "stars": ("estrellas", "sterne", "etoiles"),
    "rating": ("valoracion", "bewertung", "note"),
    "pool": ("piscina", "pool", "piscine"),
    "height": ("altura", "gebaeudehoehe", "altitude"),
    "odd": ("zorblax", "zorblax", "zorblax"),
    "size": ("talla", "groesse", "taille"),
    "weight": ("peso", "gewicht", "poids"),
    "people": ("personas", "personen", "personnes"),
    "day": ("fecha", "datum", "date"),
    "email": ("correo", "email", "courriel"),
    "born": ("fecha_de_nacimiento", "geburtsdatum", "date_de_naissance"),
}
FILES = {
    "hotels.csv": """\
$name,$city,$price,$stars,$rating,$pool,$height,$odd
Azur,Lyon,€80,3,4.5,true,12 m,aa
Ibis,Lyon,€1200.50,4,3.9,false,20 m,bb
Roma,Bonn,€95,1,,true,9 m,aa
Luna,Lyon,€70,4,4.1,true,15 m,bb
Sol,Bonn,€60,3,4.8,false,30 m,
""",
    "products.csv": """\
sku,$name,$size,$price,$weight,stock
1,Alpi,S,€30,2 kg,1
2,Alpi,M,€35,3 kg,4
3,Orca,S,€20,1 kg,0
4,Orca,L,€20,1 kg,5
""",
    "bot.yml": """\
languages: [$code]
pipeline: {nlu: payloads, dst: focus, policy: rules}
tables: {hotels: {file: hotels.csv}, products: {file: products.csv, key: sku, group_by: $name}}
tasks:
  find:
    about: $find
    search: hotels
    noun: $hotel
    label: $name
    slots: {$city: {type: category}, $price: {}, $stars: {}, $rating: {}, $pool: {}, $height: {},
            $odd: {type: category}}
  shop:
    about: $shop
    search: products
    noun: $product
    label: $name
    slots: {$size: {type: category}, $price: {}, $weight: {}}
  book:
    about: $book
    slots:
      place: {from: find}
      $people: {type: integer, min: 1, max: 6}
      $day: {type: date, min: today}
      $born: {type: date}
      $name: {type: name}
      $email: {type: email}
    confirm: true
    save_to: bookings
    manage: {noun: $booking}
  order:
    about: $order
    slots: {items: {from: shop, many: true}}
    save_to: orders
    capacity: {limit: stock, per: [items]}
""",
}
TALKS = {
    "search": """\
/greet /find /find{"$city":"Lyon"} /list /choose{"position":1} /describe /request{"slot":"$price"}
/request{"slot":"$stars"} /request{"slot":"$pool"} /request{"slot":"$odd"} /alternatives
/request{"slot":"$height","rows":["Azur","Ibis"]} /request{"slot":"$pool","rows":["Azur","Ibis"]}
/request{"slot":"$rating","rows":["Roma"]} /request{"slot":"$odd","rows":["Sol"]}
/lowest{"slot":"$price"} /explain /less{"slot":"$price"} /recap /restart
/find{"$stars":4,"$pool":true} /find{"$odd":"aa","$height":{"min":25}} /restart
/find{"$price":{"max":90},"$pool":false} /find{"$name":"Ritz"} /restart /highest{"slot":"$rating"}
/compare{"rows":["Azur","Ibis"]} /compare{"rows":["Azur","Ibis"],"highest":"$stars"}
/average{"slot":"$height"} /range{"slot":"$rating"} /total{"slot":"$stars"}
/options{"slot":"$city"} /options{"slot":"$odd"} /top{"count":2,"lowest":"$height"} /help /bye
""",
    "booking": """\
/book /find{"$name":"Azur"} /affirm /why /inform{"$people":9} /inform{"$people":"zzz"}
/inform{"$people":1} /inform{"$day":"2001-01-01"} /inform{"$day":"2040-03-01"}
/inform{"$born":"1990-02-03"} /inform{"$name":"Ana"} /inform{"$email":"ana@example.com"} /deny
/inform{"$people":3} /affirm /recall /amend{"$people":5} /affirm /revoke /affirm /book /cancel
""",
    "basket": """\
/shop{"$name":"Alpi"} /request{"slot":"$weight"} /request{"slot":"$size"} /shop{"$size":"L"}
/restart /add{"row":"Alpi","count":2} /inform{"$size":"M"} /add{"row":"Orca","$size":"S"}
/add{"row":"Orca","$size":"L"} /basket /remove{"row":"Orca"} /affirm /affirm
""",
}


def language(code):
    return language_of(Pack(code))


def named(text, code):
    names = {key: each[CODES.index(code)] for key, each in NAMES.items()}
    return Template(text).substitute(names)


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    """All the replies of one conversation, with plain spaces."""

    @cache
    def said(code, talk):
        folder = tmp_path_factory.mktemp(code)
        for name, text in FILES.items():
            (folder / name).write_text(named(text, code), encoding="utf-8")
        definition = load_definition(folder)
        conversation = Bot(definition, train(definition, silent)).conversation()
        replies = (conversation.say(each).text for each in named(TALKS[talk], code).split())
        return "\n".join(replies).replace("\N{NO-BREAK SPACE}", " ")

    return said


@pytest.mark.parametrize(
    ("code", "talk", "sentences"),
    [
        ("es", "search", ["Sol tiene la valoración más alta: 4,8.", "Azur e Ibis", "1.200,50 €"]),
        ("es", "booking", ["para 1 persona,", "He cancelado su reserva"]),
        ("es", "basket", ["Alpi es una bicicleta", "Su cesta suma 70 €."]),
        ("de", "search", ["Luna hat den niedrigsten Preis", "3 Sternen", "Ibis hat keinen Pool."]),
        ("de", "booking", ["Welches Hotel möchten Sie?", "Ich storniere Ihren Termin"]),
        ("de", "basket", ["Alpi ist ein Rucksack", "einen Rucksack", "Welche Größe möchten Sie?"]),
        ("fr", "search", ["je n'ai pas d'hôtels", "la note la plus élevée", "(zorblax : aa)"]),
        ("fr", "booking", ["le jeudi 1er mars 2040", "Quelle est votre date de naissance ?"]),
        ("fr", "basket", ["Quelle taille souhaitez-vous ?", "à 35 € l'unité"]),
    ],
)
def test_a_conversation_agrees_with_its_nouns_and_has_no_english(said, code, talk, sentences):
    text = said(code, talk)
    assert [each for each in sentences if each not in text] == []
    assert not re.search(r"[{}]", text)
    english = {"the", "is", "of", "and", "or", "with", "have", "you", "your", "sorry", "not", "one"}
    assert english.isdisjoint(words_in(text))


@pytest.mark.parametrize(
    ("code", "form", "noun", "wanted"),
    [
        ("es", "el", "plazo de entrega", "el plazo de entrega"),
        ("es", "Del", "duración", "De la duración"),
        ("es", "del", "idioma", "del idioma"),
        ("es", "el", "área", "el área"),
        ("es", "el", "áreas", "las áreas"),
        ("es", "un", "«lead time»", "un valor de «lead time»"),
        ("de", "den", "Kaufpreis", "den Kaufpreis"),
        ("de", "den", "Nachname", "den Nachnamen"),
        ("de", "einem", "Preis pro Nacht", "einem Preis pro Nacht"),
        ("de", "ein", "Ladegerät", "ein Ladegerät"),
        ("de", "der", "Verpackung", "die Verpackung"),
        ("de", "dativ", "Fahrräder", "Fahrrädern"),
        ("de", "dativ", "Autos", "Autos"),
        ("de", "der", "Maximale Größe", "der Wert für Maximale Größe"),
        ("fr", "le", "hôtel", "l'hôtel"),
        ("fr", "le", "hauteur", "la hauteur"),
        ("fr", "du", "âge", "de l'âge"),
        ("fr", "du", "heure d'arrivée", "de l'heure d'arrivée"),
        ("fr", "du", "plage", "de la plage"),
        ("fr", "de", "annuler une commande", "d'annuler une commande"),
    ],
)
def test_a_form_agrees_with_its_noun(code, form, noun, wanted):
    assert language(code).nouns.fill(f"{{slot:{form}}}", {"slot": noun}) == wanted


@pytest.mark.parametrize(
    ("code", "one", "many"),
    [
        ("es", "casa rural", "casas rurales"),
        ("es", "habitación", "habitaciones"),
        ("es", "plazo de entrega", "plazos de entrega"),
        ("de", "Ferienhaus", "Ferienhäuser"),
        ("de", "Brettspiel", "Brettspiele"),
        ("de", "Wanderung", "Wanderungen"),
        ("fr", "ordinateur portable", "ordinateurs portables"),
        ("fr", "salle d'eau", "salles d'eau"),
        ("fr", "gâteau", "gâteaux"),
    ],
)
def test_a_plural_leads_back_to_its_singular(code, one, many):
    nouns = language(code).nouns
    assert (nouns.plural(one), nouns.singular(many)) == (many, one)
    assert (nouns.is_plural(one), nouns.is_plural(many)) == (False, True)


@pytest.mark.parametrize(
    ("code", "header", "wanted"),
    [
        ("es", "iluminacion", "iluminación"),
        ("de", "preis pro nacht", "Preis pro Nacht"),
        ("de", "schuhgroesse", "Schuhgröße"),
        ("fr", "duree", "durée"),
    ],
)
def test_a_header_gains_its_accents_and_capitals(code, header, wanted):
    assert language(code).nouns.spelled(header) == wanted


def test_a_builder_can_add_a_noun(tmp_path):
    assert not language("de").nouns.knows("gadget")
    assert Phraser(language("de")).noun("gadget", 2) == "Ergebnisse"
    (tmp_path / "nouns.yml").write_text("known: {Gadget: n Gadgets}", encoding="utf-8")
    own = Language(Pack("de", tmp_path))
    assert Phraser(own).noun("gadget", 2) == "Gadgets"
    assert [*map(own.nouns.with_article, ["gadget", "kurs"])] == ["ein Gadget", "einen Kurs"]


def test_a_foreign_name_is_a_label_even_if_it_looks_like_a_noun():
    say, slot = Phraser(language("es")), Slot("altura", SlotType.NUMBER, "altura", unit="m")
    assert say.wish(slot, Range(min=2)) == "con una altura de al menos 2 m"
    foreign = replace(slot, is_foreign=True)
    assert say.wish(foreign, Range(min=2)) == "(altura: al menos 2 m)"
    assert say.fill("{slot:El}", {"slot": say.name(foreign)}) == "El valor de «altura»"


def test_a_year_takes_no_article_where_a_day_does():
    say, slot = Phraser(language("fr")), Slot("date", SlotType.DATE, "date")
    wishes = (Range(below=date(2030, month, 1).isoformat()) for month in (1, 6))
    assert [say.wish(slot, each) for each in wishes] == ["avant 2030", "avant le 1er juin 2030"]


def test_a_form_that_the_language_lacks_is_left_as_it_is():
    for nouns in (ENGLISH.nouns, language("es").nouns):
        assert nouns.fill("{slot} {slot:xyz}", {"slot": "{slot}"}) == "{slot} {slot:xyz}"


@pytest.mark.parametrize("code", CODES)
def test_a_pack_lacks_no_sentence(code):
    assert not [each for each in Pack(code).lacking() if each.split(".")[0] in OWN_PARTS]


@pytest.mark.parametrize("code", CODES)
def test_it_knows_the_gender_of_its_own_words(code):
    own = language(code)
    headings = own.headings.known
    nouns = {
        *Pack(code).read("glossary").values(),
        *(headings.amounts | headings.counted_features | headings.uncounted_features),
        *(own.tables.default_noun, own.phrases.templates["booking"]),
    }
    assert {each for each in nouns if not own.nouns.knows(each)} == set()


def sentences_of(own):
    """Each template by its name. A variant and a piece may share a name with a reply."""
    parts = (own.replies, own.reply_variants, own.phrases.templates, own.web_chat)
    return {(at, name): text for at, part in enumerate(parts) for name, text in part.items()}


def placeholders(template):
    return re.findall(r"\{(\w+)(?::(\w+))?\}", template)


# What the code gives a template, but English does not use.
ALSO_GIVEN = {
    "slot": r"(low|high|earli|lat)est(_of_two)?|no_match_beyond|offer_first_answered|amount"
    r"|answer_unknown_feature|refuse_pattern",
    "extreme": "no_match_beyond",
    "label": "ask_preference",
    "entry": "answer_relation",
    "stop": "answer_relation",
}


@pytest.mark.parametrize("code", CODES)
def test_its_templates_use_only_what_the_code_gives(code):
    own, english = language(code), sentences_of(ENGLISH)
    strays = [
        (key[1], name, form)
        for key, template in sentences_of(own).items()
        for name, form in placeholders(template)
        if (form and form.lower() not in own.nouns.forms)
        or not (f"{{{name}}}" in english[key] or re.fullmatch(ALSO_GIVEN.get(name, ""), key[1]))
    ]
    assert strays == []


@pytest.mark.parametrize("code", CODES)
def test_what_the_bot_file_fills_in_has_no_forms(code):
    own = language(code)
    templates = [
        own.phrases.templates["ask_reference"],
        *(each for wordings in own.phrases.errands.values() for each in wordings),
    ]
    assert not [form for each in templates for _, form in placeholders(each) if form]
