import itertools

import numpy as np
import pytest
import torch

from slotwise.language.tokens import tokenize
from slotwise.nlu.labels import Operator
from slotwise.nlu.model import spans_of
from slotwise.training.nlu.network import log_well_formed

NAMES = ["a", "b"]
TOKENS = tokenize("p q r s t")
TAGS = [(0, False), *itertools.product((1, 2), (True, False))]


def score(labels, begins, tags):
    before = [0, *(label for label, _ in tags)]
    if any(
        label and not opens and label != last
        for (label, opens), last in zip(tags, before, strict=False)
    ):
        return -np.inf
    return sum(
        labels[i, label] - (np.logaddexp(0, -begins[i] if opens else begins[i]) if label else 0)
        for i, (label, opens) in enumerate(tags)
    )


def best_by_brute_force(labels, begins):
    best = max(itertools.product(TAGS, repeat=5), key=lambda tags: score(labels, begins, tags))
    spans = []
    for token, (label, opens) in zip(TOKENS, best, strict=True):
        if opens:
            spans.append((NAMES[label - 1], token.start, token.end))
        elif label:
            spans[-1] = (*spans[-1][:2], token.end)
    return spans


@pytest.mark.parametrize("seed", range(15))
def test_decoding_finds_the_likeliest_well_formed_tags(seed):
    rng = np.random.default_rng(seed)
    labels, begins = 2 * rng.normal(size=(5, 3)), 2 * rng.normal(size=5)
    found = spans_of(TOKENS, labels, np.zeros((5, len(Operator))), begins, NAMES)
    assert [(span.label, span.start, span.end) for span in found] == best_by_brute_force(
        labels, begins
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_crf_sums_over_the_tags_that_decoding_may_choose(seed):
    rng = np.random.default_rng(seed)
    labels, begins = 2 * rng.normal(size=(5, 3)), 2 * rng.normal(size=5)
    chances = labels - np.logaddexp.reduce(labels, axis=1, keepdims=True)
    every = [score(chances, begins, tags) for tags in itertools.product(TAGS, repeat=5)]
    found = log_well_formed(torch.from_numpy(labels[None]), torch.from_numpy(begins[None]))
    assert float(found) == pytest.approx(np.logaddexp.reduce(every))
