"""The wishes and questions of a message that only the rows' text, or a document, can meet."""

from dataclasses import replace

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.schema import Search
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.labels import TEXT, Operator, Span
from slotwise.nlu.linking import named_values
from slotwise.nlu.model import Prediction
from slotwise.values import ENUMERATED

SURE = 0.6


def free_text_acts(prediction: Prediction, search: Search) -> list[UserAct]:
    """One wish, of all the words that wish for something, and each question."""
    text, words = prediction.text, prediction.features.lexicon.language.words
    sure = (span for span in prediction.spans if span.label == TEXT and span.score > SURE)
    spans = [_to_clause_end(span, prediction) for span in sure]
    asked = [span for span in spans if span.operator is Operator.REQUEST]
    wished = " ".join(text[span.start : span.end].strip() for span in spans if span not in asked)
    acts = [UserAct(User.WISH, search.name, name=wished)] if words.telling(wished) else []
    return acts + [
        UserAct(User.QUESTION, search.name, name=text[e.start : e.end], span=(e.start, e.end))
        for e in asked
        if words.telling(text[e.start : e.end])
    ]


def without_parts_of_wishes(prediction: Prediction) -> list[Span]:
    """In "to keep me dry in the rain", the rain is no category that the table lacks."""
    kept: list[Span] = []
    for span in prediction.spans:
        wish = kept[-1] if kept and kept[-1].label == TEXT and kept[-1].score > SURE else None
        is_inside = wish and _to_clause_end(wish, prediction).end == span.start
        if not (is_inside and _is_unlisted(span, prediction.features)):
            kept.append(span)
    return kept


def _is_unlisted(span: Span, features: MatchedMessage) -> bool:
    slots = features.lexicon.slots.get(span.label, {})
    return bool(slots) and all(
        slot.type in ENUMERATED and not named_values(span, task, features, features.lexicon)
        for task, slot in slots.items()
    )


def _to_clause_end(span: Span, prediction: Prediction) -> Span:
    """The tagger is surer of where free words begin than of where they end."""
    features = prediction.features
    joints = features.lexicon.language.words.conjunctions
    stops = [token.start for token in features.tokens if token.text in joints or not token.is_word]
    stops += [*(each.start for each in prediction.spans), len(prediction.text)]
    return replace(span, end=min(stop for stop in stops if stop >= span.end))
