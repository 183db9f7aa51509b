"""CPU per message and memory of the server process, beside bare bots that do the same.

A message is a webhook, one HTTP tool call and a reply. 100 people write at once, and no two messages of one person are
alike. Bela runs with its defaults, apart from BELA_SEND_RATE. Redis's own CPU is not counted.
"""

import argparse
import signal
from pathlib import Path

import uvloop
from traffic import Crowd, Meta, Telegram, Twilio, back_end, hotel, measure, own_redis

from bela.gateway.testing import ServeProcess

WARM_UP = 300
PTB_CONCURRENCY = (1, 4, 16, 256)


async def bare(kind, count, concurrency=0):
    async with Telegram() as telegram, back_end() as url:
        script = str(Path(__file__).with_name("bare_bots.py"))
        bot = await ServeProcess.start(
            script, kind, telegram.url, telegram.token, telegram.secret, url, str(concurrency)
        )
        try:
            telegram.gateway, crowd = bot.url, Crowd(telegram.ask)
            await crowd.send(WARM_UP)
            return await measure(crowd, [bot], count)
        finally:
            await bot.stop(signal.SIGKILL)


async def best_ptb(count):
    return min([await bare("ptb", count, each) for each in PTB_CONCURRENCY], key=lambda figures: figures.cpu_ms)


async def bela(provider, count, **settings):
    async with hotel(provider, **settings) as (stage, crowd):
        await crowd.send(WARM_UP)
        return await measure(crowd, stage.processes, count)


async def bela_on_redis(count):
    with own_redis() as redis:
        return await bela(Telegram(), count, BELA_REDIS_URL=redis.url)


CASES = {
    "ptb": best_ptb,
    "aiogram": lambda count: bare("aiogram", count),
    "telegram": lambda count: bela(Telegram(), count),
    "twilio": lambda count: bela(Twilio(), count),
    "meta": lambda count: bela(Meta(), count),
    "api": lambda count: bela(None, count),
    "polling": lambda count: bela(Telegram(polling=True), count),
    "redis": bela_on_redis,
}
PEERS = ("ptb", "aiogram")


async def main(names, count):
    print(f"{'':16}{'CPU ms':>8}{'MB':>6}{'a second':>10}" + "".join(f"{'× ' + peer:>11}" for peer in PEERS))
    peers = {}
    for name in names:
        figures = await CASES[name](count)
        if name in PEERS:
            peers[name] = figures.cpu_ms
        ratios = "".join(f"{figures.cpu_ms / peers[peer]:11.2f}" if peer in peers else " " * 11 for peer in PEERS)
        label = f"{'bare' if name in PEERS else 'Bela'} {name}"
        print(f"{label:16}{figures.cpu_ms:8.3f}{figures.megabytes:6.0f}{figures.per_second:10.0f}{ratios}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=5000)
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES))
    options = parser.parse_args()
    uvloop.run(main(options.only, options.messages))
