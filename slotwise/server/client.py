"""A small blocking client of the websocket."""

import json
import secrets
import time
from collections.abc import Callable
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from slotwise.dialog.events import MAX_MESSAGE
from slotwise.errors import SlotwiseError

Frame = dict[str, Any]


class Refused(SlotwiseError):
    """The server would not take a message. The conversation goes on."""

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame["message"])
        self.frame = frame


class Client:
    """One conversation, which outlasts a lost connection or a restart of the server.

    `unprompted` is given the replies that no message of this client asked for, such as reminders.
    """

    def __init__(
        self,
        url: str,
        *,
        identity: str | None = None,
        patience: float = 60,
        unprompted: Callable[[Frame], None] = lambda reply: None,
    ) -> None:
        self._url = _socket_url(url)
        self._headers = {"Authorization": f"Bearer {identity}"} if identity else {}
        self._patience, self._unprompted = patience, unprompted
        self._seq = 0
        try:
            self._socket, self.token = self._connect()
        except (OSError, ValueError, WebSocketException) as error:
            raise SlotwiseError(
                f"cannot connect to {url} ({error}); check that `slotwise serve` is running there"
            ) from None

    def say(self, text: str, metadata: dict[str, Any] | None = None) -> Frame:
        """Sends the message again, under the same id, until it is answered or patience runs out."""
        # Still too long for the server, but not so long that it would hang up without a word.
        message = {"type": "message", "id": secrets.token_hex(8), "text": text[: MAX_MESSAGE + 1]}
        deadline = time.monotonic() + self._patience
        while True:
            try:
                if self._socket.close_code is not None:
                    self._resume(message["id"])
                return self._exchange(message | {"metadata": metadata}, message["id"])
            except Refused as refusal:
                if not refusal.frame["retry"] or time.monotonic() > deadline:
                    raise
            except (OSError, WebSocketException):
                if time.monotonic() > deadline:
                    raise SlotwiseError(f"lost {self._url}; check that it is running") from None
                self._socket.close()
            time.sleep(0.2)

    def close(self) -> None:
        self._socket.close()

    def _connect(self) -> tuple[ClientConnection, str]:
        socket = connect(self._url, additional_headers=self._headers, max_size=None)
        opening = json.loads(socket.recv(self._patience))
        if opening["type"] == "error":
            socket.close()
            raise Refused(opening)
        return socket, opening["token"]

    def _resume(self, message: str) -> None:
        self._socket, _ = self._connect()
        resume = {"type": "resume", "id": "resume", "token": self.token, "after": self._seq}
        try:
            self._exchange(resume, message)
        except Refused:
            self._socket.close()  # or the message would go to the socket's own, new conversation
            raise

    def _exchange(self, request: Frame, message: str) -> Frame:
        self._socket.send(json.dumps(request))
        while True:
            frame: Frame = json.loads(self._socket.recv())
            if frame["type"] == "error":
                raise Refused(frame)
            if frame["type"] == "reply" and frame["seq"] > self._seq:
                self._seq = frame["seq"]
                if frame["to"] != message:
                    self._unprompted(frame)
            if frame["to"] == request["id"]:
                return frame


def _socket_url(url: str) -> str:
    """Takes the address of the web chat as well as that of the socket."""
    scheme, separator, rest = url.partition("://")
    schemes = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
    if not separator or scheme not in schemes:
        raise SlotwiseError(f"'{url}' is not a server's address; write http://localhost:8000")
    return f"{schemes[scheme]}://{rest.rstrip('/').removesuffix('/ws')}/ws"
