"""Teaches the tracker what to make of the parser's readings, typed and spoken.

Public dialogs have true states, so there it meets the parser's real mistakes. The written
conversations have none, and only teach it to leave natural chatter alone.
"""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import torch

from slotwise.config.definition import Definition
from slotwise.dialog.logged import LoggedDialog, LoggedGuess, LoggedTurn
from slotwise.dialog.stages import Stage
from slotwise.kb.stage import SoftKnowledgeBase
from slotwise.language.tokens import tokenize
from slotwise.lexicon.index import Lexicon
from slotwise.neural.encoder import word_encoder
from slotwise.neural.progress import ProgressBar, silent
from slotwise.neural.runtime import PARSER, SHIPPED_PARSER
from slotwise.runtime.pipeline import stages_for_tracking
from slotwise.training.dst.fitting import Example
from slotwise.training.dst.network import TrackerNetwork
from slotwise.training.dst.rounds import RATES, TurnCollector, fit_in_rounds
from slotwise.training.pretraining import PretrainingBot
from weights.scripts.business_bots import BusinessBot
from weights.scripts.conversations import FOLDER, outlines_in

PUBLIC_SHARE = 0.12  # of the dialogs that are kept for tracking
BUSINESSES, CONVERSATIONS, GENERATED_TURNS = 45, 10, 45  # the last two are of each business
SPOKEN = 0.4  # the share of messages that come as a recogniser's guesses
MOST_GUESSES = 3
LEAST_LISTED = 0.4  # of the probability; a real list is cut short
UNLIKE = 0.6  # the share of the other guesses that differ in more than a filler
VALUE_MISHEARD = 0.7  # the share of wrong guesses with another value; the rest lack a word


def train_on_parses(
    network: TrackerNetwork, public: Sequence[PretrainingBot], folder: Path, progress: ProgressBar
) -> None:
    """The tracker is written to `folder`."""
    torch.manual_seed(0)
    (folder / SHIPPED_PARSER).touch()
    rng, knows = random.Random(0), word_encoder(PARSER).knows
    outlines = rng.sample([*outlines_in(FOLDER)], BUSINESSES)
    logged = [
        (at, dialog.without_meanings())
        for at, bot in enumerate(public)
        for dialog in bot.for_tracking
        if rng.random() < PUBLIC_SHARE
    ]

    def parts_of(definition: Definition) -> tuple[SoftKnowledgeBase, dict[str, Stage]]:
        kb = SoftKnowledgeBase(definition.schema, definition.tables)
        return kb, stages_for_tracking(definition, kb, folder)

    public_parts = cache(lambda at: parts_of(public[at].definition))

    def turns(number: int) -> Iterator[Example]:
        share = logged[number :: len(RATES)]
        owners = sorted({at for at, _ in share})
        for at in progress(owners, "Replaying public dialogs", len(owners)):
            schema, (kb, stages) = public[at].definition.schema, public_parts(at)
            recogniser = Recogniser(Lexicon(schema, kb), rng)
            dialogs = [recogniser.heard(dialog) for owner, dialog in share if owner == at]
            yield from TurnCollector(schema, kb, stages, folder, number).from_logs(dialogs, silent)
        own = outlines[number :: len(RATES)]
        for name, outline in progress(own, "Replaying written conversations", len(own)):
            bot = BusinessBot(outline, folder / "written" / name, knows)
            recogniser = Recogniser(bot.candidates.lexicon, rng)
            dialogs = [*map(recogniser.heard, _conversations(bot, rng))]
            collector = TurnCollector(bot.schema, *parts_of(bot.definition), folder, number)
            yield from collector.from_unlabelled(dialogs)
            yield from collector.from_generated(GENERATED_TURNS, silent)

    fit_in_rounds(network, turns, folder, progress)


def _conversations(bot: BusinessBot, rng: random.Random) -> Iterator[LoggedDialog]:
    blocks = bot.business.outline["conversations"].strip().split("\n\n")
    for block in rng.sample(blocks, min(CONVERSATIONS, len(blocks))):
        turns = map(bot.business.turn, filter(None, block.splitlines()))
        yield LoggedDialog(
            turns=[LoggedTurn(user=e.text, asked=[e.asked] if e.asked else []) for e in turns]
        )


class Recogniser:
    """Makes n-best lists in which a guess is the true one about as often as its score says."""

    def __init__(self, lexicon: Lexicon, rng: random.Random) -> None:
        self._lexicon, self._rng = lexicon, rng

    def heard(self, dialog: LoggedDialog) -> LoggedDialog:
        turns = [
            self._spoken(turn) if self._rng.random() < SPOKEN and turn.user.split() else turn
            for turn in dialog.turns
        ]
        return dialog.model_copy(update={"turns": turns})

    def _spoken(self, turn: LoggedTurn) -> LoggedTurn:
        rng = self._rng
        weights = [rng.expovariate(1) for _ in range(rng.randint(2, MOST_GUESSES))]
        listed = rng.uniform(LEAST_LISTED, 1)
        scores = sorted((listed * each / sum(weights) for each in weights), reverse=True)
        texts = [turn.user if rng.random() < listed else self._misheard(turn.user)] * len(scores)
        right = rng.choices(range(len(scores)), scores)[0]
        for at in (at for at in range(len(scores)) if at != right and rng.random() < UNLIKE):
            texts[at] = self._misheard(turn.user)
        guesses = [LoggedGuess(text=t, score=s) for t, s in zip(texts, scores, strict=True)]
        return turn.model_copy(update={"user": texts[0], "hypotheses": guesses})

    def _misheard(self, text: str) -> str:
        rng, lexicon, tokens = self._rng, self._lexicon, tokenize(text)
        matches = lexicon.matches([token.text for token in tokens])
        valued = [each for each in matches if isinstance(each.entry.value, str)]
        if valued and rng.random() < VALUE_MISHEARD:
            match = rng.choice(valued)
            task, slot = next(iter(lexicon.slots[match.entry.label].items()))
            other = rng.choice(lexicon.values[task, slot.name] or [match.entry.value])
            return f"{text[: tokens[match.start].start]}{other}{text[tokens[match.end - 1].end :]}"
        lost = rng.choice(tokens)
        return (text[: lost.start] + text[lost.end :]).strip() or text
