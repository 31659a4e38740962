"""The websocket: frames in, one at a time; replies out, once each and in order."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect, status
from pydantic_core import to_json

from slotwise.server import metrics
from slotwise.server.access import Access, Identity, bearer
from slotwise.server.protocol import SOCKET_FRAMES, Code, MessageFrame, Refusal, Resume, read_frame
from slotwise.server.store import StoredReply
from slotwise.server.turns import Turns

SUBPROTOCOL = "slotwise"  # a browser can set no header, so it offers this and then its identity
BACKLOG = 64  # frames read ahead of the one being answered


class Sockets:
    """Those that are open on this worker."""

    def __init__(self, turns: Turns, access: Access, most: int) -> None:
        self._turns, self._access, self._most = turns, access, most
        self._open: set[_Socket] = set()

    async def serve(self, websocket: WebSocket) -> None:
        try:
            self._access.check_origin(websocket.headers)
        except Refusal as refusal:
            metrics.ERRORS.labels(refusal.code).inc()
            return await websocket.close()  # before the handshake, this is HTTP 403
        offered = websocket.scope["subprotocols"]
        await websocket.accept(SUBPROTOCOL if SUBPROTOCOL in offered else None)
        signed = offered[1] if offered[:-1] == [SUBPROTOCOL] else bearer(websocket.headers)
        try:
            if len(self._open) >= self._most:
                raise Refusal(Code.TOO_MANY_CONNECTIONS, "the server is full; connect again later")
            socket = _Socket(websocket, self._turns, self._access, self._access.identify(signed))
        except Refusal as refusal:
            return await _refuse_and_close(websocket, refusal)
        self._open.add(socket)
        try:
            with metrics.SOCKETS.track_inprogress():
                await socket.run()
        finally:
            self._open.remove(socket)

    async def poll_replies(self) -> None:
        """Finds replies made elsewhere: by a reminder, another socket or another worker."""
        latest = await self._turns.latest(list({each.conversation for each in self._open}))
        for socket in self._open:
            if latest.get(socket.conversation, 0) > socket.seq:
                socket.notify()


class _Socket:
    def __init__(
        self, websocket: WebSocket, turns: Turns, access: Access, identity: Identity
    ) -> None:
        self._websocket, self._turns, self._access = websocket, turns, access
        self._identity = identity
        self._token = access.new_token(identity)
        self.conversation = access.conversation_of(self._token, identity)
        self.seq = 0  # of the last reply that the client has
        self._inbox: asyncio.Queue[MessageFrame | Resume | Refusal | None] = asyncio.Queue(BACKLOG)
        self._lost = False  # a frame was refused that the later ones depend on
        self._is_closed = False

    async def run(self) -> None:
        """Unless the worker is behind, a client that has gone is still answered: it may resume."""
        await _send(self._websocket, to_json({"type": "session", "token": self._token}).decode())
        async with asyncio.TaskGroup() as tasks:
            answering = tasks.create_task(self._answer_all())
            while (received := await self._websocket.receive())["type"] == "websocket.receive":
                await self._inbox.put(_read(received.get("text")))
            self._is_closed = True
            await self._inbox.join()
            answering.cancel()

    def notify(self) -> None:
        if self._inbox.empty():
            self._inbox.put_nowait(None)

    async def _answer_all(self) -> None:
        while True:
            frame = await self._inbox.get()
            if not self._lost:
                await self._handle(frame)
            self._inbox.task_done()

    async def _handle(self, frame: MessageFrame | Resume | Refusal | None) -> None:
        if frame is None:
            with suppress(Refusal):  # the client asked nothing, and is nudged again
                await self._catch_up()
        elif isinstance(frame, Refusal):
            await _send_error(self._websocket, frame)
        else:
            try:
                await (
                    self._answer(frame) if isinstance(frame, MessageFrame) else self._resume(frame)
                )
            except Refusal as refusal:
                refusal.to = frame.id
                if refusal.frame().retry and (isinstance(frame, Resume) or self._is_closed):
                    self._lost = True
                    await _refuse_and_close(self._websocket, refusal)
                else:
                    await _send_error(self._websocket, refusal)

    async def _answer(self, message: MessageFrame) -> None:
        message = message.sent_by(self._identity)
        reply = await self._turns.answer(self.conversation, message, self._has_left)
        if reply.seq > self.seq + 1:
            await self._catch_up()
        else:
            await self._deliver(reply)

    async def _has_left(self) -> bool:
        return self._is_closed

    async def _resume(self, resume: Resume) -> None:
        conversation = self._access.conversation_of(resume.token, self._identity)
        seq = await self._turns.seq_of(conversation)
        self.conversation, self.seq = conversation, min(resume.after, seq)
        await self._catch_up()
        if resume.id is not None:
            resumed = {"type": "resumed", "to": resume.id, "seq": self.seq}
            await _send(self._websocket, to_json(resumed).decode())

    async def _catch_up(self) -> None:
        async for reply in self._turns.replies(self.conversation, self.seq):
            await self._deliver(reply)

    async def _deliver(self, reply: StoredReply) -> None:
        self.seq = max(self.seq, reply.seq)
        await _send(self._websocket, reply.frame)


def _read(text: str | None) -> MessageFrame | Resume | Refusal:
    if text is None:
        return Refusal(Code.BAD_FRAME, "send JSON in text frames, not binary ones")
    try:
        return read_frame(text, SOCKET_FRAMES)
    except Refusal as refusal:
        return Refusal(refusal.code, str(refusal), refusal.to)  # lets go of the frame


async def _refuse_and_close(websocket: WebSocket, refusal: Refusal) -> None:
    await _send_error(websocket, refusal)
    is_retryable = refusal.frame().retry
    with suppress(WebSocketDisconnect, RuntimeError):
        await websocket.close(
            status.WS_1013_TRY_AGAIN_LATER if is_retryable else status.WS_1008_POLICY_VIOLATION
        )


async def _send_error(websocket: WebSocket, refusal: Refusal) -> None:
    metrics.ERRORS.labels(refusal.code).inc()
    await _send(websocket, refusal.frame().model_dump_json())


async def _send(websocket: WebSocket, frame: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the latter, once it is known to be closed
        await websocket.send_text(frame)
