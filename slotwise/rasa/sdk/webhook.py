"""Calls a rasa-sdk action server."""

import re
import ssl
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus

import httpx

from slotwise.errors import CallError, SlotwiseError

_MEANINGS: dict[int, str] = {
    HTTPStatus.BAD_REQUEST: "it rejected the call",
    HTTPStatus.UNAUTHORIZED: "the server wants credentials; give them under `actions`",
    HTTPStatus.NOT_FOUND: "the server has no such action, or the URL does not end in /webhook",
    HTTPStatus.INTERNAL_SERVER_ERROR: "it raised an exception, which is in the server's log",
}
# A proxy gave up on the server, which may have done the work all the same.
_UNANSWERED = (HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT)


class Webhook:
    names: frozenset[str] | None = None  # the server is not asked until there is a call to make

    def __init__(
        self,
        url: str,
        timeout: float,
        params: Mapping[str, str],
        headers: Mapping[str, str],
        auth: tuple[str, str] | None,
    ) -> None:
        self._url = _parse(url).copy_merge_params(params) if params else _parse(url)
        for name, value in headers.items():
            if not (re.fullmatch(r"[\w-]+", name, re.ASCII) and re.fullmatch(r"[ -~]*", value)):
                raise SlotwiseError(f"the header '{name}' cannot be sent; write it in plain ASCII")
        self._client = httpx.Client(
            headers={
                "Content-Type": "application/json",
                **{k: v.strip() for k, v in headers.items()},
            },
            auth=auth,
            # Connecting gives up early, so as to be reported as a call that was never made.
            timeout=httpx.Timeout(timeout, connect=timeout / 2),
            # On a reused connection, a server that has gone looks like one that took the call.
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=0),
            trust_env=False,
            verify=ssl.create_default_context(),
        )

    def call(self, request: bytes) -> bytes:
        server = f"the action server at {self._url.netloc.decode()}"
        try:
            response = self._client.post(self._url, content=request)
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise CallError("failed", f"cannot reach {server} ({error})") from error
        except httpx.HTTPError as error:
            reason = f"{server} took the call and did not answer ({type(error).__name__})"
            raise CallError("unknown", reason) from error
        if response.is_success:
            return response.content
        status = response.status_code
        raise CallError(
            "unknown" if status in _UNANSWERED else "failed",
            f"{_MEANINGS.get(status, f'{server} did not run it')} (HTTP {status})",
            _server_error(response),
        )


def _parse(url: str) -> httpx.URL:
    with suppress(httpx.InvalidURL):
        parsed = httpx.URL(url)
        if parsed.scheme in ("http", "https") and parsed.host:
            return parsed
    raise SlotwiseError(
        "the action server's address is not a URL; write one such as http://localhost:5055/webhook"
    )


def _server_error(response: httpx.Response) -> str:
    try:
        return str(response.json()["error"])
    except (ValueError, KeyError, TypeError):
        return ""
