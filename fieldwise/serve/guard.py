"""Who may ask. It is decided from the headers, before any of the body is read."""

import hashlib
import hmac
import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from fieldwise.serve.responses import RefusalError
from fieldwise.serve.settings import TOKEN_VARIABLE, is_loopback

_HOST = re.compile(r"(?:\[(?P<v6>[^\]]+)\]|(?P<name>[^:]+))(?::\d+)?")


class Guard:
    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app, self._digest = app, token and _digest(token)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(scope["path"], Headers(scope=scope))
        await (refusal.response() if refusal else self._app)(scope, receive, send)

    def _refusal(self, path: str, headers: Headers) -> RefusalError | None:
        if not self._digest:
            return _refusal_of_web_pages(headers)
        scheme, _, token = headers.get("authorization", "").partition(" ")
        is_right = hmac.compare_digest(_digest(token.strip()), self._digest)
        # Load balancers ask for /health, and few of them can send a token.
        if (is_right and scheme.lower() == "bearer") or path == "/health":
            return None
        return RefusalError(
            401, 'The token is missing or wrong. Send the header "Authorization: Bearer TOKEN".'
        )


def _refusal_of_web_pages(headers: Headers) -> RefusalError | None:
    """Any page in a browser on this machine can post to loopback, or point its own name there."""
    host = _HOST.fullmatch(headers.get("host", "localhost"))  # Browsers always send it.
    if not (host and is_loopback(host["v6"] or host["name"])):
        return RefusalError(
            403,
            "The Host header names another machine. Use localhost or 127.0.0.1, or start the "
            f"server with {TOKEN_VARIABLE} set.",
        )
    if "origin" in headers:  # The server has no page of its own.
        return RefusalError(
            403, "The request has an Origin header, as from a web page. Send it from a program."
        )
    return None


def _digest(token: str) -> bytes:
    """Digests are equally long, so comparing them does not betray the token's length either."""
    return hashlib.sha256(token.encode()).digest()
