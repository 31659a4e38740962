"""The joint BiLSTM.

Each token is scored against the slots' label vectors, and the whole message against the
intents'. A label's vector is the embedding of its description plus a learned residual.
"""

import torch
from torch import Tensor, nn

from slotwise.nlu.features import GRAM_BUCKETS, SHAPES, Clue
from slotwise.nlu.labels import STANCES, Operator

WIDTH = 128
LABEL_WIDTH = 64
OUTPUTS = ("labels", "operators", "begins", "intent", "stance")


class LabelVectors(nn.Module):
    descriptions: Tensor

    def __init__(self, descriptions: Tensor, width: int) -> None:
        super().__init__()
        self.register_buffer("descriptions", descriptions)
        self.project = nn.Linear(descriptions.shape[1], width)
        self.residual = nn.Parameter(0.1 * torch.randn(len(descriptions), width))

    def forward(self) -> Tensor:
        return torch.add(self.project(3 * self.descriptions), self.residual)


class JointNetwork(nn.Module):
    def __init__(self, word_width: int, labels: Tensor, intents: Tensor) -> None:
        super().__init__()
        self.labels = LabelVectors(labels, LABEL_WIDTH)
        self.intents = LabelVectors(intents, WIDTH)
        self.words = nn.Linear(word_width, WIDTH)
        self.grams = nn.Embedding(GRAM_BUCKETS, 24)
        nn.init.normal_(self.grams.weight, std=0.1)
        self.relevance = nn.Linear(len(Clue), 2, bias=False)
        self.dropout = nn.Dropout(0.2)
        width = WIDTH + 24 + SHAPES + len(Clue) + 2 * LABEL_WIDTH
        self.mix = nn.Linear(width, WIDTH)
        self.lstm = nn.LSTM(WIDTH, WIDTH, batch_first=True, bidirectional=True)
        self.token = nn.Sequential(nn.Linear(3 * WIDTH, WIDTH), nn.ReLU())
        self.query = nn.Linear(WIDTH, LABEL_WIDTH)
        self.trust = nn.Linear(WIDTH, len(Clue))
        self.outside = nn.Linear(WIDTH, 1)
        self.operator = nn.Linear(WIDTH, len(Operator))
        self.begin = nn.Linear(WIDTH, 1)
        self.attention = nn.Linear(2 * WIDTH, 1)
        self.message = nn.Sequential(nn.Linear(4 * WIDTH + intents.shape[1], WIDTH), nn.ReLU())
        self.likeness = nn.Parameter(torch.tensor(1.0))
        self.stance = nn.Linear(WIDTH, len(STANCES))

    def forward(
        self, words: Tensor, sentence: Tensor, grams: Tensor, shapes: Tensor, clues: Tensor
    ) -> tuple[Tensor, ...]:
        """Messages of one length. `clues` is (batch, tokens, labels, clues)."""
        labels = self.labels()
        # Each token also reads the vectors of the labels that its clues point to.
        pointed = torch.matmul(self.relevance(clues).transpose(2, 3), labels).flatten(2)
        text = torch.cat([self.words(words), self.grams(grams).mean(dim=2)], dim=2)
        tokens = self.mix(
            torch.cat([self.dropout(text), shapes, clues.amax(dim=2), pointed], dim=2)
        )
        states = self.dropout(self.lstm(tokens)[0])

        token = self.token(torch.cat([states, tokens], dim=2))
        by_meaning = self.query(token) @ labels.T
        by_clues = (clues @ self.trust(token).unsqueeze(3)).squeeze(3)
        label_scores = torch.cat([self.outside(token), by_meaning + 3 * by_clues], dim=2)

        attended = (self.attention(states).softmax(dim=1) * states).sum(dim=1)
        message = self.message(torch.cat([attended, states.amax(dim=1), 8 * sentence], dim=1))
        likeness = 10 * self.likeness * (sentence @ self.intents.descriptions.T)
        intent_scores = message @ self.intents().T + likeness
        return (
            label_scores,
            self.operator(token),
            self.begin(token),
            intent_scores,
            self.stance(message),
        )
