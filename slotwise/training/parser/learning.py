"""Parsed messages as the targets of the parser's networks, and the loss against them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence

from slotwise.neural.export import export, exported_weights
from slotwise.neural.runtime import Floats
from slotwise.nlu.clues import Clue
from slotwise.nlu.labels import NAMING, TEXT, Context, Operator, Span
from slotwise.nlu.parser.decoding import BEGINS, INSIDE, OPENS, extents_of
from slotwise.nlu.parser.inputs import Candidates, ParserInputs
from slotwise.nlu.parser.labels import INTENTS, BotMove, Clause, ParsedMessage
from slotwise.nlu.parser.model import MATCHER_FILE, TAGGER_FILE
from slotwise.training.parser.network import ClauseTagger, Matcher
from slotwise.values import ENUMERATED, SlotType

UNKNOWN = -100  # a target that torch's losses pass over

_OPERATORS = list(Operator)


@dataclass(frozen=True)
class Lesson:
    """One message's inputs and targets."""

    inputs: ParserInputs
    tags: Floats  # by word: inside a span, begins one, opens a clause, the intent, the task
    runs: Sequence[tuple[int, int]]
    span_inputs: dict[str, Floats]
    # By span: its candidate, its label, its operator, and whether only meaning links it.
    links: Sequence[tuple[int, int, int, bool]]


def lesson_of(parsed: ParsedMessage, candidates: Candidates) -> Lesson:
    inputs = candidates.inputs(parsed.text, parsed.move, parsed.context)
    ends = np.array([token.end for token in inputs.message.tokens])
    starts = np.array([token.start for token in inputs.message.tokens])
    tags = np.full((len(ends), 5), UNKNOWN, np.float32)
    runs, links = [], []
    for clause in parsed.clauses:
        first, end = np.searchsorted(starts, (clause.start, clause.end))
        own = tags[first:end]
        own[:, INSIDE] = 0
        if clause.intent:
            own[:, OPENS], own[:, 3] = np.arange(len(own)) == 0, INTENTS.index(clause.intent)
        own[:, 4] = candidates.tasks.index(clause.task) if clause.task else UNKNOWN
        for span in clause.spans:
            first, end = (
                np.searchsorted(ends, span.start, "right"),
                np.searchsorted(starts, span.end),
            )
            tags[first:end, INSIDE], tags[first:end, BEGINS] = 1, np.arange(end - first) == 0
            label = candidates.index[span.label]
            pair = span.label, "" if span.value is None else span.value
            is_listed = span.value is not None and pair in candidates.values
            link = len(candidates.labels) + candidates.values.index(pair) if is_listed else label
            runs.append((int(first), int(end)))
            is_spelt = inputs.label_clues[first:end, label, : Clue.OUTMATCHED].any()
            is_inferred = not is_spelt and _may_be_text(span, candidates)
            links.append((link, label, _OPERATORS.index(span.operator), is_inferred))
    spelt = candidates.span_inputs(inputs.message, inputs.label_clues, runs) if runs else {}
    return Lesson(inputs, tags, runs, spelt, links)


def _may_be_text(span: Span, candidates: Candidates) -> bool:
    """Whether only a description could meet it, if the table did not have its column."""
    slots = candidates.lexicon.slots.get(span.label, {})
    types = {slot.type for task, slot in slots.items() if task in candidates.schema.searches}
    if span.operator is Operator.REQUEST:
        return bool(types - {SlotType.ROW, SlotType.TEXT})
    return span.operator in NAMING and not types.isdisjoint({*ENUMERATED, SlotType.BOOLEAN})


def _without_column(scores: Tensor, wanted: Tensor, candidates: Candidates) -> Tensor:
    """The loss if each inferred span's column were missing, so that no other may take it.

    Otherwise it would know by heart which phrases have no column, and give new ones the nearest.
    """
    owners = [*range(len(candidates.labels)), *candidates.arrays["value_labels"].argmax(axis=1)]
    is_own = torch.tensor(owners, device=scores.device) == wanted[:, 1:2]
    logs = scores.masked_fill(is_own, -1e4).log_softmax(dim=1)
    return -(logs[:, candidates.index[TEXT]] * wanted[:, 3]).sum()


