"""Finds e-mail addresses, phone numbers and codes in a message, by their regular expressions."""

import re
from collections.abc import Callable

from slotwise.dialog.acts import User, UserAct
from slotwise.dialog.constraints import exactly
from slotwise.dialog.schema import Schema, Slot
from slotwise.dialog.state import State
from slotwise.values import SHAPED

Extent = tuple[int, int]
Acts = tuple[UserAct, ...]

_LEAD_IN = re.compile(r"(\w+[:=])?\W*")  # a label, as in "email:", and opening marks
_OPENING = re.compile(r"(.*[:=])?[(\[<\"'“‘]*")


def is_shaped(slot: Slot) -> bool:
    return bool(slot.pattern) or slot.type in SHAPED


def value_around(text: str, start: int, end: int, slot: Slot) -> Extent | None:
    """The value that the words at `start:end` are, apart from a label and punctuation.

    It is never a part of a word: "sam,smith@example.com" does not give "smith@example.com".
    """
    first, last = _whole_words(text, start, end)
    regex = re.compile(slot.pattern or SHAPED[slot.type].regex, re.IGNORECASE)
    bare = bare_words(text, start, end)
    if slot.pattern and regex.fullmatch(text[slice(*bare)]):  # a loose one would take a full stop
        return bare
    words = text[first:last]
    for found in regex.finditer(words):
        before, after = words[: found.start()], words[found.end() :]
        if found[0] and _LEAD_IN.fullmatch(before) and not re.search(r"\w", after):
            return first + found.start(), first + found.end()
    return None


def bare_words(text: str, start: int, end: int) -> Extent:
    """The whole words at `start:end`, without a label, brackets, quotes or a full stop."""
    first, last = _whole_words(text, start, end)
    opening, rest = _OPENING.match(text, first, start), re.match(r"\S*\w", text[end:last])
    return opening.end() if opening else first, end + (rest.end() if rest else 0)


class ShapedAnswer:
    """A message that follows the question for such a slot. Words inside a value mean nothing."""

    def __init__(self, text: str, state: State, schema: Schema) -> None:
        self._text, self._language = text, schema.language
        asked, question = state.asked_slot(schema), state.question
        self._task = question.task if question else None
        self._slot = asked if asked and is_shaped(asked) else None
        self._can_refuse = self._slot is not None and self._task in schema.forms
        self._codes = _codes_in(text, self._slot) if self._slot else []

    def plain(self) -> UserAct | None:
        """A value and nothing else needs no model. Nor do bare digits, right or wrong."""
        for start, end in self._codes[:1]:
            if not re.search(r"\w", self._text[:start] + self._text[end:]):
                return self._inform(start, end)
        digits = re.fullmatch(r"\s*(\d+)\s*", self._text)
        return self._inform(*digits.span(1)) if digits and self._can_refuse else None

    def revised(self, acts: Acts, read: Callable[[str], Acts]) -> Acts:
        """A command counts only if `read` still finds it with a sample in place of each value."""
        kept = acts
        if self._codes and any(act.type is not User.INFORM for act in acts):
            meant = {User.INFORM, *(act.type for act in read(self._with_samples()))}
            kept = tuple(act for act in acts if act.type in meant)
        is_answered = self._slot and any(act.slot == self._slot.name for act in kept)
        attempt = None if is_answered or (kept and kept == acts) else self._attempt()
        return (*kept, attempt) if attempt else kept

    def _with_samples(self) -> str:
        assert self._slot
        text, samples = self._text, self._language.phrases.samples
        sample = samples[self._slot.type][0] if self._slot.type in SHAPED else self._slot.about
        for start, end in reversed(self._codes):
            text = text[:start] + sample + text[end:]
        return text

    def _attempt(self) -> UserAct | None:
        """The message's one value, or else its one word, which the form will refuse."""
        if len(self._codes) == 1:
            return self._inform(*self._codes[0])
        word = re.fullmatch(r"\s*(\S*\w)[.!]?\s*", self._text)
        is_attempt = self._can_refuse and self._language.words.telling(self._text)
        return self._inform(*word.span(1)) if word and is_attempt else None

    def _inform(self, start: int, end: int) -> UserAct:
        assert self._slot
        value = exactly(in_own_case(self._text[start:end], self._slot))
        return UserAct(User.INFORM, self._task, self._slot.name, value, span=(start, end))


def in_own_case(text: str, slot: Slot) -> str:
    """A code is put in capitals if its pattern takes only those."""
    pattern = slot.pattern
    is_upper = pattern and not re.fullmatch(pattern, text) and re.fullmatch(pattern, text.upper())
    return text.upper() if is_upper else text


def _codes_in(text: str, slot: Slot) -> list[Extent]:
    words = re.finditer(r"\w(\S*\w)?", text)
    values = (value_around(text, *word.span(), slot) for word in words)
    return [each for each in values if each and _is_code(text[slice(*each)])]


def _is_code(text: str) -> bool:
    """It has letters, and yet is no word: "cancel" fits a pattern of six letters, and cancels."""
    return any(map(str.isalpha, text)) and re.search(r"[^\w'’]|[\d_]", text) is not None


def _whole_words(text: str, start: int, end: int) -> Extent:
    before, after = re.split(r"\s", text[:start])[-1], re.split(r"\s", text[end:])[0]
    return start - len(before), end + len(after)
