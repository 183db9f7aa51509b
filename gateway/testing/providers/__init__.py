"""Fakes of the three providers on loopback. They speak the real wire formats, and refuse what is over the limits.

async with FakeTelegram() as telegram:
    ...  # start a gateway with telegram.settings(), and put its URL in telegram.gateway
    await telegram.say(7001, "help")
    print((await telegram.reply(7001)).text)
"""

from .loopback import Loopback, Sent
from .meta import FakeMeta
from .telegram import FakeTelegram
from .twilio import FakeTwilio

__all__ = ["FakeMeta", "FakeTelegram", "FakeTwilio", "Loopback", "Sent"]
