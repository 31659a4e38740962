"""What the reaction classifier learns from. `weights/README.md` gives the files' format."""

import random
import re
import string
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ruamel.yaml import YAML

from slotwise.language import ENGLISH
from slotwise.language.tokens import mistyped, plain, words_in
from slotwise.nlu.reactions import SAME, Prompt, Reaction
from slotwise.training.data.search_messages import unmarked
from weights.scripts.conversations import outlines_in, turns_in

NAME = re.compile(r"\[([^\]]+)\]")

# Beside a prompt and a reaction, the files have these.
SLOT, ABOUT_IT, COURTESY, RIDER = "slot", "about_it", "courtesy", "rider"

_REQUESTS = {"find", "ask", "fill", "policy", "add", "remove", "why", "human"}
_SHORT_ANSWERS = {Reaction.YES: 1500, Reaction.NO: 400, Reaction.UNSURE: 300, Reaction.OTHER: 500}
_JOINS = (" ", " ", " ", ", ", ", ", ". ", "! ", " - ")


@dataclass(frozen=True)
class Sample:
    prompt: str
    about: str  # empty if it fits any task
    label: str
    text: str  # a name in it is in [brackets]
    undoes: bool = False  # its task is to cancel something, which turns "cancel it" into a yes


def written_samples(folder: Path) -> Iterator[Sample]:
    for path in sorted(folder.glob("*.yml")):
        for group in YAML(typ="safe").load(path):
            prompt, about = group.pop("move"), group.pop("about", "")
            undoes = group.pop("undoes", False)
            for label, lines in group.items():
                for line in filter(str.strip, lines.replace("{same}", SAME).splitlines()):
                    yield Sample(prompt, about, label, line, undoes)


def marked_samples(folder: Path) -> Iterator[Sample]:
    """Ordinary messages about tables, each with a column that it speaks of."""
    for path in sorted(folder.glob("*.yml")):
        for table in YAML(typ="safe").load(path).values():
            _, *columns = table["columns"]
            for text, marked in map(unmarked, table["messages"].splitlines()):
                for column in [each for each in columns if each in marked][:1]:
                    yield Sample(SLOT, ENGLISH.tables.words_of(column), ABOUT_IT, text)


def turn_samples(folder: Path) -> Iterator[Sample]:
    """The same, from marked conversations."""
    for turn in turns_in(folder):
        if all(each.intent in ("find", "ask") for each in turn.clauses):
            columns = [s.column for c in turn.clauses for s in c.spans if s.column[0] != "@"]
            yield from (Sample(SLOT, e.replace("_", " "), ABOUT_IT, turn.text) for e in columns[:1])


def requests_in(folder: Path) -> Iterator[str]:
    """The requests of the marked conversations, and their values alone. None is a courtesy."""
    for turn in turns_in(folder):
        for clause in (each for each in turn.clauses if each.intent in _REQUESTS):
            yield turn.text[clause.start : clause.end].strip()
            yield from (turn.text[span.start : span.end] for span in clause.spans)


