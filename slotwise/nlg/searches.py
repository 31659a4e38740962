"""What the bot says of a search and its rows. Every fact comes from an act or the belief."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import Any

from slotwise.dialog.acts import BotAct, Manner, Say
from slotwise.dialog.constraints import DontCare, OneOf, values_in
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search, Slot
from slotwise.dialog.state import TaskState
from slotwise.dialog.variants import full_name
from slotwise.language.nouns import NounPhrase
from slotwise.nlg.answers import answer_line
from slotwise.nlg.phrases import Fact, Line, Phraser, line
from slotwise.nlg.variants import (
    choice_lines,
    no_variant_line,
    spans_of,
    spread_of,
    variants_answer,
)
from slotwise.values import ORDERED, SlotType, items_of

FACTS_IN_OFFER = 3
FACTS_IN_DESCRIPTION = 8

_NAMING = (Say.OFFER, Say.DESCRIBE, Say.ANSWER)


class SearchLines:
    def __init__(
        self, phraser: Phraser, search: Search, task: TaskState, responses: Container[str]
    ) -> None:
        self._phraser, self._responses = phraser, responses
        self._nouns, self._figures = phraser.language.nouns, phraser.language.phrases.figures
        self._search, self._sort = search, task.sort
        self._is_described = task.wish is not None
        self._wishes = {
            name: wish
            for name, wish in task.constraints.items()
            if not isinstance(wish, DontCare) and name in (*search.features, *search.named_by)
        }

    def lines(self, act: BotAct, previous: BotAct | None) -> Iterator[Line]:
        noun, nouns, count = self._noun(1), self._noun(2), act.count or 0
        slot = self._search.columns.get(act.slot or "")
        match act.type:
            case Say.COUNT:
                yield line("count", found=self.found(count), count=count)
            case Say.OFFER if previous and previous.type is Say.ANSWER and not act.manner:
                yield self._offer_after_answer(act.rows[0], count, previous.slot)
            case Say.OFFER:
                yield self._offer(act.rows[0], count, act.manner)
                yield from choice_lines(self._phraser, self._search, act.rows[0])
            case Say.GONE:
                yield line("gone", row=self.name_of(act.rows[0]))
            case Say.UNAVAILABLE | Say.NOT_PROVED | Say.TOO_MANY_TRIES | Say.SIGN_IN:
                yield line(act.type, a_noun=self._phraser.with_article(noun), nouns=nouns)
            case Say.DESCRIBE | Say.CHANGED:
                yield self._description(act.type, act.rows[0])
                if act.manner != "brief":
                    yield from choice_lines(self._phraser, self._search, act.rows[0])
            case Say.NO_VARIANT:
                yield no_variant_line(self._phraser, self._search, act.rows[0], self._wishes)
            case Say.LIST if act.manner == "top":
                yield self._top(act.rows, count)
            case Say.LIST:
                yield from self._list(act, count)
            case Say.ANSWER if slot:
                named = (
                    previous is not None and previous.type in _NAMING and previous.rows == act.rows
                )
                yield self.answer(act.rows[0], slot, named=named)
            case Say.NO_SUCH_COLUMN:
                columns = [*self._search.answers.values(), *self._search.slots.values()]
                names = self._phraser.any_of(
                    map(self._phraser.name, columns[:FACTS_IN_DESCRIPTION])
                )
                yield line("no_such_column" if columns else "no_response", noun=noun, slots=names)
            case Say.OPTIONS if slot:
                yield self._options(slot, act)
            case Say.NO_MATCH if slot:
                yield self._none_beyond(act.rows[0], slot, act.manner == "highest")
            case Say.NO_MATCH | Say.NO_MORE:
                yield line(act.type, matches=self.matches(2))
            case Say.NEAR_MISS:
                rows = [f"{self.name_of(row)} {self.differences(row)}".strip() for row in act.rows]
                yield line("near_miss", rows=numbered(rows))
            case Say.NO_SUCH_ROW if act.values:
                yield line("no_such_row", noun=noun, value=act.values[0])
            case Say.NO_SUCH_ROW:
                yield line("no_such_position")
            case Say.WHICH_ROW if act.manner == "several":
                yield line("which_rows", nouns=nouns)
            case Say.TAKEN_AS if slot:
                value = self._phraser.value(slot, values_in(act.constraint)[0])
                yield line(act.type, words=act.values[0], value=value)
            case Say.WISH_DROPPED:
                yield line(act.type, noun=noun)
            case Say.WHICH_ROW:
                yield line("which_row", noun=noun)

    def name_of(self, row: Row) -> str:
        if row.cells.get(self._search.label.name) is None:
            return self._phraser.piece("unnamed", noun=self._noun(1))
        return full_name(self._search, row)

    def extreme(self, slot: Slot, descending: bool, *, of_two: bool = False) -> str:
        """ "Lowest", "later" and so on."""
        is_timed = slot.type in (SlotType.DATE, SlotType.TIME)
        end = (("lowest", "highest"), ("earliest", "latest"))[is_timed][descending]
        return self._phraser.piece(
            f"{end}_of_two" if of_two else end, slot=self._phraser.name(slot)
        )

    def _noun(self, count: int) -> NounPhrase:
        return self._phraser.noun(self._search.noun, count)

    def _about(self, reply: str, row: Row, facts: Sequence[Fact] = (), /, **values: Any) -> Line:
        """A line about a row. A builder's own wording for it may use any of the row's columns."""
        cells = {
            name: spread_of(self._phraser, slot, row)
            or row.strays.get(name)
            or self._phraser.piece("unknown", slot=self._phraser.name(slot))
            for name, slot in self._search.columns.items()
        }
        return Line(reply, {**cells, "row": self.name_of(row), **values}, facts=tuple(facts))

    def matches(self, count: int) -> NounPhrase:
        """ "hotels in the north, with parking"."""
        wishes = [
            self._phraser.wish(self._search.slots[name], wish, many=count != 1)
            for name, wish in self._wishes.items()
        ]
        nouns = self._noun(count)
        matches = self._phraser.narrowed(nouns, wishes, many=count != 1)
        if self._is_described:
            matches = self._phraser.piece("described", rows=matches)
        return NounPhrase.on(nouns, matches, many=nouns.many)

    def found(self, count: int) -> NounPhrase:
        matches = self.matches(count)
        if count == 1:
            return matches.said_as(self._phraser.piece("one", match=matches))
        return NounPhrase.on(matches.noun, f"{self._figures(count)} {matches}", many=True)

    def _offer(self, row: Row, count: int, manner: Manner | None = None) -> Line:
        facts = self._news(row)
        details = self._phraser.details(facts, self._spans(row))
        if manner:
            return self._about(
                f"offer_{manner}", row, facts, found=self.found(count), details=details
            )
        if count == 1:
            reply = "offer_only_with" if details else "offer_only"
            return self._about(reply, row, facts, match=self.matches(1), details=details)
        if not self._sort:
            return self._about("offer_one_of", row, facts, found=self.found(count), details=details)
        slot = self._search.columns[self._sort.slot]
        return self._about(
            "offer_unranked" if row.cells[slot.name] is None else "offer_first",
            row,
            found=self.found(count),
            extreme=self.extreme(slot, self._sort.descending),
            slot=self._phraser.name(slot),
            value=spread_of(self._phraser, slot, row),
        )

    def _offer_after_answer(self, row: Row, count: int, answered: str | None) -> Line:
        """It says only why the answer was about this row."""
        offer = self._offer(row, count)
        if offer.name == "offer_first":
            is_told = self._sort and self._sort.slot == answered
            return replace(offer, variant="offer_first_answered" if is_told else None)
        return replace(offer, variant="offer_answered" if count > 1 else "offer_only_answered")

    def _list(self, act: BotAct, count: int) -> Iterator[Line]:
        rows = [*map(self._entry, act.rows)]
        reply = f"list_{act.manner}" if act.manner else "list"
        yield line(reply, found=self.found(count), rows=numbered(rows))
        if count > len(rows):
            yield line("list_rest", count=self._figures(count - len(rows)))

    def _entry(self, row: Row) -> str:
        return self.name_of(row) + self._phraser.details(self._news(row), self._spans(row))

    def _top(self, rows: Sequence[Row], count: int) -> Line:
        if not self._sort:
            entries = numbered([*map(self._entry, rows)])
            return line("list_some", count=len(rows), found=self.found(count), rows=entries)
        slot = self._search.columns[self._sort.slot]
        values = [
            self._phraser.entry(self.name_of(row), spread_of(self._phraser, slot, row))
            for row in rows
        ]
        return line(
            "list_top",
            found=self.found(count),
            extreme=self.extreme(slot, self._sort.descending),
            slot=self._phraser.name(slot),
            rows=numbered(values),
        )

    def _none_beyond(self, row: Row, slot: Slot, descending: bool) -> Line:
        name, extreme = self._phraser.name(slot), self.extreme(slot, descending, of_two=True)
        beyond = self._phraser.piece("compared", extreme=extreme, slot=name)
        return self._about(
            "no_match_beyond",
            row,
            matches=self.matches(2),
            slot=name,
            extreme=extreme,
            a_slot=beyond if self._nouns.is_plural(name) else self._nouns.with_article(beyond),
            value=spread_of(self._phraser, slot, row),
        )

    def _spans(self, row: Row) -> list[str]:
        return spans_of(self._phraser, self._search, row)

    def _news(self, row: Row) -> list[Fact]:
        """What the user's own wishes do not already tell them about a row."""
        settled = {
            name
            for name, wish in self._wishes.items()
            if isinstance(wish, OneOf) and wish.values == items_of(row.cells[name])
        }
        return self.facts(row, FACTS_IN_OFFER, leave_out=settled)

    def facts(self, row: Row, most: int, *, leave_out: set[str]) -> list[Fact]:
        """The row's most telling cells: those asked about, then those that people care for."""
        pressing = {*self._wishes, *([self._sort.slot] if self._sort else [])}
        slots = [
            slot
            for name, slot in self._search.features.items()
            if name not in (*leave_out, *self._search.variant_by)
            if row.cells[name] is not None and not row.varies(name)
        ]
        slots.sort(
            key=lambda slot: (
                slot.name not in pressing,
                row.cells[slot.name] is False,  # what a row lacks is the last thing to say of it
                not self._phraser.concept(slot),
            )
        )
        told: list[Slot] = []
        for slot in slots:
            if slot.name in pressing or not any(slot.is_kin(each) for each in told):
                told.append(slot)
        price = next(filter(self._phraser.is_price, told), None)
        if price and price not in told[:most] and told[most - 1].name not in pressing:
            told[most - 1] = price  # whatever else is left out, people want to know that
        return [(slot, row.cells[slot.name]) for slot in told[:most]]

    def differences(self, row: Row) -> str:
        differences = []
        for name, wish in self._wishes.items():
            slot, cell = self._search.slots[name], row.cells[name]
            if cell is None:
                differences.append(self._phraser.aside(slot, self._unknown(row, slot)))
            elif not wish.admits(cell):
                differences.append(self._phraser.fact(slot, cell))
        return self._phraser.bracketed(differences)

    def _unknown(self, row: Row, slot: Slot) -> str:
        return row.strays.get(slot.name) or self._phraser.piece("not_known")

    def answer(self, row: Row, slot: Slot, *, named: bool) -> Line:
        if slot is self._search.label:
            return self._about("answer_name", row)
        if row.varies(slot.name):
            return variants_answer(self._phraser, self._search, row, slot, self.name_of(row))
        said = answer_line(
            self._phraser, row, slot, is_named=named, is_long=bool(self._search.named_by)
        )
        has_own = "be" in said.values and f"answer_{slot.name}" in self._responses
        reply = f"answer_{slot.name}" if has_own else said.name
        return replace(self._about(reply, row, said.facts, **said.values), variant=said.variant)

    def _description(self, reply: Say, row: Row) -> Line:
        phraser, noun, spans = self._phraser, self._noun(1), self._spans(row)
        facts = self.facts(row, FACTS_IN_DESCRIPTION, leave_out=set())
        told = phraser.modifiers([phraser.fact(slot, cell) for slot, cell in facts] + spans)
        a_noun = phraser.with_article(noun, told)
        said = self._about(reply, row, a_noun=a_noun, details=phraser.details(facts, spans))
        # "Is a result" says nothing.
        is_empty = noun == phraser.noun(phraser.language.tables.default_noun)
        return (
            replace(said, variant="describe_bare") if is_empty and reply is Say.DESCRIBE else said
        )

    def _options(self, slot: Slot, act: BotAct) -> Line:
        name, values = self._phraser.name(slot), list(act.values)
        if not values:
            return line("options_none", slot=name)
        if act.manner == "range":
            low, high = (self._phraser.value(slot, value) for value in values)
            return line("options_range", slot=name, low=low, high=high)
        if slot.type in ORDERED:
            values.sort()
        texts = [self._phraser.value(slot, value) for value in values]
        if slot.type is SlotType.BOOLEAN:
            texts = [self._phraser.quoted([each]) for each in texts]
        if rest := (act.count or 0) - len(texts):
            texts.append(self._phraser.piece("more", count=self._figures(rest)))
        return line("options", slot=name, values=self._phraser.all_of(texts))


def numbered(rows: list[str]) -> str:
    return "\n".join(f"{number}. {row}" for number, row in enumerate(rows, 1))
