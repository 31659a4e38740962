from datetime import date

import pytest

from slotwise.language import Pack, language_of
from slotwise.language.dates import Frame, Period
from slotwise.language.grammar import PhraseKind
from slotwise.language.numbers import Alternatives, Amount, Between, Change
from slotwise.language.times import DAY, Clock, Daypart, Moment
from slotwise.tables.cells import parse_boolean
from slotwise.tables.dates import parse_date
from slotwise.tables.quantities import unit_in_name

FRENCH = language_of(Pack("fr"))
WEDNESDAY = Frame(date(2030, 3, 6), day_first=True)

AMOUNTS = {
    "une": "1",
    "dix-sept": "17",
    "vingt et un": "21",
    "vingt-six élèves": "26 eleves",
    "soixante et onze": "71",
    "quatre-vingt-dix-neuf": "99",
    "nonante-deux": "92",
    "deux cents": "200",
    "neuf mille cinq cent un": "9501",
    "deux virgule cinq": "2.5",
    "1.200 €": "1200 EUR",
    "1\u202f200,50 €": "1200.5 EUR",
    "1'200.- CHF": "1200 CHF",
    "12,50": "12.5",
    "12.50": "12.5",
    "12€50": "12.5 EUR",
    "2 millions d'euros": "2000000 EUR",
    "une trentaine d’euros": "30 EUR",
    "90 € la nuit": "90 EUR",
    "1m80": "1.8 m",
    "un kilo et demi": "1.5 kg",
    "256 Go": "256 GB",
    "1h30": "90 min",
    "trois quarts d'heure": "0.75 h",
    "trois nuits": "3 day",
    "2 s'il vous plaît": "2",
    "deux adultes et un enfant": "3 people",
    "ma femme et moi": "2 people",
    "5 personnes dont 2 enfants": "5 people",
    "entre 20 et 30 €": "20 EUR to 30 EUR",
    "de 2 à 3 kg": "2 kg to 3 kg",
    "deux ou trois": "2 or 3",
    "une personne de plus": "by 1 people",
    "deux nuits en moins": "by -2 day",
    **dict.fromkeys(["mes enfants et moi", "aucune idée", "un livre et un stylo"]),
}
DATES = {
    "après-demain": "2030-03-08",
    "aujourd’hui": "2030-03-06",
    "vendrdi": "2030-03-08",
    "samedi prochain": "2030-03-09",
    "mercredi prochain": "2030-03-13",
    "lundi dernier": "2030-03-04",
    "jeudi en huit": "2030-03-14",
    "samedi de la semaine prochaine": "2030-03-16",
    "samedi 9": "2030-03-09",
    "le 15": "2030-03-15",
    "le 1er août": "2030-08-01",
    "le vingt-six mai": "2030-05-26",
    "3 sept. 2031": "2031-09-03",
    "02/07": "2030-07-02",
    "23.11.1978": "1978-11-23",
    "dans trois jours": "2030-03-09",
    "il y a une semaine": "2030-02-27",
    "le dernier vendredi d'avril": "2030-04-26",
    "ce week-end": "2030-03-09/2030-03-10",
    "le mois prochain": "2030-04-01/2030-04-30",
    "mi-mai": "2030-05-11/2030-05-20",
    "du 10 au 14 avril": "2030-04-10 to 2030-04-14",
    "du lundi 11 au jeudi 14": "2030-03-11 to 2030-03-14",
    "jeudi ou vendredi": "2030-03-07 or 2030-03-08",
    "deux jours plus tôt": "by -2 day",
    "le lendemain": "by 1 day",
    **dict.fromkeys(["30 février", "lundi 9 mars", "en fin de semaine", "lundi de Pâques"]),
}
TIMES = {
    "19h30": "19:30",
    "19 h 30": "19:30",
    "19:30": "19:30",
    "15 heures": "15:00",
    "7h30": "07:30",
    "7h30 du soir": "19:30",
    "sept heures": "19:00 07:00",
    "neuf heures et demie": "09:30 21:30",
    "quatorze heures trente": "14:30",
    "trois heures moins le quart de l'après-midi": "14:45",
    "midi et quart": "12:15",
    "minuit moins dix": "23:50",
    "vers 20h svp": "20:00",
    "le matin": "05:00-11:59",
    "entre 7h et 9h": "07:00 to 09:00",
    "de 7h à 9h du soir": "19:00 to 21:00",
    "de 9h à 5h": "09:00 to 17:00",
    "de 14 à 16h": "14:00 to 16:00",
    "une demi-heure plus tard": "by 0.5 h",
    **dict.fromkeys(["25h", "7h75", "dans 2 heures", "pendant 2h", "2 personnes"]),
}
MOMENTS = {
    "ce soir à 7h": "2030-03-06 at 19:00",
    "ce soir entre 7h et 9h": "2030-03-06 at 19:00 to 21:00",
    "à 8h demain soir": "2030-03-07 at 20:00",
    "demain midi": "2030-03-07 at 12:00",
    "demain matin à 12h": "2030-03-07 at 12:00",
    "dimanche à 6h30": "2030-03-10 at 06:30",
    "samedi 14h": "2030-03-09 at 14:00",
    "le 17 à 14h": "2030-03-17 at 14:00",
}
POSITIONS = {
    "la première": "1",
    "le 2ème": "2",
    "la seconde": "2",
    "l'avant-dernier": "-2",
    "le n° 3": "3",
    **dict.fromkeys(["celui-là", "l'autre", "les deux premiers"]),
}
CASES = {
    PhraseKind.AMOUNT: AMOUNTS,
    PhraseKind.DATE: DATES,
    PhraseKind.TIME: TIMES,
    PhraseKind.MOMENT: MOMENTS,
    PhraseKind.POSITION: POSITIONS,
}


