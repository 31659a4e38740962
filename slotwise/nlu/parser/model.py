"""The parser's networks on ONNX Runtime: from a message to its clauses, spans and links."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from slotwise.dialog.schema import Schema
from slotwise.lexicon.index import Lexicon
from slotwise.neural.encoder import sentence_encoder, word_encoder
from slotwise.neural.runtime import Floats, open_session
from slotwise.nlu.clues import MatchedMessage
from slotwise.nlu.labels import NAMING, TEXT, Context, Operator, Span
from slotwise.nlu.model import log_softmax, ranked
from slotwise.nlu.parser.decoding import INSIDE, ClauseDecoder, Run, extents_of, operator_odds
from slotwise.nlu.parser.inputs import PSEUDO_LABELS, Candidates, ParserInputs, Prompted
from slotwise.nlu.parser.labels import BotMove, ClauseIntent

TAGGER_FILE = "tagger.onnx"
MATCHER_FILE = "matcher.onnx"

CONCEIVABLE = 0.01
REST = 0.8  # the most chance of being a span, for what is left of one without its value
COUNTED = 3.0  # is added to the chance of a column that a number counts, or a question names
NAMED = 20.0  # is added to the log odds of a search that a clause's words single out
OF_COLUMN, OF_VALUE = 0.7, 0.5
LINKS = 5  # that are kept of a span

SURE = 0.9
MOST_DOUBTED = 4  # spans of a message, since each is encoded again
OF_MATCHER = 0.75


class _Weighing(NamedTuple):
    """The say that likeness has where the matcher doubts, as fitted on unlearned businesses."""

    of_likeness: float
    as_text: float  # these two stand in for the likeness of the pseudo-columns
    as_pseudo: float


_BY_MEANING = _Weighing(7.0, 0.17, 0.07)
# The multilingual sentence vectors add nothing to the matcher, but "manucure" is nearly "manicure".
_BY_SPELLING = _Weighing(3.5, -0.5, -0.3)


class ScoredSpan(NamedTuple):
    chance: float  # that the words are a span at all
    links: Sequence[Span]  # what they may mean, likeliest first


@dataclass(frozen=True)
class ScoredClause:
    start: int  # in code points
    end: int
    intents: Mapping[str, float]  # likeliest first, as are the tasks
    tasks: Mapping[str, float]
    spans: Sequence[ScoredSpan]

    @property
    def intent(self) -> ClauseIntent:
        return ClauseIntent(next(iter(self.intents)))


@dataclass(frozen=True)
class ScoredParse:
    message: MatchedMessage
    clauses: Sequence[ScoredClause]


class EncodedSchema(NamedTuple):
    candidates: Candidates
    vectors: Floats  # of the candidates' texts
    sentences: Floats  # the same, as sentence vectors


@dataclass(frozen=True)
class TaggedWords:
    encoded: EncodedSchema
    inputs: ParserInputs
    edges: Floats
    intents: Floats
    task_scores: Floats
    for_matcher: dict[str, Floats]


class ClauseParser:
    def __init__(self, folder: Path, schema: Schema, lexicon: Lexicon) -> None:
        self._words, self._sentences = word_encoder(folder), sentence_encoder(folder)
        self._tagger = open_session(folder / TAGGER_FILE)
        self._matcher = open_session(folder / MATCHER_FILE)
        self._schema = schema
        self._known: dict[Prompted, tuple[Floats, Floats]] = {}
        self.use(lexicon)

    def use(self, lexicon: Lexicon) -> None:
        """Only the values that are new are encoded."""
        candidates = Candidates(self._schema, lexicon, self._words.knows)
        self._known = {
            text: self._known.get(text)
            or (self.words_of(text).mean(axis=0), self._sentence_to_weigh(text))
            for text in candidates.texts
        }
        columns = zip(*(self._known[text] for text in candidates.texts), strict=True)
        self.encoded = EncodedSchema(candidates, *map(np.stack, columns))

    def words_of(self, text: Prompted) -> Floats:
        return self._words.encode(text.whole).words[len(text.prompt) + 1 :]

    def sentence_of(self, words: Sequence[str]) -> Floats:
        return self._sentences.encode(words).sentence

    def _sentence_to_weigh(self, text: Prompted) -> Floats:
        return (
            np.zeros(0, np.float32)
            if self._schema.is_multilingual
            else self.sentence_of(text.words)
        )

    def parse(self, text: str, move: BotMove, context: Context) -> ScoredParse:
        """`text` must have at least one token."""
        tagged = self.tag(text, move, context)
        message, tasks = tagged.inputs.message, tagged.encoded.candidates.tasks
        decoder = ClauseDecoder(text, message, self._schema, tagged.intents, tagged.edges)
        runs = decoder.span_runs()
        spans = dict(self._linked(tagged, decoder, runs))
        if (parts := decoder.parted(runs, [each.links[0] for each in spans.values()])) != runs:
            spelt = {(each.start, each.end) for each in message.matches}
            rests = {run[0] for run in parts if run not in runs and run not in spelt}
            spans = {
                first: span._replace(chance=min(span.chance, REST)) if first in rests else span
                for first, span in self._linked(tagged, decoder, parts)
            }
        clauses = [
            ScoredClause(
                message.tokens[first].start,
                message.tokens[end - 1].end,
                intents,
                ranked(
                    tasks,
                    tagged.task_scores[first:end].mean(axis=0)
                    + NAMED * np.isin(tasks, [*decoder.searches_in((first, end))]),
                ),
                [span for start, span in spans.items() if first <= start < end],
            )
            for (first, end), intents in decoder.clauses.items()
        ]
        return ScoredParse(message, clauses)

    def tag(self, text: str, move: BotMove, context: Context) -> TaggedWords:
        encoded = self.encoded  # only once, since another thread may replace it
        candidates = encoded.candidates
        labels, tasks, values = np.split(encoded.vectors, np.cumsum(candidates.sizes[:2]))
        inputs = candidates.inputs(text, move, context)
        words = self.words_of(inputs.prompted)
        given = {"words": words, "traits": inputs.traits, "task_clues": inputs.task_clues}
        batched = {name: each[None] for name, each in given.items()}
        backwards = np.arange(len(words))[None, ::-1]
        outputs = self._tagger.run(None, {**batched, "tasks": tasks, "backwards": backwards})
        states, edges, intents, task_scores = (each[0] for each in outputs)
        for_matcher = {"words": words, "states": states, "task_scores": task_scores}
        for_matcher |= {"labels": labels, "values": values, **candidates.arrays}
        return TaggedWords(encoded, inputs, edges, intents, task_scores, for_matcher)

    def match(self, tagged: TaggedWords, runs: Sequence[Run]) -> tuple[Floats, Floats]:
        """For each run, the chance of each label alone and each value; and operators, by label."""
        inputs, extents = tagged.inputs, {"extents": extents_of(runs, len(tagged.edges))}
        spelt = tagged.encoded.candidates.span_inputs(inputs.message, inputs.label_clues, runs)
        links, operators = self._matcher.run(None, tagged.for_matcher | spelt | extents)
        return np.exp(log_softmax(links)), operators

    def _linked(
        self, tagged: TaggedWords, decoder: ClauseDecoder, runs: Sequence[Run]
    ) -> Iterator[tuple[int, ScoredSpan]]:
        """By the first word of each run."""
        doubted = 0
        matches = zip(runs, *self.match(tagged, runs), strict=True) if runs else ()
        for run, chances, operators in matches:
            words = tagged.inputs.prompted.words[slice(*run)]
            is_worded = not any(word[0].isdigit() for word in words)
            if chances.max() < SURE and is_worded and (doubted := doubted + 1) <= MOST_DOUBTED:
                chances = self._reconsidered(chances, words, tagged.encoded)
            named = {decoder.counted[at] for at in range(*run) if at in decoder.counted}
            text = tagged.encoded.candidates.index[TEXT]
            if (
                chances.argmax() == text
                and list(Operator)[operators[text].argmax()] is Operator.REQUEST
            ):
                named |= tagged.encoded.candidates.named_by(words)
            favoured = [tagged.encoded.candidates.index[each] for each in named]
            if favoured := favoured or _spelt_instead(tagged, run, int(chances.argmax())):
                chances = chances.copy()
                chances[favoured] += COUNTED
                chances /= chances.sum()
            links = _links(tagged, run, chances, operators + operator_odds(decoder.intent_at(run)))
            odds = tagged.edges[slice(*run), INSIDE].max()
            yield run[0], ScoredSpan(float(1 / (1 + np.exp(-odds))), links)

    def _reconsidered(self, chances: Floats, words: Sequence[str], own: EncodedSchema) -> Floats:
        candidates = own.candidates
        if self._schema.is_multilingual:
            likeness, weighing = candidates.spelt_like(words), _BY_SPELLING
        else:
            likeness, weighing = own.sentences @ self.sentence_of(words), _BY_MEANING
        labels, _, values = np.split(likeness, np.cumsum(candidates.sizes[:2]))
        labels[: len(PSEUDO_LABELS)] = weighing.as_pseudo
        labels[candidates.index[TEXT]] = weighing.as_text
        evidence = weighing.of_likeness * np.concatenate([labels, values])
        return np.exp(log_softmax(OF_MATCHER * np.log(chances + 1e-9) + evidence))


def _spelt_instead(tagged: TaggedWords, run: Run, best: int) -> list[int]:
    """Words that spell one column's value, or its synonym, give another column none."""
    candidates = tagged.encoded.candidates
    label = [*candidates.labels, *(each for each, _ in candidates.values)][best]
    own = [each.entry for each in tagged.inputs.message.matches if (each.start, each.end) == run]
    is_listed = any(each == label for each, _ in candidates.values[1:])
    if not is_listed or any(each.label == label for each in own):
        return []
    pairs = {(e.label, e.value) for e in own if e.value is not None} & {*candidates.values}
    return [len(candidates.labels) + candidates.values.index(each) for each in pairs]


def _links(tagged: TaggedWords, run: Run, chances: Floats, operators: Floats) -> list[Span]:
    """Each likely label, with its likeliest value if that beats none, and the chance of both."""
    candidates, tokens = tagged.encoded.candidates, tagged.inputs.message.tokens
    count, owners = len(candidates.labels), candidates.arrays["value_labels"]
    totals = chances[:count] + chances[count:] @ owners
    where, spans = (tokens[run[0]].start, tokens[run[1] - 1].end), []
    for place in np.argsort(-totals)[:LINKS].tolist():
        own = chances[count:] * owners[:, place]
        best = int(own.argmax())
        value = candidates.values[best][1] if best and own[best] > chances[place] else None
        # Sure of the column but of none of its values, it has met a value that the table lacks.
        is_lacked = totals[place] > OF_COLUMN and own[best] < OF_VALUE and run[1] - run[0] == 1
        value = None if is_lacked else value
        operator = list(Operator)[operators[place].argmax()]
        score = float(own[best] if value is not None and operator in NAMING else totals[place])
        spans.append(Span(candidates.labels[place], operator, *where, score, value))
    return [spans[0], *(each for each in spans[1:] if each.score > CONCEIVABLE)]
