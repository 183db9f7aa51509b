"""`/webhooks/<channel>`: the providers' calls, acknowledged once what they hold is durable."""

from functools import partial

from aiohttp import web

from bela.adapters.channels.contract import Channel, Rejected, Webhook

from ..gateway import Gateway
from .replies import Problem


def routes(gateway: Gateway) -> list[web.RouteDef]:
    async def receive(channel: Channel, request: web.Request) -> web.Response:
        try:
            received = channel.receive(Webhook(request.method, request.raw_path, request.headers, await request.read()))
        except Rejected as rejected:
            raise Problem(rejected.status, str(rejected)) from None
        await gateway.inbox.accept(received.updates)
        return web.Response(body=received.body, content_type=received.content_type)

    return [
        web.route(method, f"/webhooks/{name}", partial(receive, channel))
        for name, channel in gateway.channels.items()
        if name != "telegram" or gateway.settings.telegram_secret
        for method in (("POST", "GET") if name == "whatsapp" else ("POST",))  # Meta's handshake is a GET
    ]
