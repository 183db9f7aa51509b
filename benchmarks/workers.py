"""Throughput and reply times of one and two workers, and what a message costs Redis.

The load generator takes a core of its own, so two workers gain only on a machine with more than two.
"""

import argparse

import uvloop
from traffic import WARM_UP, Telegram, hotel, measure, own_redis


def redis_use(redis):
    """Commands (those inside scripts included), scripts and CPU seconds so far."""
    with redis.client() as client:
        info, calls = client.info(), client.info("commandstats")
    scripts = sum(stats["calls"] for name, stats in calls.items() if name.startswith("cmdstat_eval"))
    return info["total_commands_processed"], scripts, info["used_cpu_sys"] + info["used_cpu_user"]


async def run(workers, count, redis=None):
    async with hotel(Telegram(), workers, BELA_REDIS_URL=redis.url if redis else "") as (stage, crowd):
        await crowd.send(WARM_UP)
        before = redis and redis_use(redis)
        figures = await measure(crowd, stage.processes, count)
        line = (
            f"{'Redis' if redis else 'SQLite'}, {workers} worker(s): {figures.per_second:.0f} messages a second, "
            f"p50 {figures.p50_ms:.0f} ms, p99 {figures.p99_ms:.0f} ms, {figures.cpu_ms:.2f} ms of CPU a message"
        )
        if redis:
            commands, scripts, cpu = ((now - then) / count for now, then in zip(redis_use(redis), before, strict=True))
            line += (
                f"\n  in Redis, a message takes {commands:.1f} commands, {scripts:.2f} scripts and {1e3 * cpu:.2f} ms "
                f"of CPU, so its one core is full at about {1 / cpu:,.0f} a second"
            )
        print(line, flush=True)


async def main(count):
    for workers in 1, 2:
        await run(workers, count)
    for workers in 1, 2:
        with own_redis() as redis:
            await run(workers, count, redis)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=10_000)
    uvloop.run(main(parser.parse_args().messages))
