"""Spells out a column's header as far as is sure, and finds the words that are still in doubt."""

import re
from collections.abc import Iterable, Iterator

from slotwise.language import Language
from slotwise.language.headings import Sense, Usage
from slotwise.language.tables import parts_of
from slotwise.language.tokens import words_in
from slotwise.tables.quantities import same_unit
from slotwise.tables.roles import turned_round
from slotwise.tables.table import Column

_CELLS_READ = 50
_VAGUE = (Usage.LABEL, Usage.FRAGMENT)


def spelled_out(column: Column, others: Iterable[str], language: Language) -> str:
    """In plain words, less a unit that is said with each value. No abbreviation is guessed at."""
    name, known = turned_round(column, column.name, others, language), language.headings.known
    for pattern, full in known.written.items():
        name = re.sub(pattern, full, name, flags=re.IGNORECASE)
    is_shouted = name.isupper() and len(name) > 4
    parts = [p if p.isupper() and p[1:] and not is_shouted else p.lower() for p in parts_of(name)]
    own = _without_unit(parts, column.unit, language) if column.unit else parts
    words = [word for part in own for word in _pieces(part, language)]
    text = " ".join(_in_full(words, at, column, language) for at in range(len(words)))
    dimension = language.units.dimension(column.unit)
    if own != parts and dimension == "time" and text in known.lasting:
        return known.kinds["time"].named.format(name=text)  # "lead days" is a lead time
    return text or column.name


def doubts_in(text: str, column: Column, language: Language) -> list[str]:
    """The words of a spelled-out header that a customer may not know, or may take wrongly."""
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
    words, units = language.tables, language.units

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
    period = units.canonical(rest[-1]) if rest and units.dimension(rest[-1]) == "time" else None
    is_rate = period and units.is_currency(unit) and not language.nouns.is_plural(rest[-1])
    if is_rate and words.per not in rest and rest[-1] not in language.headings.known.everyday:
        rest.insert(-1, words.per)  # "fee_yr", "Rate (£/hr)"
    return rest or parts


def _pieces(part: str, language: Language) -> Iterator[str]:
    """ "pricerange" is two words, and "foldable" is one."""
    known = language.headings.known
    pieces = language.tables.split_compound(part) if part.islower() else [part]
    short = language.tables.short_words | known.everyday | known.abbreviations.keys()
    short |= language.tables.abbreviations.keys() | known.prepositions
    is_sure = pieces[-1] not in known.suffixes and all(len(e) > 3 or e in short for e in pieces)
    yield from pieces if is_sure else [part]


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
