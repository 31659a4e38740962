"""What each of a message's edits does to a basket, or what must be asked before it can."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from slotwise.dialog.acts import BotAct, Say, User, UserAct
from slotwise.dialog.baskets import MOST_LINES, MOST_OF_ONE, names_a_row
from slotwise.dialog.constraints import Constraint, DontCare, exactly, values_in
from slotwise.dialog.events import Basket, BasketChanged
from slotwise.dialog.rows import BasketLine, Row
from slotwise.dialog.schema import Form
from slotwise.dialog.variants import full_name, in_order
from slotwise.policy.plan import Plan
from slotwise.values import Value

MOST_CHOICES = 20

T = TypeVar("T")
Wishes = Mapping[str, Constraint]


class BasketEditor:
    """Gathers one change of a basket, with all that the user must be told of it."""

    def __init__(self, plan: Plan, form: Form) -> None:
        assert form.basket and form.basket.source
        self._plan, self._form, self._price = plan, form, form.basket.price
        self._search = plan.schema.searches[form.basket.source]
        self._basket = plan.state.task(form.name).basket
        self._lines: dict[str, BasketLine] = {}
        self._told: list[BotAct] = []
        self._removed: BasketLine | None = None  # by the edit before: the next may replace it

    @property
    def change(self) -> BasketChanged:
        basket = replace(self._basket, lines=tuple(self._lines.values()))
        return BasketChanged(self._form.name, basket, tuple(self._told))

    def empty(self) -> None:
        self._lines, self._basket = {}, Basket()

    def edit(self, edits: Sequence[UserAct], things: Sequence[Sequence[Row]]) -> None:
        self._basket = Basket()
        for edit, meant in zip(edits, things, strict=False):
            removed, self._removed = self._removed, None
            if edit.count is not None and not 0 <= edit.count <= MOST_OF_ONE:
                self._say(Say.TOO_MANY, count=MOST_OF_ONE)
            elif edit.count == 0 and edit.type is not User.SET_QUANTITY:
                self._say(Say.LEFT_OUT)
            elif names_a_row(edit) and not meant:
                self._say(Say.NO_SUCH_ROW, values=values_in(edit.constraint))
            elif edit.type is User.REMOVE or edit.count == 0:
                self._remove(edit, meant)
            elif len(meant) == 1:
                self._add(edit, meant[0], removed)
            else:
                self._which_thing(edit, meant)
        if len(edits) > len(things):
            self._say(Say.TOO_MANY, count=MOST_LINES, manner="several")

    def review(self, rows: Mapping[str, Row], *, heed_stock: bool) -> None:
        """The first step: take the lines as the table now has them, and as far as stock lasts."""
        for old in self._basket.lines:
            if not (row := rows.get(old.row.key)):
                self._say(Say.SOLD_OUT, lines=(old,))
                continue
            same = self._lines.pop(row.key, None)
            line = self._line(row, old.quantity + (same.quantity if same else 0))
            line = self._within_stock(line) if heed_stock else line
            if line.quantity:
                self._lines[line.row.key] = line
                if line.price != old.price:
                    self._say(Say.REPRICED, lines=(line,))

    def _add(self, edit: UserAct, thing: Row, removed: BasketLine | None) -> None:
        variants, wishes = thing.variants or (thing,), dict(edit.variant)
        if self._search.label.name in self._search.varying and edit.constraint:
            wishes[self._search.label.name] = edit.constraint
        fitting = [row for row in variants if _meets(row, wishes)]
        if removed and any(row.key == removed.row.key for row in variants):
            edit = replace(edit, count=edit.count or removed.quantity)
            fitting = self._most_like(removed.row, fitting)
        fitting = self._likeliest(edit, thing, fitting)
        free = [row for row in fitting if self._room(row)]
        columns = [name for name in self._search.variant_by if wishes.get(name) != DontCare()]
        undecided = [name for name in columns if _differ(fitting, name)]
        if not free:
            self._offer_others(edit, thing, fitting)
        elif askable := [name for name in undecided if self._choices(free, name)]:
            settled = {name: fitting[0].cells[name] for name in columns if name not in undecided}
            known = {name: exactly(cell) for name, cell in settled.items() if cell is not None}
            self._which_variant(edit, known | wishes, askable[0], free)
        else:
            self._put(edit, free[0])

    def _likeliest(self, edit: UserAct, thing: Row, rows: list[Row]) -> list[Row]:
        """The line just spoken of; or else one in the basket, or what the user searched for."""
        state, name = self._plan.state, self._search.name
        is_pointed_at = not edit.constraint and thing.key in self._lines
        told = (line.row.key for act in state.decided for line in act.lines)
        if is_pointed_at and (edit.type is User.SET_QUANTITY or thing.key in told):
            rows = _preferring(rows, lambda row: row.key == thing.key)
        offer, wishes = state.task(name).offer, state.task(name).constraints
        others = {column: wishes[column] for column in wishes.keys() - dict(edit.variant).keys()}
        searched = _preferring(rows, lambda row: _meets(row, others))
        is_new = offer and offer.key not in self._lines and offer.key in {r.key for r in searched}
        if edit.type is User.SET_QUANTITY and not (is_new and others):
            held = [row for row in rows if row.key in self._held_before]
            return held or searched
        return searched

    @property
    def _held_before(self) -> set[str]:
        """Not those of this message: in "a large tee and two in red", the size is still open."""
        return {line.row.key for line in self._plan.state.task(self._form.name).basket.lines}

    def _most_like(self, old: Row, rows: list[Row]) -> list[Row]:
        """ "A large one instead" keeps its colour."""
        rows = _preferring(rows, lambda row: row.key != old.key)
        for name in self._search.variant_by:
            rows = [row for row in rows if row.cells[name] == old.cells.get(name)] or rows
        return rows

    def _put(self, edit: UserAct, row: Row) -> None:
        had = self._lines[row.key].quantity if row.key in self._lines else 0
        wanted = had + (edit.count or 1) if edit.type is User.ADD else edit.count or had or 1
        if wanted > MOST_OF_ONE:
            self._say(Say.TOO_MANY, count=MOST_OF_ONE)
        elif not had and len(self._lines) >= MOST_LINES:
            self._say(Say.TOO_MANY, count=MOST_LINES, manner="several")
        else:
            self._lines[row.key] = line = self._within_stock(self._line(row, wanted))
            self._say(Say.RECOUNTED if had else Say.ADDED, lines=(line,))

    def _offer_others(self, edit: UserAct, thing: Row, sold_out: Sequence[Row]) -> None:
        """Say that it cannot be had, and ask again for the wish that stands in the way."""
        wishes = dict(edit.variant)
        if sold_out:
            gone = replace(sold_out[0], variants=tuple(sold_out))
            self._say(Say.SOLD_OUT, lines=(self._line(gone, 0),))
        else:
            self._say(Say.NO_SUCH_VARIANT, rows=(thing,), options=(edit,))
        free = [row for row in thing.variants or (thing,) if self._room(row)]
        loosened = [(name, {n: wishes[n] for n in wishes if n != name}) for name in wishes][::-1]
        for name, others in (*loosened, *((name, {}) for name in self._search.variant_by)):
            if self._choices(rows := [row for row in free if _meets(row, others)], name):
                self._which_variant(edit, others, name, rows)
                return

    def _remove(self, edit: UserAct, things: Sequence[Row]) -> None:
        fitting = [line for line in self._lines.values() if _meets(line.row, dict(edit.variant))]
        keys = {row.key for thing in things for row in thing.variants or (thing,)}
        own = [line for line in fitting if line.row.key in keys]
        if not edit.constraint and len(things) == 1:
            own = _preferring(own, lambda line: line.row.key == things[0].key)
        meant = own or ([] if names_a_row(edit) else fitting)
        is_guess = not (own or edit.variant) and things
        if not meant:
            self._say(Say.NOT_IN_BASKET)
        elif len(meant) > 1 or is_guess:
            shown = BotAct(Say.BASKET, self._search.name, lines=tuple(self._lines.values()))
            self._which_row(edit, shown)
        elif (line := meant[0]).quantity > (edit.count or line.quantity):
            fewer = replace(line, quantity=line.quantity - (edit.count or 0))
            self._lines[line.row.key] = fewer
            self._removed = replace(line, quantity=line.quantity - fewer.quantity)
            self._say(Say.RECOUNTED, lines=(fewer,))
        else:
            self._removed = self._lines.pop(line.row.key)
            self._say(Say.REMOVED, lines=(line,))

    def _which_thing(self, edit: UserAct, things: Sequence[Row]) -> None:
        if things:
            self._which_row(edit, BotAct(Say.LIST, edit.task, rows=tuple(things), manner="named"))
        elif edit.variant:
            self._say(Say.NO_SUCH_VARIANT, options=(edit,))
        else:
            self._which_row(edit)

    def _which_row(self, edit: UserAct, *shown: BotAct) -> None:
        self._told += () if self._basket.waiting else shown
        self._wait(edit, BotAct(Say.WHICH_ROW, self._search.name))

    def _which_variant(self, edit: UserAct, wishes: Wishes, name: str, rows: Sequence[Row]) -> None:
        """It waits by its row's key, since another may be under discussion by then."""
        task, values = self._search.name, self._choices(rows, name)
        shown, thing = values[:MOST_CHOICES], replace(rows[0], variants=())
        options = tuple(UserAct(User.INFORM, task, name, exactly(each)) for each in shown)
        question = BotAct(
            Say.ASK, task, name, values=shown, count=len(values), rows=(thing,), options=options
        )
        variant = tuple(wishes.items())
        self._wait(
            UserAct(edit.type, task, name=thing.key, count=edit.count, variant=variant), question
        )

    def _wait(self, edit: UserAct, question: BotAct) -> None:
        basket = self._basket
        self._basket = Basket((), (*basket.waiting, edit), basket.question or question)

    def _choices(self, rows: Sequence[Row], name: str) -> tuple[Value, ...]:
        if not rows:
            return ()
        return in_order(self._search.slots[name], replace(rows[0], variants=tuple(rows)))

    def _line(self, row: Row, quantity: int) -> BasketLine:
        price = row.cells.get(self._price or "")
        known = price if isinstance(price, int | float) else None
        return BasketLine(replace(row, variants=()), full_name(self._search, row), quantity, known)

    def _room(self, row: Row) -> int:
        vacancy = self._plan.vacancies(self._form).get(row.key)
        return int(vacancy.room) if vacancy else MOST_OF_ONE

    def _within_stock(self, line: BasketLine) -> BasketLine:
        if line.quantity > (room := self._room(line.row)):
            line = replace(line, quantity=room)
            self._say(Say.SOLD_OUT, lines=(line,), count=room)
        return line

    def _say(self, kind: Say, **more: Any) -> None:
        self._told.append(BotAct(kind, self._search.name, **more))


def _meets(row: Row, wishes: Wishes) -> bool:
    return all(wish.admits(row.cells.get(name)) for name, wish in wishes.items())


def _differ(rows: Sequence[Row], column: str) -> bool:
    return len({row.cells[column] for row in rows}) > 1


def _preferring(items: list[T], is_better: Callable[[T], bool]) -> list[T]:
    return [each for each in items if is_better(each)] or items
