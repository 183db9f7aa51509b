"""The flood limit: past it, a person's messages wait."""

from msgspec import Struct

from bela.engine.store import Put, Table

MINUTE = 60.0
MESSAGES_A_MINUTE = 60


class Pace(Struct, frozen=True, array_like=True):
    """How many more of a person's messages are handled before `until`."""

    until: float = 0
    left: float = 0
    warned: bool = False

    def at(self, now: float, send_rate: float) -> "Pace":
        if now < self.until:
            return self
        return Pace(now + MINUTE, MESSAGES_A_MINUTE * send_rate, self.warned and self.left <= 0)  # one warning a flood

    def spent(self) -> "Pace":
        return Pace(self.until, self.left - 1, self.warned)

    def put(self, sender: str) -> Put:
        return PACE.put(sender, self, ttl=2 * MINUTE)


PACE = Table("pace", Pace)
