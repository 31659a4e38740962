"""Tells a column's type from its cells and its name."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from statistics import fmean

from slotwise.language import Language
from slotwise.language.tables import TableWords
from slotwise.tables.cells import Tally, parse_boolean, separator_in, split_list, without_nothing
from slotwise.tables.dates import is_serial_date, parse_date, parse_time
from slotwise.tables.grid import text_of
from slotwise.tables.quantities import parse_quantity, same_unit, usual_period
from slotwise.values import SHAPED, SlotType

_STRAYS = 0.15  # of the filled rows: the odd "on request" does not make prices into text
_SAMPLE = 2_000  # distinct values

_EMAIL = re.compile(SHAPED[SlotType.EMAIL].regex)
_NUMBER = re.compile(r"[\d.,]+")
_LINK = re.compile(r"(https?://|www\.)\S+|\S+\.(jpe?g|png|gif|webp|pdf)", re.IGNORECASE)
# A column's name is evidence too. Under "phone", short numbers and extensions count. Under any
# other name, only what could be no amount or id does.
_DIALLED = re.compile(r"\+?[\d(][\d ().-]{2,}\d( ?(x|ext\.?) ?\d+)?")
_PHONE = re.compile(r"\+\d[\d ()-]{7,}|0\d[\d -]{7,}|\(?\d{3}\)?[ -]\d{3}[ -]\d{4}")
_CODE = re.compile(r"0\d+|\d{16,}")  # arithmetic would lose a zero, or the last digits


def infer_type(name: str, tally: Tally, language: Language) -> SlotType:
    """Whole numbers are reported as NUMBER too; reading them tells the two apart."""
    if any(isinstance(cell, tuple) for cell in tally):
        return SlotType.LIST
    texts = _sample(tally)
    if not texts:
        return SlotType.TEXT
    definite = _sample(without_nothing(tally, language.tables.cells)) or texts
    return _formatted_type(name, definite, language) or _worded_type(name, texts, language.tables)


def _sample(tally: Tally) -> Counter[str]:
    step = len(tally) // _SAMPLE + 1
    texts: Counter[str] = Counter()
    for cell, count in list(tally.items())[::step]:
        texts[text_of(cell)] += count
    return texts


def _share(texts: Mapping[str, int], test: Callable[[str], object]) -> float:
    return sum(count for text, count in texts.items() if test(text)) / sum(texts.values())


def _is_most(texts: Counter[str], test: Callable[[str], object]) -> bool:
    strays = sum(count for text, count in texts.items() if not test(text))
    return strays <= _STRAYS * texts.total() or (strays == 1 and texts.total() >= 5)


def _formatted_type(name: str, texts: Counter[str], language: Language) -> SlotType | None:
    mostly, words = partial(_is_most, texts), language.tables

    if _is_boolean(name, texts, words):
        return SlotType.BOOLEAN
    if mostly(lambda text: " " not in text and text.count("@") == 1 and _EMAIL.search(text)):
        return SlotType.EMAIL
    if mostly(lambda text: parse_date(text, "dmy", language) or parse_date(text, "mdy", language)):
        return SlotType.DATE
    if words.mentions(name, "date") and mostly(is_serial_date):
        return SlotType.DATE
    if mostly(lambda text: parse_time(text, language)):
        return SlotType.TEXT if words.mentions(name, "length_of_time") else SlotType.TIME
    # "14h30" may as well be how long something lasts, so the header has to say.
    is_named_time = words.mentions(name, "time") and not words.mentions(name, "length_of_time")
    if is_named_time and mostly(
        lambda text: not _NUMBER.fullmatch(text) and parse_time(text, language, dotted=True)
    ):
        return SlotType.TIME
    is_named_phone = words.mentions(name, "phone") and not words.mentions(name, "money", "id")
    if mostly(_DIALLED.fullmatch) and is_named_phone:
        return SlotType.PHONE
    if mostly(_LINK.fullmatch) or words.ends_with(name, "contact", "id"):
        return SlotType.TEXT
    if words.ends_with(name, "code"):
        return SlotType.TEXT if mostly(_has_digit) else None
    if mostly(_PHONE.fullmatch):
        return SlotType.PHONE
    if any(map(_CODE.fullmatch, texts)) and mostly(str.isdigit):
        return SlotType.TEXT
    return SlotType.NUMBER if _is_numeric(texts, language) else None


def _is_boolean(name: str, texts: Counter[str], words: TableWords) -> bool:
    spellings = {text.casefold() for text in texts}
    answers = {parse_boolean(text, words.cells) for text in spellings}
    if None in answers:
        return False
    if spellings <= {"0", "1"}:
        return not words.mentions(name, "count", "money", "id")
    # A lone "N" or "F" is more likely north or female.
    return len(answers) == 2 or not any(len(text) == 1 and text.isalpha() for text in spellings)


def _is_numeric(texts: Counter[str], language: Language) -> bool:
    quantities = {text: amount for text in texts if (amount := parse_quantity(text, language))}
    if not quantities:
        return False
    units = Counter(amount.unit for amount in quantities.values() if amount.unit)
    usual = units.most_common(1)[0][0] if units else ""
    period = usual_period(quantities.values())

    def is_comparable(text: str) -> bool:
        if text not in quantities:
            return text.casefold() in language.tables.cells.free
        unit = quantities[text].unit
        if quantities[text].per not in (None, period):
            return False
        return (
            not unit
            or same_unit(unit, usual, language)
            or language.units.convert(1, unit, usual) is not None
        )

    return _is_most(texts, is_comparable)


def _worded_type(name: str, texts: Counter[str], words: TableWords) -> SlotType:
    if words.ends_with(name, "prose", "coordinate"):
        return SlotType.TEXT
    if words.ends_with(name, "label") and words.mentions(name, "name_part"):
        return SlotType.NAME
    if _is_list(texts):
        return SlotType.LIST
    distinct = {text.casefold() for text in texts}
    repeats = len(distinct) <= texts.total() / 2
    if _share(texts, lambda text: any(map(str.isalpha, text))) < 0.5:
        is_band = len(distinct) <= 8 and (repeats or not any(map(_has_digit, distinct)))
        return SlotType.CATEGORY if is_band else SlotType.TEXT
    length = fmean(len(text.split()) for text in distinct)
    few = repeats and len(distinct) <= 20
    is_shared_code = length <= 2 and len(distinct) <= 0.7 * texts.total()
    if fmean(map(_has_digit, distinct)) > 0.8 and not (few or is_shared_code):
        return SlotType.TEXT  # serial numbers, measurements and street addresses
    is_short = length <= (6 if few else 3.5) and fmean(map(len, distinct)) <= 45
    return SlotType.CATEGORY if is_short else SlotType.TEXT


def _is_list(texts: Counter[str]) -> bool:
    """Lists draw short items from one stock. "Austin, TX" has a stock for each position."""
    separator = separator_in(texts)
    lists = [split_list(text.casefold(), separator) for text in texts]
    several = [items for items in lists if len(items) > 1]
    if len(several) < max(2, len(lists) / 10):
        return False
    stock = Counter(item for items in lists for item in items)
    if fmean(len(item.split()) for item in stock) > 2.5 or fmean(map(_has_digit, stock)) > 0.5:
        return False
    if separator != ",":
        return True
    firsts = {items[0] for items in lists if items}
    is_mixed = any(item in firsts for items in several for item in items[1:])
    return is_mixed or (len({len(items) for items in lists}) > 2 and max(stock.values()) > 1)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
