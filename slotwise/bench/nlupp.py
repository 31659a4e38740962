"""`slotwise bench nlupp`: messages with several intents each, in NLU++'s ten-fold setting."""

import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from slotwise.bench.corpora.nlupp import DOMAINS, FOLDS, read_folds
from slotwise.bench.run import BenchResult, Run
from slotwise.nlu.understanding import Understanding

NEARLY = 1 / 3  # an intent is predicted if it has this share of the likeliest one's probability
NONE = "none"  # the intent of a message that has none

Messages = Sequence[dict[str, Any]]


def nlupp(run: Run) -> BenchResult:
    """Each model learns from a tenth of a domain, and is scored on the rest."""
    metrics, seconds = {}, 0.0
    for domain in DOMAINS:
        folds, scores = read_folds(run.data, domain), []
        for first in run.progress(range(0, FOLDS, 2), domain, FOLDS // 2):
            rest = [each for fold in (*folds[:first], *folds[first + 2 :]) for each in fold]
            started = time.perf_counter()
            model = _trained(run, [*folds[first], *folds[first + 1]])
            seconds += time.perf_counter() - started
            scores.append(_micro_f1(model, rest))
        metrics[f"{domain}_intent_f1"] = round(statistics.mean(scores), 1)
    return BenchResult(metrics, seconds)


def _trained(run: Run, messages: Messages) -> Understanding:
    """A message is an example of each of its intents."""
    examples = defaultdict(list)
    for message in messages:
        for intent in message.get("intents") or [NONE]:
            examples[intent].append(message["text"])
    return Understanding.train(examples, preset=run.preset, encoder=run.encoder)


def _micro_f1(model: Understanding, messages: Messages) -> float:
    shared = either = 0
    for message in messages:
        parse, wanted = model.parse(message["text"]), set(message.get("intents", ()))
        found = {name for name, p in parse.ranking.items() if p >= NEARLY * parse.confidence}
        shared, either = shared + len(found & wanted), either + len(found - {NONE}) + len(wanted)
    return 200 * shared / either
