"""What a workbook keeps in a cell's format, apart from its number: a unit, or leading zeros."""

import re
from dataclasses import dataclass
from itertools import takewhile

from slotwise.language import Language
from slotwise.tables.quantities import parse_quantity

# Quoted text, an escape or padding, a colour, condition or currency, or else one character.
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|General|[Ee][-+]|.')
_DIGITS = ("0", "#", "?", "General")


@dataclass(frozen=True)
class NumberFormat:
    before: str = ""
    after: str = ""
    factor: int = 1
    mask: str = ""  # of a code, such as "INV-0000", with "{}" for each digit

    def show(self, number: float) -> str | float:
        if self.mask:
            if number < 0 or number % 1:
                return number
            size = self.mask.count("{}")
            digits = str(int(number)).zfill(size)
            cut = len(digits) - size + 1  # the first place takes any digits that are over
            return self.mask.format(digits[:cut], *digits[cut:])
        if self.after == "%":
            return f"{number * self.factor:.4f}%"
        if not (self.before or self.after):
            return number
        # A fourth decimal keeps 1.125 from being taken for thousands.
        digits = re.sub(r"\.\d{3}$", r"\g<0>0", f"{abs(number):.15g}")
        return f"{'-' * (number < 0)}{self.before}{digits} {self.after}".rstrip()


def number_format(code: str, language: Language) -> NumberFormat:
    """By the format's first section, which is for positive numbers. Nothing is rounded."""
    tokens: list[str] = [*takewhile(lambda token: token != ";", _TOKEN.findall(code))]
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    if "%" in tokens:
        return NumberFormat(after="%", factor=100)
    if not places or any(token.startswith(("[<", "[>", "[=")) for token in tokens):
        return NumberFormat()
    texts, first, end = [*map(_text, tokens)], places[0], places[-1] + 1
    before, after = "".join(texts[:first]).strip(), "".join(texts[end:]).strip()
    if after.startswith(","):  # it shows thousands or millions, which its unit is of
        after = ""
    for prefix, suffix in [(before, after), (before, ""), ("", after)]:
        if (prefix or suffix) and parse_quantity(f"{prefix}1 {suffix}".strip(), language):
            return NumberFormat(prefix, suffix)
    if len(places) > 1 and {"#", "?", ".", ",", "E+", "E-"}.isdisjoint(tokens):
        escaped = (re.sub(r"[{}]", r"\g<0>\g<0>", text) for text in texts)
        mask = ("{}" if token == "0" else text for token, text in zip(tokens, escaped, strict=True))
        return NumberFormat(mask="".join(mask))
    return NumberFormat()


def _text(token: str) -> str:
    if token.startswith("[$"):  # a currency, and then its locale
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "_*[" else token.removeprefix("\\").strip('"')
