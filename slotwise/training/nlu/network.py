"""The joint BiLSTM, its loss, and its export for serving."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, logsigmoid

from slotwise.neural.export import export
from slotwise.neural.loop import Batch
from slotwise.neural.pretrained import TunableEncoder
from slotwise.nlu.clues import Clue
from slotwise.nlu.features import GRAM_BUCKETS, SHAPES
from slotwise.nlu.labels import STANCES, TAGGED_OPERATORS
from slotwise.nlu.model import INPUTS, NETWORK_FILE, OUTPUTS
from slotwise.training.nlu.batches import BATCH, Arrays

WIDTH = 128
LABEL_WIDTH = 64
GRAM_WIDTH = 24
MEMORY_WIDTH = 16
SHARPNESS = 16  # turns cosines into scores

WORD_DROPOUT = 0.06
VALUE_DROPOUT = 0.1
NAME_DROPOUT = 0.15


class JointScores(NamedTuple):
    labels: Tensor  # for each token: no label, then each label
    operators: Tensor
    begins: Tensor
    by_words: Tensor  # the intent, from the BiLSTM
    by_sentence: Tensor  # the intent, from the sentence's vector: better when examples are few
    stance: Tensor
    domain: Tensor


class LabelVectors(nn.Module):
    descriptions: Tensor

    def __init__(self, descriptions: Tensor, width: int) -> None:
        super().__init__()
        self.register_buffer("descriptions", descriptions)
        self.project = nn.Linear(descriptions.shape[1], width)
        self.residual = nn.Parameter(0.1 * torch.randn(len(descriptions), width))

    def forward(self) -> Tensor:
        return torch.add(self.project(3 * self.descriptions), self.residual)


class Memory(nn.Module):
    """Attention from a message to the user's earlier ones. A missing one is all zeros."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.key = nn.Linear(width, MEMORY_WIDTH)
        self.value = nn.Linear(width, MEMORY_WIDTH, bias=False)

    def forward(self, sentence: Tensor, earlier: Tensor) -> Tensor:
        weights = (self.key(4 * earlier) @ self.key(4 * sentence).unsqueeze(2)).softmax(dim=1)
        return torch.sum(weights * self.value(4 * earlier), dim=1)


