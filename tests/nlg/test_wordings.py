import unicodedata
from dataclasses import replace

import pytest

from slotwise.config.wordings import own_pairs
from slotwise.errors import SlotwiseError
from slotwise.nlg.sclstm.meaning import filled


@pytest.fixture
def read(town, tmp_path):
    """A pair's sentence as the town's generator would learn it, with its values put back."""
    file = town.definition.file
    pipeline = file.pipeline.model_copy(update={"nlg": "sclstm"})
    definition = replace(
        town.definition, folder=tmp_path, file=file.model_copy(update={"pipeline": pipeline})
    )

    def read(values, text):
        pair = f"{{act: offer_another, values: {values}, text: '{text}'}}"
        (tmp_path / "wordings.yml").write_text(f"pairs: [{pair}]", encoding="utf-8")
        ((meaning, sentence),) = own_pairs(definition)
        return filled(sentence, meaning)

    return read


@pytest.mark.parametrize(("price", "said"), [(16.5, "£16.50"), ("cheap", "cheap")])
def test_a_column_that_two_searches_have_may_be_either(read, price, said):
    assert read(f"{{row: Roma, price: {price}}}", f"Roma is {said}") == ["Roma", "is", said]


def test_a_pair_that_is_right_for_neither_is_refused(read):
    with pytest.raises(SlotwiseError, match=r"wordings\.yml:1: .*count of price"):
        read("{row: Roma, price: 16}", "Roma is £61")


def test_an_accent_saved_apart_from_its_letter_is_the_same(read):
    text = unicodedata.normalize("NFD", "Voilà Café Roma")
    assert read("{row: Café Roma}", text) == ["Voilà", "Café Roma"]
