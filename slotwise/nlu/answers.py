"""Finds the answer to the bot's question, where that can be told whatever a model has tagged."""

from slotwise.dialog.schema import Schema, Slot
from slotwise.dialog.state import State
from slotwise.lexicon.index import label_of
from slotwise.nlu.labels import ASKED, Operator, Span
from slotwise.nlu.model import Prediction
from slotwise.nlu.reactions import Prompt, Reaction, judge
from slotwise.values import ENUMERATED, SlotType

ANSWERS = 0.3  # the least chance, since a message is an answer unless it is plainly none

_WAIVING = (Operator.DONTCARE, Operator.FORGET)


def plain_answer(
    tagged: Prediction, state: State, schema: Schema, *, trusts_names: bool = False
) -> Span | None:
    slot = state.asked_slot(schema)
    if slot and slot.type in ENUMERATED:
        return _declared_value(tagged, slot)
    if not slot or slot.type not in (SlotType.NAME, SlotType.TEXT):
        return None
    own = [each for each in tagged.spans if each.label in (ASKED, label_of(slot))]
    if same := next((each for each in own if each.operator is Operator.SAME), None):
        return same  # "the same" is no name and no address, whatever else could be
    is_tagged = trusts_names and own and slot.type is SlotType.NAME
    return _free_answer(tagged, slot) if state.active in schema.forms and not is_tagged else None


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


def _free_answer(tagged: Prediction, slot: Slot) -> Span | None:
    verdict = judge(Prompt.ASK, slot.about, tagged.text)
    has_words = any(token.is_word for token in tagged.features.tokens)
    # No chances at all is a message too long to be a command.
    if not has_words or (verdict.chances and verdict[Reaction.ANSWER] < ANSWERS):
        return None
    if slot.type is SlotType.TEXT:
        return Span(label_of(slot), Operator.IS, 0, len(tagged.text))
    return Span(label_of(slot), Operator.IS, *verdict.name) if verdict.name else None
