"""Fine-tunes the encoder together with the parser's tagger and matcher.

`python -m weights.scripts.parser_training DATA FOLDER` writes the parser into the folder. It keeps
a checkpoint there, from which it goes on if it is run again.
"""

import argparse
import random
import re
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from slotwise.language.packs import BASE
from slotwise.neural.encoder import WORD_LAYERS
from slotwise.neural.runtime import PARSER
from slotwise.nlu.parser.inputs import Candidates
from slotwise.nlu.parser.labels import ParsedMessage
from slotwise.training.parser.learning import ParserNetworks, lesson_of
from weights.scripts.business_bots import BusinessBot
from weights.scripts.conversations import FOLDER, Outline, outlines_in
from weights.scripts.other_languages import massive_outline, written_languages, written_outlines
from weights.scripts.parser_encoder import PackedEncoder
from weights.scripts.parser_samples import Sampler
from weights.scripts.public_turns import public_outlines
from weights.scripts.wordnet_meanings import wordnet_outlines

PASSES, MULTILINGUAL_PASSES = 3, 5
BATCH = 52  # messages, all of one business, whose candidates are then encoded only once
PUBLIC_TURNS = 52  # of each service, in a pass
ENCODER_RATE, HEAD_RATE = 1.6e-4, 1.2e-3
HELD_OUT = 30  # one business in so many is kept for validation
MEANINGS = 0.6  # the share of them that a pass draws
CHECKPOINT, SAVE_EVERY = "checkpoint.pt", 250
_OF_VECTORS = re.compile(r"\.(words|label|cues\.0|\w+_query)\.")  # layers that read or give those

Group = tuple[Candidates, Sequence[ParsedMessage]]


