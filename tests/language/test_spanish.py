from datetime import date

import pytest

from slotwise.config.definition import load_definition
from slotwise.language import Pack, language_of
from slotwise.language.dates import Frame, Period
from slotwise.language.grammar import PhraseKind
from slotwise.language.numbers import Alternatives, Amount, Between, Change
from slotwise.language.times import DAY, Clock, Daypart, Moment
from slotwise.values import SlotType

SPANISH = language_of(Pack("es"))
WEDNESDAY = Frame(date(2026, 6, 10), day_first=True)

AMOUNTS = {
    **dict.fromkeys(["1.200 €", "1 200 €", "€1,200", "mil doscientos euros"], "1200 EUR"),
    **dict.fromkeys(["12,50€", "12.50 €", "12€50", "12 euros con cincuenta"], "12.5 EUR"),
    **dict.fromkeys(["kilo y medio", "un kilo y medio", "1,5 kg"], "1.5 kg"),
    **dict.fromkeys(["somos 3 personas", "dos adultos y un niño", "yo y 2 amigos"], "3 people"),
    "una": "1",
    "treinta y un": "31",
    "ciento veintitrés": "123",
    "1.234.567,89": "1234567.89",
    "dos millones y medio de pesos": "2500000 MXN",
    "a $18,000": "18000 USD",
    "media docena": "6",
    "tres cuartos de hora": "0.75 h",
    "tres cuartos": "3",
    "2 horas y 15 minutos": "135 min",
    "un par de noches": "2 day",
    "110 euros la noche": "110 EUR",
    "5 bajo cero": "-5",
    "al menos 3": "3",
    "mi mujer y yo": "2 people",
    "entre 20 y 30 mil": "20000 to 30000",
    "de 10 a 30 €": "10 EUR to 30 EUR",
    "una o dos": "1 or 2",
    "dos personas más": "by 2 people",
    "una noche menos": "by -1 day",
    "uno más barato": "1",
    **dict.fromkeys(["un momento", "un par", "50 lucas", "1,250 kg", "20 y pico"], None),
}
DATES = {
    **dict.fromkeys(["hoy mismo", "esta noche", "este miércoles"], "2026-06-10"),
    **dict.fromkeys(["mañana", "mañana jueves", "el jueves que viene"], "2026-06-11"),
    **dict.fromkeys(["pasado mañana", "el viernes 12", "viernse", "en dos días"], "2026-06-12"),
    **dict.fromkeys(["3 de marzo", "tres de marzo de 2027", "3/3", "3-mar-27"], "2027-03-03"),
    **dict.fromkeys(["el 1º de julio", "primero de julio", "01/07/26", "el día 1"], "2026-07-01"),
    **dict.fromkeys(["el próximo miércoles", "de hoy en ocho"], "2026-06-17"),
    "antier": "2026-06-08",
    "hace una semana": "2026-06-03",
    "el domingo pasado": "2026-06-07",
    "el martes de la semana que viene": "2026-06-16",
    "el último viernes de mes": "2026-06-26",
    "el 20 del mes que viene": "2026-07-20",
    "nochebuena": "2026-12-24",
    "el finde que viene": "2026-06-13..2026-06-14",
    "la próxima semana": "2026-06-15..2026-06-21",
    "a mediados de julio": "2026-07-11..2026-07-20",
    "los años 90": "1990-01-01..1999-12-31",
    "del 3 al 7 de agosto": "2026-08-03 to 2026-08-07",
    "de viernes a domingo": "2026-06-12 to 2026-06-14",
    "desde mañana hasta el 15": "2026-06-11 to 2026-06-15",
    "hoy hasta 30 euros": "2026-06-10",
    "hoy o mañana": "2026-06-10 or 2026-06-11",
    "un día antes": "by -1 day",
    **dict.fromkeys(["por la mañana", "30 de febrero", "el viernes 13", "el otro jueves"], None),
    **dict.fromkeys(["mar 3", "manzana", "partes", "todos los lunes"], None),
}
TIMES = {
    **dict.fromkeys(["19:30", "19.30", "19h30", "19:30 hs", "7:30 p. m."], "19:30"),
    **dict.fromkeys(["a las siete y media", "siete treinta", "las 7 con 30"], "19:30/07:30"),
    **dict.fromkeys(["ocho menos cuarto", "un cuarto para las ocho"], "19:45/07:45"),
    **dict.fromkeys(["al mediodía", "doce del día", "las 12 de la mañana"], "12:00"),
    **dict.fromkeys(["medianoche", "las doce de la noche"], "00:00"),
    "a la una": "13:00/01:00",
    "a las 09": "09:00",
    "diez para las nueve de la noche": "20:50",
    "por la tarde": "12:00..19:59",
    "de 9 a 2 de la tarde": "09:00 to 14:00",
    "entre las 9 y las 11": "09:00 to 11:00",
    "a las 7 o a las 8 de la tarde": "19:00 or 20:00",
    "media hora más tarde": "by 0.5 h",
    **dict.fromkeys(["mañana", "más tarde", "25:00", "2 personas", "las 10 y pico"], None),
    "a las 9 y 10 personas": None,
}
MOMENTS = {
    "mañana por la mañana": "2026-06-11 at 05:00..11:59",
    "mañana a las 8 de la mañana": "2026-06-11 at 08:00",
    "esta mañana": "2026-06-10 at 05:00..11:59",
    "esta noche a las 9": "2026-06-10 at 21:00",
    "el 12 a las 5 de la tarde": "2026-06-12 at 17:00",
    "el sábado tarde": "2026-06-13 at 12:00..19:59",
    "¿está mañana?": None,
}
POSITIONS = {
    **dict.fromkeys(["el segundo", "la 2ª", "opción dos", "nº 2", "el 2do de la lista"], "2"),
    **dict.fromkeys(["la última", "el de abajo"], "-1"),
    "el penúltimo": "-2",
    **dict.fromkeys(["el otro", "el del medio", "los dos primeros"], None),
}
CASES = {
    PhraseKind.AMOUNT: AMOUNTS,
    PhraseKind.DATE: DATES,
    PhraseKind.TIME: TIMES,
    PhraseKind.MOMENT: MOMENTS,
    PhraseKind.POSITION: POSITIONS,
}