def shown(value):
    match value:
        case Amount():
            unit = "people" if value.of_people else FRENCH.units.canonical(value.unit) or value.unit
            return f"{value.value} {unit or ''}".strip()
        case Period(first, last):
            return f"{first}" if first == last else f"{first}/{last}"
        case Clock(readings):
            return " ".join("{:02}:{:02}".format(*divmod(each % DAY, 60)) for each in readings)
        case Daypart(first, last):
            return f"{first}-{last}"
        case Between(first, last):
            return f"{shown(first)} to {shown(last)}"
        case Alternatives(first, last):
            return f"{shown(first)} or {shown(last)}"
        case Moment(day, time):
            return f"{shown(day)} at {shown(time)}"
        case Change(by):
            return f"by {shown(by)}"
    return value


@pytest.mark.parametrize(
    ("kind", "text", "value"), [(kind, *case) for kind in CASES for case in CASES[kind].items()]
)
def test_a_phrase_is_read_or_refused(kind, text, value):
    assert shown(FRENCH.grammar.read(text, kind, WEDNESDAY)) == value


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("un vélo neuf", []),
        ("un livre sur la mer, un jeu pour Sam", []),
        ("un de moins cher", []),
        ("vingt-sept", ["27"]),
        ("une table de 4 à 20h", ["4", "20:00"]),
        ("2 chambres à 50 €", ["2", "50 EUR"]),
        ("samedi 2 personnes", ["2030-03-09", "2 people"]),
        ("pour 2 l'après-midi", ["2", "12:00-18:00"]),
        ("3 hôtels de moins de 80 €", ["3", "80 EUR"]),
        ("20h 12 personnes", ["20:00", "12 people"]),
        ("bonne soirée", []),
        ("au moins 5", ["5"]),
    ],
)
def test_only_what_is_sure_is_found_unasked(text, values):
    assert [shown(each.value) for each in FRENCH.grammar.parse(text, WEDNESDAY).phrases] == values


@pytest.mark.parametrize(
    "forms",
    [
        "vert verte verts vertes",
        "meublé meublée meublés meublées",
        "climatisé climatisée",
        "italien italienne",
        "blanc blanches",
        "gris grise",
        "neuf neuve",
        "spacieux spacieuse",
        "cheval chevaux",
        "bateau bateaux",
    ],
)
def test_the_forms_of_a_word_share_a_stem(forms):
    assert len(FRENCH.words.stems(forms)) == 1


@pytest.mark.parametrize(
    "scale", [("bon marché", "moyen", "chère"), ("petite", "moyenne", "grande"), ("low", "high")]
)
def test_values_are_put_in_order(scale):
    assert FRENCH.words.order_of(reversed(scale)) == scale


def test_cells_and_headers_are_read():
    assert parse_date("samedi 1er février 2031", "dmy", FRENCH) == "2031-02-01"
    assert [parse_boolean(each, FRENCH.tables.cells) for each in ("Oui", "FAUX")] == [True, False]
    assert unit_in_name("Durée en min", FRENCH) == "min"
    assert unit_in_name("Prix min", FRENCH) is None
    assert FRENCH.tables.mentions("mot_de_passe", "password")
    assert FRENCH.tables.names_capacity("nb_personnes_max")
