"""Whether a question gets the passage that answers it, and gets none when none does."""

import math
import shutil
import statistics
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from html import escape
from itertools import chain, cycle
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from slotwise.bench.bots import load_timed
from slotwise.bench.corpora.dstc9 import CORPUS, Business, FaqEntry, read_businesses
from slotwise.bench.run import BenchResult, Run
from slotwise.config.documents import document_files, passages_in, read_documents
from slotwise.config.init_documents import create_document_bot
from slotwise.documents.passages import Passage
from slotwise.errors import SlotwiseError
from slotwise.kb.texts import Texts
from slotwise.kb.vectors import VectorStore, embedder
from slotwise.language import ENGLISH
from slotwise.language.tokens import words_in
from slotwise.runtime.bot import Bot

QUESTIONS = "questions.yml"
WORDS_A_PAGE = 500
PAGES = 500
TIMED_TURNS = 300


class FaqTrial(NamedTuple):
    passages: list[Passage]
    questions: list[str]
    right: FaqEntry | None  # None if it is withheld


class Handbook(NamedTuple):
    file: Path
    answered: Mapping[str, str]  # each question, and words that the right passage has
    unanswered: Sequence[str]


def documents(run: Run) -> BenchResult:
    """Each part is run if its data is there."""
    handbooks = read_handbooks(run.data, "worked" if run.validation else "scored")
    has_faqs = (run.data / CORPUS).is_dir()
    if not (handbooks or has_faqs):
        raise SlotwiseError(
            f"{run.data} has neither {CORPUS} nor handbooks; give --data benchmarks, or a folder "
            "of corpora that is laid out as docs/benchmarks.md says"
        )
    first = _as_html([FaqEntry("Hours", "We open at nine.")], run.scratch / "first.html")
    create_document_bot(run.scratch / "first", str(first))
    bot, seconds = load_timed(run.scratch / "first", run.progress)
    metrics = _handbook_scores(handbooks, run) if handbooks else {}
    if has_faqs:
        businesses = read_businesses(run.data, "val")
        metrics |= _faq_scores(businesses, bot, run) | _speed(businesses, run)
    return BenchResult(metrics, seconds)


def read_handbooks(data: Path, half: str) -> list[Handbook]:
    """`data` is `benchmarks`, or a folder that holds it."""
    return [
        Handbook(next(path.parent.glob("handbook.*")), *read_questions(YAML(typ="safe").load(path)))
        for root in (data, data / "benchmarks")
        for path in sorted((root / "handbooks" / half).glob(f"*/{QUESTIONS}"))
    ]


def read_questions(written: Mapping[str, Any]) -> tuple[dict[str, str], list[str]]:
    answered = {str(each["question"]): str(each["answer"]) for each in written["answerable"]}
    return answered, [*map(str, written["unanswerable"])]


def has_words(text: str, words: str) -> bool:
    """In that order, whatever their case and punctuation."""
    return " ".join(words_in(words)) in " ".join(words_in(text))


def faq_trials(business: Business, scratch: Path) -> Iterator[FaqTrial]:
    """Each question with all the entries, and without the right one and its duplicates."""
    words = ENGLISH.words

    def passages(entries: Iterable[FaqEntry]) -> list[Passage]:
        file = _as_html(entries, scratch / "faq.html")
        return passages_in(read_documents(document_files([file.name], scratch), ENGLISH))

    def gist(entry: FaqEntry) -> set[str]:
        return set(map(words.root, words.telling(entry.title)))

    whole = passages(business.entries) if business.questions else []
    for right, questions in business.questions.items():
        yield FaqTrial(whole, questions, right)
    for right, questions in business.questions.items():
        others = (e for e in business.entries if e.body != right.body and gist(e) != gist(right))
        yield FaqTrial(passages(others), questions, None)


def is_of(entry: FaqEntry | None, heading: str | None, text: str) -> bool:
    return entry is not None and heading == entry.title and text in entry.body


def _faq_scores(businesses: Sequence[Business], bot: Bot, run: Run) -> dict[str, float]:
    model = run.scratch / "first" / "model" / bot.version
    texts = Texts(bot.schema, VectorStore(cache(embedder(model)), run.scratch / "vectors"))
    right, withheld = [], []  # the best passage's score; of the first, only if it is the right one
    for business in run.progress(businesses, "Asking", len(businesses)):
        for trial in faq_trials(business, run.scratch):
            texts.take_documents(trial.passages, wait=True)
            for best in map(texts.likeliest_passage, trial.questions):
                if trial.right is None:
                    withheld.append(best.score if best else -math.inf)
                elif best and is_of(trial.right, best.heading, best.text):
                    right.append(best.score)
    total = len(withheld)
    at_75 = min(sorted(right, reverse=True)[: math.ceil(0.75 * total)], default=0)
    counts = {
        "recall_at_1": len(right),
        "answered_rightly": sum(score > 0 for score in right),
        "withheld_unknown": sum(score <= 0 for score in withheld),
        "withheld_unknown_at_75_right": sum(score < at_75 for score in withheld),
    }
    return {name: round(100 * count / total, 1) for name, count in counts.items()}


def _handbook_scores(handbooks: Sequence[Handbook], run: Run) -> dict[str, float]:
    """Each question opens a conversation with a bot that `init` made."""
    right, unknown = [], []
    for handbook in handbooks:
        bot = _bot_of(handbook.file, handbook.file.parent.name, run)
        for question, words in handbook.answered.items():
            reply = bot.conversation().say(question)
            right.append(bool(reply.sources) and has_words(reply.text, words))
        unknown += [not bot.conversation().say(each).sources for each in handbook.unanswered]
    return {
        "handbook_answered_rightly": round(100 * statistics.fmean(right), 1),
        "handbook_unanswerable_unknown": round(100 * statistics.fmean(unknown), 1),
    }


def _speed(businesses: Sequence[Business], run: Run) -> dict[str, float]:
    """The pages are the FAQs of the corpus's other split, and then as many again as it takes."""
    faqs = [entry for each in read_businesses(run.data, "test") for entry in each.entries]
    # A repeated entry is numbered, or it would share the first one's vectors.
    again = (FaqEntry(*(f"{n}) {part}" for part in each)) for n, each in enumerate(cycle(faqs)))
    entries, words, source = [], 0, chain(faqs, again)
    while words < PAGES * WORDS_A_PAGE:
        entries.append(next(source))
        words += len(" ".join(entries[-1]).split())
    started = time.process_time()
    conversation = _bot_of(_as_html(entries, run.scratch / "long.html"), "long", run).conversation()
    indexing, seconds = time.process_time() - started, []
    questions = [q for each in businesses for own in each.questions.values() for q in own]
    for question in questions[:: max(len(questions) // TIMED_TURNS, 1)]:
        started = time.thread_time()
        conversation.say(question)
        seconds.append(time.thread_time() - started)
    return {
        "pages": round(words / WORDS_A_PAGE),
        "index_seconds": round(indexing),
        "turn_ms": round(1000 * statistics.median(seconds), 1),
    }


def _bot_of(document: Path, name: str, run: Run) -> Bot:
    """Every bot of documents alone has the same model, so it is trained only once."""
    folder = run.scratch / "bots" / name
    create_document_bot(folder, str(document))
    shutil.copytree(run.scratch / "first" / "model", folder / "model")
    return Bot.load(folder, progress=run.progress)


def _as_html(entries: Iterable[FaqEntry], file: Path) -> Path:
    sections = (f"<h2>{escape(title)}</h2><p>{escape(body)}</p>" for title, body in entries)
    file.write_text("\n".join(sections), encoding="utf-8")
    return file