def shown(said):
    match said:
        case Amount():
            unit = "people" if said.of_people else SPANISH.units.canonical(said.unit)
            return f"{said.value} {unit or ''}".strip()
        case Period() | Daypart():
            return "..".join(dict.fromkeys([str(said.first), str(said.last)]))
        case Clock():
            return "/".join("{:02}:{:02}".format(*divmod(e % DAY, 60)) for e in said.readings)
        case Between():
            return f"{shown(said.first)} to {shown(said.last)}"
        case Alternatives():
            return f"{shown(said.first)} or {shown(said.last)}"
        case Change():
            return f"by {shown(said.by)}"
        case Moment():
            return f"{shown(said.day)} at {shown(said.time)}"
    return said


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [(kind, *case) for kind, cases in CASES.items() for case in cases.items()],
)
def test_phrases(kind, text, expected):
    assert shown(SPANISH.grammar.read(text, kind, WEDNESDAY)) == expected


@pytest.mark.parametrize(
    "text", ["busco un hotel", "una con vistas al mar", "un cuarto", "buenas tardes", "un segundo"]
)
def test_everyday_words_are_no_sure_phrase(text):
    assert not SPANISH.grammar.parse(text).phrases


@pytest.mark.parametrize(
    "forms",
    [
        "barato baratas baratito baratísimo",
        "francés francesa franceses",
        "lápiz lápices",
        "hotel hoteles",
        "taxi taxis",
        "gris grises",
    ],
)
def test_forms_of_a_word_share_a_stem(forms):
    assert len(SPANISH.words.stems(forms)) == 1


@pytest.mark.parametrize(
    "steps", [("Baja", "Media", "Alta"), ("económico", "moderado", "caro"), ("low", "high")]
)
def test_scales(steps):
    assert SPANISH.words.order_of(reversed(steps)) == steps


def test_a_table_is_read_as_it_is_written(tmp_path):
    (tmp_path / "bot.yml").write_text(
        "languages: es\ntables: {cursos: {file: cursos.csv}}\ntasks: {buscar: {search: cursos}}\n"
    )
    (tmp_path / "cursos.csv").write_text(
        "Nombre;Precio;Duración (horas);Inicio;Online;Contraseña del aula\n"
        "Cerámica;1.200,50 €;12;3 de marzo de 2030;Sí;abc\n"
        "Dibujo;gratis;8;miércoles, 6 de marzo de 2030;no;def\n"
        "Teatro;45,00 €;sin datos;1 abr 2030;si;ghi\n",
        encoding="utf-8",
    )
    definition = load_definition(tmp_path)
    slots, columns = definition.schema.searches["buscar"].slots, definition.tables["cursos"].columns
    assert {name: (slot.type, slot.unit) for name, slot in slots.items()} == {
        "Precio": (SlotType.NUMBER, "€"),
        "Duración (horas)": (SlotType.INTEGER, "horas"),
        "Inicio": (SlotType.DATE, None),
        "Online": (SlotType.BOOLEAN, None),
    }
    assert set(columns["Precio"].values) == {0, 45, 1200.5}
    assert set(columns["Inicio"].values) == {"2030-03-03", "2030-03-06", "2030-04-01"}
    assert "Contraseña del aula" not in columns
