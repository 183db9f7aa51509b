"""An app for the tests of metrics, alerts, logs and the console. It is also run by real processes."""

import asyncio
import logging
import os
import threading
import warnings
from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path

from bela.engine import App, Refusal, Uncertain

PASSWORD = "correct-horse-é"
TOKEN = "metrics-token-1"
SETTINGS = {"BELA_CONSOLE_PASSWORD": PASSWORD, "BELA_METRICS_TOKEN": TOKEN, "BELA_SEND_RATE": "1000"}
ADMIN = {"Authorization": "Basic " + b64encode(f"admin:{PASSWORD}".encode()).decode()}
STAFF = [("Asha", "manager", "telegram:7001"), ("Bilal", "clerk", "telegram:7002")]

app = App("depot", routines=[Path(__file__).with_suffix(".bal")])
ran = []


@dataclass
class Crate:
    id: int
    name: str


def broken():
    """While this file exists, the depot's software is down."""
    return Path(os.environ["BELA_DATA_DIR"], "broken")


@app.entity()
async def crates() -> list[Crate]:
    ran.append("crates")
    if broken().exists():
        raise OSError("cannot reach postgres://depot:hunter2hunter@db/depot")
    return [Crate(1, "Apples"), Crate(2, "Pears")]


@app.tool("ship {qty} {crate}")
async def ship(qty: int, crate: Crate) -> str:
    ran.append("ship")
    if broken().exists():
        raise OSError("down")
    return f"shipped {qty}"


@app.tool("sell {qty}")
async def sell(qty: int) -> str:
    raise Refusal("sold out")


@app.tool("refund {amount}", approve=["manager"])
async def refund(amount: int) -> str:
    return "refunded"


@app.tool("wire {amount}")
async def wire(amount: int) -> str:
    raise Uncertain("the bank hung up")


@app.tool("label {words}")
async def label(words: str) -> str:
    return "labelled"


@app.tool("blab {words}")
async def blab(words: str) -> str:
    """Spills its words and a secret in every way that libraries do."""

    def fail():
        raise ValueError(words)

    async def fail_unwatched():
        fail()

    log = logging.getLogger("some.library")
    log.error("request failed for %s", words)
    log.error(f"request {words} failed")
    log.error("too few places", words)
    log.error("it broke", exc_info=ExceptionGroup(words, [KeyError(words)]))
    logging.getLogger("bela.test").warning("the token is %s", os.environ["BELA_METRICS_TOKEN"])
    warnings.warn(words, stacklevel=1)
    asyncio.get_running_loop().call_soon(int, words)
    asyncio.ensure_future(fail_unwatched())  # noqa: RUF006
    thread = threading.Thread(target=fail)
    thread.start()
    await asyncio.to_thread(thread.join)
    raise RuntimeError(words)


async def eventually(condition):
    """The first true value of an async function."""
    async with asyncio.timeout(30):
        while not (value := await condition()):
            await asyncio.sleep(0.02)
    return value