class ParserNetworks(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tagger, self.matcher = ClauseTagger(), Matcher()
        self.hits: dict[str, Tensor] = {}  # of the latest batch: which targets were met

    @classmethod
    def load(cls, folder: Path) -> "ParserNetworks":
        networks = cls()
        networks.tagger.load_state_dict(exported_weights(folder / TAGGER_FILE))
        networks.matcher.load_state_dict(exported_weights(folder / MATCHER_FILE))
        return networks

    def loss(
        self, lessons: Sequence[Lesson], words: Tensor, texts: Tensor, candidates: Candidates
    ) -> Tensor:
        """`words` has the lessons' vectors, padded, and `texts` those of the candidates."""
        for_tagger, for_matcher = _inputs(lessons, words, texts, candidates)
        states, edges, intents, task_scores = self.tagger(**for_tagger)
        tags = _padded([each.tags for each in lessons], UNKNOWN).to(words.device)
        is_known = tags[..., :3] != UNKNOWN
        total = binary_cross_entropy_with_logits(
            edges[is_known], tags[..., :3][is_known], reduction="sum"
        )
        self.hits = {"edges": (((edges > 0) == tags[..., :3]) | ~is_known).flatten(1).all(dim=1)}
        for name, scores, wanted in (
            ("intents", intents, tags[..., 3]),
            ("tasks", task_scores, tags[..., 4]),
        ):
            each = cross_entropy(scores.transpose(1, 2), wanted.long(), reduction="none")
            is_set = wanted != UNKNOWN
            # A short message counts for about as much as a long one.
            total += (each.sum(dim=1) / is_set.sum(dim=1).clamp(min=1) ** 0.7).sum()
            self.hits[name] = (scores.argmax(dim=2) == wanted)[is_set]
        if for_matcher:
            flat = (each.flatten(0, 1) for each in (words, states, task_scores))
            scores, operators = self.matcher(*flat, **for_matcher)
            wanted = torch.tensor([link for each in lessons for link in each.links]).to(
                words.device
            )
            operators = operators[torch.arange(len(wanted)), wanted[:, 1]]
            total += cross_entropy(scores, wanted[:, 0], reduction="sum")
            total += 2 * cross_entropy(operators, wanted[:, 2], reduction="sum")
            total += 0.7 * _without_column(scores, wanted, candidates)
            self.hits["links"] = scores.argmax(dim=1) == wanted[:, 0]
            self.hits["operators"] = operators.argmax(dim=1) == wanted[:, 2]
        return total / len(lessons)

    def save(self, candidates: Candidates, folder: Path) -> None:
        """The files serve any bot. These candidates are only for the exporter to trace."""
        clause = Clause(
            None, None, 0, 5, (Span(TEXT, Operator.IS, 0, 1), Span(TEXT, Operator.IS, 2, 5))
        )
        lesson = lesson_of(ParsedMessage("1 2 3", BotMove.OPEN, Context(), (clause,)), candidates)
        words = torch.ones(1, len(lesson.tags), self.tagger.words.in_features)
        texts = torch.ones(len(candidates.texts), words.shape[2])
        for_tagger, for_matcher = _inputs([lesson], words, texts, candidates)
        states, _, _, task_scores = self.cpu().tagger(**for_tagger)
        tagged = {"words": words[0], "states": states[0], "task_scores": task_scores[0]}
        for network, inputs, outputs, name in (
            (self.tagger, for_tagger, ("states", "edges", "intents", "task_scores"), TAGGER_FILE),
            (self.matcher, tagged | for_matcher, ("links", "operators"), MATCHER_FILE),
        ):
            inputs = {key: each.detach() for key, each in inputs.items()}
            varying = {key: _VARYING.get(key, (0,)) for key in inputs}
            if network is self.tagger:
                varying |= {"words": (1,)}
            export(network, inputs, outputs, varying, folder / name, keep_names=True)


_VARYING = {
    **dict.fromkeys(("traits", "backwards"), (1,)),
    **dict.fromkeys(("task_scores", "label_clues", "value_clues"), (0, 1)),
    **dict.fromkeys(("value_labels", "task_labels"), (0, 1)),
    "task_clues": (1, 2),
    "extents": (0, 2),
}


def _inputs(
    lessons: Sequence[Lesson], words: Tensor, texts: Tensor, candidates: Candidates
) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
    """The tagger's, and those of the matcher that the tagger does not make."""
    count, length, _ = words.shape
    labels, tasks, values = torch.split(texts, candidates.sizes)
    places, lengths = torch.arange(length), torch.tensor([[len(each.tags)] for each in lessons])
    for_tagger = {
        "words": words,
        "traits": _padded([each.inputs.traits for each in lessons]),
        "task_clues": _padded([each.inputs.task_clues for each in lessons]),
        "tasks": tasks,
        "backwards": torch.where(places < lengths, lengths - 1 - places, places),
    }
    for_matcher = {}
    if spelt := [each.span_inputs for each in lessons if each.runs]:
        extents = [
            np.pad(
                extents_of(each.runs, len(each.tags)),
                ((0, 0), (0, 0), (at, count * length - at - len(each.tags))),
            )
            for at, each in zip(range(0, count * length, length), lessons, strict=True)
        ]
        for_matcher = {
            "extents": torch.from_numpy(np.concatenate(extents)),
            **{key: torch.from_numpy(np.concatenate([e[key] for e in spelt])) for key in spelt[0]},
            "labels": labels,
            "values": values,
            **{key: torch.from_numpy(each) for key, each in candidates.arrays.items()},
        }
    return (
        {key: each.to(words.device) for key, each in for_tagger.items()},
        {key: each.to(words.device) for key, each in for_matcher.items()},
    )


def _padded(arrays: Sequence[Floats], padding: float = 0) -> Tensor:
    return pad_sequence([*map(torch.from_numpy, arrays)], batch_first=True, padding_value=padding)
