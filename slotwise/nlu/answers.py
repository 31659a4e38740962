"""Gives an answer to the question that the bot asked, whatever a model has tagged."""

from collections.abc import Sequence

from slotwise.dialog.acts import UserAct
from slotwise.dialog.constraints import Constraint, OneOf, Range
from slotwise.dialog.schema import Schema, Slot
from slotwise.dialog.state import State
from slotwise.lexicon.index import label_of
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.labels import ASKED, Operator, Span
from slotwise.nlu.model import Prediction
from slotwise.nlu.reactions import Prompt, Reaction, ReactionClassifier
from slotwise.values import ENUMERATED, ORDERED, SlotType

ANSWERS = 0.3  # the least chance, since a message is an answer unless it is plainly none
NO_ANSWER = 0.8
ABOUT_DAY = 0.2

_WAIVING = (Operator.DONTCARE, Operator.FORGET)


def plain_answer(
    tagged: Prediction,
    state: State,
    schema: Schema,
    reactions: ReactionClassifier,
    *,
    trusts_names: bool = False,
) -> Span | None:
    slot = state.asked_slot(schema)
    if slot and slot.type in ENUMERATED:
        return _declared_value(tagged, slot)
    if not slot or slot.type not in (SlotType.NAME, SlotType.TEXT):
        return None
    own = [each for each in tagged.spans if each.label in (ASKED, label_of(slot))]
    if same := next((each for each in own if each.operator is Operator.SAME), None):
        return same  # "the same" is no name and no address, whatever else could be
    # A surname may be one of a table's values, and still belongs to the name before it.
    is_cut = any(
        not tagged.text[a.end : b.start].strip()
        for a in own
        for b in tagged.spans
        if a.end <= b.start and b.value
    )
    is_tagged = trusts_names and own and not is_cut and slot.type is SlotType.NAME
    is_free = state.active in schema.forms and not is_tagged
    return _free_answer(tagged, slot, reactions) if is_free else None


def admitted(
    acts: Sequence[UserAct],
    message: MatchedMessage,
    text: str,
    state: State,
    schema: Schema,
    reactions: ReactionClassifier,
) -> list[UserAct]:
    """Without those that give a form's slot what cannot have been meant for it."""
    return [
        act
        for act in acts
        if not _is_noise(act, text, state, schema)
        if not _is_no_name(act, text, state, schema, reactions)
        if not _is_other_day(act, message, text, state, schema, reactions)
    ]


def _is_no_name(
    act: UserAct, text: str, state: State, schema: Schema, reactions: ReactionClassifier
) -> bool:
    """Any odd word passes for the name that was asked for, even in "brb 5 mins"."""
    slot = state.asked_slot(schema)
    if not (slot and slot.type is SlotType.NAME and act.slot == slot.name and act.span):
        return False
    verdict = reactions.judge(Prompt.ASK, slot.about, text)
    return verdict[Reaction.CHATTER] + verdict[Reaction.UNSURE] > NO_ANSWER


def _is_noise(act: UserAct, text: str, state: State, schema: Schema) -> bool:
    """Whether it gives the whole message, which is no value, to a slot that nobody named."""
    form = schema.forms.get(act.task or "")
    slot = form.slots.get(act.slot or "") if form else None
    if not (slot and slot.type in ORDERED and slot != state.asked_slot(schema) and act.span):
        return False
    rest = text[: act.span[0]] + text[act.span[1] :]
    values = act.constraint.values if isinstance(act.constraint, OneOf) else ()
    is_unread = bool(values) and not any(map(slot.holds, values))
    return is_unread and not schema.language.words.telling(rest)


def _is_other_day(
    act: UserAct,
    message: MatchedMessage,
    text: str,
    state: State,
    schema: Schema,
    reactions: ReactionClassifier,
) -> bool:
    """Asked for a time, "tomorrow morning" gives a day of the form, but no date of birth."""
    form, asked = schema.forms.get(state.active or ""), state.asked_slot(schema)
    slot = form.slots.get(act.slot or "") if form and act.task == form.name else None
    if not (form and slot and asked and slot != asked and slot.type is SlotType.DATE):
        return False
    past = Range(below=state.clock.date().isoformat())
    is_named = any(each.entry.label == label_of(slot) for each in message.matches)
    if is_named or _is_within(act.constraint, past):
        return False
    if held := state.task(form.name).constraints.get(slot.name):
        return _is_within(held, past)
    return asked.type is SlotType.TIME and reactions.relevance(slot.about, text) < ABOUT_DAY


def _is_within(constraint: Constraint | None, bounds: Range) -> bool:
    return isinstance(constraint, OneOf) and all(map(bounds.admits, constraint.values))


def _declared_value(tagged: Prediction, slot: Slot) -> Span | None:
    """A choice such as "none", "any" or "skip" is that choice before it is a command."""
    message, label = tagged.features, label_of(slot)
    matches = [each for each in message.matches if each.entry.label == label]
    runs = {(each.start, each.end) for each in matches if each.entry.value is not None}
    if len(runs) != 1:
        return None
    ((start, end),) = runs
    span = Span(label, Operator.IS, message.tokens[start].start, message.tokens[end - 1].end)
    rivals = [each for each in tagged.spans if each.overlaps(span)]
    if any(each.label == label and each.operator not in _WAIVING for each in rivals):
        return None
    named = {i for each in matches for i in range(each.start, each.end)}
    function_words = message.lexicon.language.words.function_words
    is_bare = all(
        i in named or message.words[i] in function_words or not token.is_word
        for i, token in enumerate(message.tokens)
    )
    return span if is_bare or any(each.operator in _WAIVING for each in rivals) else None


def _free_answer(tagged: Prediction, slot: Slot, reactions: ReactionClassifier) -> Span | None:
    verdict = reactions.judge(Prompt.ASK, slot.about, tagged.text)
    has_words = any(token.is_word for token in tagged.features.tokens)
    # No chances at all is a message too long to be a command.
    if not has_words or (verdict.chances and verdict[Reaction.ANSWER] < ANSWERS):
        return None
    if slot.type is SlotType.TEXT:
        return Span(label_of(slot), Operator.IS, 0, len(tagged.text))
    return Span(label_of(slot), Operator.IS, *verdict.name) if verdict.name else None
