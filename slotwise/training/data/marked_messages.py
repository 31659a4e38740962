"""Messages marked as in "no [reds](colour not) either". `weights/README.md` has the notation."""

import re

from slotwise.errors import SlotwiseError, suggest
from slotwise.nlu.labels import PLAIN, Operator, start_intent
from slotwise.training.data.messages import Utterance
from slotwise.training.data.search_messages import SearchMessages
from slotwise.training.data.templates import Piece
from slotwise.values import ENUMERATED, SlotType

_MARK = re.compile(r"\[([^\]]+)\]\((\w+) ?(\w*)\)")
_INTENT = re.compile(r"(describe|alternatives|list|count): *")
FRESH = 0.5  # the chance that a value spelt as the table has it gives way to another


def unmarked(line: str) -> tuple[str, set[str]]:
    """The message as it was typed, and the columns that it speaks of."""
    return _MARK.sub(r"\1", _INTENT.sub("", line)), {mark[2] for mark in _MARK.finditer(line)}


def marked_utterance(line: str, scenes: SearchMessages) -> Utterance:
    opening = _INTENT.match(line)
    phrase, position = [], opening.end() if opening else 0
    for mark in _MARK.finditer(line):
        if mark[2] not in scenes.talks:
            raise SlotwiseError(f"'{line}' marks no column; {suggest(mark[2], scenes.talks)}")
        talk, operator = scenes.talks[mark[2]], Operator(mark[3] or Operator.IS)
        is_named = talk.slot.type in (*ENUMERATED, SlotType.ROW) and talk.knows(mark[1])
        is_fresh = is_named and scenes.rng.random() < FRESH
        phrase.append(Piece(line[position : mark.start()]))
        phrase += talk.value(operator) if is_fresh else [Piece(mark[1], (talk.label, operator))]
        position = mark.end()
    phrase.append(Piece(line[position:]))
    is_wish = any(piece.tag and piece.tag[1] is Operator.IS for piece in phrase)
    is_question = any(piece.tag and piece.tag[1] is Operator.REQUEST for piece in phrase)
    words = scenes.language.words
    starts = is_wish and not is_question and words.stem(scenes.task.noun) in words.stems(line)
    intent = opening[1] if opening else start_intent(scenes.task.name) if starts else PLAIN
    return Utterance(phrase, intent)