class ParserTraining:
    def __init__(self, data: Path, folder: Path, share: float, encoder: PackedEncoder) -> None:
        self._folder, self._share, self._encoder = folder, share, encoder
        self._networks = ParserNetworks()
        self._all = nn.ModuleList([self._encoder, self._networks])
        english = BASE if encoder.is_multilingual else None
        written = self._bots(outlines_in(FOLDER), english)
        self._held_out = written[HELD_OUT // 2 :: HELD_OUT]
        self._written = self._some([bot for bot in written if bot not in self._held_out])
        self._public = self._some(self._bots(public_outlines(data), english))
        self._wordnet = self._some(self._bots(wordnet_outlines(encoder.knows), english))
        self._foreign: list[BusinessBot] = []
        if encoder.is_multilingual:
            self._add_languages(data)
        self._all.to("cuda" if torch.cuda.is_available() else "cpu")

    def _add_languages(self, data: Path) -> None:
        """It starts from what the English networks know of all but their encoder's vectors."""
        learned = ParserNetworks.load(PARSER).state_dict()
        kept = {name: each for name, each in learned.items() if not _OF_VECTORS.search(name)}
        self._networks.load_state_dict(kept, strict=False)
        self._held_out = []
        for code in written_languages():
            bots = self._bots(written_outlines(data, code), code)
            self._held_out += bots[HELD_OUT // 4 :: HELD_OUT // 2]
            self._foreign += [bot for bot in bots if bot not in self._held_out]
            self._foreign += self._bots([("massive", massive_outline(data, code))], code)

    def _bots(self, outlines: Iterable[tuple[str, Outline]], code: str | None) -> list[BusinessBot]:
        root, knows = self._folder / "bots" / (code or ""), self._encoder.knows
        return [BusinessBot(each, root / name, knows, code) for name, each in outlines]

    def _some(self, bots: Sequence[BusinessBot]) -> list[BusinessBot]:
        return random.Random(0).sample(bots, len(bots))[: round(self._share * len(bots))]

    def run(self, passes: int) -> None:
        rates = {self._encoder: ENCODER_RATE, self._networks: HEAD_RATE}
        groups = [{"params": list(each.parameters()), "lr": rate} for each, rate in rates.items()]
        optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.05, fused=True)
        path, done, step = self._folder / CHECKPOINT, 0, 0
        if path.exists():
            weights, moments, done = torch.load(path)
            self._all.load_state_dict(weights)
            optimizer.load_state_dict(moments)
        for number in range(passes):
            batches = self._batches(number, passes)
            for place, batch in enumerate(batches):
                if (step := step + 1) <= done:
                    continue
                left = 1 - (number + place / len(batches)) / passes
                for group, rate in zip(optimizer.param_groups, rates.values(), strict=True):
                    group["lr"] = rate * min(step / 60, left / 0.9, 1)
                self._all.train().zero_grad()
                torch.autograd.backward(self._loss(batch))
                nn.utils.clip_grad_norm_(self._all.parameters(), 5.0, foreach=True)
                optimizer.step()
                if step % SAVE_EVERY == 0:
                    draft = path.with_suffix(".new")
                    torch.save((self._all.state_dict(), optimizer.state_dict(), step), draft)
                    draft.replace(path)
                    _report(f"{1 - left:.0%}: {self.validated()}")
        _report(f"done: {self.validated()}")

    @torch.no_grad()
    def validated(self) -> dict[str, float]:
        """The shares of targets that are met in businesses that it has not seen."""
        self._all.eval()
        hits: dict[str, list[bool]] = defaultdict(list)
        for bot in self._held_out:
            turns = [bot.parsed(*each) for each in bot.lines]
            for kind, messages in (
                ("", turns),
                ("meaning_", [*Sampler(bot, random.Random(0)).meanings()]),
            ):
                self._loss((bot.candidates, messages))
                for name, own in self._networks.hits.items():
                    hits[kind + name] += own.tolist()
        shown = ("edges", "intents", "links", "operators", "meaning_links")
        return {name: round(100 * sum(hits[name]) / len(hits[name]), 1) for name in shown}

    def save(self) -> None:
        self._networks.save(self._held_out[0].candidates, self._folder)
        self._encoder.save(self._folder, WORD_LAYERS)

    def _batches(self, number: int, passes: int) -> list[Group]:
        """Beside other languages, the English data is spread over the passes, and seen once."""
        batches: list[Group] = []
        rng, english = random.Random(number), [*self._written, *self._public, *self._wordnet]
        for bot in (*self._foreign, *(english[number::passes] if self._foreign else english)):
            sampler = Sampler(bot, rng)
            messages = [
                *sampler.turns(),
                *(e for e in sampler.meanings() if rng.random() < MEANINGS),
            ]
            messages += sampler.generated() if bot in self._written else ()
            rng.shuffle(messages)
            messages = messages[:PUBLIC_TURNS] if bot in self._public else messages
            count = max(round(len(messages) / BATCH), 1)
            batches += [(bot.candidates, messages[at::count]) for at in range(count) if messages]
        return rng.sample(batches, len(batches))

    def _loss(self, batch: Group) -> Tensor:
        candidates, messages = batch
        lessons = [lesson_of(each, candidates) for each in messages]
        prompted = [*(each.inputs.prompted for each in lessons), *candidates.texts]
        words, _ = self._encoder([each.whole for each in prompted])
        read = [own[len(each.prompt) + 1 :] for own, each in zip(words, prompted, strict=False)]
        texts = torch.stack([each.mean(dim=0) for each in read[len(lessons) :]])
        padded = pad_sequence(read[: len(lessons)], batch_first=True)
        return self._networks.loss(lessons, padded, texts, candidates)


def _report(text: str) -> None:
    print(time.strftime("%X"), text, file=sys.stderr, flush=True)


def train_parser(
    data: Path,
    folder: Path,
    passes: int | None = None,
    share: float = 1,
    *,
    frozen: bool = False,
    multilingual: bool = False,
) -> None:
    torch.manual_seed(0)
    encoder = PackedEncoder(is_multilingual=multilingual, is_frozen=frozen)
    training = ParserTraining(data, folder, share, encoder)
    training.run(passes or (MULTILINGUAL_PASSES if multilingual else PASSES))
    training.save()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--passes", type=int)
    parser.add_argument("--share", type=float, default=1, help="of the businesses and services")
    parser.add_argument("--frozen", action="store_true", help="leave the encoder as it is")
    parser.add_argument("--multilingual", action="store_true", help="for other languages too")
    train_parser(**vars(parser.parse_args()))
