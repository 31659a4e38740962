"""Readers for the corpora of labelled messages."""

import csv
import io
import random
from collections.abc import Sequence
from typing import Any

from slotwise.bench.corpora.files import read_json, read_text
from slotwise.bench.run import Run
from slotwise.dialog.schema import Annotation
from slotwise.nlu.understanding import Labelled

# Each message with its intent, which is None for one that is out of scope.
Split = list[tuple[Labelled, str | None]]


def tagged(run: Run, corpus: str) -> tuple[Split, Split]:
    """ATIS and SNIPS, in the line-aligned files of Goo et al."""
    scored = "valid" if run.validation else "test"
    return _lines(run, corpus, "train", tags=True), _lines(run, corpus, scored, tags=True)


def banking77(run: Run) -> tuple[Split, Split]:
    training = _few(run, "banking77") or _csv(run, "banking77", "train.csv")
    if not run.validation:
        return training, _csv(run, "banking77", "test.csv")
    # The only validation set there is was cut from the training set.
    validation = _lines(run, "banking77", "dialoglue/valid")
    if not run.shots:
        training = _lines(run, "banking77", "dialoglue/train")
    seen = {message.text for message, _ in training}
    return training, [each for each in validation if each[0].text not in seen]


def hwu64(run: Run) -> tuple[Split, Split]:
    training = _few(run, "hwu64") or _csv(run, "hwu64", "train.csv")
    return training, _csv(run, "hwu64", "val.csv" if run.validation else "test.csv")


def clinc150(run: Run) -> tuple[Split, Split]:
    """Training has none of the corpus's out-of-scope messages, as a builder would write none."""
    splits = read_json(run.data, "clinc150", "data_full.json")
    names = ("val", "oos_val", "oos_train") if run.validation else ("test", "oos_test")
    training = _few(run, "clinc150") or [(Labelled(text), label) for text, label in splits["train"]]
    scored = [each for name in names for each in splits[name]]
    return training, [(Labelled(text), None if label == "oos" else label) for text, label in scored]


def restaurants8k(run: Run) -> tuple[Split, Split]:
    """It has no validation split, so a seeded eighth of the training set serves as one."""

    def read(name: str) -> Split:
        turns = read_json(run.data, "restaurants8k", name)
        return [(_turn(turn), "inform") for turn in turns]

    training = read("train_0.json")
    if not run.validation:
        return training, read("test.json")
    random.Random(0).shuffle(training)
    return training[len(training) // 8 :], training[: len(training) // 8]


def _turn(turn: dict[str, Any]) -> Labelled:
    marks = []
    for label in turn.get("labels", ()):
        span = label["valueSpan"]
        marks.append(Annotation(label["slot"], span.get("startIndex", 0), span["endIndex"]))
    asked = turn.get("context", {}).get("requestedSlots", ())
    return Labelled(turn["userInput"]["text"], marks, asked)


def _few(run: Run, corpus: str) -> Split:
    return _lines(run, corpus, f"train_{run.shots}") if run.shots else []


def _csv(run: Run, corpus: str, name: str) -> Split:
    rows = csv.DictReader(io.StringIO(read_text(run.data, corpus, name)))
    return [(Labelled(row["text"]), row["category"]) for row in rows]


def _lines(run: Run, corpus: str, folder: str, *, tags: bool = False) -> Split:
    def read(name: str) -> list[str]:
        return read_text(run.data, corpus, f"{folder}/{name}").rstrip("\n").split("\n")

    texts = read("seq.in")
    messages = [Labelled(text) for text in texts]
    if tags:
        messages = [
            from_tags(text.split(), line.split())
            for text, line in zip(texts, read("seq.out"), strict=True)
        ]
    return [
        (message, label.strip()) for message, label in zip(messages, read("label"), strict=True)
    ]


def from_tags(words: Sequence[str], tags: Sequence[str]) -> Labelled:
    """BIO tags as spans. As in the CoNLL scorer, an I that continues nothing begins a span."""
    marks: list[Annotation] = []
    start = 0
    for word, tag in zip(words, tags, strict=True):
        end, slot = start + len(word), tag[2:]
        if tag.startswith("I") and marks and (marks[-1].slot, marks[-1].end) == (slot, start - 1):
            marks[-1] = Annotation(slot, marks[-1].start, end)
        elif tag != "O":
            marks.append(Annotation(slot, start, end))
        start = end + 1
    return Labelled(" ".join(words), marks)
