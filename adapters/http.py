"""The process's one HTTP client, so that every caller shares its open connections."""

import asyncio
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aiohttp import ClientSession

_sessions: "dict[asyncio.AbstractEventLoop, ClientSession]" = {}


def session() -> "ClientSession":
    """Made on first use. It keeps no cookies, and has no cap by which one slow host could hold up the others."""
    loop = asyncio.get_running_loop()
    if loop not in _sessions:
        import aiohttp

        _sessions[loop] = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=60),
        )
    return _sessions[loop]


async def close() -> None:
    if opened := _sessions.pop(asyncio.get_running_loop(), None):
        await opened.close()
