import shutil
import socket
import threading
from contextlib import ExitStack

import httpx
import pytest
import uvicorn

from slotwise.studio.app import create_studio
from slotwise.studio.draft import Draft
from tests.server.browsing import browser, page  # noqa: F401 (fixtures)
from tests.server.conftest import (  # noqa: F401 (fixtures)
    PATIENCE,
    clock,
    eventually,
    launch,
    serve,
    shop,
    store,
)

KEY = "k" * 32


@pytest.fixture
def folder(dining_folder, tmp_path):
    return shutil.copytree(dining_folder, tmp_path / "dining")


@pytest.fixture
def draft(folder):
    with (draft := Draft(folder)).opened():
        yield draft


@pytest.fixture
def open_studio(eventually):  # noqa: F811
    """Gives an HTTP client that has the key."""

    def open_studio(bot, url=None):
        listener = socket.create_server(("127.0.0.1", 0))
        worker = uvicorn.Server(uvicorn.Config(create_studio(bot, url, KEY), log_config=None))
        thread = threading.Thread(target=worker.run, args=([listener],), daemon=True)
        origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, worker, "should_exit", True)
        eventually(lambda: worker.started)
        headers = {"Authorization": f"Bearer {KEY}"}
        client = httpx.Client(base_url=origin, headers=headers, timeout=PATIENCE, trust_env=False)
        client.address = f"{origin}/?key={KEY}"
        return stack.enter_context(client)

    with ExitStack() as stack:
        yield open_studio
