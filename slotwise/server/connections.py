"""HTTP connections that cannot be held open by a request that never ends."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

REQUEST_TIMEOUT = 15  # seconds for headers and body, from the connection or its last response


class TimedHttp(HttpToolsProtocol):
    """Uvicorn itself times only the silence between two requests."""

    _timer: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._timer = self.loop.call_later(REQUEST_TIMEOUT, self._close_unless_answering)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._timer.cancel()
        self._timer = self.loop.call_later(REQUEST_TIMEOUT, self._close_unless_answering)

    def handle_websocket_upgrade(self) -> None:
        self._timer.cancel()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        super().shutdown()
        self._close_unless_answering()

    def _close_unless_answering(self) -> None:
        latest = self.cycle
        if not (
            self.pipeline or (latest and not latest.more_body and not latest.response_complete)
        ):
            self.transport.close()
