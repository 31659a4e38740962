"""What the joint BiLSTM is trained to make small."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, logsigmoid

from slotwise.neural.loop import Batch
from slotwise.neural.pretrained import TunableEncoder
from slotwise.nlu.features import Clue
from slotwise.training.nlu.batches import BATCH
from slotwise.training.nlu.network import JointNetwork, JointScores

WORD_DROPOUT = 0.06
VALUE_DROPOUT = 0.1
NAME_DROPOUT = 0.15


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
    """For each message, the log probability that its tags obey the rules of `decoding.py`.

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
