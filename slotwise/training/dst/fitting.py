"""Trains the tracker's network on labelled turns, and exports it."""

import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from slotwise.dialog.constraints import exactly
from slotwise.dialog.logged import Goals, comparable
from slotwise.dst.features import DESCRIPTION, FACTS, GRAMS, MARKS, Option, TurnFeatures
from slotwise.dst.neural import NETWORK_FILE
from slotwise.neural.export import export
from slotwise.neural.loop import Batch, fit
from slotwise.neural.progress import ProgressBar
from slotwise.training.dst.network import TrackerNetwork

BATCH = 24
FAINT = 0.02
POOL = 40  # batches that are sorted by size together, so that little is padding

# The network's inputs in order, with the axes that differ between turns.
_AXES: Mapping[str, Sequence[int]] = {
    "heard": [1, 2],
    "weights": [1],
    "heard_marks": [1, 2, 3],
    "prompt": [2],
    "prompt_marks": [1, 3],
    **dict.fromkeys(("descriptions", "facts", "slots", "kin", "base"), (1,)),
}
_NO_CANDIDATE = ("slots", "kin")

Example = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class GoalLabel:
    """What should be believed after a turn. Either part may be unknown."""

    goals: Goals | None
    requested: Collection[str] | None
    earlier: Goals = field(default_factory=dict)  # the goals before the turn
    follows_focus: bool = False  # in place of any goals, with all of that tracker's doubts

    def covers(self, option: Option) -> bool:
        if option.is_request:
            return self.requested is not None
        # A task that has ended loses its slots, though no one took them back.
        return self.goals is not None and option.task not in self.earlier.keys() - self.goals.keys()

    def approves(self, option: Option, support: float) -> bool:
        if option.is_request:
            return option.slot in (self.requested or ())
        if self.follows_focus or self.goals is None or not self.covers(option):
            return False
        wanted, before = (_wanted(each, option) for each in (self.goals, self.earlier))
        # To be told of a wish that was missed some turns ago would teach it to make wishes up.
        can_tell = wanted != before or support > FAINT
        return can_tell and wanted == comparable(option.constraint and option.constraint.as_json())


def _wanted(goals: Goals, option: Option) -> object:
    written = goals.get(option.task, {}).get(option.slot)
    is_list = isinstance(written, list)  # as a form's list is written
    return comparable(exactly(tuple(written or ())).as_json() if is_list else written)


def example_of(features: TurnFeatures, label: GoalLabel) -> Example:
    """Where no candidate can be told to be right, the focus tracker's belief is the target.

    With no target there, the network would learn that a slot's label is always a candidate.
    """
    options, slots = features.options, features.inputs["slots"]
    right = np.array([*map(label.approves, options, features.support)], np.float32)
    covered = np.array([*map(label.covers, options)], np.float32)
    is_request = np.array([option.is_request for option in options])
    focused = features.focused / np.maximum(np.bincount(slots, features.focused), FAINT)[slots]
    chosen = np.where(np.bincount(slots, right)[slots], right, focused * covered)
    labels = {
        "chosen": chosen * ~is_request,
        "requested": right * is_request,
        "judged": covered * is_request,
    }
    return {name: _compact(array) for name, array in {**features.inputs, **labels}.items()}


def _compact(array: NDArray[Any]) -> NDArray[Any]:
    return array.astype(np.float16 if array.dtype.kind == "f" else np.int16)


class _TurnBatches:
    def __init__(self, examples: Sequence[Example], rng: random.Random) -> None:
        self._examples, self._rng = list(examples), rng

    def __len__(self) -> int:
        return -(-len(self._examples) // BATCH)

    def __iter__(self) -> Iterator[Batch]:
        self._rng.shuffle(self._examples)
        groups = []
        for start in range(0, len(self._examples), POOL * BATCH):
            pool = sorted(self._examples[start : start + POOL * BATCH], key=_size)
            groups += [pool[first : first + BATCH] for first in range(0, len(pool), BATCH)]
        self._rng.shuffle(groups)
        return map(_padded, groups)


def _size(example: Example) -> tuple[int, ...]:
    candidates, lines, tokens, _ = example["heard_marks"].shape
    return lines > 1, round(2 * np.log(candidates)), tokens


def _padded(group: Sequence[Example]) -> Batch:
    batch = {}
    for name, first in group[0].items():
        shape = np.max([each[name].shape for each in group], axis=0)
        filler = -1 if name in _NO_CANDIDATE else 0
        stacked = np.full((len(group), *shape), filler, first.dtype)
        for row, each in zip(stacked, group, strict=True):
            row[tuple(map(slice, each[name].shape))] = each[name]
        tensor = torch.from_numpy(stacked)
        batch[name] = tensor.float() if tensor.is_floating_point() else tensor.long()
    return batch


def _logs(scores: Tensor, slots: Tensor) -> Tensor:
    """Each candidate's log chance among those of its slot."""
    rivals = slots.unsqueeze(2) == slots.unsqueeze(1)
    return scores - scores.unsqueeze(1).masked_fill(~rivals, -1e4).logsumexp(dim=2)


def chances_of(network: TrackerNetwork, turns: Sequence[TurnFeatures]) -> Tensor:
    """For each turn and option, its weight in its slot's belief."""
    batch = _padded([turn.inputs for turn in turns])
    return _logs(network(*(batch[name] for name in _AXES)), batch["slots"]).exp()


def fit_tracker(
    network: TrackerNetwork,
    examples: Sequence[Example],
    epochs: int,
    rate: float,
    progress: ProgressBar,
) -> None:
    def loss(batch: Batch) -> Tensor:
        scores = network(*(batch[name] for name in _AXES))
        requests = binary_cross_entropy_with_logits(
            scores, batch["requested"], batch["judged"], reduction="sum"
        )
        return torch.sub(requests, (_logs(scores, batch["slots"]) * batch["chosen"]).sum()) / BATCH

    batches = _TurnBatches(examples, random.Random(len(examples)))
    fit({network: rate}, batches, loss, epochs, progress, "Training the tracker")


def export_tracker(network: TrackerNetwork, folder: Path) -> None:
    candidates, lines, tokens = 5, 2, 7
    sample = {
        "heard": torch.ones(1, lines, tokens, GRAMS).long(),
        "weights": torch.ones(1, lines),
        "heard_marks": torch.ones(1, candidates, lines, tokens, MARKS),
        "prompt": torch.ones(1, 1, tokens, GRAMS).long(),
        "prompt_marks": torch.ones(1, candidates, 1, tokens, MARKS),
        "descriptions": torch.ones(1, candidates, 3, DESCRIPTION).long(),
        "facts": torch.ones(1, candidates, FACTS),
        **{name: torch.ones(1, candidates).long() for name in _NO_CANDIDATE},
        "base": torch.ones(1, candidates),
    }
    export(network, sample, ["scores"], _AXES, folder / NETWORK_FILE, keep_names=True)
