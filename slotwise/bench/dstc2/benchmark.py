"""`slotwise bench dstc2`: trains a bot and tracks the calls, or scores anyone's track file."""

from itertools import chain
from pathlib import Path

from slotwise.bench.dstc2.calls import Ontology
from slotwise.bench.dstc2.corpus import SPLITS, Corpus, Split
from slotwise.bench.dstc2.dialogs import NO_METHOD, labelled, state_of
from slotwise.bench.dstc2.folder import write_bot
from slotwise.bench.dstc2.scoring import Scores, likeliest, likeliest_goal
from slotwise.bench.dstc2.trackfile import Track, Tracked, aligned, read_track, write_track
from slotwise.bench.dstc2.tracking import track_calls
from slotwise.bench.folders import LEARNED, load_timed, tracker_speed
from slotwise.bench.mistakes import Mistakes
from slotwise.bench.run import Result, Run
from slotwise.bot.bot import Bot
from slotwise.dialog.logged import LoggedDialog, LoggedTurn
from slotwise.errors import SlotwiseError, blaming, suggest

# Here `focus` is the baseline that papers quote, so that the harness can be checked against them.
_BASELINES = {"focus": "slotwise.bench.dstc2.baseline:FocusBaseline"}


def dstc2(run: Run) -> Result:
    if run.score:
        return Result(_score_file(run, run.score), 0)
    bot, seconds = load_timed(prepare(run), run.progress)
    return Result(score_bot(run, bot), seconds)


def prepare(run: Run) -> Path:
    """Write the bot's folder, untrained."""
    corpus, tracker = Corpus(run.data), run.tracker or LEARNED
    names = ("train",) if run.validation else ("train", "dev")
    splits = [corpus.split(name) for name in names] if tracker == LEARNED else []
    write_bot(
        run.scratch / "bot", corpus.ontology, _BASELINES.get(tracker, tracker), chain(*splits)
    )
    return run.scratch / "bot"


def score_bot(run: Run, bot: Bot) -> dict[str, float]:
    corpus = Corpus(run.data)
    split = corpus.split("dev" if run.validation else "test")
    track, seconds = track_calls(bot, split.name, run.progress(split, "Tracking", len(split)))
    if run.output:
        write_track(run.output / "track.json", track)
    return _score(track, split, corpus.ontology, run.output) | tracker_speed(seconds)


def _score_file(run: Run, path: Path) -> dict[str, float]:
    datasets = {f"dstc2_{name}": name for name in SPLITS}
    with blaming(str(path)):
        track = read_track(path)
        if track.dataset not in datasets:
            advice = suggest(track.dataset, datasets)
            raise SlotwiseError(f"there is no dataset '{track.dataset}'; {advice}")
    corpus = Corpus(run.data)
    split = corpus.split(datasets[track.dataset])
    with blaming(str(path)):
        return _score(track, split, corpus.ontology, run.output)


def _score(track: Track, split: Split, ontology: Ontology, output: Path | None) -> dict[str, float]:
    scores, mistakes = Scores(ontology), Mistakes()
    for call, outputs in aligned(track, split, ontology):
        scores.add(call, outputs)
        if output:
            mistakes.add(call.id, labelled(call), _as_dialog(outputs))
    if output:
        mistakes.write(output, f"Errors on {split.name}")
    return scores.metrics()


def _as_dialog(outputs: list[Tracked]) -> LoggedDialog:
    turns = [
        LoggedTurn(
            user="",
            state=state_of(likeliest_goal(each), likeliest(each.method) or NO_METHOD),
            requested=[
                slot for slot, chance in each.requested.items() if likeliest({slot: chance})
            ],
        )
        for each in outputs
    ]
    return LoggedDialog(turns=turns)