class JointNetwork(nn.Module):
    prototypes: Tensor

    def __init__(self, word_width: int, labels: Tensor, intents: Tensor, domains: Tensor) -> None:
        super().__init__()
        sentence_width = intents.shape[1]
        self.labels = LabelVectors(labels, LABEL_WIDTH)
        self.intents = LabelVectors(intents, WIDTH)
        self.domains = LabelVectors(domains, WIDTH)
        self.register_buffer("prototypes", intents.clone())  # fitted apart: see `fit_prototypes`
        self.dropout = nn.Dropout(0.2)

        self.words = nn.Linear(word_width, WIDTH)
        self.grams = nn.Embedding(GRAM_BUCKETS, GRAM_WIDTH)
        nn.init.normal_(self.grams.weight, std=0.1)
        self.relevance = nn.Linear(len(Clue), 2, bias=False)
        self.mix = nn.Linear(WIDTH + GRAM_WIDTH + SHAPES + len(Clue) + 2 * LABEL_WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.lstm = nn.LSTM(WIDTH, WIDTH, batch_first=True, bidirectional=True)

        self.memory = Memory(sentence_width)
        self.attention = nn.Linear(2 * WIDTH, 1)
        self.message = nn.Sequential(
            nn.Linear(4 * WIDTH + sentence_width + MEMORY_WIDTH, WIDTH), nn.ReLU()
        )
        self.stance = nn.Linear(WIDTH, len(STANCES))

        self.token = nn.Linear(5 * WIDTH, WIDTH)
        self.setting = nn.Linear(WIDTH, WIDTH)
        self.query = nn.Linear(WIDTH, LABEL_WIDTH)
        self.trust = nn.Linear(WIDTH, len(Clue))
        self.outside = nn.Linear(WIDTH, 1)
        self.operator = nn.Linear(WIDTH, len(TAGGED_OPERATORS))
        self.begin = nn.Linear(WIDTH, 1)

    def start_from(self, weights: Mapping[str, Tensor]) -> None:
        """Take pretrained weights, in which a label is its description alone."""
        own = self.state_dict()
        residuals = {name: 0 * each for name, each in own.items() if name.endswith("residual")}
        # An operator that they lack keeps its fresh row, and is learned from the bot's messages.
        operators = {
            name: torch.cat([weights[name], own[name][len(weights[name]) :]])
            for name in ("operator.weight", "operator.bias")
        }
        self.load_state_dict({**own, **residuals, **weights, **operators})

    def forward(
        self,
        words: Tensor,
        sentence: Tensor,
        earlier: Tensor,
        grams: Tensor,
        shapes: Tensor,
        clues: Tensor,
    ) -> JointScores:
        """Messages of one length. `clues` is (batch, tokens, labels, clues)."""
        labels = self.labels()
        # Each token also reads the vectors of the labels that its clues point to.
        pointing = self.relevance(clues).transpose(2, 3).flatten(1, 2)
        pointed = (pointing @ labels).reshape(words.shape[0], -1, 2 * LABEL_WIDTH)
        text = self.dropout(torch.cat([self.words(words), self.grams(grams).mean(dim=2)], dim=2))
        tokens = self.norm(self.mix(torch.cat([text, shapes, clues.amax(dim=2), pointed], dim=2)))
        states = self.dropout(self.lstm(tokens)[0])

        attended = (self.attention(states).softmax(dim=1) * states).sum(dim=1)
        whole = [
            attended,
            states.amax(dim=1),
            self.dropout(8 * sentence),
            self.memory(sentence, earlier),
        ]
        message = self.message(torch.cat(whole, dim=1))

        padded = nn.functional.pad(tokens, (0, 0, 1, 1))
        window = torch.cat([states, padded[:, :-2], tokens, padded[:, 2:]], dim=2)
        token = torch.relu(self.token(window) + self.setting(message).unsqueeze(1))
        by_meaning = self.query(token) @ labels.transpose(-1, -2)
        by_clues = (clues @ self.trust(token).unsqueeze(3)).squeeze(3)
        return JointScores(
            labels=torch.cat([self.outside(token), by_meaning + 2 * by_clues], dim=2),
            operators=self.operator(token),
            begins=self.begin(token).squeeze(2),
            by_words=_against(message, self.intents()),
            by_sentence=SHARPNESS * sentence @ self.prototypes.T,
            stance=self.stance(message),
            domain=_against(message, self.domains()),
        )


def _against(message: Tensor, vectors: Tensor) -> Tensor:
    """The vectors are those of the whole batch or, in pretraining, each message's own."""
    return (message.unsqueeze(1) @ vectors.transpose(-1, -2))[:, 0]


class CalibratedNetwork(torch.nn.Module):
    """The network as it is exported: with one calibrated score for each intent."""

    def __init__(self, network: JointNetwork, share: float, temperature: float) -> None:
        super().__init__()
        self.network, self.share, self.temperature = network, share, temperature

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        scores: JointScores = self.network(*inputs)
        intent = self.share * scores.by_words + (1 - self.share) * scores.by_sentence
        return *scores[:3], intent / self.temperature, scores.stance, scores.domain

    def export(self, sample: Arrays, folder: Path) -> None:
        inputs = {name: torch.from_numpy(sample[name][None]) for name in INPUTS}
        varying = {name: [1] for name in ("words", "grams", "shapes", "clues")}
        export(self, inputs, OUTPUTS, varying, folder / NETWORK_FILE)


def joint_loss(
    network: JointNetwork, tuned: TunableEncoder | None = None, crf: bool = False
) -> Callable[[Batch], Tensor]:
    def loss(batch: Batch) -> Tensor:
        words, sentence, clues = batch["words"], batch["sentence"], batch["clues"]
        if tuned:
            words, sentence = tuned(batch["pieces"], batch["owners"], words.shape[1])
        words = words * (torch.rand_like(words[..., :1]) > WORD_DROPOUT)
        # Hiding the matches now and then teaches it to find values and names that it was not given.
        clues[torch.rand_like(words[:, 0, 0]) < VALUE_DROPOUT, :, :, : Clue.NAME] = 0
        clues[torch.rand_like(words[:, 0, 0]) < NAME_DROPOUT, :, :, Clue.NAME] = 0
        scores: JointScores = network(
            words, sentence, batch["earlier"], batch["grams"], batch["shapes"], clues
        )
        inside = (batch["label"] > 0).float()
        terms = [
            total(scores.labels.flatten(0, 1), batch["label"].flatten()),
            total(scores.operators.flatten(0, 1), batch["operator"].flatten()),
            binary_cross_entropy_with_logits(
                scores.begins, batch["begins"], inside, reduction="sum"
            ),
            total(scores.by_words, batch["intent"], smoothing=0.05),
            total(scores.by_sentence, batch["intent"]),
            total(scores.stance, batch["stance"]),
            total(scores.domain, batch["domain"]) / 2,
        ]
        if crf:
            terms.append(log_well_formed(scores.labels, scores.begins).sum())
        return torch.stack(terms).sum() / BATCH

    return loss


def total(scores: Tensor, targets: Tensor, smoothing: float = 0.0) -> Tensor:
    return cross_entropy(scores, targets, reduction="sum", label_smoothing=smoothing)


def log_well_formed(labels: Tensor, begins: Tensor) -> Tensor:
    """For each message, the log probability that its tags obey the rules of `nlu/model.py`.

    Added to the tokens' losses, it makes them that of a conditional random field: the true tags
    are weighed only against those that decoding could choose. This is the forward algorithm.
    """
    chances = labels.log_softmax(dim=2)
    opening, continuing = logsigmoid(begins[..., None]), logsigmoid(-begins[..., None])
    so_far = chances.new_zeros(len(chances), 1)
    inside = torch.full_like(chances[:, 0, 1:], -1e4)
    for own, opens, continues in zip(
        chances.unbind(1), opening.unbind(1), continuing.unbind(1), strict=True
    ):
        inside = own[:, 1:] + torch.logaddexp(so_far + opens, inside + continues)
        so_far = torch.logaddexp(so_far + own[:, :1], inside.logsumexp(dim=1, keepdim=True))
    return so_far.squeeze(1)
