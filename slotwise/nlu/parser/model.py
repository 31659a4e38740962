"""The parser's three networks on ONNX Runtime, and the decoding of their scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from slotwise.dialog.schema import Schema
from slotwise.lexicon.index import Lexicon
from slotwise.neural.encoder import word_encoder
from slotwise.neural.runtime import Floats, open_session
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.labels import NAMING, Context, Operator, Span
from slotwise.nlu.model import log_softmax, ranked
from slotwise.nlu.parser.decoding import (
    Run,
    clause_runs,
    intent_scores,
    moments,
    operator_odds,
    parted,
    span_runs,
    whole_values,
)
from slotwise.nlu.parser.inputs import Candidates, ParserInputs, Prompted
from slotwise.nlu.parser.labels import INTENTS, ClauseIntent, Move

TAGGER_FILE = "tagger.onnx"
MATCHER_FILE = "matcher.onnx"

CONCEIVABLE = 0.01
LINKS = 5  # that are kept of a span
MOST_SPANS = 40  # of a message


@dataclass(frozen=True)
class ScoredClause:
    start: int  # in code points
    end: int
    intents: Mapping[str, float]  # likeliest first, as are the tasks
    tasks: Mapping[str, float]
    links: Sequence[Sequence[Span]]  # for each span, what it may mean, likeliest first

    @property
    def intent(self) -> ClauseIntent:
        return ClauseIntent(next(iter(self.intents)))


@dataclass(frozen=True)
class ScoredParse:
    message: MatchedMessage
    clauses: Sequence[ScoredClause]


@dataclass(frozen=True)
class TaggedWords:
    candidates: Candidates
    inputs: ParserInputs
    edges: Floats
    intents: Floats
    task_scores: Floats
    for_matcher: dict[str, Floats]


class ClauseParser:
    def __init__(self, folder: Path, schema: Schema, lexicon: Lexicon) -> None:
        self.encoder, self._schema = word_encoder(folder), schema
        self._tagger = open_session(folder / TAGGER_FILE)
        self._matcher = open_session(folder / MATCHER_FILE)
        self._vectors: dict[Prompted, Floats] = {}
        self.use(lexicon)

    def use(self, lexicon: Lexicon) -> None:
        """Only the values that are new are encoded."""
        candidates, known = Candidates(self._schema, lexicon, self.encoder.knows), self._vectors
        vectors = {
            text: known[text] if text in known else self.words_of(text).mean(axis=0)
            for text in candidates.texts
        }
        # In one step, since another thread may be parsing.
        self._vectors, self.linked = (
            vectors,
            (candidates, np.stack([vectors[e] for e in candidates.texts])),
        )

    def words_of(self, text: Prompted) -> Floats:
        return self.encoder.encode(text.whole).words[len(text.prompt) + 1 :]

    def parse(self, text: str, move: Move, context: Context) -> ScoredParse:
        """`text` must have at least one token."""
        tagged = self.tag(text, move, context)
        message, edges = tagged.inputs.message, tagged.edges
        known = whole_values(text, message), moments(text, message)
        stretches = {
            run: ranked(INTENTS, intent_scores(tagged.intents, edges, run, known[0]))
            for run in clause_runs(tagged.intents, edges)
        }
        runs = [
            run
            for clause, intents in stretches.items()
            for run in span_runs(edges, clause, next(iter(intents)), *known)
        ][:MOST_SPANS]
        links = self._linked(tagged, runs, stretches)
        if (parts := parted(runs, [own[0] for own in links.values()], message, known[0])) != runs:
            links = self._linked(tagged, parts[:MOST_SPANS], stretches)
        clauses = [
            ScoredClause(
                message.tokens[first].start,
                message.tokens[end - 1].end,
                intents,
                ranked(tagged.candidates.tasks, tagged.task_scores[first:end].mean(axis=0)),
                [own for start, own in links.items() if first <= start < end],
            )
            for (first, end), intents in stretches.items()
        ]
        return ScoredParse(message, clauses)

    def _linked(
        self, tagged: TaggedWords, runs: Sequence[Run], clauses: Mapping[Run, Mapping[str, float]]
    ) -> dict[int, list[Span]]:
        """By the first word of each run."""
        links = {}
        for run, chances, operators in (
            zip(runs, *self.match(tagged, runs), strict=True) if runs else ()
        ):
            intent = next(next(iter(e)) for (_, end), e in clauses.items() if run[0] < end)
            links[run[0]] = _links(tagged, run, chances, operators + operator_odds(intent))
        return links

    def tag(self, text: str, move: Move, context: Context) -> TaggedWords:
        candidates, vectors = self.linked
        labels, tasks, values = np.split(vectors, np.cumsum(candidates.sizes[:2]))
        inputs = candidates.inputs(text, move, context)
        words = self.words_of(inputs.prompted)
        given = {"words": words, "traits": inputs.traits, "task_clues": inputs.task_clues}
        given["backwards"] = np.arange(len(words))[::-1]
        outputs = self._tagger.run(None, {"tasks": tasks} | {k: v[None] for k, v in given.items()})
        states, edges, intents, task_scores = (each[0] for each in outputs)
        for_matcher = {"words": words, "states": states, "task_scores": task_scores}
        for_matcher |= {"labels": labels, "values": values, **candidates.arrays}
        return TaggedWords(candidates, inputs, edges, intents, task_scores, for_matcher)

    def match(self, tagged: TaggedWords, runs: Sequence[Run]) -> tuple[Floats, Floats]:
        """For each run, the chance of each label alone and each value; and operators, by label."""
        inputs, extents = tagged.inputs, extents_of(runs, len(tagged.edges))
        spelt = tagged.candidates.span_inputs(inputs.message, inputs.label_clues, runs)
        links, operators = self._matcher.run(
            None, tagged.for_matcher | spelt | {"extents": extents}
        )
        return np.exp(log_softmax(links)), operators


def extents_of(runs: Sequence[Run], length: int) -> Floats:
    """The weights of the words in each run's mean, its ends, and the words just outside it."""
    extents = np.zeros((len(runs), 6, length), np.float32)
    for own, (start, end) in zip(extents, runs, strict=True):
        own[0, start:end], own[1, start], own[2, end - 1] = 1 / (end - start), 1, 1
        own[3, max(start - 1, 0) : start] = 1
        own[4, max(start - 3, 0) : max(start - 1, 0)] = own[5, end : end + 2] = 0.6
    return extents


def _links(tagged: TaggedWords, run: Run, chances: Floats, operators: Floats) -> list[Span]:
    """Each likely label, with its likeliest value if that beats none, and the chance of both."""
    candidates, tokens = tagged.candidates, tagged.inputs.message.tokens
    count = len(candidates.labels)
    totals = chances[:count] + chances[count:] @ candidates.arrays["value_labels"]
    spans = []
    for place in np.argsort(-totals)[:LINKS].tolist():
        own = chances[count:] * candidates.arrays["value_labels"][:, place]
        best = int(own.argmax())
        value = candidates.values[best][1] if best and own[best] > chances[place] else None
        operator = list(Operator)[operators[place].argmax()]
        where = tokens[run[0]].start, tokens[run[1] - 1].end
        score = float(own[best] if value is not None and operator in NAMING else totals[place])
        spans.append(Span(candidates.labels[place], operator, *where, score, value))
    return [spans[0], *(each for each in spans[1:] if each.score > CONCEIVABLE)]
