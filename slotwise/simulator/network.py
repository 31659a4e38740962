"""The seq2seq user's network, in the line of El Asri et al. (2016).

The encoder keeps a recurrent state for each slot, with shared weights, and one for the dialog.
The decoder points at a slot's state to speak of it, so it drives any schema.
"""

import torch
from torch import Tensor, nn

from slotwise.simulator.features import BARE, MOST_ACTS, OF_SLOT, OF_TURN, ON_A_SLOT
from slotwise.simulator.seq2seq import BARRED, WIDTH


class UserNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.slot_input = nn.Linear(OF_SLOT + OF_TURN, WIDTH)
        self.slot_encoder = nn.GRUCell(WIDTH, WIDTH)
        self.dialog_encoder = nn.GRUCell(WIDTH + OF_TURN, WIDTH)
        self.bare = nn.Parameter(0.1 * torch.randn(1 + len(BARE), WIDTH))
        self.on_a_slot = nn.Linear(2 * WIDTH, len(ON_A_SLOT) * WIDTH)
        self.decoder = nn.Linear(2 * WIDTH, WIDTH)
        self.query = nn.Linear(WIDTH, WIDTH)

    def encode(self, slots: Tensor, turn: Tensor, memory: Tensor) -> tuple[Tensor, Tensor]:
        """One more turn. Returns each token's vector, and the memory: the dialog's row first."""
        context = turn.unsqueeze(1).expand(-1, slots.shape[1], -1)
        given = torch.relu(self.slot_input(torch.cat([slots, context], dim=2)))
        states = self.slot_encoder(given.flatten(0, 1), memory[:, 1:].flatten(0, 1)).view_as(given)
        # A slot that is in no one's mind, like one that pads a batch, says nothing of the dialog.
        pooled = (states * slots[..., 1:].amax(dim=2, keepdim=True)).sum(dim=1)
        dialog = self.dialog_encoder(torch.cat([pooled, turn], dim=1), memory[:, 0])
        pointing = self.on_a_slot(torch.cat([states, given], dim=2)).view(slots.shape[0], -1, WIDTH)
        tokens = torch.cat([self.bare.expand(slots.shape[0], -1, -1), pointing], dim=1)
        return tokens, torch.cat([dialog.unsqueeze(1), states], dim=1)

    def scores(self, tokens: Tensor, state: Tensor) -> Tensor:
        return torch.matmul(tokens, self.query(state).unsqueeze(2)).flatten(1)

    def advance(self, tokens: Tensor, state: Tensor, chosen: Tensor) -> Tensor:
        """`chosen` is one-hot."""
        said = (chosen.unsqueeze(1) @ tokens).flatten(1)
        return state + torch.tanh(self.decoder(torch.cat([state, said], dim=1)))

    def forward(
        self, slots: Tensor, turn: Tensor, memory: Tensor, noise: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The tokens of one turn, none of them twice, and the new memory."""
        tokens, memory = self.encode(slots, turn, memory)
        state, used, choices = memory[:, 0], torch.zeros_like(noise[:, 0]), []
        places = torch.arange(noise.shape[2])
        for step in range(MOST_ACTS):
            scores = self.scores(tokens, state) + noise[:, step] + BARRED * used
            choices.append(scores.argmax(dim=1, keepdim=True))
            chosen = (places == choices[-1]).float()
            state, used = self.advance(tokens, state, chosen), used + chosen
        return torch.cat(choices, dim=1), memory
