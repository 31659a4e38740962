"""Benchmarks of intents and slots. Each trains an `Understanding`, and scores its export."""

import statistics
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from slotwise.bench.corpora import labelled
from slotwise.bench.corpora.files import read_json
from slotwise.bench.corpora.massive import read_massive
from slotwise.bench.run import BenchResult, Run
from slotwise.dialog.schema import Annotation
from slotwise.language import ENGLISH, Language, language_of
from slotwise.language.packs import BASE, Pack, shipped_codes
from slotwise.neural.runtime import MULTILINGUAL_ENCODER
from slotwise.nlu.understanding import Labelled, Parse, Understanding
from slotwise.testing.scores import calibration_error, share, span_f1


@dataclass(frozen=True)
class _Outcome:
    message: Labelled
    intent: str | None
    parse: Parse

    @property
    def ranks_first(self) -> bool:
        """The usual score where a corpus has nothing out of scope: no message is turned away."""
        return next(iter(self.parse.ranking), None) == self.intent

    @property
    def spans(self) -> tuple[Sequence[Annotation], Sequence[Annotation]]:
        return self.message.annotations, self.parse.annotations


class _TrainedModel:
    def __init__(
        self,
        run: Run,
        splits: tuple[labelled.Split, labelled.Split],
        domains: Mapping[str, list[str]] | None = None,
        language: Language = ENGLISH,
    ) -> None:
        training, scored = splits
        examples = defaultdict(list)
        for message, intent in training:
            examples[str(intent)].append(message)
        started = time.perf_counter()
        model = Understanding.train(
            examples,
            preset=run.preset,
            encoder=run.encoder,
            domains=domains,
            progress=run.progress,
            language=language,
        )
        self._seconds = time.perf_counter() - started
        self._latencies = []
        self.outcomes = []
        for message, intent in run.progress(scored, "Scoring", len(scored)):
            started = time.perf_counter()
            parse = model.parse(message.text, asked=message.asked)
            self._latencies.append(time.perf_counter() - started)
            self.outcomes.append(_Outcome(message, intent, parse))

    def result(self, **metrics: float) -> BenchResult:
        known = [each for each in self.outcomes if each.intent]
        if len(known[0].parse.ranking) > 1:
            confidences = [each.parse.confidence for each in known]
            metrics["calibration_error"] = calibration_error(
                confidences, [each.ranks_first for each in known]
            )
            metrics["rejected"] = share(each.parse.intent is None for each in known)
        metrics["latency_ms"] = round(1000 * statistics.median(self._latencies), 1)
        return BenchResult(metrics, self._seconds)


def atis(run: Run) -> BenchResult:
    return _joint(_TrainedModel(run, labelled.tagged(run, "atis")))


def snips(run: Run) -> BenchResult:
    return _joint(_TrainedModel(run, labelled.tagged(run, "snips")))


def massive(run: Run) -> BenchResult:
    """Trained on one language alone."""
    scored = "dev" if run.validation else "test"
    training, test = (read_massive(run.data, run.language, each) for each in ("train", scored))
    if run.language != BASE:
        run = replace(run, encoder=run.encoder or MULTILINGUAL_ENCODER)
    language = language_of(Pack(run.language)) if run.language in shipped_codes() else ENGLISH
    return _joint(_TrainedModel(run, (training, test), language=language))


def _joint(trial: _TrainedModel) -> BenchResult:
    return trial.result(
        intent_accuracy=share(each.ranks_first for each in trial.outcomes),
        slot_f1=span_f1(each.spans for each in trial.outcomes),
    )


def banking77(run: Run) -> BenchResult:
    return _intents(_TrainedModel(run, labelled.banking77(run)))


def hwu64(run: Run) -> BenchResult:
    return _intents(_TrainedModel(run, labelled.hwu64(run)))


def _intents(trial: _TrainedModel) -> BenchResult:
    return trial.result(accuracy=share(each.ranks_first for each in trial.outcomes))


def clinc150(run: Run) -> BenchResult:
    """Both scores are at the model's own threshold: a rejected message in scope is an error."""
    domains = read_json(run.data, "clinc150", "domains.json")
    trial = _TrainedModel(run, labelled.clinc150(run), domains)
    within = [each for each in trial.outcomes if each.intent]
    return trial.result(
        accuracy=share(each.parse.intent == each.intent for each in within),
        oos_recall=share(each.parse.intent is None for each in trial.outcomes if not each.intent),
        domain_accuracy=share(each.intent in domains.get(each.parse.domain, ()) for each in within),
    )


def restaurants8k(run: Run) -> BenchResult:
    trial = _TrainedModel(run, labelled.restaurants8k(run))
    slots = sorted({mark.slot for each in trial.outcomes for mark in each.message.annotations})
    scores = {
        f"{slot}_f1": span_f1((each.spans for each in trial.outcomes), slot) for slot in slots
    }
    return trial.result(slot_f1=round(statistics.mean(scores.values()), 2), **scores)
