"""`/healthz`: can the store take a message?"""

from aiohttp import web

from bela.engine.state.store import Put

from ..gateway import Gateway
from .replies import as_json

PROBE = Put("health", "probe", b"true", ttl=60)
"""A write, because a full store can still be read."""


def routes(gateway: Gateway) -> list[web.RouteDef]:
    async def health(request: web.Request) -> web.Response:
        await gateway.store.commit([PROBE])
        return as_json(b'{"status":"ok"}')

    return [web.get("/healthz", health)]
