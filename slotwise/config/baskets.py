"""Checks a form's `many` slot, and finds the column that its total is of."""

from collections.abc import Mapping
from dataclasses import replace

from slotwise.config.yaml_file import YamlFile
from slotwise.dialog.schema import Capacity, Form, Search, Slot, Task
from slotwise.errors import SlotwiseError, require
from slotwise.language import Language
from slotwise.values import NUMERIC


def with_baskets(
    tasks: Mapping[str, Task], document: YamlFile, language: Language
) -> dict[str, Task]:
    """A basket is always read back, since nobody should order before hearing the total."""
    built, filled = dict(tasks), set[str]()
    for form in (task for task in tasks.values() if isinstance(task, Form)):
        for slot in (slot for slot in form.slots.values() if slot.many or slot.price):
            with document.blaming(("tasks", form.name, "slots", slot.name)):
                search = tasks.get(slot.source or "")
                if not (slot.many and isinstance(search, Search)):
                    raise SlotwiseError("is to be a basket, so it needs `from:` and `many: true`")
                _check(form, slot, is_shared=search.name in filled)
                filled.add(search.name)
                priced = replace(slot, price=_price_column(slot, search, language))
            built[form.name] = replace(form, slots={**form.slots, slot.name: priced}, confirm=True)
    return built


def _check(form: Form, slot: Slot, *, is_shared: bool) -> None:
    if slot is not form.basket:
        raise SlotwiseError("is a second basket, and a form has one; give it a form of its own")
    if is_shared:
        raise SlotwiseError(f"'{slot.source}' fills another basket; give this one its own search")
    if form.capacity and form.capacity != Capacity(form.capacity.limit, (slot.name,)):
        raise SlotwiseError(
            f"is a basket, so its capacity is stock: write `limit` and `per: [{slot.name}]` alone"
        )


def _price_column(slot: Slot, search: Search, language: Language) -> str | None:
    numbers = {name: each for name, each in search.columns.items() if each.type in NUMERIC}
    if slot.price:
        require(slot.price, numbers, f"'{search.name}' shows no column of numbers called")
        return slot.price
    prices = [name for name, each in numbers.items() if language.units.is_currency(each.unit)]
    prices = prices or [name for name, each in numbers.items() if each.family == "price"]
    if len(prices) > 1:
        raise SlotwiseError(
            f"could total {' or '.join(prices)}; say which, as `price: {prices[0]}`"
        )
    return next(iter(prices), None)
