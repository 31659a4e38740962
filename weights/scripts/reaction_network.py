"""Fine-tunes an encoder into the reaction classifier."""

import random
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize
from torch.nn.utils.rnn import pad_sequence

from slotwise.language.tokens import tokenize
from slotwise.neural.export import export, quantize
from slotwise.neural.loop import Batch, fit
from slotwise.neural.multilingual import LOWER, Layers
from slotwise.neural.pretrained import TunableEncoder
from slotwise.neural.progress import ProgressBar
from slotwise.neural.runtime import MULTILINGUAL_ENCODER
from slotwise.nlu.presets import DEFAULT_ENCODER
from slotwise.nlu.reactions import NEAR, OUTPUTS, SHARPNESS, Reaction, pieces_of, words_of_pieces
from weights.scripts.reaction_samples import ABOUT_IT, NAME, SLOT, Mixer, Sample

PASSES = 6
# In a multilingual pass, the shares of the written samples and of those that are made from them.
OF_ENGLISH, OF_OTHERS = (0.3, 0.15), (1, 0.45)
BATCH = 32
RATE = 1.5e-4


class ReactionNetwork(torch.nn.Module):
    """A multilingual one learns only above the frozen layers, which it shares with the parser."""

    def __init__(self, *, is_multilingual: bool = False) -> None:
        super().__init__()
        encoder = TunableEncoder(MULTILINGUAL_ENCODER if is_multilingual else DEFAULT_ENCODER)
        self.tokenizer, self.encoder = encoder.tokenizer.backend_tokenizer, encoder.model
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.is_multilingual = is_multilingual
        if is_multilingual:
            frozen = [self.encoder.embeddings, *self.encoder.encoder.layer[:LOWER]]
            torch.nn.ModuleList(frozen).requires_grad_(False)
        self.reaction = torch.nn.Linear(2 * encoder.width, len(Reaction))
        self.in_name = torch.nn.Linear(encoder.width, 1)

    def forward(self, pieces: Tensor, segments: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        real = _real(pieces)
        if self.is_multilingual:
            self.encoder.eval()  # dropout would hide what the frozen layers really give
        is_quick = pieces.is_cuda or torch.cpu.get_capabilities().get("avx512_bf16")
        with torch.autocast(pieces.device.type, torch.bfloat16, bool(self.training and is_quick)):
            states = self.encoder(pieces, real, token_type_ids=segments).last_hidden_state
        return self.judged(states.float(), real)

    def judged(self, states: Tensor, real: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        # The maximum lets one word, such as a late "wait", outweigh all the others.
        keenest = states.masked_fill(~real[..., None], -9).amax(dim=1)
        reaction = self.reaction(torch.cat([states[:, 0], keenest], dim=1))
        return reaction, self.in_name(states)[..., 0], normalize((states * real[..., None]).sum(1))

    def loss(self, batch: Batch) -> Tensor:
        reactions, in_name, meanings = self(batch["pieces"], batch["segments"])
        if "slot" in batch:
            return self._slot_loss(meanings, batch["slot"], batch["label"][:, 0].float())
        named = batch["in_name"].float()
        naming = binary_cross_entropy_with_logits(in_name, named, reduction="none")
        weights = torch.where(named.any(dim=1, keepdim=True), 1.0, 0.05) * _real(batch["pieces"])
        name_loss = (naming * weights).sum() / len(named)
        return cross_entropy(reactions, batch["label"][:, 0]) + name_loss

    def _slot_loss(self, meanings: Tensor, slots: Tensor, is_about: Tensor) -> Tensor:
        """The batch's other slots are further examples of what a message is not about."""
        odds = SHARPNESS * (meanings @ self(slots, torch.zeros_like(slots))[-1].T - NEAR)
        is_other = (slots[:, None] != slots[None]).any(dim=2)
        others = binary_cross_entropy_with_logits(odds[is_other], torch.zeros_like(odds[is_other]))
        return binary_cross_entropy_with_logits(odds.diagonal(), is_about) + others

    def inputs_of(self, sample: Sample) -> dict[str, Tensor]:
        name = NAME.search(sample.text) if sample.label == Reaction.ANSWER else None
        text = NAME.sub(r"\1", sample.text, count=1) if name else sample.text
        tokens, split = (
            tokenize(text),
            partial(pieces_of, self.tokenizer, keeps_accents=self.is_multilingual),
        )
        if sample.prompt == SLOT:
            pieces, slot = split(text), split(sample.about)
            wanted = {"slot": slot.ids, "label": [sample.label == ABOUT_IT]}
        else:
            pieces = split(text, f"{sample.prompt} {sample.about}")
            inside = range(name.start(), name.end() - 2) if name else ()
            in_name = [w is not None and tokens[w].start in inside for w in words_of_pieces(pieces)]
            wanted = {"in_name": in_name, "label": [list(Reaction).index(Reaction(sample.label))]}
        given = {"pieces": pieces.ids, "segments": pieces.type_ids, **wanted}
        return {key: torch.tensor(each) for key, each in given.items()}


class _Upper(torch.nn.Module):
    def __init__(self, network: ReactionNetwork) -> None:
        super().__init__()
        self.network, self.layers = network, Layers(network.encoder.encoder.layer[LOWER:])

    def forward(self, early: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return self.network.judged(self.layers(early), torch.ones_like(early[..., 0]).bool())


def _real(pieces: Tensor) -> Tensor:
    """Padding is 0, and so is the piece that opens a multilingual text."""
    return (pieces > 0) | (torch.arange(pieces.shape[1], device=pieces.device) == 0)


def train_reactions(
    english: Mixer, others: Sequence[Mixer], progress: ProgressBar
) -> ReactionNetwork:
    torch.manual_seed(0)
    network, rng = ReactionNetwork(is_multilingual=bool(others)), random.Random(0)
    batches: list[Batch] = []
    for mixer in others:
        mixer.add_tasks_of(english)
    for _ in range(PASSES):
        samples = english.draw(*OF_ENGLISH) if others else english.draw()
        samples += [each for mixer in others for each in mixer.draw(*OF_OTHERS)]
        inputs = [network.inputs_of(each) for each in samples]
        kinds = ([each for each in inputs if key in each] for key in ("slot", "in_name"))
        drawn = [batch for kind in kinds for batch in _batches(kind, rng)]
        batches += rng.sample(drawn, len(drawn))
    fit({network: RATE}, batches, network.loss, 1, progress, "Learning reactions")
    return network


def save_reactions(network: ReactionNetwork, model: Path, tokenizer: Path) -> None:
    sample = network.inputs_of(Sample("open", "a task", Reaction.OTHER, "a short message"))
    inputs = {name: sample[name][None] for name in ("pieces", "segments")}
    export(network, inputs, OUTPUTS, dict.fromkeys(inputs, (1,)), model)
    quantize(model)
    network.tokenizer.save(str(tokenizer), pretty=False)


def save_upper_reactions(network: ReactionNetwork, path: Path) -> None:
    early = {"early": torch.ones(1, 5, network.in_name.in_features)}
    export(_Upper(network), early, OUTPUTS, {"early": (1,)}, path)
    quantize(path)


def _batches(inputs: Iterable[dict[str, Tensor]], rng: random.Random) -> list[Batch]:
    """Samples of like length go together, so that little time is spent on padding."""
    ordered = sorted(inputs, key=lambda each: len(each["pieces"]) + 2 * rng.random())
    groups = (ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH))
    return [
        {key: pad_sequence([each[key] for each in group], batch_first=True) for key in group[0]}
        for group in groups
    ]
