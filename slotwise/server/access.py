"""Who may talk to the server, as whom, and in which conversation."""

import hashlib
import hmac
import ipaddress
import logging
import re
import secrets
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

import jwt

from slotwise.errors import SlotwiseError
from slotwise.server.protocol import Code, Refusal
from slotwise.server.settings import Settings

SHORTEST_SECRET = 32  # bytes, as RFC 7518 asks of an HS256 key

Identity = Mapping[str, Any] | None

logger = logging.getLogger(__name__)


class Access:
    """Tokens are signed with the store's key, so every worker knows one that is not yet stored."""

    def __init__(self, settings: Settings, key: str) -> None:
        self.origins = [_origin(each) for each in settings.origins]
        self._key = key.encode()
        self._secret = settings.identity_secret
        if self._secret is not None and len(self._secret.encode()) < SHORTEST_SECRET:
            raise SlotwiseError(
                f"the identity secret needs {SHORTEST_SECRET} bytes or more; "
                "make one with `openssl rand -hex 32`"
            )

    def check_origin(self, headers: Mapping[str, str]) -> None:
        origin = headers.get("origin")
        if origin is None or origin in self.origins or "*" in self.origins:
            return
        if not _is_own_page(origin, headers.get("host", "")):
            logger.warning("refused an origin; allow it with --origin", extra={"origin": origin})
            raise Refusal(Code.BAD_ORIGIN, "this origin is not allowed; list it with --origin")

    def identify(self, signed: str | None) -> Identity:
        """The claims of a JSON Web Token. A server that has no secret identifies nobody."""
        if signed is None or self._secret is None:
            return None
        try:
            return jwt.decode(
                signed, self._secret, ["HS256"], options={"require": ["sub", "exp"]}, leeway=30
            )
        except jwt.InvalidTokenError as error:
            problem = f"the identity token was refused ({error}); get a new one"
            raise Refusal(Code.BAD_IDENTITY, problem) from None

    def new_token(self, identity: Identity) -> str:
        return self._signed(secrets.token_urlsafe(24), identity)

    def conversation_of(self, token: str, identity: Identity) -> str:
        """A digest, so that no log, action or copy of the store holds what opens a conversation."""
        genuine = self._signed(token.partition(".")[0], identity)
        if not hmac.compare_digest(token.encode(), genuine.encode()):
            problem = "this token opens no conversation of yours; start a new one"
            raise Refusal(Code.UNKNOWN_TOKEN, problem)
        return hashlib.sha256(token.encode()).hexdigest()[:32]

    def _signed(self, nonce: str, identity: Identity) -> str:
        subject = repr((nonce, identity and identity["sub"]))
        return f"{nonce}.{hmac.digest(self._key, subject.encode(), 'sha256')[:16].hex()}"


def bearer(headers: Mapping[str, str]) -> str | None:
    scheme, _, credentials = headers.get("authorization", "").partition(" ")
    return credentials if scheme.lower() == "bearer" else None


def _origin(given: str) -> str:
    """As a browser would send it."""
    origin = given.lower().removesuffix("/")
    if not re.fullmatch(r"\*|https?://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:\d+)?", origin):
        raise SlotwiseError(
            f"'{given}' is not an origin; write one such as https://shop.example.com, with no path"
        )
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")


def _is_own_page(origin: str, host: str) -> bool:
    """A domain name proves nothing, since any site can point its own at this server."""
    try:
        page = urlsplit(origin)
        if page.hostname != "localhost":
            ipaddress.ip_address(page.hostname or "")
    except ValueError:
        return False
    return page.netloc == host
