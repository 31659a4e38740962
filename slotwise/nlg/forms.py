"""What the bot says of a form: what it noted, what it refused, and how the action went."""

from collections.abc import Iterator, Mapping

from slotwise.dialog.acts import BotAct, Say, User
from slotwise.dialog.constraints import AllOf, OneOf
from slotwise.dialog.messages import Button
from slotwise.dialog.schema import Form, Schema, Slot
from slotwise.language import Language
from slotwise.language.grammar import PHRASE_KINDS
from slotwise.language.numbers import Amount, Change
from slotwise.nlg.phrases import Line, Phraser, line
from slotwise.values import NUMERIC, Cell, SlotType

_FAILURES = {"submit": "failed", "validate": "failed_check", "look_up": "failed_check"}


def form_lines(
    phraser: Phraser, schema: Schema, form: Form, act: BotAct, previous: BotAct | None
) -> Iterator[Line]:
    texts = {
        name: phraser.value(form.slots[name], cell, weekday=True)
        for name, cell in act.filled.items()
    }
    is_listed = previous and previous.type is Say.BASKET and act.type is Say.CONFIRM
    untold = {n: cell for n, cell in act.filled.items() if not (is_listed and form.slots[n].many)}
    values = {**texts, "task": form.about, "values": summary_of(phraser, form, untold)}
    match act.type:
        case Say.NOTED | Say.RECALL:
            yield Line(act.type, values)
        case Say.REFUSE if act.slot and act.manner != "told":
            yield refusal_line(phraser, form.slots[act.slot], act)
        case Say.CONFIRM:
            yield Line("confirm" if untold else "confirm_bare", values, phraser.yes_no)
        case Say.RETRY if previous and previous.type is Say.UNCERTAIN:
            yield Line("retry_uncertain", values, phraser.yes_no)
        case Say.RETRY | Say.RESUME:
            yield Line(act.type, values, phraser.yes_no)
        case Say.DONE | Say.RECEIPT | Say.STANDS:
            reply = act.type if act.filled else f"{act.type}_bare"
            yield Line(reply, {**values, "reference": act.name})
            own = schema.responses.get(reply, ())
            is_told = own and all("{reference}" in variant.message.text for variant in own)
            if act.name and not is_told:
                yield line("reference", reference=act.name)
        case Say.FULL if act.values:
            left = phraser.language.phrases.figures(float(act.values[0]), ",g")
            yield Line(
                "nearly_full" if act.filled else "nearly_full_bare", {**values, "left": left}
            )
        case Say.FULL:
            yield Line("full" if act.filled else "full_bare", values)
        case Say.CHECK_OUT:
            finish = Button(phraser.piece("checkout_button"), f"/{form.name}")
            show = Button(phraser.piece("basket_button"), f"/{User.BASKET}")
            yield Line(act.type, values, (finish, show))
        case Say.FAILED:
            yield Line(_FAILURES.get(act.purpose or "submit", "failed_step"), values)
        case Say.UNCERTAIN | Say.WHAT_TO_CHANGE | Say.CANCELLED:
            yield Line(act.type, values)


def summary_of(phraser: Phraser, form: Form, values: Mapping[str, Cell]) -> str:
    return ", ".join(_read_back(phraser, form.slots[name], cell) for name, cell in values.items())


def _read_back(phraser: Phraser, slot: Slot, cell: Cell) -> str:
    if slot.type is SlotType.BOOLEAN or (
        slot.type is not SlotType.ROW and phraser.has_own_phrase(slot)
    ):
        phrase = phraser.fact(slot, cell, weekday=True)
        if not phraser.is_aside(phrase):
            return phrase
    return named_value(phraser, slot, cell)


def named_value(phraser: Phraser, slot: Slot, cell: Cell) -> str:
    """ "Name Sam". Unlike "in the name of Sam", it can follow "from" and "to"."""
    text, label = phraser.value(slot, cell, weekday=True), phraser.heading(slot).text
    if slot.type is SlotType.ROW:
        return text
    if slot.type is SlotType.BOOLEAN:
        return phraser.piece("ticked", slot=phraser.label(slot), value=text)
    if phraser.is_count(slot) and cell != 1:
        return phraser.piece("count", value=text, things=label)
    shown = phraser.quoted([text]) if slot.type is SlotType.TEXT else text
    return phraser.piece("named", slot=label, value=shown)


def refusal_line(phraser: Phraser, slot: Slot, act: BotAct) -> Line:
    name, reason = phraser.name(slot), str(act.reason)
    said = act.constraint.values if isinstance(act.constraint, OneOf | AllOf) else ()
    if reason == "type" and said:
        reason = _why_unreadable(slot, str(said[0]), phraser.language)
    if reason == "choice":
        said = tuple(value for value in said if value not in act.values)
    if reason in ("low", "high") and slot.type not in NUMERIC:
        reason = "early" if reason == "low" else "late"
    a_slot = phraser.language.nouns.with_article(name)
    return line(
        f"refuse_{reason}",
        slot=name,
        unit=slot.unit,
        a_slot=a_slot,
        a_type=phraser.language.phrases.types.get(slot.type, a_slot),
        value=phraser.all_of(map(str, said)),
        bound=phraser.value(slot, act.values[0], weekday=True) if act.values else "",
    )


def _why_unreadable(slot: Slot, words: str, language: Language) -> str:
    kind = PHRASE_KINDS.get(slot.type)
    said = language.grammar.read(words, kind) if kind else None
    if isinstance(said, Change):
        return "relative"
    if not (isinstance(said, Amount) and said.unit):
        return "type"
    return "unit" if slot.unit and language.units.dimension(said.unit) else "amount"
