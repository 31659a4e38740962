"""Adds the spans that the grammar is sure of, whatever the tagger made of their words."""

from collections.abc import Sequence
from dataclasses import replace

from slotwise.dialog.acts import Say, User
from slotwise.dialog.schema import Form, Schema, Slot, Task
from slotwise.dialog.state import State
from slotwise.nlu.labels import OUT_OF_SCOPE, PLAIN, POSITION, Span
from slotwise.nlu.model import Prediction
from slotwise.nlu.values import Mention, ValueReader
from slotwise.values import ORDERED, SlotType


def retagged(
    prediction: Prediction,
    values: ValueReader,
    state: State,
    schema: Schema,
    asked: tuple[str, Slot] | None,
) -> Prediction:
    if asked and asked[1].type is SlotType.TEXT:  # "ring an hour earlier" may be the text itself
        return prediction
    if asked and asked[1].type in ORDERED and not _picks_from_a_list(prediction, state):
        task, slot = schema.tasks[asked[0]], asked[1]
        if (phrase := values.answer(task, slot)) and values.is_plain(phrase, task, slot):
            return _only(prediction, [Mention.of(phrase, task, slot).span])
    for task in _tasks(prediction, state, schema):
        for mention in values.untagged(task, prediction.spans):
            prediction = _with(prediction, mention, values)
    return prediction


def _with(prediction: Prediction, mention: Mention, values: ValueReader) -> Prediction:
    new, intent = mention.span, next(iter(prediction.intents)).partition(":")[0]
    others = [span for span in prediction.spans if span.end <= new.start or new.end <= span.start]
    rivals = [span for span in prediction.spans if span not in others]
    spans, is_form = [*others, new], isinstance(mention.task, Form)
    if not is_form:  # a search keeps the tagger's operators: "not Thursday"
        is_read = any(span.label.endswith((SlotType.DATE, SlotType.TIME)) for span in rivals)
        spans = [*prediction.spans] if is_read else [*prediction.spans, new]
    if values.answer(mention.task, mention.slot):
        return _only(prediction, spans)
    if is_form and intent == User.ALTERNATIVES:  # the model was misled by a "more"
        return replace(prediction, spans=spans, intents={PLAIN: 1.0})
    is_aside = is_form and intent not in (
        PLAIN,
        OUT_OF_SCOPE,
        User.START,
    )  # as in asking for a human
    return prediction if is_aside else replace(prediction, spans=spans)


def _tasks(prediction: Prediction, state: State, schema: Schema) -> list[Task]:
    """The active form, and the search that the message is most likely about."""
    form = schema.forms.get(state.active or "")
    owners = [prediction.features.lexicon.slots.get(span.label, {}) for span in prediction.spans]
    names = [*reversed(state.stack), *schema.searches]
    names = [name for name in names if any(name in each for each in owners)] or names
    search = next((schema.searches[name] for name in names if name in schema.searches), None)
    has_own_day = form and any(slot.type is SlotType.DATE for slot in form.slots.values())
    return [task for task in (form, None if has_own_day else search) if task]


def _picks_from_a_list(prediction: Prediction, state: State) -> bool:
    was_listed = any(act.options or act.type in (Say.LIST, Say.NEAR_MISS) for act in state.decided)
    return was_listed and any(span.label == POSITION for span in prediction.spans)


def _only(prediction: Prediction, spans: Sequence[Span]) -> Prediction:
    """A message that says these spans and no more."""
    plain = replace(prediction, intents={PLAIN: 1.0}, in_scope=True, stance=None)
    return replace(plain, spans=spans, doubtful=lambda: spans)
