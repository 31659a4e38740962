"""Lets in only those who have the studio's key, and no other site's page."""

import hashlib
import hmac
import re
from collections.abc import Awaitable, Callable
from http import HTTPStatus

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from slotwise.errors import SlotwiseError
from slotwise.server.access import bearer

SHORTEST_KEY = 24

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class KeyGuard:
    """The key comes in the printed address, and from then on in a cookie; or as a bearer token."""

    def __init__(self, key: str) -> None:
        if len(key) < SHORTEST_KEY or not re.fullmatch(r"[\w-]+", key, re.ASCII):
            raise SlotwiseError(
                f"the studio's key needs {SHORTEST_KEY} letters and digits or more; "
                "make one with `openssl rand -hex 32`"
            )
        self._key = key
        # Cookies know no ports, so each studio's has a name of its own.
        self._cookie = f"slotwise-{hashlib.sha256(key.encode()).hexdigest()[:8]}"

    async def __call__(
        self, request: Request, answer: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        is_entering = request.url.path == "/" and self._is_key(request.query_params.get("key"))
        given = bearer(request.headers) or request.cookies.get(self._cookie)
        if _is_foreign(request) and not is_entering:
            response = failure(
                "the studio takes no request from another site", HTTPStatus.FORBIDDEN
            )
        elif not (is_entering or self._is_key(given)):
            problem = "this needs the studio's key; open the address that `slotwise studio` printed"
            response = failure(problem, HTTPStatus.UNAUTHORIZED)
        else:
            response = await answer(request)
        if is_entering:
            is_secure = request.url.scheme == "https"
            response.set_cookie(
                self._cookie, self._key, secure=is_secure, httponly=True, samesite="strict"
            )
        response.headers.update(_HEADERS)
        return response

    def _is_key(self, given: str | None) -> bool:
        return hmac.compare_digest((given or "").encode(), self._key.encode())


def failure(problem: str, status: int) -> Response:
    return JSONResponse({"error": problem}, status)


def _is_foreign(request: Request) -> bool:
    """Another port of the same host gets the cookie sent, so it counts as foreign too."""
    origin, site = request.headers.get("origin"), request.headers.get("sec-fetch-site")
    is_other = origin is not None and origin.partition("://")[2] != request.headers.get("host")
    return is_other or site not in (None, "same-origin", "none")
