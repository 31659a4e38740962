"""Spells out a column's header as far as is sure, and finds the words that are still in doubt."""

import re
from collections.abc import Collection

from slotwise.language import Language
from slotwise.language.headings import Sense, Usage
from slotwise.language.tables import parts_of
from slotwise.language.tokens import words_in
from slotwise.tables.quantities import same_unit
from slotwise.tables.roles import turned_round
from slotwise.tables.table import Column

_CELLS_READ = 50
_VAGUE = (Usage.LABEL, Usage.FRAGMENT)


def spelled_out(column: Column, others: Collection[str], language: Language) -> str:
    """In plain words, less a unit that is said with each value. No abbreviation is guessed at."""
    name, known = turned_round(column, column.name, others, language), language.headings.known
    for pattern, full in known.written.items():
        name = re.sub(pattern, full, name, flags=re.IGNORECASE)
    all_shout = len(others) > 1 and all(each == each.upper() for each in others)
    is_shouted = all_shout or (name.isupper() and len(name) > 4)  # and so no acronym
    parts = [p if p.isupper() and p[1:] and not is_shouted else p.lower() for p in parts_of(name)]
    if parts[1:] and parts[0] in language.tables.columns["variant"]:
        del parts[0]  # a shop's export has "Variant Price"
    own = _without_unit(parts, column.unit, language) if column.unit else parts
    if column.unit and not parts[1:] and same_unit("".join(parts), column.unit, language):
        own = [known.measures.get(language.units.dimension(column.unit) or "", parts[0])]
    words = [word for part in own for word in _pieces(part, language)]
    text = " ".join(_in_full(words, at, column, language) for at in range(len(words)))
    dimension = language.units.dimension(column.unit)
    if own != parts and dimension == "time" and text in known.lasting:
        return known.kinds["time"].named.format(name=text)  # "lead days" is a lead time
    return text or column.name


def doubts_in(text: str, column: Column, language: Language) -> list[str]:
    """The words of a spelled-out header that a customer may not know, or may take wrongly."""
    if not language.tables.is_english:  # there is no dictionary to tell by
        return []
    known = language.headings.known
    is_cut_short = column.unit and " " not in text and parts_of(column.name)[1:]
    if is_cut_short and language.headings.parse(text, column.type, True).usage in _VAGUE:
        return [text]  # without its unit, "make_wks" does not say what it measures
    return [
        word
        for word in re.findall(r"[^\W\d_]+", text)
        if word.lower() in known.ambiguous.keys() - known.everyday or not _is_word(word, language)
    ]


def _without_unit(parts: list[str], unit: str, language: Language) -> list[str]:
    words = language.tables

    def is_unit(at: int) -> bool:
        part = parts[at].lower()
        if at and parts[at - 1].lower() in language.headings.known.complements:
            return False  # "number of weeks"
        if at < len(parts) - 1 and part in words.doubtful_units:
            return False  # "min wait", in minutes
        is_cut_short = at == len(parts) - 1 and unit.lower().startswith(part)
        return is_cut_short or same_unit(part, unit, language)

    rest = [part for at, part in enumerate(parts) if not is_unit(at)]
    if rest != parts and rest[-1:] == [words.before_unit] != parts[-1:]:
        rest.pop()
    return _as_rate(rest, language) if rest else parts


def _as_rate(parts: list[str], language: Language) -> list[str]:
    """A period that is not the unit, after an amount or nothing: "fee_yr", "Rate (£/hr)"."""
    *amount, last = parts
    known, is_period = language.headings.known, language.units.dimension(last) == "time"
    if not is_period or language.nouns.is_plural(last) or last in known.everyday or not last[1:]:
        return parts
    return [*amount, language.tables.per, last] if known.amounts >= {*amount[-1:]} else parts


def _pieces(part: str, language: Language) -> list[str]:
    """ "pricerange" is two words, but "foldable" and "intakes" are one each."""
    known, words = language.headings.known, language.tables
    first, *rest = words.split_compound(part) if part.islower() else [part]
    short = known.everyday | words.abbreviations.keys() | language.words.features.be
    is_sure = (len(first) > 3 or first in short | language.words.features.have) and all(
        (len(each) > 3 or each in short | known.prepositions) and each not in known.suffixes
        for each in rest
    )
    return [first, *rest] if is_sure else [part]


def _in_full(words: list[str], at: int, column: Column, language: Language) -> str:
    word, known = words[at], language.headings.known
    if word.lower() in known.ambiguous:
        senses = known.ambiguous[word.lower()].items()
        borne_out = [full for full, sense in senses if _bears_out(column, sense, language)]
        return borne_out[0] if len(borne_out) == 1 else word
    if len(words) == 1 and word.lower() in language.tables.bound_abbreviations:
        return word
    return known.abbreviations.get(word) or language.tables.abbreviations.get(word, word)


def _bears_out(column: Column, sense: Sense, language: Language) -> bool:
    cells = words_in(" ".join(map(str, column.values[:_CELLS_READ])))
    return (
        column.type in sense.types
        or language.units.dimension(column.unit) in sense.measures
        or not sense.cells.isdisjoint(cells)
    )


def _is_word(word: str, language: Language) -> bool:
    # Importing these loads their dictionaries, which only `init` needs.
    from lemminflect import getAllLemmas  # type: ignore[import-untyped]
    from wordninja import split  # type: ignore[import-untyped]

    lower, known = word.lower(), language.headings.known
    if lower in known.everyday | known.prepositions or (
        lower[1:] and lower in language.words.function_words
    ):
        return True
    if word.isupper() or len(word) < 3:
        return False
    # The first is a lexicon, and the second has newer words, but short scraps too.
    return bool(getAllLemmas(lower)) or (len(word) > 5 and len(split(lower)) == 1)
