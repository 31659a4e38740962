"""Which of a bot's languages a conversation is in, once its next message has come."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from slotwise.dialog.events import MAX_MESSAGE, UserSaid
from slotwise.dialog.schema import Schema
from slotwise.dialog.stages import Catalog
from slotwise.dialog.state import State
from slotwise.language.identifier import LanguageIdentifier
from slotwise.language.tokens import plain, tokenize
from slotwise.lexicon.index import Lexicon
from slotwise.nlu.payloads import split_payload
from slotwise.values import SHAPED, SlotType

# By how much another language must be likelier, in log odds.
TO_OPEN = 3.0
TO_SWITCH = 12.0
FEWEST_WORDS = 2  # to switch on

_WORDLESS = (SlotType.NAME, SlotType.TEXT, SlotType.PATTERN, *SHAPED)  # as answers, in any language


class LanguageFollower:
    def __init__(self, schemas: Mapping[str, Schema], catalog: Catalog) -> None:
        schema, codes = next(iter(schemas.values())), [*schemas]
        self._schema, self._codes = schema, codes
        self._common = {code: each.language.words.function_words for code, each in schemas.items()}
        self._lexicon = Lexicon(schema.described, catalog)
        self._identifier = LanguageIdentifier(codes)

    def language_after(self, said: UserSaid, state: State) -> str:
        """A page's word counts when it is new, and what the user plainly writes counts above it."""
        named = language_named_in(said.metadata, self._codes)
        named_before = state.message and language_named_in(state.message.metadata, self._codes)
        known = named if named and (named != named_before or not state.language) else state.language
        current = known if known in self._codes else self._codes[0]
        asked = state.asked_slot(self._schema) if state.active in self._schema.tasks else None
        if split_payload(said.text) or (asked and asked.type in _WORDLESS):
            return known
        words = self._own_words(said.text[:MAX_MESSAGE])
        if not known and len(words) == 1:  # the letters of "hola" say too little
            owners = [code for code, own in self._common.items() if plain(words[0]) in own]
            if owners:
                return owners[0] if len(owners) == 1 else known
        odds = self._identifier.odds(" ".join(words)) if words else {}
        if current not in odds:
            return known
        best, *others = odds
        if best == current:
            return best if others and odds[best] - odds[others[0]] > TO_OPEN else known
        is_plain = odds[best] - odds[current] > (TO_SWITCH if known else TO_OPEN)
        return best if is_plain and (len(words) >= FEWEST_WORDS or not known) else known

    def _own_words(self, text: str) -> list[str]:
        """Without addresses, the tables' values and names, which are the same in any language."""
        for shape in SHAPED.values():
            text = re.sub(shape.regex, " ", text)
        tokens = tokenize(text)
        matches = self._lexicon.widened(text)[0].matches([each.text for each in tokens])
        quoted = {at for e in matches if e.entry.value is not None for at in range(e.start, e.end)}
        words = [text[e.start : e.end] for at, e in enumerate(tokens) if at not in quoted]
        words = [each for each in words if each.isalpha()]
        is_name = [each.istitle() and len(each) > 1 for each in words]
        # One capital may open a sentence, or a German noun. Two in a row are a name.
        return [
            word.lower()
            for at, word in enumerate(words)
            if not (is_name[at] and sum(is_name[max(at - 1, 0) : at + 2]) > 1)
        ]


def language_named_in(metadata: Mapping[str, Any], codes: Sequence[str]) -> str:
    """Its `language` may have a region, as "es-MX" does. Empty unless it is one of the codes."""
    code = re.split("[-_]", str(metadata.get("language")).lower())[0]
    return code if code in codes else ""
