"""Retraining in the background. One worker does it, in a process of its own, and the store takes it to the others."""

import asyncio
import logging
import pickle
import sys
import time
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bela import neural
from bela.engine import Agent, App
from bela.engine.state.store import Conflict, Put, encode
from bela.engine.tools import Entity, Tool
from bela.neural.learning.learned import Learned

QUIET_SECONDS = 10.0
"""How long the corrections must have stayed the same."""
LONGEST_WAIT = 300.0
PAUSE_SECONDS = 30.0
TIMEOUT = 300.0
KEEP_SECONDS = 600.0
"""How long a new model stays in the store. A worker that comes later trains the same one again."""
SAMPLE_ROWS = 1000
MODELS = "models"
"""A model file for each declaration and set of corrections. An empty one says that it failed."""
LOCK = "training"

log = logging.getLogger("bela.model")


class Order(Struct, frozen=True):
    """All that training needs. It has no back end, so the owner's code does not run again."""

    name: str
    timezone: str
    date_order: Any
    tools: list[Tool]
    rows: dict[str, list[dict[str, Any]]]
    corrections: list[tuple[str, str]]


class Retraining:
    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        self._failed = self._wanted = ""
        self._due = self._latest = 0.0

    async def tick(self, learned: Learned) -> None:
        """Take a step towards serving a model that knows the accepted corrections, and no others."""
        agent, corrections = learned.agent, learned.corrections
        known = sorted((one.text, one.tool) for one in learned.model.model.corrections) if learned.model else []
        if corrections == known or agent.catalog.unloaded:
            self._wanted = ""
            return
        path = neural.model_path(agent.app, self.data_dir)
        if (key := f"{path.stem}:{blake2b(encode(corrections), digest_size=10).hexdigest()}") == self._failed:
            return
        if record := (await agent.store.get((MODELS, key)))[0]:
            self._failed, self._wanted = key, ""
            if record.value:
                learned.model = await asyncio.to_thread(_adopt, agent.app, record.value, path)
                self._failed = ""
                log.info("a model that knows %d corrections now serves", len(corrections))
        elif self._is_due(key):
            try:
                await agent.store.commit([Put(MODELS, LOCK, b"1", TIMEOUT, expect=0)])
            except Conflict:
                return
            changes = []
            try:
                changes.append(Put(MODELS, key, await _trained(_order(agent, corrections)), KEEP_SECONDS))
            finally:
                await agent.store.commit([*changes, Put(MODELS, LOCK, b"1", PAUSE_SECONDS)])

    def _is_due(self, key: str) -> bool:
        now = time.monotonic()
        if not self._wanted:
            self._latest = now + LONGEST_WAIT
        if key != self._wanted:
            self._wanted, self._due = key, min(now + QUIET_SECONDS, self._latest)
        return now >= self._due


def _order(agent: Agent, corrections: list[tuple[str, str]]) -> Order:
    app = agent.app
    tools = [
        replace(tool, run=None, claims=None, params={n: replace(p, convert=None) for n, p in tool.params.items()})
        for tool in app.tools.values()
    ]
    rows = {
        name: [{"id": row.id, "names": row.names} for row in islice(agent.catalog.rows(name), SAMPLE_ROWS)]
        for name in app.entities
    }
    return Order(app.name, app.timezone.key, app.date_order, tools, rows, corrections)


async def _trained(order: Order) -> bytes:
    """The model file, or nothing if the model is not to be used."""
    pipe = asyncio.subprocess.PIPE
    program = f"from {__name__} import main; main()"
    process = await asyncio.create_subprocess_exec(sys.executable, "-Pc", program, stdin=pipe, stdout=pipe, stderr=pipe)
    try:
        async with asyncio.timeout(TIMEOUT):
            model, told = await process.communicate(pickle.dumps(order))
    except TimeoutError:
        model, told = b"", f"training took over {TIMEOUT:.0f} s".encode()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        cause = told.decode(errors="replace").strip().rpartition("\n")[2].partition(":")[0]
        log.warning("the old model goes on serving, since %s; `bela train` shows more", cause or "training was stopped")
    return b"" if process.returncode else model


def _adopt(app: App, file: bytes, path: Path) -> neural.ModelReader:
    model = neural.decode(app, file)
    try:
        neural.save(model, path)
    except OSError as error:
        log.warning("the model cannot be saved in %s (%s)", path.parent, error.strerror)
    return neural.ModelReader(app, model)


def main() -> None:
    """The training process: its parent's order on stdin, and the model file on stdout."""
    order: Order = pickle.load(sys.stdin.buffer)
    app = App(order.name, timezone=order.timezone, date_order=order.date_order, builtins=False)
    app.tools = {tool.name: tool for tool in order.tools}
    for name, rows in order.rows.items():
        app.add_entity(Entity(name, ("names",), lambda rows=rows: asyncio.sleep(0, rows)))  # type: ignore[misc]
    agent = Agent(app)
    asyncio.run(agent.catalog.sync())
    training = neural.train(agent, order.corrections)
    if not training.report.passed:
        sys.exit("the new one failed the quality gate")
    sys.stdout.buffer.write(neural.encode(training.model))
