"""`slotwise bench dstc2`: trains a bot and tracks the calls, or scores anyone's track file."""

import time
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from slotwise.bench.bots import LEARNED, load_timed, tracker_speed
from slotwise.bench.corpora.dstc2 import SPLITS, Call, Dstc2Corpus, Ontology, Split
from slotwise.bench.dstc2.dialogs import (
    DONTCARE,
    LABEL,
    METHOD,
    NO_METHOD,
    TASK,
    labelled,
    state_of,
    unlabelled,
    write_bot,
)
from slotwise.bench.dstc2.scoring import TrackerScores, likeliest, likeliest_goal
from slotwise.bench.dstc2.trackfile import (
    Track,
    Tracked,
    TrackedCall,
    aligned,
    read_track,
    write_track,
)
from slotwise.bench.error_analysis import Mistakes
from slotwise.bench.run import BenchResult, Run
from slotwise.dialog.acts import User
from slotwise.dialog.belief import Belief
from slotwise.dialog.constraints import DontCare, OneOf
from slotwise.dialog.logged import LoggedDialog, LoggedTurn, replay_dialog
from slotwise.dialog.state import State
from slotwise.errors import SlotwiseError, blaming, suggest
from slotwise.runtime.bot import Bot

# Here `focus` is the baseline that papers quote, so that the harness can be checked against them.
_BASELINES = {"focus": "slotwise.bench.dstc2.baseline:FocusBaseline"}


def dstc2(run: Run) -> BenchResult:
    if run.score:
        return BenchResult(_score_file(run, run.score), 0)
    bot, seconds = load_timed(prepare(run), run.progress)
    return BenchResult(score_bot(run, bot), seconds)


def prepare(run: Run) -> Path:
    """Write the bot's folder, untrained."""
    corpus, tracker = Dstc2Corpus(run.data), run.tracker or LEARNED
    names = ("train",) if run.validation else ("train", "dev")
    splits = [corpus.split(name) for name in names] if tracker == LEARNED else []
    write_bot(
        run.scratch / "bot", corpus.ontology, _BASELINES.get(tracker, tracker), chain(*splits)
    )
    return run.scratch / "bot"


def score_bot(run: Run, bot: Bot) -> dict[str, float]:
    corpus = Dstc2Corpus(run.data)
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
    corpus = Dstc2Corpus(run.data)
    split = corpus.split(datasets[track.dataset])
    with blaming(str(path)):
        return _score(track, split, corpus.ontology, run.output)


def _score(track: Track, split: Split, ontology: Ontology, output: Path | None) -> dict[str, float]:
    scores, mistakes = TrackerScores(ontology), Mistakes()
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


def track_calls(bot: Bot, dataset: str, calls: Iterable[Call]) -> tuple[Track, list[float]]:
    """The track, and the seconds that the tracker took on each turn."""
    sessions = []
    seconds: list[float] = []
    started = time.perf_counter()
    for call in calls:
        steps = list(replay_dialog(bot.bus, bot.schema, unlabelled(call)))
        seconds += (step.seconds["dst"] for step in steps)
        sessions.append(TrackedCall(id=call.id, turns=[_output(step.state) for step in steps]))
    elapsed = time.perf_counter() - started
    return Track(dataset=dataset, wall_time=elapsed, sessions=sessions), seconds


def _output(state: State) -> Tracked:
    goal = {slot: _chances(belief) for slot, belief in state.task(TASK).beliefs.items()}
    method = goal.pop(METHOD, {})
    method.pop(DONTCARE, None)
    method[NO_METHOD] = max(0, 1 - sum(method.values()))
    return Tracked(goal=goal, method=method, requested=_requests(state))


def _requests(state: State) -> dict[str, float]:
    chances: dict[str, float] = defaultdict(float)
    for act in state.heard:
        if act.type is User.REQUEST and act.slot and act.slot not in (METHOD, LABEL):
            chances[act.slot] += act.score
    return {slot: min(chance, 1) for slot, chance in chances.items()}


def _chances(belief: Belief) -> dict[str, float]:
    """Alternatives share their weight. The challenge has no exclusions: they count as not said."""
    chances: dict[str, float] = defaultdict(float)
    for constraint, weight in belief.weights:
        if isinstance(constraint, DontCare):
            chances[DONTCARE] += weight
        elif isinstance(constraint, OneOf):
            for value in constraint.values:
                chances[str(value)] += weight / len(constraint.values)
    return chances