class Mixer:
    """Draws a pass over the written samples, varied and joined anew each time."""

    def __init__(self, folder: Path, language: str = "") -> None:
        """Another language than English has folders of its own."""
        conversations = folder / "conversations" / language
        marked = turn_samples(conversations) if language else marked_samples(folder / "messages")
        self._rng, self._marked = random.Random(0), [*marked]
        self._written = [*written_samples(folder / "reactions" / language)]
        yeses = {each.text.lower() for each in self._written if each.label == Reaction.YES}
        self._riders = [t for t in requests_in(conversations) if t.lower() not in yeses]
        self._general: dict[tuple[str, str], list[str]] = defaultdict(list)
        for each in self._written:
            self._general[each.prompt, each.label] += [] if each.about else [each.text]
        on_tasks = [each for each in self._written if each.prompt not in (Prompt.ASK, SLOT)]
        outlines = (each for _, each in outlines_in(conversations)) if language else ()
        forms = (form["about"] for each in outlines for form in each.get("forms", {}).values())
        self._tasks = sorted({*forms, *(each.about for each in on_tasks if each.about)})
        self._undoing = {each.about for each in on_tasks if each.undoes}
        others = " ".join(each for each in self._tasks if each not in self._undoing)
        verbs = {word for each in self._undoing for word in words_in(each) if len(word) > 4}
        self._undoing_words = verbs.difference(words_in(others))

    def add_tasks_of(self, other: "Mixer") -> None:
        """A builder may describe a task in another language than the user's."""
        tasks = self._rng.sample(other._tasks, min(len(other._tasks), len(self._tasks)))
        self._tasks, self._undoing = self._tasks + tasks, self._undoing | other._undoing

    def draw(self, of_written: float = 1, of_made: float = 1) -> list[Sample]:
        """With such a share of the written samples, and of those that are made from them."""
        rng = self._rng
        whole = (each for each in self._written if each.label not in (COURTESY, RIDER))
        made = [*self._joined(), *self._borrowed(), *self._renamed()]
        made += rng.sample(self._marked, min(len(self._marked), 1500))
        samples = [each for each in whole if rng.random() < of_written]
        samples += [each for each in made if rng.random() < of_made]
        return [self._varied(self._with_task(each)) for each in samples]

    def _some(self, prompt: str, label: str, count: int, most: int = 99) -> list[str]:
        texts = [each for each in self._general[prompt, label] if len(each.split()) <= most]
        return self._rng.choices(texts, k=count)

    def _searches(self, count: int) -> list[str]:
        return [each.text for each in self._rng.choices(self._marked, k=count)]

    def _joined(self) -> Iterator[Sample]:
        """A yes stays one beside courtesy or another yes, and beside nothing else."""
        rng, confirm = self._rng, Prompt.CONFIRM
        endings = {
            Reaction.YES: [
                *self._some(confirm, COURTESY, 1200),
                *self._some(confirm, COURTESY, 900, most=3),
                *self._some(confirm, Reaction.YES, 1000, most=6),
            ],
            Reaction.UNSURE: self._some(confirm, Reaction.UNSURE, 350, most=9),
            Reaction.OTHER: [*self._some(confirm, RIDER, 1400), *rng.sample(self._riders, 2500)],
        }
        for reaction, texts in endings.items():
            for yes, text in zip(self._some(confirm, Reaction.YES, 9999, 3), texts, strict=False):
                is_polite = rng.random() < 0.15
                parts = [yes, *(self._some(confirm, COURTESY, 1, 3) if is_polite else ()), text]
                yield Sample(confirm, "", reaction, rng.choice(_JOINS).join(parts))
        # Short answers are the commonest, and their words are mostly seen inside longer ones.
        for reaction, count in _SHORT_ANSWERS.items():
            for text in self._some(confirm, reaction, count, most=3):
                yield Sample(confirm, "", reaction, text)
        for text in self._some(confirm, COURTESY, 150):
            yield Sample(confirm, "", Reaction.NO, f"{self._some(confirm, 'no', 1, 3)[0]}, {text}")
        asides = self._some(Prompt.OPEN, Reaction.CHATTER, 300)
        for pair in zip(asides, self._searches(len(asides)), strict=True):
            text = rng.choice(_JOINS).join(rng.sample(pair, 2))
            yield Sample(Prompt.OPEN, "", Reaction.OTHER, text)

    def _borrowed(self) -> Iterator[Sample]:
        """What was written against one prompt mostly means the same against another."""
        confirm, under_way, other = Prompt.CONFIRM, Prompt.OPEN, Reaction.OTHER
        for source, prompt, reaction, count in (
            (under_way, confirm, Reaction.CHATTER, 100),
            (under_way, Prompt.DONE, Reaction.CHATTER, 80),
            (under_way, confirm, Reaction.STOP, 60),
            (confirm, under_way, Reaction.STOP, 100),
            (under_way, confirm, Reaction.UNDO, 60),
            (under_way, under_way, Reaction.UNDO, 60),
        ):
            yield from (
                Sample(prompt, "", reaction, t) for t in self._some(source, reaction, count)
            )
        for label, count in ((RIDER, 100), (Reaction.YES, 120), (Reaction.NO, 60), (COURTESY, 40)):
            texts = self._some(confirm, label, count, most=6)
            yield from (Sample(under_way, "", other, text) for text in texts if SAME not in text)
        for reaction in (Reaction.YES, Reaction.NO):
            for text in self._some(confirm, reaction, 30, most=2):
                yield Sample(Prompt.ASK, "name", other, text)
        for prompt, count in ((under_way, 1100), (confirm, 100), (Prompt.DONE, 200)):
            yield from (Sample(prompt, "", other, text) for text in self._searches(count))
        for _ in range(120):
            noise = "".join(self._rng.choices(string.ascii_lowercase, k=self._rng.randint(5, 10)))
            yield Sample(self._rng.choice([confirm, under_way]), "", Reaction.CHATTER, noise)

    def _renamed(self) -> Iterator[Sample]:
        named = [(each, found[1]) for each in self._written if (found := NAME.search(each.text))]
        for sample, _ in self._rng.choices(named, k=400):
            given, family = (name.split() for _, name in self._rng.sample(named, 2))
            name = self._rng.choice([given[-1], f"{given[0]} {family[-1]}", " ".join(given)])
            yield replace(sample, text=NAME.sub(f"[{name}]", sample.text, count=1))

    def _with_task(self, sample: Sample) -> Sample:
        """A line that speaks of cancelling was not written for a task that does so."""
        if sample.about:
            return sample
        is_undoing = sample.label == Reaction.STOP or self._undoing_words & {*words_in(sample.text)}
        tasks = [each for each in self._tasks if not (is_undoing and each in self._undoing)]
        return replace(sample, about=self._rng.choice(tasks))

    def _varied(self, sample: Sample) -> Sample:
        rng, text = self._rng, sample.text
        long_words = re.findall(r"[a-z]{4,}", text)
        if long_words and rng.random() < 0.08:
            word = rng.choice(long_words)
            text = text.replace(word, mistyped(word, rng), 1)
        if not text.isascii() and rng.random() < 0.15:
            text = plain(text)
        if rng.random() < 0.2:
            text = re.sub(r"[,.!¡¿'’](?!\d)", "", text).strip() or text
        elif text[-1].isalnum() and rng.random() < 0.1:
            text += rng.choice(".!")
        return replace(sample, text=text)
