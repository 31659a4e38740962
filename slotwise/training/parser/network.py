"""The parser's two networks above the encoder: a BiLSTM tagger, and a DSSM-style matcher."""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, normalize

from slotwise.nlu.labels import Operator
from slotwise.nlu.parser.inputs import (
    LABEL_CLUES,
    LABEL_TRAITS,
    TASK_CLUES,
    VALUE_CLUES,
    WORD_TRAITS,
)
from slotwise.nlu.parser.labels import INTENTS

WIDTH = 384  # of one layer of the encoder; a word's vector joins an early one with the last
STATE = 256
HIDDEN = 128
SHARPNESS = 16.0  # from a cosine to a score
DROPOUT = 0.15


def _correction(size: int) -> nn.Linear:
    """It starts at nothing, so that learning begins from the encoder's own sense of likeness."""
    layer = nn.Linear(size, WIDTH, bias=False)
    nn.init.zeros_(layer.weight)
    return layer


def _last(vectors: Tensor) -> Tensor:
    return normalize(vectors[..., WIDTH : 2 * WIDTH], dim=-1)


class ClauseTagger(nn.Module):
    """For each word: its clause's intent and task, and whether it opens a clause or a span."""

    def __init__(self) -> None:
        super().__init__()
        self.words, self.traits = nn.Linear(2 * WIDTH, STATE), nn.Linear(WORD_TRAITS, STATE)
        self.forth = nn.LSTM(STATE, STATE // 2, batch_first=True)
        self.back = nn.LSTM(STATE, STATE // 2, batch_first=True)
        self.intents, self.edges = nn.Linear(STATE, len(INTENTS)), nn.Linear(STATE, 3)
        self.task_query, self.task_weights = _correction(STATE), nn.Linear(STATE, TASK_CLUES)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(
        self, words: Tensor, traits: Tensor, task_clues: Tensor, tasks: Tensor, backwards: Tensor
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """`backwards` has each message's places in reverse, with any padding still at the end."""
        given = gelu(self.words(words) + self.traits(traits))
        order = backwards[..., None]
        reverse = self.back(given.gather(1, order.expand_as(given)))[0]
        both = [self.forth(given)[0], reverse.gather(1, order.expand_as(reverse))]
        states = self.dropout(given + 2 * torch.cat(both, dim=2))
        query = normalize(_last(words) + 0.1 * self.task_query(states), dim=-1)
        spelt = (task_clues * self.task_weights(states)[:, :, None]).sum(dim=3)
        task_scores = SHARPNESS * query @ _last(tasks).T + spelt
        return states, self.edges(states), self.intents(states), task_scores


class Matcher(nn.Module):
    """Scores each span against each label alone, and then against each value."""

    def __init__(self) -> None:
        super().__init__()
        self.label_query, self.value_query = _correction(STATE), _correction(STATE)
        self.span, self.label = nn.Linear(3 * STATE, 2 * HIDDEN), nn.Linear(WIDTH, 2 * HIDDEN)
        self.traits = nn.Linear(LABEL_TRAITS, 2 * HIDDEN)
        self.evidence = nn.Linear(3 * LABEL_CLUES + 6, HIDDEN)
        self.pair = nn.Linear(2 * HIDDEN, HIDDEN)
        self.scores, self.operators = nn.Linear(HIDDEN, 2), nn.Linear(HIDDEN, len(Operator))
        self.spelling = nn.Linear(VALUE_CLUES + 1, 1, bias=False)
        nn.init.constant_(self.spelling.weight, 0.5)
        self.cues = nn.Sequential(
            nn.Linear(4 * WIDTH + STATE, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, len(Operator))
        )
        self.dropout = nn.Dropout(DROPOUT)

    def forward(
        self,
        words: Tensor,
        states: Tensor,
        task_scores: Tensor,
        extents: Tensor,
        label_clues: Tensor,
        value_clues: Tensor,
        labels: Tensor,
        values: Tensor,
        label_traits: Tensor,
        value_labels: Tensor,
        task_labels: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """`extents` weighs the words into the parts of each span and its surroundings."""
        said, edges = extents[:, 0] @ words, extents[:, :3] @ states
        # An operator's cue is mostly a word just beside its span: "under", "no", "or more".
        beside = (extents[:, 3:] @ words[:, :WIDTH]).flatten(1)
        cues = self.cues(self.dropout(torch.cat([beside, said[:, :WIDTH], edges[:, 0]], dim=1)))
        for_label, for_value = (
            normalize(_last(said) + 0.1 * query(edges[:, 0]), dim=-1)
            for query in (self.label_query, self.value_query)
        )
        to_label, to_value = for_label @ _last(labels).T, for_value @ _last(values).T
        early = normalize(said[:, :WIDTH], dim=-1)
        early_label, early_value = (
            early @ normalize(each[:, :WIDTH], dim=-1).T for each in (labels, values)
        )
        # A thing that the table lacks is still like the other values of its column.
        among = [(each[..., None] * value_labels).amax(dim=1) for each in (to_value, early_value)]
        typical = to_value @ normalize(value_labels, p=1.0, dim=0)
        in_task = (extents[:, 0] @ task_scores.detach().softmax(dim=1)) @ task_labels
        likeness = torch.stack([to_label, early_label, *among, typical, in_task], dim=2)
        span = self.span(edges.flatten(1))[:, None]
        label = self.dropout(4 * self.label(_last(labels))) + self.traits(label_traits)
        # The product lets "newer" mean more of a year, and less of an age.
        product = span[..., HIDDEN:] * label[:, HIDDEN:]
        evidence = self.evidence(torch.cat([label_clues, 3 * likeness], dim=2))
        summed = gelu(span[..., :HIDDEN] + label[:, :HIDDEN] + evidence)
        hidden = gelu(self.pair(torch.cat([summed, product], dim=2)))
        shared, alone = (2 * self.scores(hidden)).unbind(dim=2)
        shared = shared + SHARPNESS / 2 * to_label
        spelt = self.spelling(torch.cat([value_clues, early_value[..., None]], dim=2))[..., 0]
        valued = shared @ value_labels.T + SHARPNESS * (to_value - 0.5) + 6 * spelt
        return torch.cat([shared + alone, valued], dim=1), self.operators(hidden) + cues[:, None]
