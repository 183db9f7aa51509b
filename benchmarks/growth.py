"""The CPU of the other jobs at their usual size and at ten times that. Exits with 1 if one grows faster than its job.

All run on SQLite. A command's figure includes its start.
"""

import argparse
import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

import aiohttp
import psutil
import uvloop
from history import MANAGER, fill
from hotels import HOTEL_FILE, Targets
from mcp import Client, StdioServerParameters
from starting import BELA, seconds_of
from traffic import ADMIN, PASSWORD, back_end, hotel_file

from bela.adapters.appfile import load_app
from bela.engine import Agent, App
from bela.engine.state.staff import enrol
from bela.gateway.stores import open_store
from bela.gateway.testing import ServeProcess

MOST = 13
"""Ten times, with room for noise and for indexes that deepen."""
ROUTINE = """
sweep_all { "goal": "Mark each thing", "say": { "sweep all" } }
chain { things  map result { mark with { number: item } } }
"""


def command(*arguments):
    return seconds_of(*BELA, *map(str, arguments))[1]


def cpu_of(process):
    return sum(process.cpu_times()[:2])


async def routine(folder, steps):
    (source := folder / "sweep.bal").write_text(ROUTINE)
    app, marked = App("routine", routines=[source]), []

    @app.tool("list things", read_only=True)
    async def things() -> list[int]:
        return list(range(1, steps + 1))

    @app.tool("mark {number}")
    async def mark(number: int) -> None:
        marked.append(number)

    agent = Agent(app, store=await open_store(app.name, folder, None))
    await agent.sync()
    began, text = time.process_time(), "sweep all"
    while (outcome := await agent.handle(text, "u")).type == "confirm":
        text = "yes"
    await agent.store.close()
    if len(marked) != steps:
        raise SystemExit(f"the routine made {len(marked)} of {steps} writes: {outcome.reply}")
    return time.process_time() - began


async def mcp_calls(app, count):
    server = StdioServerParameters(
        command=sys.executable, args=[*BELA, "mcp", str(app), "--as", MANAGER.addresses[0]], env=dict(os.environ)
    )
    async with Client(server) as client:
        [process] = psutil.Process().children()
        began = cpu_of(process)
        for number in range(count):
            result = await client.call_tool("order_food", {"qty": 1 + number, "item": "naan", "room": "104"})
            if (result.structured_content or {}).get("type") != "executed":
                raise SystemExit(result.content[0].text)
        return cpu_of(process) - began


async def console(app):
    """Until the overview has counted a journal that it never saw."""
    server = await ServeProcess.start(*BELA, "serve", str(app), "--port", "0")
    try:
        async with aiohttp.ClientSession(f"{server.url}/console/", headers=ADMIN, raise_for_status=True) as client:
            while (await (await client.get("overview?days=30")).json())["counting"]:
                await asyncio.sleep(0.2)
        return cpu_of(psutil.Process(server.process.pid))
    finally:
        await server.stop()


async def jobs(folder, app, times):
    """The name, size and CPU seconds of each job."""
    entries, people, calls, steps = (times * usual for usual in (20_000, 200, 200, 100))
    agent = Agent(load_app(HOTEL_FILE), store=await open_store("hotel", folder, None))
    await agent.sync()
    await agent.store.commit(enrol(MANAGER))
    await fill(agent, entries)
    await agent.store.close()
    command("train", app)
    lines = (f"Person {n},waiter,telegram:{70_000 + n}\n" for n in range(people))
    (staff := folder / "staff.csv").write_text("name,role,address\n" + "".join(lines))

    yield "Staff import, people", people, command("staff", "import", app, staff)
    yield "History as CSV, entries", entries, command("history", app, "--format", "csv")
    yield "Backup, entries", entries, command("backup", app, folder / "saved.bela")
    with mock.patch.dict(os.environ, BELA_DATA_DIR=str(folder / "restored")):
        yield "Restore, entries", entries, command("restore", app, folder / "saved.bela")
    yield "The console's first overview, entries", entries, await console(app)
    yield "MCP, calls", calls, await mcp_calls(app, calls)
    yield "A routine, writes", steps, await routine(folder, steps)


async def main():
    targets, runs = Targets(), []
    for times in 1, 10:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ.update(BELA_DATA_DIR=scratch, BELA_CONSOLE_PASSWORD=PASSWORD)
            async with back_end() as url:
                runs.append([job async for job in jobs(Path(scratch), hotel_file(Path(scratch), url), times)])
    for (name, size, usual), (_, _, large) in zip(*runs, strict=True):
        targets.show(f"{name}: {size:,} in {usual:.2f} s, then {large:.2f} s", large / usual, MOST, "×")
    return targets.met


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    sys.exit(0 if uvloop.run(main()) else 1)
