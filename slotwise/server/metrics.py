"""What the server counts, for Prometheus."""

import logging
import os
from pathlib import Path

import psutil
from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

from slotwise.dialog.events import (
    BotSaid,
    CallFinished,
    HandedOff,
    ReminderFired,
    Understood,
    UserSaid,
)
from slotwise.dialog.opinions import Opinion
from slotwise.server.store import StoredTurn

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # set for several workers, before they start

TURN_SECONDS = Histogram(
    "slotwise_turn_seconds",
    "From the start of a turn to its stored reply, actions included.",
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10),
)
TURNS = Counter("slotwise_turns", "Turns stored.")
NOT_UNDERSTOOD = Counter("slotwise_not_understood", "Messages that were not understood.")
FALLBACKS = Counter("slotwise_wording_fallbacks", "Lines that a template worded for the SC-LSTM.")
REMINDERS = Counter("slotwise_reminders", "Reminders fired.")
CALLS = Counter("slotwise_calls", "Actions called and rows saved.", ["outcome"])
OPINIONS = Counter("slotwise_llm_opinions", "Messages that needed a second opinion.", ["outcome"])
LLM_TOKENS = Counter("slotwise_llm_tokens", "Tokens that the language model counted.", ["kind"])
LLM_SECONDS = Histogram(
    "slotwise_llm_seconds", "Calls of the language model.", buckets=(0.25, 0.5, 1, 2.5, 5, 10, 30)
)
HANDOFFS = Counter("slotwise_handoffs", "Turns that asked for a person.", ["reason"])
ERRORS = Counter("slotwise_errors", "Errors sent to clients.", ["code"])
RELOADS = Counter("slotwise_reloads", "Retrained bots found, by each worker.", ["result"])
FAILURES = Counter("slotwise_task_failures", "Background tasks that failed or stuck.", ["task"])
WAITING = Gauge("slotwise_waiting", "Messages in the queue.", multiprocess_mode="livesum")
SOCKETS = Gauge("slotwise_sockets", "Open websockets.", multiprocess_mode="livesum")
WORKERS = Gauge("slotwise_workers", "Workers that are serving.", multiprocess_mode="livesum")

logger = logging.getLogger(__name__)


def record_turn(conversation: str, turn: StoredTurn, seconds: float) -> None:
    TURNS.inc()
    TURN_SECONDS.observe(seconds)
    which = {"conversation": conversation, "seq": turn.seq}
    logger.debug("turn", extra=which | {"ms": round(1000 * seconds, 1)})
    for event in turn.events:
        match event:
            case UserSaid(opinion=Opinion() as opinion):
                _record_opinion(opinion)
            case Understood(acts=()):
                NOT_UNDERSTOOD.inc()
            case ReminderFired():
                REMINDERS.inc()
            case CallFinished():
                CALLS.labels(event.outcome).inc()
            case BotSaid():
                FALLBACKS.inc(event.fallbacks)
            case HandedOff():
                HANDOFFS.labels(event.reason).inc()
                logger.info("handoff", extra=which | {"reason": event.reason})


def _record_opinion(opinion: Opinion) -> None:
    OPINIONS.labels(opinion.outcome).inc()
    LLM_TOKENS.labels("prompt").inc(opinion.prompt_tokens)
    LLM_TOKENS.labels("completion").inc(opinion.completion_tokens)
    if opinion.outcome.was_called:
        LLM_SECONDS.observe(opinion.seconds)


def record_failure(task: str, error: BaseException | None) -> None:
    FAILURES.labels(task).inc()
    problem = "failed" if error else "is stuck"
    logger.error("a background task %s", problem, exc_info=error, extra={"task": task})


def exposition() -> bytes:
    """Summed over the workers, so that it does not matter which of them is asked."""
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    for file in Path(os.environ[SHARED_FOLDER]).glob("gauge_livesum_*.db"):
        if not psutil.pid_exists(int(file.stem.rpartition("_")[2])):
            file.unlink(missing_ok=True)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
