"""A tool that is an HTTP request."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec

from bela.engine.calls import Json
from bela.engine.context import Context
from bela.engine.errors import Refusal, Uncertain
from bela.engine.tools import Tool

from . import SourceError
from .environment import hide
from .requests import Endpoint, RequestTemplate, header_text
from .rows import dig
from .wire import Response, Wire

MAX_BYTES = 1 << 20
MAX_REFUSAL = 300
REFUSAL_FIELDS = ("reply", "detail", "error", "message")
NOT_PLAIN = re.compile(r"<[a-zA-Z/!?]|^[{\[]|Traceback \(|[\x00-\x08\ufffd]")


def http_call(endpoint: Endpoint, tool: Tool) -> Callable[[dict[str, Any], Context], Awaitable[Json]]:
    template = RequestTemplate(endpoint, endpoint.method or ("GET" if tool.read_only else "POST"), tool.params)
    wire = Wire(tool.timeout, MAX_BYTES)
    send = wire.read if tool.read_only else wire.write

    async def run(values: dict[str, Any], context: Context) -> Json:
        request = template.fill(context.args, values)
        request.headers["X-Bela-User"] = header_text(context.user_id)
        request.headers["Idempotency-Key"] = header_text(context.call_id)
        if context.role:
            request.headers["X-Bela-Role"] = header_text(context.role)
        if context.via:
            request.headers["X-Bela-Via"] = ", ".join(map(header_text, context.via))
        response = await send(request)
        _check(response, request.label)
        try:
            return _result(response, endpoint.result)
        except (ValueError, LookupError) as fault:
            if tool.read_only:
                why = fault if isinstance(fault, ValueError) else f"the answer has no {endpoint.result}"
                raise SourceError(f"{request.label}: {why}") from None
            return None  # the status says that the write happened

    return run


def _check(response: Response, label: str) -> None:
    status = response.head.status
    if 400 <= status < 500:
        raise Refusal(_refusal(response))
    if status in (301, 307, 308):
        raise SourceError(f"{label}: it has moved ({status}), and a write is never sent twice; use the final address")
    if status >= 300:
        raise Uncertain(f"{label}: the server answered {status}")


def _result(response: Response, path: str) -> Json:
    if not response.whole:
        raise ValueError(f"the answer is larger than {MAX_BYTES >> 20} MB")
    text = hide(response.body.decode("utf-8-sig", "replace")).strip()
    try:
        value = msgspec.json.decode(text) if text else None
    except (msgspec.DecodeError, RecursionError):
        if NOT_PLAIN.search(text):
            raise ValueError("the answer is neither JSON nor plain text") from None
        value = text
    return dig(value, path)


def _refusal(response: Response) -> str:
    try:
        said = _result(response, "")
    except ValueError:
        return ""
    while isinstance(said, dict):
        said = next((said[name] for name in REFUSAL_FIELDS if isinstance(said.get(name), str | dict)), None)
    return said if isinstance(said, str) and len(said) <= MAX_REFUSAL and not NOT_PLAIN.search(said) else ""
