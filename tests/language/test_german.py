from datetime import date

import pytest

from slotwise.config.definition import load_definition
from slotwise.language import Pack, language_of
from slotwise.language.dates import Frame, Period
from slotwise.language.grammar import PhraseKind
from slotwise.language.numbers import Alternatives, Amount, Between, Change
from slotwise.language.times import Clock, Daypart, Moment

GERMAN = language_of(Pack("de"))
WEDNESDAY = Frame(date(2026, 6, 10), day_first=True)

AMOUNTS = {
    **dict.fromkeys(["fünf", "fuenf", "funf", "5x", "fünfmal", "fünf Stück"], "5"),
    **dict.fromkeys(["1.200 €", "1 200 €", "1'200 €", "€ 1200", "1.200,- €"], "1200 EUR"),
    **dict.fromkeys(["12,50 €", "12.50€", "12€50", "zwölf Euro fünfzig"], "12.5 EUR"),
    **dict.fromkeys(["zu dritt", "2 Erwachsene und ein Kind", "ich und zwei Freunde"], "3 people"),
    **dict.fromkeys(["ein paar", "dreihundertzwölf Euro", "keine Ahnung"], None),
    "eine": "1",
    "zweiundvierzig": "42",
    "hundertfünfzig Franken": "150 CHF",
    "Fr. 40.-": "40 CHF",
    "1,5 Mio Euro": "1500000 EUR",
    "ein halbes Dutzend": "6",
    "anderthalb Stunden": "1.5 h",
    "eine Viertelstunde": "15 min",
    "drei Nächte": "3 day",
    "meine Frau und ich": "2 people",
    "4 Personen, davon 2 Kinder": "4 people",
    "zwischen 20 und 30 Euro": "20 EUR to 30 EUR",
    "ein oder zwei Nächte": "1 day or 2 day",
    "zwei weitere Gäste": "by 2 people",
    "eine Nacht weniger": "by -1 day",
}
DATES = {
    **dict.fromkeys(["morgen", "morgen früh", "Donnerstag", "Donerstag", "do"], "2026-06-11"),
    **dict.fromkeys(["übermorgen", "Freitagabend", "Fr, 12.6.", "am 12."], "2026-06-12"),
    **dict.fromkeys(["3. März", "3.3.", "am dritten Maerz", "03.03.27"], "2027-03-03"),
    **dict.fromkeys(["Freitag nächster Woche", "Freitag in acht Tagen"], "2026-06-19"),
    **dict.fromkeys(["31.2.", "Freitag, den 13.", "Ostermontag", "Guten Morgen"], None),
    "heute Morgen": "2026-06-10",
    "nächsten Mittwoch": "2026-06-17",
    "vor drei Tagen": "2026-06-07",
    "24. Jänner": "2027-01-24",
    "Silvester": "2026-12-31",
    "am ersten Montag im Juli": "2026-07-06",
    "am Wochenende": "2026-06-13/2026-06-14",
    "Ende Juli": "2026-07-21/2026-07-31",
    "vom 3. bis 5. Juli": "2026-07-03 to 2026-07-05",
    "Freitag oder Samstag": "2026-06-12 or 2026-06-13",
    "einen Tag früher": "by -1 day",
}
TIMES = {
    **dict.fromkeys(["19:30", "19.30 Uhr", "19 Uhr 30", "19h30", "halb acht abends"], "19:30"),
    **dict.fromkeys(["viertel neun", "Viertel nach acht", "viertel ab 8"], "08:15 20:15"),
    **dict.fromkeys(["dreiviertel neun", "Viertel vor neun"], "08:45 20:45"),
    **dict.fromkeys(["7:30", "halb acht in der Früh"], "07:30"),
    **dict.fromkeys(["25 Uhr", "2 Personen", "in 2 Stunden"], None),
    "halb drei": "14:30 02:30",
    "fünf vor halb drei": "14:25 02:25",
    "morgen Abend um 7:30": "19:30",
    "um 9.10.": "09:10 21:10",
    "14h": "14:00",
    "am Nachmittag": "12:00/18:00",
    "9-17 Uhr": "09:00 to 17:00",
    "7 bis 9 Uhr abends": "19:00 to 21:00",
    "eine halbe Stunde später": "by 0.5 h",
}
POSITIONS = {
    **dict.fromkeys(["das zweite", "den 2.", "Nummer zwei", "der zweite von oben"], "2"),
    **dict.fromkeys(["die mittlere", "die ersten beiden", "das andere"], None),
    "der letzte": "-1",
    "die vorletzte": "-2",
}
CASES = {"amount": AMOUNTS, "date": DATES, "time": TIMES, "position": POSITIONS}
# What is surely said in a message, whatever was asked.
SURE = {
    "Guten Morgen, ich suche ein Hotel": [],
    "Morgen, ich habe eine Frage": [],
    "Guten Abend, geht das so mit Montage?": [],
    "Wir sind 4. Um 19 Uhr bitte": ["4", "19:00"],
    "um 19 Uhr 12 Personen": ["19:00", "12 people"],
    "für 10 ab 18 Uhr": ["10", "18:00"],
    "für 2 bis Freitag": ["2", "2026-06-12"],
    "so 15 Uhr": ["15:00"],
    "Fr 15 Uhr": ["2026-06-12 at 15:00"],
    "2 Erwachsene und ich brauche ein Bett": ["2 people"],
    "Haben Sie noch 2 Nächte frei?": ["2 day"],
}


