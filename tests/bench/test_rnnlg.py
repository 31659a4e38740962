import pytest

from slotwise.bench.corpora.rnnlg import Item, RnnlgAct, RnnlgCorpus
from slotwise.bench.rnnlg import baseline_outputs, bleu, slot_error


@pytest.mark.parametrize(
    ("domain", "published"),
    [("restaurant", 42.60), ("hotel", 54.06), ("laptop", 37.61), ("tv", 39.19)],
)
def test_the_scorer_reproduces_the_rule_baselines(corpora, domain, published):
    items = RnnlgCorpus(corpora).items(domain, "test")
    assert round(bleu(items, baseline_outputs(items, domain), domain), 2) == published


def test_slot_errors_are_missing_and_redundant_slots():
    act = RnnlgAct("inform", (("name", "otto"), ("type", "inn"), ("dogs", "no")))
    detect = {"general": {"name": "SLOT_NAME"}, "binary": {"dogs": ["dog"], "kids": ["kid"]}}
    outputs = {act: ["otto takes no dog", "it takes a kid"]}
    assert slot_error([Item(act, "", "")], outputs, detect) == 100 * 3 / 4
