"""Tells which of a few languages a text is in, by its letters."""

from collections.abc import Iterable
from copy import copy
from functools import cache
from typing import Any


class LanguageIdentifier:
    def __init__(self, codes: Iterable[str]) -> None:
        self._model = copy(_model())
        self._model.set_languages([each for each in codes if each in _model().labels])

    def odds(self, text: str) -> dict[str, float]:
        """Log odds, likeliest first. A language that the model does not know is left out."""
        return dict(self._model.rank(text))


@cache
def _model() -> Any:
    from py3langid import langid  # type: ignore[import-untyped]

    return langid.LanguageIdentifier.from_model_file(langid.MODEL_FILE)
