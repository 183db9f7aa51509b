"""Where tools run and rows come from: HTTP, SQL, CSV files, MCP servers and the web."""

from collections.abc import Awaitable, Callable

from .. import http

closers: list[Callable[[], Awaitable[None]]] = []
"""Each back end that has opened something adds the way to close it."""


class SourceError(Exception):
    """A back end failed, and changed nothing. The text is for the operator, and holds no secret."""


async def close() -> None:
    """Close every back end and the HTTP client. They open again when they are next used."""
    while closers:
        await closers.pop()()
    await http.close()
