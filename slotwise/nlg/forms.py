"""What the bot says of a form: what it noted, what it refused, and how the action went."""

from collections.abc import Iterator, Mapping

from slotwise.dialog.acts import BotAct, Say
from slotwise.dialog.constraints import AllOf, OneOf
from slotwise.dialog.schema import Form, Schema, Slot
from slotwise.language.vocabulary import spoken_name
from slotwise.nlg.phrases import fact_text, has_own_phrase, is_count, value_text
from slotwise.nlg.questions import YES_NO
from slotwise.nlg.sentences import Line, line, listing, with_article, word
from slotwise.values import NUMERIC, Cell, SlotType

_FAILURES = {"submit": "failed", "validate": "failed_check"}


def form_lines(schema: Schema, form: Form, act: BotAct, previous: BotAct | None) -> Iterator[Line]:
    texts = {
        name: value_text(form.slots[name], cell, weekday=True) for name, cell in act.filled.items()
    }
    values = {**texts, "task": form.about, "values": _summary(form, act.filled)}
    match act.type:
        case Say.NOTED | Say.RECALL:
            yield Line(act.type, values)
        case Say.REFUSE if act.slot and act.manner != "told":
            yield refusal_line(form.slots[act.slot], act)
        case Say.CONFIRM:
            yield Line("confirm" if act.filled else "confirm_bare", values, YES_NO)
        case Say.RETRY if previous and previous.type is Say.UNCERTAIN:
            yield Line("retry_uncertain", values, YES_NO)
        case Say.RETRY | Say.RESUME:
            yield Line(act.type, values, YES_NO)
        case Say.DONE | Say.RECEIPT | Say.STANDS:
            reply = act.type if act.filled else f"{act.type}_bare"
            yield Line(reply, {**values, "reference": act.name})
            own = schema.responses.get(reply, ())
            is_told = own and all("{reference}" in variant.message.text for variant in own)
            if act.name and not is_told:
                yield line("reference", reference=act.name)
        case Say.FAILED:
            yield Line(_FAILURES.get(act.purpose or "submit", "failed_step"), values)
        case Say.UNCERTAIN | Say.WHAT_TO_CHANGE | Say.CANCELLED:
            yield Line(act.type, values)


def _summary(form: Form, filled: Mapping[str, Cell]) -> str:
    return ", ".join(_read_back(form.slots[name], cell) for name, cell in filled.items())


def _read_back(slot: Slot, cell: Cell) -> str:
    text = value_text(slot, cell, weekday=True)
    if slot.type is SlotType.ROW:
        return text
    if slot.type is SlotType.BOOLEAN or has_own_phrase(slot):
        return fact_text(slot, cell, weekday=True)
    if is_count(slot) and cell != 1:
        return f"{text} {slot.about}"
    shown = f"“{text}”" if slot.type is SlotType.TEXT else text
    return f"{spoken_name(slot)} {shown}"


def refusal_line(slot: Slot, act: BotAct) -> Line:
    name, reason = spoken_name(slot), str(act.reason)
    said = act.constraint.values if isinstance(act.constraint, OneOf | AllOf) else ()
    if reason == "choice":
        said = tuple(value for value in said if value not in act.values)
    if reason in ("low", "high") and slot.type not in NUMERIC:
        reason = "early" if reason == "low" else "late"
    return line(
        f"refuse_{reason}",
        slot=name,
        unit=slot.unit,
        a_slot=with_article(name),
        a_type=word("types").get(slot.type, with_article(name)),
        value=listing(map(str, said)),
        bound=value_text(slot, act.values[0], weekday=True) if act.values else "",
    )
