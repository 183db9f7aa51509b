"""An app whose writes leave a line each in a file, for tests to count. It is also run by real processes."""

import asyncio
import os
from dataclasses import dataclass
from pathlib import Path

from bela.engine import App, Context
from bela.engine.state import journal

app = App("ledger")


@dataclass
class Shelf:
    id: str
    name: str


def folder():
    return Path(os.environ["BELA_DATA_DIR"])


def lines(name):
    return (folder() / name).read_text().splitlines() if (folder() / name).exists() else []


def written():
    """Each `(person, number)`, in the order of writing."""
    return [(user, int(number)) for user, number in map(str.split, lines("written"))]


@app.entity()
async def shelves() -> list[Shelf]:
    if "broken" in (names := lines("shelves")):
        raise OSError("no shelves today")
    return [Shelf(name, name) for name in names]


@app.tool("note {number}")
async def note(number: int, context: Context) -> str:
    with open(folder() / "written", "a") as file:
        file.write(f"{context.user_id} {number}\n")
    await asyncio.sleep(0.02)
    return f"noted {number}"


@app.tool("linger over {number}")
async def linger(number: int, context: Context) -> str:
    """Writes, and then does not return until the file `release` exists."""
    await note(number, context)
    await until((folder() / "release").exists)
    return f"lingered {number}"


@app.tool("wipe {number}", confirm=True)
async def wipe(number: int, context: Context) -> str:
    return await note(number, context)


@app.tool("explode")
async def explode() -> str:
    raise RuntimeError("password hunter2")


@app.tool("hang", timeout=0.2)
async def hang() -> str:
    return await asyncio.Future()


@app.tool("shout", read_only=True)
def shout() -> str:
    print("noise")
    os.write(1, b"more noise\n")
    return "shouted"


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not (found := await found if asyncio.iscoroutine(found := condition()) else found):
            await asyncio.sleep(0.02)
    return found


async def drained(store):
    async def empty():
        return not await store.backlog("in:") and not await store.backlog("out:")

    await until(empty)


async def reports(store, kind):
    return [entry for _, entry in await journal.read(store, kind)]
