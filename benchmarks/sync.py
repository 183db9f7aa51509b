"""How long the event loop stalls while an entity's rows are loaded. The limit is 100 ms for 50,000 rows.

    python benchmarks/sync.py [ROWS]

A stall is the CPU time that the process spends between two turns of the loop, so other programs do not count.
"""

import asyncio
import csv
import json
import random
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from aiohttp import web

from bela.adapters import backends
from bela.adapters.appfile import load_app
from bela.engine import Agent

LIMIT = 0.1
COLUMNS = ("id", "name", "phone", "city", "balance")


def write_rows(folder: Path, count: int, seed: int) -> None:
    """The same rows as JSON, CSV and SQLite."""
    dice = random.Random(seed)

    def word() -> str:
        return "".join(dice.choice("bdfghklmnrstz") + dice.choice("aeiou") for _ in range(3)).title()

    rows = [(n, f"{word()} {word()}", f"0300{n:07}", word(), dice.randrange(9999)) for n in range(count)]
    (folder / "rows.json").write_text(json.dumps([dict(zip(COLUMNS, row, strict=True)) for row in rows]))
    with open(folder / "rows.csv", "w", newline="") as sheet:
        csv.writer(sheet).writerows([COLUMNS, *rows])
    with closing(sqlite3.connect(folder / "rows.db")) as database, database:
        database.executescript(f"DROP TABLE IF EXISTS rows; CREATE TABLE rows ({', '.join(COLUMNS)})")
        database.executemany("INSERT INTO rows VALUES (?, ?, ?, ?, ?)", rows)


async def timed_sync(agent: Agent) -> tuple[float, float]:
    """The CPU time of one sync, and its longest stall."""
    start = last = time.process_time()
    task, worst = asyncio.create_task(agent.sync()), 0.0
    while not task.done():
        await asyncio.sleep(0.001)
        now = time.process_time()
        worst, last = max(worst, now - last), now
    if agent.catalog.faults:
        raise SystemExit(agent.catalog.faults)
    return last - start, worst


async def main(folder: Path, count: int) -> bool:
    host = web.Application()
    host.router.add_static("/", folder)
    await (runner := web.AppRunner(host)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    sources = {
        "http": {"url": f"http://127.0.0.1:{runner.addresses[0][1]}/rows.json"},
        "csv": "rows.csv",
        "sql": {"url": "sqlite:///rows.db", "query": "SELECT * FROM rows"},
    }
    worst = 0.0
    print(f"{count:,} rows       CPU ms   longest stall ms")
    for kind, source in sources.items():
        tool = {"params": {"who": {"type": "entity", "entity": "Person"}}, "utterances": ["greet {who}"]}
        app = {"name": "sync", "entities": {"Person": {kind: source}}, "tools": {"greet": tool}}
        (folder / "app.json").write_text(json.dumps(app))
        agent = Agent(load_app(folder / "app.json"))
        for step, seed in (("first", 1), ("same", None), ("changed", 2)):
            if seed:
                write_rows(folder, count, seed)
            cpu, stall = await timed_sync(agent)
            worst = max(worst, stall)
            print(f"{kind:5}{step:9}{cpu * 1000:10.0f}{stall * 1000:19.0f}")
    await backends.close()
    await runner.cleanup()
    return worst <= LIMIT


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if asyncio.run(main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 50_000)) else 1)
