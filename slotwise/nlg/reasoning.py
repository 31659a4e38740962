"""What the bot says across rows: comparisons, statistics, reasons, and a thing's variants."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from slotwise.dialog.acts import IN_A_SENTENCE, BotAct, Say
from slotwise.dialog.constraints import DontCare
from slotwise.dialog.rows import Row
from slotwise.dialog.schema import Search, Slot
from slotwise.dialog.state import State
from slotwise.language.nouns import capitalised
from slotwise.nlg.phrases import Line, Phraser, line
from slotwise.nlg.searches import SearchLines, numbered
from slotwise.nlg.variants import for_each, spread_of
from slotwise.values import SlotType

REASONING = (Say.COMPARE, Say.WINNER, Say.AVERAGE, Say.RANGE, Say.TOTAL, Say.EXPLAIN, Say.RECAP)


class ReasoningLines:
    def __init__(self, phraser: Phraser, search: Search, state: State, rows: SearchLines) -> None:
        self._phraser, self._search, self._task, self._rows = (
            phraser,
            search,
            state.task(search.name),
            rows,
        )
        self._figures, self._matches = (
            phraser.language.phrases.figures,
            state.counts.get(search.name, 0),
        )

    def lines(self, act: BotAct) -> Iterator[Line]:
        slot = self._search.columns.get(act.slot or "")
        match act.type:
            case Say.COMPARE:
                yield from self._comparison(act)
            case Say.WINNER if slot:
                yield from self._winner(act, slot)
            case Say.EXPLAIN:
                yield from self._reasons(act, act.rows[0])
            case Say.RECAP:
                yield from self._recap()
            case _ if slot:
                yield self._statistic(act, slot)

    def _names(self, rows: Iterable[Row]) -> str:
        return self._phraser.all_of(map(self._rows.name_of, rows))

    def _cell(self, slot: Slot, row: Row) -> str:
        known = spread_of(self._phraser, slot, row) or row.strays.get(slot.name)
        return known or self._phraser.piece("not_known")

    def _each(self, slot: Slot, rows: Sequence[Row]) -> str:
        having = defaultdict(list)
        for row in rows:
            having[self._cell(slot, row)].append(self._rows.name_of(row))
        return for_each(self._phraser, having)

    def _comparison(self, act: BotAct) -> Iterator[Line]:
        phraser, rows = self._phraser, act.rows
        slots = [self._search.columns[str(name)] for name in act.values]
        names = phraser.all_of(map(phraser.name, slots))
        if act.manner == "alike":
            yield line(
                "compare_alike" if slots else "no_response", rows=self._names(rows), slots=names
            )
        elif act.manner == "different":
            columns = [
                f"- {phraser.entry(phraser.heading(each).text, self._each(each, rows))}"
                for each in slots
            ]
            yield line("compare", rows=self._names(rows), differences="\n".join(columns))
        elif len(rows) > IN_A_SENTENCE:
            cells = (phraser.in_turn(self._cell(slot, row) for slot in slots) for row in rows)
            told = [
                phraser.entry(self._rows.name_of(r), c) for r, c in zip(rows, cells, strict=True)
            ]
            yield line("answer_list", slots=names, rows=numbered(told))
            if (act.count or 0) > len(rows):
                yield line("list_rest", count=self._figures((act.count or 0) - len(rows)))
        else:
            for slot in slots:
                yield from self._answers(slot, rows)

    def _answers(self, slot: Slot, rows: Sequence[Row]) -> Iterator[Line]:
        name, known = self._phraser.name(slot), [row for row in rows if _is_told(slot, row)]
        is_feature = slot.type is SlotType.BOOLEAN and not any(r.varies(slot.name) for r in rows)
        if slot.type is SlotType.TEXT:  # prose cannot share a sentence
            yield from (self._rows.answer(row, slot, named=False) for row in rows)
            return
        if is_feature and self._phraser.is_noun(slot):
            for row in rows:
                cell = row.cells[slot.name]
                fact = self._phraser.feature(slot, "is not" if cell is False else "is")
                reply = "answer_unknown_feature" if cell is None else "answer_feature"
                yield line(reply, row=self._rows.name_of(row), fact=fact)
            return
        if known:
            be = self._phraser.be(slot)
            label = capitalised(self._phraser.heading(slot).text)
            values = {"slot": name, "Label": label, "be": be, "values": self._each(slot, known)}
            is_plain = slot.type is SlotType.BOOLEAN or not self._phraser.is_noun(slot)
            yield Line("answer_each", values, variant="answer_each_plain" if is_plain else None)
        yield from self._unknown(slot, rows)

    def _unknown(self, slot: Slot, rows: Sequence[Row]) -> Iterator[Line]:
        untold = [row for row in rows if not _is_told(slot, row)]
        if slot.type is SlotType.BOOLEAN or not self._phraser.heading(slot).noun:
            yield from (self._rows.answer(row, slot, named=False) for row in untold)
        elif names := [*map(self._rows.name_of, untold)]:
            yield line(
                "answer_unknown", slot=self._phraser.name(slot), row=self._phraser.any_of(names)
            )

    def _winner(self, act: BotAct, slot: Slot) -> Iterator[Line]:
        winner, *rivals = (row for row in act.rows if row.spread(slot.name))
        extreme = self._rows.extreme(slot, act.manner == "highest", of_two=len(rivals) == 1)
        yield line(
            "winner",
            row=self._rows.name_of(winner),
            extreme=extreme,
            slot=self._phraser.name(slot),
            value=self._cell(slot, winner),
            others=self._each(slot, [row for row in act.rows[1:] if _is_told(slot, row)]),
        )
        yield from self._unknown(slot, act.rows)

    def _statistic(self, act: BotAct, slot: Slot) -> Line:
        phraser, known, size = self._phraser, act.count or 0, len(act.rows) or self._matches
        rows = self._names(act.rows) or phraser.piece("the", text=self._rows.found(size))
        if known != size:  # some cells are empty, or they are those of variants
            basis = "variants_of" if slot.name in self._search.varying else "known_for"
            rows = phraser.piece(basis, count=self._figures(known), rows=rows)
        value, high = (phraser.value(slot, act.values[end]) for end in (0, -1))
        if act.type is Say.AVERAGE and (rough := _rounded(float(act.values[0]))) != act.values[0]:
            value = phraser.piece("about", value=phraser.value(slot, rough))
        reply = "range_none" if act.type is Say.RANGE and value == high else act.type
        return line(reply, slot=phraser.name(slot), rows=rows, value=value, low=value, high=high)

    def _reasons(self, act: BotAct, row: Row) -> Iterator[Line]:
        name, count, sort = self._rows.name_of(row), act.count or 0, self._task.sort
        wanted, found = self._rows.matches(2), self._rows.found(count)
        wish, constraints = self._task.wish, self._task.constraints.values()
        is_wanted = wish or any(each != DontCare() for each in constraints)
        if differences := self._rows.differences(row):
            yield line("explain_miss", row=name, matches=wanted, differences=differences)
            return
        if act.manner == "different":
            yield line("explain_unfit", row=name, words=wish)
            return
        if is_wanted:
            reply = "explain_only" if count == 1 else "explain"
            yield line(reply, row=name, matches=wanted, count=self._figures(count))
        if not (sort or is_wanted):
            yield line("explain_none", row=name, found=found)
        elif sort and count > 1:
            slot = self._search.columns[sort.slot]
            yield line(
                "explain_first" if act.manner else "explain_later",
                row=name,
                extreme=self._rows.extreme(slot, sort.descending),
                slot=self._phraser.name(slot),
                value=self._cell(slot, row),
            )

    def _recap(self) -> Iterator[Line]:
        phraser, slots, sort = self._phraser, self._search.columns, self._task.sort
        yield line("recap", matches=self._rows.matches(2))
        if self._task.wish:
            yield line("recap_wish", words=self._task.wish)
        if sort:
            extreme = self._rows.extreme(slots[sort.slot], sort.descending)
            yield line("recap_sort", extreme=extreme, slot=phraser.name(slots[sort.slot]))
        if waived := [slots[n] for n, c in self._task.constraints.items() if c == DontCare()]:
            yield line("recap_any", slots=phraser.any_of(map(phraser.name, waived)))
        if turned_down := len(self._task.rejected):
            yield line("recap_rejected", count=self._figures(turned_down))


def _is_told(slot: Slot, row: Row) -> bool:
    return bool(row.spread(slot.name)) or slot.name in row.strays


def _rounded(mean: float) -> float:
    return round(mean, 2) if abs(mean) >= 1 else float(f"{mean:.3g}")
