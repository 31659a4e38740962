"""The SC-LSTM. Its dialog-act vector has an entry for each part of the act at hand.

A hole is scored against its part's vector, so no slot has an output of its own.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from slotwise.nlg.sclstm.decoding import WIDTH
from slotwise.nlg.sclstm.meaning import BUCKETS, Form

WORD_WIDTH = 96


class Parts(NamedTuple):
    vectors: Tensor  # (batch, 1 + parts, width): the act's is first
    keys: Tensor  # what the reading gate compares with
    holes: Tensor  # (batch, parts * forms, width)


class GeneratorNetwork(nn.Module):
    def __init__(self, words: int) -> None:
        super().__init__()
        self.words = nn.Embedding(words, WORD_WIDTH)
        self.traits = nn.Embedding(BUCKETS, WORD_WIDTH, padding_idx=0)
        for embedding in (self.words, self.traits):
            embedding.weight.data *= 0.15
        self.key = nn.Linear(WORD_WIDTH, WORD_WIDTH)
        self.hole = nn.Linear(WORD_WIDTH, len(Form) * WORD_WIDTH)
        self.reading = nn.Linear(WORD_WIDTH + WIDTH, WORD_WIDTH)
        self.gates = nn.Linear(2 * WORD_WIDTH + WIDTH, 4 * WIDTH)
        self.conditioning = nn.Linear(WORD_WIDTH, WIDTH, bias=False)
        self.output = nn.Linear(WIDTH, WORD_WIDTH)
        self.bias = nn.Parameter(torch.zeros(words))
        self.dropout = nn.Dropout(0.3)

    def parts(self, traits: Tensor) -> Parts:
        vectors = torch.tanh(self.traits(traits).sum(dim=2))
        holes = self.hole(vectors).reshape(traits.shape[0], -1, WORD_WIDTH)[:, len(Form) :]
        return Parts(vectors, self.key(vectors), holes)

    def embed(self, tokens: Tensor, parts: Parts) -> tuple[Tensor, Tensor]:
        """The vectors of (batch, steps) tokens, and which parts each leaves unsaid."""
        size = self.words.num_embeddings
        holes = (
            tokens.unsqueeze(2) == size + torch.arange(parts.holes.shape[1]).to(tokens)
        ).float()
        words = self.words(tokens.clamp(max=size - 1)) * (tokens < size).unsqueeze(2)
        first = size + len(Form) * (torch.arange(parts.vectors.shape[1]).to(tokens) - 1)
        form = tokens.unsqueeze(2) - first
        is_said = (form >= 0) & (form < Form.NAME.value) & (first >= size)
        return self.dropout(words + holes @ parts.holes), 1 - is_said.float()

    def step(
        self, word: Tensor, memory: Tensor, unsaid: Tensor, parts: Parts
    ) -> tuple[Tensor, Tensor]:
        hidden, cell = memory[:, :WIDTH], memory[:, WIDTH:]
        query = self.reading(torch.cat([word, hidden], dim=1)).unsqueeze(2)
        unsaid = unsaid * torch.sigmoid((parts.keys @ query).flatten(1) + 4)  # the reading gate
        act = (unsaid.unsqueeze(1) @ parts.vectors).flatten(1)
        gates = self.gates(torch.cat([word, act, hidden], dim=1))
        keep, admit, show = torch.sigmoid(gates[:, WIDTH:]).chunk(3, dim=1)
        cell = (
            keep * cell + admit * torch.tanh(gates[:, :WIDTH]) + torch.tanh(self.conditioning(act))
        )
        return torch.cat([show * torch.tanh(cell), cell], dim=1), unsaid

    def scores(self, hidden: Tensor, parts: Parts) -> Tensor:
        """Of each word and each hole, for (batch, steps) states."""
        query = self.output(self.dropout(hidden))
        words = query @ self.words.weight.T + self.bias
        return torch.cat([words, query @ parts.holes.transpose(1, 2)], dim=2)

    def forward(
        self, traits: Tensor, token: Tensor, memory: Tensor, unsaid: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """One step, for each line of a beam over one act."""
        parts = self.parts(traits)
        word, left = self.embed(token.unsqueeze(0), parts)
        memory, unsaid = self.step(word[0], memory, unsaid * left[0], parts)
        logs = self.scores(memory[None, :, :WIDTH], parts)[0].log_softmax(dim=1)
        return logs, memory, unsaid
