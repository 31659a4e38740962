"""A simulated user's acts as typed text."""

import re
from collections.abc import Sequence
from datetime import date
from functools import reduce
from random import Random

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import Constraint, DontCare, Either, NoneOf, Range, values_in
from slotwise.dialog.schema import Schema, Search, Slot
from slotwise.language.tokens import mistyped
from slotwise.simulator.agenda_user import THIS
from slotwise.values import ENUMERATED, SlotType, Value


class UserNlg:
    def __init__(self, schema: Schema, rng: Random) -> None:
        self._schema, self._language, self._rng = schema, schema.language, rng

    def type(self, acts: Sequence[UserAct], asked: Sequence[str], rate: float) -> str:
        """`rate` is the chance that the message has a typo."""
        ordered = sorted(acts, key=lambda act: (act.type is not User.GREET, bool(act.slot)))
        text = self._line("join").join(self._clause(act, act.slot in asked) for act in ordered)
        words = list(re.finditer(r"[a-z]{4,}", text))
        if words and self._rng.random() < rate:
            word = self._rng.choice(words)
            return text[: word.start()] + mistyped(word[0], self._rng) + text[word.end() :]
        return text

    def _clause(self, act: UserAct, is_asked: bool) -> str:
        task = self._schema.tasks.get(act.task or "")
        if task is None:
            return self._line(act.type)
        if not act.slot:
            if isinstance(task, Search):
                return self._line("open_search", noun=task.noun)
            return self._line("open_form", about=task.about)
        slot = task.columns[act.slot]
        is_yes_no = slot.type is SlotType.BOOLEAN
        words = self._language.words
        name = words.feature_of(slot.about).core if is_yes_no else words.spoken_name(slot.about)
        if act.constraint is None:
            return self._line("request_yes_no" if is_yes_no else "request", slot=name)
        if isinstance(act.constraint, DontCare):
            return self._line("this_dontcare" if act.name == THIS else "dontcare", slot=name)
        if is_yes_no:
            return self._line("yes" if act.constraint.admits(True) else "no", slot=name)
        wish = self._wish(slot, act.constraint)
        if act.type is User.CHOOSE:
            return self._line("choose", value=wish)
        if is_asked and not isinstance(task, Search):
            return wish
        if slot.type in ENUMERATED and self._rng.random() < (0.8 if is_asked else 0.3):
            return self._line("bare_wish", wish=wish)
        return self._line("wish" if isinstance(task, Search) else "detail", slot=name, wish=wish)

    def _wish(self, slot: Slot, wish: Constraint) -> str:
        if isinstance(wish, Either):
            parts = (self._wish(slot, part) for part in wish.parts)
            return reduce(lambda first, last: self._line("any", first=first, last=last), parts)
        if isinstance(wish, Range):
            moment = "_moment" if slot.type in (SlotType.DATE, SlotType.TIME) else ""
            bounds = (
                self._line(f"{name}{moment}", value=self._written(slot, value))
                for name, value in wish.as_json().items()
            )
            return reduce(lambda first, last: self._line("bounds", first=first, last=last), bounds)
        first, *others = (self._written(slot, value) for value in values_in(wish))
        if isinstance(wish, NoneOf):
            return self._line("not", value=first)
        return self._line(wish.kind, first=first, last=others[-1]) if others else first

    def _line(self, name: str, **fields: str) -> str:
        return self._rng.choice(self._language.speech[name]).format(**fields)

    def _written(self, slot: Slot, value: Value) -> str:
        if slot.type is SlotType.DATE:
            return self._language.dates.text(date.fromisoformat(str(value))).lower()
        if slot.unit:
            is_sign = self._language.units.is_currency(slot.unit) and not slot.unit.isalpha()
            return f"{slot.unit}{value}" if is_sign else f"{value} {slot.unit}"
        return str(value).lower() if slot.type in ENUMERATED else str(value)