def shown(value):
    match value:
        case Amount():
            unit = "people" if value.of_people else GERMAN.units.canonical(value.unit)
            return f"{value.value} {unit or ''}".strip()
        case Period() | Daypart():
            return "/".join(dict.fromkeys([str(value.first), str(value.last)]))
        case Clock():
            return " ".join("{:02}:{:02}".format(*divmod(each, 60)) for each in value.readings)
        case Between():
            return f"{shown(value.first)} to {shown(value.last)}"
        case Alternatives():
            return f"{shown(value.first)} or {shown(value.last)}"
        case Change():
            return f"by {shown(value.by)}"
        case Moment():
            return f"{shown(value.day)} at {shown(value.time)}"
    return value


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [(PhraseKind(kind), *case) for kind, cases in CASES.items() for case in cases.items()],
)
def test_phrases(kind, text, expected):
    assert shown(GERMAN.grammar.read(text, kind, WEDNESDAY)) == expected


@pytest.mark.parametrize(("text", "expected"), SURE.items())
def test_only_sure_phrases_are_taken_unasked(text, expected):
    assert [shown(each.value) for each in GERMAN.grammar.parse(text, WEDNESDAY).phrases] == expected


@pytest.mark.parametrize(
    "forms", ["groß große großer großen", "Preis Preise", "Kind Kindern", "Hotel Hotels"]
)
def test_the_forms_of_a_word_share_a_stem(forms):
    assert len(GERMAN.words.stems(forms)) == 1


@pytest.mark.parametrize("steps", [("günstig", "mittel", "teuer"), ("small", "medium", "large")])
def test_scales_order_german_and_english_values(steps):
    assert GERMAN.words.order_of(reversed(steps)) == steps


def test_a_german_table(tmp_path):
    (tmp_path / "bot.yml").write_text(
        "languages: de\ntables: {t: {file: t.csv}}\ntasks: {find: {search: t}}"
    )
    (tmp_path / "t.csv").write_text(
        "Bezeichnung;Preis (€);Verfügbar;Lieferdatum;Passwort\n"
        "Alpenblick;1.200,50;ja;3. März 2030;abc\n"
        "Seeblick;kostenlos;nein;Mo, 14. Okt. 2030;def\n",
        encoding="utf-8",
    )
    columns = load_definition(tmp_path).tables["t"].columns
    assert {name: [*column.values] for name, column in columns.items()} == {
        "Bezeichnung": ["Alpenblick", "Seeblick"],
        "Preis (€)": [1200.5, 0],
        "Verfügbar": [True, False],
        "Lieferdatum": ["2030-03-03", "2030-10-14"],
    }
