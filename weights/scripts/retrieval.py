"""Prints the weights and thresholds of `kb/calibrations.py` for an encoder.

    python -m weights.scripts.retrieval DATA [ENCODER | multilingual]

They are fitted to DSTC9's test split, the worked handbooks and `benchmarks/descriptions`, none of
which `slotwise bench documents` reports.
"""

import csv
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from ruamel.yaml import YAML
from torch.nn.utils.rnn import pad_sequence

from slotwise.bench.corpora.dstc9 import read_businesses
from slotwise.bench.documents import faq_trials, has_words, is_of, read_handbooks, read_questions
from slotwise.config.documents import passages_in, read_documents
from slotwise.dialog.schema import Schema
from slotwise.documents.passages import sentences_in
from slotwise.kb.calibrations import IN_ENGLISH
from slotwise.kb.text_index import Headed, TextIndex
from slotwise.kb.texts import MOST_LEAD, passage_index
from slotwise.kb.vectors import VectorStore, embedder
from slotwise.language import ENGLISH
from slotwise.neural.multilingual import copy_multilingual_parser
from slotwise.neural.pretrained import fetch_encoder
from slotwise.neural.progress import silent
from slotwise.neural.runtime import OWN_PARSER
from slotwise.nlu.presets import DEFAULT_ENCODER

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
DECAY = 1e-4


class RankingCase(NamedTuple):
    signs: Mapping[str, np.ndarray]
    is_right: Sequence[bool]  # for each text; of none, if none answers


def faq_cases(data: Path, store: VectorStore, scratch: Path) -> Iterator[RankingCase]:
    for business in read_businesses(data, "test", "multiwoz"):
        for trial in faq_trials(business, scratch):
            index = passage_index(trial.passages, store, Schema(""))
            is_right = [is_of(trial.right, each.heading, each.text) for each in trial.passages]
            for question in filter(ENGLISH.words.telling, trial.questions):
                yield RankingCase(index.signs(question), is_right)


def handbook_cases(store: VectorStore, suffix: str = "") -> Iterator[RankingCase]:
    for file, *_ in read_handbooks(BENCHMARKS, "worked"):
        written = YAML(typ="safe").load(file.with_name(f"questions{suffix}.yml"))
        passages = passages_in(read_documents({file.name: file}, ENGLISH))
        index = passage_index(passages, store, Schema(""))
        yield from _cases(index, [each.text for each in passages], *read_questions(written))


def wish_cases(store: VectorStore, suffix: str = "") -> Iterator[RankingCase]:
    folder = BENCHMARKS / "descriptions"
    for name, wishes in YAML(typ="safe").load(folder / f"wishes{suffix}.yml").items():
        rows = csv.DictReader((folder / f"{name}.csv").read_text(encoding="utf-8").splitlines())
        texts = [each for row in rows for each in sentences_in(row["description"], ENGLISH)]
        index = TextIndex(name, [Headed("", each) for each in texts], store, ENGLISH.words)
        yield from _cases(index, texts, *read_questions(wishes))


def _cases(
    index: TextIndex, texts: Sequence[str], answered: Mapping[str, str], unanswered: Sequence[str]
) -> Iterator[RankingCase]:
    for message in filter(ENGLISH.words.telling, [*answered, *unanswered]):
        is_right = [message in answered and has_words(each, answered[message]) for each in texts]
        yield RankingCase(index.signs(message), is_right)


def fit(sets: Mapping[str, Sequence[RankingCase]], signs: Sequence[str], lead: float = 0) -> None:
    """A softmax over the texts and "none", in which each set counts the same."""
    weights = torch.zeros(len(signs) + 1, requires_grad=True)
    batches = {name: _padded(cases, signs) for name, cases in sets.items()}

    def scores(values: torch.Tensor, is_text: torch.Tensor) -> torch.Tensor:
        return (values @ weights[:-1]).masked_fill(~is_text, -99)

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        total = DECAY * weights[:-1].square().sum()
        for values, is_text, is_right in batches.values():
            logits = torch.cat([scores(values, is_text), weights[-1].expand(len(values), 1)], 1)
            wanted = torch.cat([is_right, ~is_right.any(1, keepdim=True)], 1)
            total = total - logits.log_softmax(1).masked_fill(~wanted, -99).logsumexp(1).mean()
        total.backward()  # type: ignore[no-untyped-call]
        return total

    optimizer = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")
    optimizer.step(loss)  # type: ignore[no-untyped-call]
    print({name: round(each, 1) for name, each in zip(signs, weights.tolist(), strict=False)})
    print("threshold, and for each set: % answered rightly / % of the others left unanswered")
    for threshold in weights[-1].item() + np.arange(-1.5, 2.1, 0.25):
        shares = []
        for name, (values, is_text, is_right) in batches.items():
            top, places = scores(values, is_text).topk(2)
            is_answered = top[:, 0] + (top[:, 0] - top[:, 1]).clamp(max=lead) > threshold
            has_answer = is_right.any(1)
            right = (is_answered & is_right.gather(1, places)[:, 0])[has_answer]
            unknown = ~is_answered[~has_answer]
            shares.append(f"{name} {right.float().mean():.0%} / {unknown.float().mean():.0%}")
        print(f"{threshold:.2f}", *shares, sep="   ")


def _padded(cases: Sequence[RankingCase], signs: Sequence[str]) -> list[torch.Tensor]:
    values = [torch.tensor(np.stack([e.signs[name] for name in signs], 1)).float() for e in cases]
    is_right = [torch.tensor(each.is_right) for each in cases]
    is_text = [*map(torch.ones_like, is_right)]
    return [pad_sequence(each, batch_first=True) for each in (values, is_text, is_right)]


def fit_multilingual() -> None:
    """To questions in the texts' own language, and to the same in other languages."""
    with tempfile.TemporaryDirectory() as scratch:
        copy_multilingual_parser(Path(scratch, OWN_PARSER), None, silent)
        store = VectorStore(cache(embedder(Path(scratch))), Path(scratch))
        for cases, signs, lead in (
            (wish_cases, IN_ENGLISH.wishes.weights, 0),
            (handbook_cases, IN_ENGLISH.passages.weights, MOST_LEAD),
        ):
            sets = {"same": [*cases(store)], "other": [*cases(store, "_translated")]}
            fit(sets, [*signs], lead)


def main(data: str, encoder: str = DEFAULT_ENCODER) -> None:
    if encoder == "multilingual":
        return fit_multilingual()
    with tempfile.TemporaryDirectory() as scratch:
        store = VectorStore(cache(embedder(fetch_encoder(encoder))), Path(scratch))
        faqs = [*faq_cases(Path(data), store, Path(scratch))]
        fit(
            {"faqs": faqs, "handbooks": [*handbook_cases(store)]},
            [*IN_ENGLISH.passages.weights],
            MOST_LEAD,
        )
        fit({"wishes": [*wish_cases(store)]}, [*IN_ENGLISH.wishes.weights])
    return None


if __name__ == "__main__":
    main(*sys.argv[1:])
