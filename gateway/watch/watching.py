"""A worker's part in watching: it keeps the tally up to date, and checks for alerts."""

from collections import Counter
from typing import TYPE_CHECKING

from .alerts import Alerts
from .tally import Tally, Totals

if TYPE_CHECKING:
    from ..gateway import Gateway

WATCH_SECONDS = 2.0


class Watch:
    def __init__(self, gateway: "Gateway") -> None:
        self.gateway = gateway
        self.tally = Tally(gateway.store)
        self.alerts = Alerts(gateway.settings)

    async def totals(self) -> Totals:
        agent, outbox = self.gateway.agent, self.gateway.outbox
        tokens: Counter[str] = getattr(agent.llm, "tokens", None) or Counter()
        own = {"sent": outbox.sent, "unsent": outbox.failed, "tokens": tokens}
        return await self.tally.advance(agent.app.timezone, own)

    async def tick(self) -> None:
        totals = await self.totals()
        while self.tally.behind:
            totals = await self.totals()
        await self.alerts.check(self.gateway.agent, totals)
