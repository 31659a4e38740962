"""What the bot says of a thing whose variants differ."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from slotwise.dialog.constraints import Constraint, OneOf, Range
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search, Slot
from slotwise.dialog.variants import in_order
from slotwise.nlg.phrases import Line, Phraser, line
from slotwise.values import ORDERED, SlotType

MOST_TOLD = 20  # variants or their values, one by one


def spread_of(phraser: Phraser, slot: Slot, row: Row) -> str:
    """A cell, or all that the row's variants have in its column. Empty if that is not known."""
    values = in_order(slot, row)
    if slot.type in ORDERED and len(values) > 1:
        low, high = (phraser.value(slot, each) for each in (values[0], values[-1]))
        return phraser.piece("span", low=low, high=high)
    return (
        _listing(phraser, slot, row)
        if row.variants
        else phraser.value(slot, row.cells.get(slot.name))
    )


def for_each(phraser: Phraser, having: Mapping[str, Collection[str]]) -> str:
    """Values, each with the names that have it: "£16 for Roma and £14 for Forno"."""
    told = [phraser.piece("for", value=v, rows=phraser.all_of(n)) for v, n in having.items()]
    marks = (",", f" {phraser.language.phrases.conjunction} ")
    has_lists = any(mark in value for value in having for mark in marks)
    is_plain = not has_lists and all(len(names) == 1 for names in having.values())
    return phraser.all_of(told) if is_plain else phraser.in_turn(told)


def spans_of(phraser: Phraser, search: Search, row: Row) -> list[str]:
    """The prices, where variants differ in them: "costing £8 to £9"."""
    slots = [slot for name, slot in search.slots.items() if name not in search.variant_by]
    return [
        _as_it_comes(phraser, search, slot, row)
        for slot in slots
        if phraser.is_price(slot) and slot.type in ORDERED and len(row.spread(slot.name)) > 1
    ]


def choice_lines(phraser: Phraser, search: Search, row: Row) -> Iterator[Line]:
    """What is left to choose among a thing's variants."""
    slots = [search.slots[name] for name in search.variant_by if row.varies(name)]
    if slots:
        yield line("variants", choices=_choices(phraser, slots, row))


def no_variant_line(
    phraser: Phraser, search: Search, row: Row, wishes: Mapping[str, Constraint]
) -> Line:
    """What was wanted of the thing, and the nearest that it does come in."""
    slots = [search.slots[name] for name in search.varying if name in wishes]
    wanted = (phraser.wish(slot, wishes[slot.name]) for slot in slots)
    filled = [slot for slot in slots if row.spread(slot.name)]
    known = [_as_it_comes(phraser, search, slot, row) for slot in filled]
    said = line(
        "no_variant" if known else "no_variant_bare",
        row=row.cells[search.label.name],
        wish=phraser.narrowed("", wanted, many=False),
        choices=phraser.modifiers(known),
        listing=_choices(phraser, filled, row),
    )
    return replace(said, variant="no_variant_plain") if any(map(phraser.is_aside, known)) else said


def variants_answer(phraser: Phraser, search: Search, row: Row, slot: Slot, name: str) -> Line:
    """The answer about a column in which the variants differ."""
    about = {"row": name, "slot": phraser.name(slot), "fact": phraser.feature(slot, "is")}
    open_slots = [search.slots[each] for each in search.variant_by if row.varies(each)]
    if slot in open_slots or not open_slots:
        return line("answer_variants", **about, values=_listing(phraser, slot, row))
    deciding = next(([each] for each in open_slots if _decides(row, each.name, slot)), open_slots)
    having: dict[str, dict[str, None]] = defaultdict(dict)
    for variant in row.variants:
        value = phraser.value(slot, variant.cells[slot.name]) or phraser.piece("not_known")
        parts = (phraser.value(each, variant.cells[each.name]) for each in deciding)
        having[value][" ".join(filter(None, parts))] = None
    reply = "answer_depends_feature" if slot.type is SlotType.BOOLEAN else "answer_depends"
    return line(
        reply if sum(map(len, having.values())) <= MOST_TOLD else "answer_depends_bare",
        **about,
        slots=phraser.all_of(map(phraser.name, deciding)),
        values=for_each(phraser, having),
    )


def _choices(phraser: Phraser, slots: Iterable[Slot], row: Row) -> str:
    return phraser.all_of(
        phraser.piece("choice", slot=phraser.name(slot), values=_listing(phraser, slot, row))
        for slot in slots
    )


def _as_it_comes(phraser: Phraser, search: Search, slot: Slot, row: Row) -> str:
    values = in_order(slot, row)
    is_span = slot.type in ORDERED and slot.name not in search.variant_by and len(values) > 1
    return phraser.wish(slot, Range(min=values[0], max=values[-1]) if is_span else OneOf(values))


def _listing(phraser: Phraser, slot: Slot, row: Row) -> str:
    texts = [phraser.value(slot, each) for each in in_order(slot, row)]
    if len(texts) > MOST_TOLD + 1:
        texts[MOST_TOLD:] = [phraser.piece("more", count=len(texts) - MOST_TOLD)]
    return phraser.any_of(texts) if row.varies(slot.name) else phraser.all_of(texts)


def _decides(row: Row, column: str, slot: Slot) -> bool:
    pairs = {(each.cells[column], each.cells[slot.name]) for each in row.variants}
    return len(pairs) == len({first for first, _ in pairs})
