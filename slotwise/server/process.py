"""Runs workers on a port until a signal stops them, and writes their log."""

import gc
import json
import logging
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from slotwise.errors import SlotwiseError
from slotwise.server import affinity, metrics
from slotwise.server.app import create_app
from slotwise.server.connections import TimedHttp
from slotwise.server.protocol import MAX_RECEIVED
from slotwise.server.reloading import trained_definition
from slotwise.server.settings import Settings

UVICORN: dict[str, Any] = {
    "http": TimedHttp,
    "ws": "websockets-sansio",
    "ws_max_size": MAX_RECEIVED,
    "ws_per_message_deflate": False,  # it costs memory for every socket, and replies are small
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "proxy_headers": False,  # nothing here reads a client's address
    "timeout_graceful_shutdown": 30,
    "timeout_worker_healthcheck": 60,  # a worker is silent while it imports
}

logger = logging.getLogger(__name__)

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message"}


def serve(settings: Settings, host: str, port: int, workers: int) -> None:
    with bind(host, port) as listener:
        log_as_json(verbose=settings.verbose)
        allow_open_files(settings.max_connections)
        if workers == 1:
            config = uvicorn.Config(_load(settings), **UVICORN)
            _listen(listener)
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])
        else:
            trained_definition(settings.bot)  # once, and not by every worker
            _listen(listener)
            _supervise(settings, listener, workers)


def bind(host: str, port: int) -> socket.socket:
    """First of all, so that a port in use is reported before any training."""
    listener = socket.socket(
        socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP
    )
    if os.name == "posix":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise SlotwiseError(
            f"cannot listen on {host}, port {port}: {error.strerror}; "
            "choose another --host or --port"
        ) from None
    return listener


def _listen(listener: socket.socket) -> None:
    listener.listen()
    host, port, *_ = listener.getsockname()
    print(f"Serving on http://{f'[{host}]' if ':' in host else host}:{port}", flush=True)


def allow_open_files(sockets: int) -> None:
    """Many systems start a process with room for 1,024 or fewer, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        wanted = sockets + 1000
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < most:
            with suppress(ValueError):  # macOS has a ceiling that it does not report
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def _supervise(settings: Settings, listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(partial(_worker, settings), factory=True, workers=workers, **UVICORN)
    with tempfile.TemporaryDirectory(prefix="slotwise-") as folder:
        os.environ[metrics.SHARED_FOLDER] = os.environ[affinity.FOLDER_VARIABLE] = folder
        supervisor = Multiprocess(config, sockets=[listener])
        supervisor.run()
    if any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes):
        raise SlotwiseError("a worker could not start, for the reason above")


def _worker(settings: Settings) -> FastAPI:
    log_as_json(verbose=settings.verbose)
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    try:
        return _load(settings)
    except SlotwiseError as error:
        logger.error("%s", error)
        sys.exit(STARTUP_FAILURE)


def _load(settings: Settings) -> FastAPI:
    # A full collection stalls every turn, for over 100 ms with 1,000 sockets. So keep the
    # libraries out of it, and make it rare.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    return create_app(settings)


def _stop_with_supervisor() -> None:
    """An orphan would keep the port from the next server."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "pid": record.process,
            "message": record.getMessage().strip(),
            **{name: value for name, value in vars(record).items() if name not in _STANDARD},
        }
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's own message is left out, since it may quote the user.
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = type(error).__name__
            line["traceback"] = [f"{each.filename}:{each.lineno} {each.name}" for each in frames]
        return json.dumps(line, default=str)


def _log_failed_thread(failure: threading.ExceptHookArgs) -> None:
    metrics.record_failure(failure.thread.name if failure.thread else "", failure.exc_value)


def log_as_json(*, verbose: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    threading.excepthook = _log_failed_thread
    logging.getLogger("slotwise.server").setLevel(logging.DEBUG if verbose else logging.INFO)
