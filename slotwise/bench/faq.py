"""`slotwise bench faq`: a bot with half of BANKING77's intents, asked about all of them."""

import json
from collections import defaultdict
from dataclasses import replace

from slotwise.bench.bots import load_timed
from slotwise.bench.corpora import labelled
from slotwise.bench.run import BenchResult, Run
from slotwise.config.botfile import FILE_NAME
from slotwise.dialog.acts import Say
from slotwise.testing.scores import share

SHOTS = 10


def faq(run: Run) -> BenchResult:
    """Every other intent, in the order of the alphabet, is out of scope."""
    training, scored = labelled.banking77(replace(run, shots=SHOTS))
    examples = defaultdict(list)
    for message, intent in training:
        examples[str(intent)].append(message.text)
    names = {intent: f"faq{at}" for at, intent in enumerate(sorted(examples)[::2])}
    entries = {name: {"examples": examples[each], "answer": name} for each, name in names.items()}
    (run.scratch / FILE_NAME).write_text(json.dumps({"faq": entries}), encoding="utf-8")
    bot, seconds = load_timed(run.scratch, run.progress)
    outcomes = []
    for message, intent in run.progress(scored, "Scoring", len(scored)):
        conversation = bot.conversation(seed=0)
        conversation.say(message.text)
        answers = [act.name for act in conversation.state.decided if act.type is Say.FAQ]
        wanted = [names[intent]] if intent in names and intent else []
        outcomes.append((bool(wanted), answers == wanted))
    metrics = {
        "right": share(is_right for _, is_right in outcomes),
        "in_scope_right": share(is_right for within, is_right in outcomes if within),
        "out_of_scope_right": share(is_right for within, is_right in outcomes if not within),
    }
    return BenchResult(metrics, seconds)
