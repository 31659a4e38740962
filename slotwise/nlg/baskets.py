"""What the bot says of a basket. Every line and price comes from the act."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.rows import BasketLine, total_of
from slotwise.dialog.schema import Form, Search
from slotwise.nlg.phrases import Line, Phraser, line

OF_A_BASKET = (
    Say.ADDED, Say.RECOUNTED, Say.REMOVED, Say.BASKET, Say.SUBTOTAL, Say.LEFT_OUT, Say.SOLD_OUT,
    Say.NOT_IN_BASKET, Say.NO_SUCH_VARIANT, Say.REPRICED, Say.TOO_MANY, Say.UNORDERED,
    Say.NOT_YET,
)  # fmt: skip


class BasketLines:
    def __init__(self, phraser: Phraser, form: Form, search: Search) -> None:
        assert form.basket
        self._phraser, self._form, self._search = phraser, form, search
        self._price = search.columns.get(form.basket.price or "")

    def lines(self, act: BotAct) -> Iterator[Line]:
        first = act.lines[0] if act.lines else None
        match act.type:
            case Say.BASKET | Say.SUBTOTAL if not first:
                yield line("basket_empty")
            case Say.BASKET:
                rows = (f"{n}. {self._priced(each)}" for n, each in enumerate(act.lines, 1))
                yield line("basket", rows="\n".join(rows))
                yield from self._total("basket_total", act.lines)
            case Say.SUBTOTAL:
                yield from self._total("subtotal", act.lines)
            case Say.SOLD_OUT if first:
                yield line("few_left" if act.count else "sold_out", row=first.name, left=act.count)
            case Say.REPRICED if first and first.price is not None:
                yield line("repriced", row=first.name, price=self._money(first.price))
            case Say.REPRICED if first:
                yield line("unpriced", rows=first.name)
            case Say.NO_SUCH_VARIANT:
                yield self._no_such_variant(act)
            case Say.TOO_MANY:
                limit = self._phraser.language.phrases.figures(act.count or 0)
                yield line("too_many_lines" if act.manner else "too_many", limit=limit)
            case _:
                yield line(act.type, line=first and first.text, task=self._form.about)

    def _no_such_variant(self, act: BotAct) -> Line:
        search, noun = self._search, self._phraser.noun
        wishes = (self._phraser.wish(search.slots[n], each) for n, each in act.options[0].variant)
        row = act.rows[0].cells[search.label.name] if act.rows else noun(search.noun, 2)
        return line("no_such_variant", row=row, wish=self._phraser.modifiers(wishes))

    def _priced(self, each: BasketLine) -> str:
        if each.price is None or each.amount is None:
            return each.text
        money = {"price": self._money(each.price), "amount": self._money(each.amount)}
        return self._phraser.piece(
            "line" if each.quantity == 1 else "lines", line=each.text, **money
        )

    def _total(self, reply: str, lines: Sequence[BasketLine]) -> Iterator[Line]:
        if (total := total_of(lines)) is not None:
            yield line(reply, total=self._money(total))
        elif self._price:
            unpriced = (each.name for each in lines if each.price is None)
            yield line("unpriced", rows=self._phraser.all_of(unpriced))

    def _money(self, amount: Decimal | float) -> str:
        if not self._price:
            return str(amount)
        return self._phraser.value(replace(self._price, per=None), float(amount))  # a sum, no rate
