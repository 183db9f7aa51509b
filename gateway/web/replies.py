"""What routes share: JSON answers, errors, and checking a secret."""

import hmac

from aiohttp import web

from bela.engine.state.store import encode


class Problem(Exception):
    """Raised by a route. The text goes to the caller."""

    def __init__(self, status: int, text: str) -> None:
        super().__init__(text)
        self.status = status


def as_json(body: bytes, status: int = 200) -> web.Response:
    return web.Response(body=body, status=status, content_type="application/json")


def problem(status: int, text: str) -> web.Response:
    response = as_json(encode({"error": text}), status)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def require_bearer(request: web.Request, token: str) -> None:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    fits = hmac.compare_digest(given.strip().encode(errors="surrogateescape"), token.encode())
    if not fits or scheme.lower() != "bearer":
        raise Problem(401, "send the right token as `Authorization: Bearer TOKEN`")
