"""A long run: does memory stay flat, and the journal within its retention? Exits with 1 if not.

Retention is cut to seconds, so that it is reached. The store still grows a little with each message, by the marks that
stop a redelivery (kept for 8 days) and a repeated write (10 minutes).
"""

import argparse
import os
import sys
import time
from contextlib import nullcontext
from pathlib import Path

import uvloop
from traffic import Telegram, hotel, measure, own_redis

STEPS = 10
RETENTION_SECONDS = 10
MAX_GROWTH_MB = 5


def store_megabytes(redis):
    if redis:
        with redis.client() as client:
            return client.info()["used_memory"] / 1e6
    return sum(file.stat().st_size for file in Path(os.environ["BELA_DATA_DIR"]).glob("*.sqlite3*")) / 1e6


async def main(count, redis):
    settings = {"BELA_JOURNAL_DAYS": str(RETENTION_SECONDS / 86400), "BELA_REDIS_URL": redis.url if redis else ""}
    memory, ages = [], []
    print(f"{'messages':>9}{'CPU ms':>8}{'worker MB':>11}{'store MB':>10}{'oldest entry, s':>17}")
    async with hotel(Telegram(), **settings) as (stage, crowd):
        for step in range(1, STEPS + 1):
            figures = await measure(crowd, stage.processes, count // STEPS)
            [oldest] = await stage.store.log(limit=1)
            memory.append(figures.megabytes)
            ages.append(time.time() - oldest.at)
            sizes = f"{memory[-1]:11.1f}{store_megabytes(redis):10.1f}"
            print(f"{step * count // STEPS:9}{figures.cpu_ms:8.2f}{sizes}{ages[-1]:17.1f}", flush=True)
    growth = memory[-1] - memory[2]
    print(f"After the first {3 * count // STEPS:,} messages, memory grew by {growth:.1f} MB.")
    print(f"The oldest journal entry was {max(ages):.0f} s old, with a retention of {RETENTION_SECONDS} s.")
    return growth <= MAX_GROWTH_MB and max(ages) <= 2 * RETENTION_SECONDS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000)
    parser.add_argument("--redis", action="store_true", help="use Redis, not SQLite")
    options = parser.parse_args()
    with own_redis() if options.redis else nullcontext() as redis:
        sys.exit(0 if uvloop.run(main(options.messages, redis)) else 1)
