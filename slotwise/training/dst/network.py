"""The neural belief tracker, in the line of NBT (Mrkšić et al., 2017).

Each candidate is scored against the message, the system's prompt and the previous belief, with
weights that all slots and values share. The score corrects the focus tracker's, so an untrained
network tracks as that does, and a few dialogs can only teach it a little.
"""

import torch
from torch import Tensor, nn

from slotwise.dst.features import BUCKETS, FACTS, MARKS

WORD_WIDTH = 40
WIDTH = 128
REACH = 2  # tokens on each side whose marks a token sees
WORD_DROPOUT = 0.08
DESCRIPTION_DROPOUT = (0.15, 0.5, 0.15)  # a value's own words are most often of no use later


class Reader(nn.Module):
    """Finds phrases around the tokens that are marked for a candidate, as in "not <value>"."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.near = nn.Linear(3 * WORD_WIDTH, width)
        self.far = nn.Linear(3 * width, width)
        self.marks = nn.Linear((2 * REACH + 1) * (MARKS + 1), width, bias=False)
        self.sought = nn.Linear(WIDTH, WORD_WIDTH)

    def forward(self, words: Tensor, real: Tensor, marks: Tensor, query: Tensor) -> Tensor:
        """`words` is (batch, lines, tokens, width), and `marks` has candidates before lines."""
        real = real.unsqueeze(3)
        near = torch.relu(self.near(_window(words, 1))) * real
        context = near + self.far(_window(near, 1)) - 1e4 * (1 - real)
        # A learned mark beside the given ones: the words that people use for this candidate.
        learned = torch.tanh(torch.einsum("bntw,bcw->bcnt", words, self.sought(query)))
        marked = self.marks(_window(torch.cat([marks, learned.unsqueeze(4)], dim=4), REACH))
        return torch.relu((3 * marked + context.unsqueeze(1)).max(dim=3).values)


def _window(tokens: Tensor, reach: int) -> Tensor:
    padded = nn.functional.pad(tokens, (0, 0, reach, reach))
    shifts = [padded[..., start : (start - 2 * reach) or None, :] for start in range(2 * reach + 1)]
    return torch.cat(shifts, dim=-1)


class TrackerNetwork(nn.Module):
    def __init__(self, heard_width: int = 80, prompt_width: int = 32) -> None:
        super().__init__()
        self.words = nn.Embedding(BUCKETS, WORD_WIDTH)
        nn.init.normal_(self.words.weight, std=0.2)
        self.described = nn.Linear(4 * WORD_WIDTH, WIDTH)
        self.facts = nn.Linear(FACTS, WIDTH)
        self.heard, self.prompt = Reader(heard_width), Reader(prompt_width)
        self.read = nn.Linear(2 * heard_width + prompt_width, WIDTH)
        self.alone = nn.Linear(3 * WIDTH, WIDTH)
        self.claim = nn.Linear(WIDTH, 1)
        self.rivals = nn.Linear(3 * WIDTH, WIDTH)
        self.score = nn.Linear(WIDTH, 1)
        nn.init.zeros_(self.score.weight)
        nn.init.zeros_(self.score.bias)
        self.dropout = nn.Dropout(0.15)

    def forward(
        self,
        heard: Tensor,
        weights: Tensor,
        heard_marks: Tensor,
        prompt: Tensor,
        prompt_marks: Tensor,
        descriptions: Tensor,
        facts: Tensor,
        slots: Tensor,
        kin: Tensor,
        base: Tensor,
    ) -> Tensor:
        """A score for each candidate. Those of a slot share `slots`, and those of a value `kin`."""
        slot, value, source = self._embed(descriptions, DESCRIPTION_DROPOUT)[0].unbind(2)
        query = self.described(torch.cat([slot, value, source, 4 * slot * source], dim=2))
        query = query + self.facts(2 * facts)

        guesses = self.heard(*self._embed(heard, (WORD_DROPOUT,)), heard_marks, query)
        # The n-best list twice: by its own scores, and flattened, as they are often too sure.
        flat = weights.sqrt() / weights.sqrt().sum(dim=1, keepdim=True).clamp(min=1)
        both = torch.einsum("bkn,bcnw->bckw", torch.stack([weights, flat], dim=1), guesses)
        prompted = self.prompt(*self._embed(prompt, (WORD_DROPOUT,)), prompt_marks, query)
        read = self.read(self.dropout(torch.cat([both.flatten(2), prompted[:, :, 0]], dim=2)))
        alone = torch.relu(self.alone(torch.cat([torch.relu(query), read, read * query.tanh()], 2)))

        # Each then hears the claims of the others for its slot, and of the others for its value.
        claims = torch.sigmoid(self.claim(alone)) * alone
        others = [
            (ids.unsqueeze(2) == ids.unsqueeze(1)).float() @ claims - claims for ids in (slots, kin)
        ]
        weighed = alone + torch.relu(self.rivals(torch.cat([alone, *others], dim=2)))
        return base + 2 * torch.squeeze(self.score(weighed), 2)

    def _embed(self, grams: Tensor, dropouts: tuple[float, ...]) -> tuple[Tensor, Tensor]:
        real = (grams[..., 0] > 0).float()
        kept = real
        if self.training:
            kept = real * (torch.rand_like(real) > real.new_tensor(dropouts))
        return 2 * self.words(grams).mean(dim=-2) * kept.unsqueeze(-1), real
