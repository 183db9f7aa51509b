"""`/openapi.json`: the description of these routes, for a host that holds `BELA_API_TOKEN`."""

from functools import cache
from pathlib import Path

from aiohttp import web

from bela.engine.state.store import encode

from ..gateway import Gateway
from .replies import as_json, require_bearer

FILE = Path(__file__).with_name("openapi.yaml")


def routes(gateway: Gateway) -> list[web.RouteDef]:
    if not (token := gateway.settings.api_token):
        return []

    async def describe(request: web.Request) -> web.Response:
        require_bearer(request, token)
        return as_json(_document())

    return [web.get("/openapi.json", describe)]


@cache
def _document() -> bytes:
    import yaml

    return encode(yaml.safe_load(FILE.read_text("utf-8")))
