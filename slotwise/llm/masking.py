"""Keeps e-mail addresses and phone numbers from the model."""

import re

from slotwise.values import SHAPED, SlotType

# Wider than a phone slot's own pattern, which passes over two numbers that stand side by side.
_NUMBER = r"\+?\(?\d(?:[\s()./\u2010-\u2015-]{0,3}\d){6,}"
_PERSONAL = re.compile(rf"(?P<email>{SHAPED[SlotType.EMAIL].regex})|(?P<number>{_NUMBER})")
_DATE = re.compile(r"(19|20)\d\d-[01]\d-[0-3]\d")
_PLACEHOLDER = re.compile(r"\[(email|number) \d+\]")


class Mask:
    """For one request. The model may use a placeholder as a value, which is then put back."""

    def __init__(self) -> None:
        self._placeholders: dict[str, str] = {}

    def hide(self, text: str) -> str:
        return _PERSONAL.sub(self._placeholder, text)

    def restore(self, text: str) -> str:
        hidden = {placeholder: words for words, placeholder in self._placeholders.items()}
        return _PLACEHOLDER.sub(lambda found: hidden.get(found[0], found[0]), text)

    def _placeholder(self, found: re.Match[str]) -> str:
        if _DATE.fullmatch(found[0]):
            return found[0]
        fresh = f"[{found.lastgroup} {len(self._placeholders) + 1}]"
        return self._placeholders.setdefault(found[0], fresh)
