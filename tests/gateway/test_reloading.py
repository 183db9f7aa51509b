"""Changing the app of a real `bela serve` that is taking messages."""

import asyncio
import itertools
import os
import sys
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from ledger import reports, until

from bela.gateway.testing import staged
from bela.gateway.testing.stage import API_TOKEN

APP = """\
name: shop
entities:
  Item: {http: {url: "HOST/items"}}
tools:
  sell:
    params: {qty: number, item: {type: entity, entity: Item}}
    utterances: ["sell {qty} {item}"]
    http: {url: "HOST/sell"}
    reply: "first {qty}"
  wipe:
    params: {what: number}
    utterances: ["wipe {what}"]
    http: {url: "HOST/wipe"}
    reply: "wiped"
    confirm: true
"""
COUNT = '  count:\n    utterances: ["count up"]\n    http: {url: "HOST/count"}\n    reply: counted\n'


class Shop:
    """The owner's software, and the app's file."""

    def __init__(self, folder):
        self.path, self.sold, self.items_fail = folder / "app.yaml", [], False
        self.listing, self.selling = asyncio.Event(), asyncio.Event()
        self.listing.set()
        self.selling.set()

    def write(self, text):
        self.path.write_text(text.replace("HOST", self.url))

    async def handle(self, request):
        if request.path == "/items":
            await self.listing.wait()
            return web.json_response([{"id": 1, "name": "Tea"}], status=500 if self.items_fail else 200)
        if request.path == "/sell":
            self.sold.append((await request.json())["qty"])
            await self.selling.wait()
        return web.json_response({})


@pytest.fixture
async def shop(tmp_path):
    shop = Shop(tmp_path)
    runner = web.ServerRunner(web.Server(shop.handle, handler_cancellation=True), shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    shop.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    shop.write(APP)
    yield shop
    await runner.cleanup()


async def said(stage, text, user="u"):
    body, headers = {"text": text, "user_id": user, "role": "manager"}, {"Authorization": f"Bearer {API_TOKEN}"}
    async with aiohttp.ClientSession() as web, web.post(f"{stage.url}/v1/handle", json=body, headers=headers) as answer:
        return await answer.json()


async def after(stage, change, words="loaded again"):
    """Make a change, and wait until every process has said what came of it."""
    before = [process.log.count(words) for process in stage.processes]
    change()
    await until(lambda: all(p.log.count(words) > n for p, n in zip(stage.processes, before, strict=True)))


async def test_no_message_is_lost_or_doubled_by_reloads(shop):
    async with staged(shop.path, processes=1, settings={"BELA_SEND_RATE": "1000"}) as stage:
        replies, stop = [], asyncio.Event()

        async def traffic():
            for number in itertools.count(1):
                replies.append((await stage.ask(f"sell {number} tea")).text.split())
                if stop.is_set() and replies[-1][0] == "third":
                    return

        selling = asyncio.create_task(traffic())
        await after(stage, lambda: shop.write(APP.replace("first", "second")))
        await after(stage, lambda: shop.write(APP.replace("first", "third") + COUNT))
        stop.set()
        await selling
        assert [int(number) for _, number in replies] == shop.sold == list(range(1, len(replies) + 1))
        assert [version for version, _ in itertools.groupby(word for word, _ in replies)] == [
            "first",
            "second",
            "third",
        ]
        await stage.telegram.until(lambda: "count" in [each["command"] for each in stage.telegram.menu])


async def test_turns_questions_and_rows_outlive_a_reload(shop):
    async with staged(shop.path, processes=1) as stage:
        assert (
            (await said(stage, "wipe 1", "kept"))["type"] == (await said(stage, "wipe 2", "odd"))["type"] == "confirm"
        )
        shop.selling.clear()
        in_hand = asyncio.create_task(said(stage, "sell 1 tea", "slow"))
        await until(lambda: shop.sold)
        shop.items_fail = True
        await after(stage, lambda: shop.write(APP.replace("first", "second")))
        shop.selling.set()
        assert (await in_hand)["reply"] == "first 1"
        assert (await said(stage, "sell 2 tea"))["reply"] == "second 2"
        assert (await said(stage, "yes", "kept"))["reply"] == "wiped"

        await after(stage, lambda: shop.write(APP.replace("what: number", "what: date_range")))
        assert (await said(stage, "yes", "odd"))["type"] == "need_slot"


async def test_a_bad_file_leaves_the_old_version_serving_and_is_reported_once(shop):
    bad = {
        "is not closed": APP.replace("wipe {what}", "wipe {what"),
        "name changed": APP.replace("name: shop", "name: store"),
        "add an empty line": APP.removesuffix("    confirm: true\n"),
        "looks cut": APP.replace("first", "other").partition(' {qty}"\n  wipe')[0].replace('"other', "other"),
        "nothing to run": APP + "  idle: {utterances: [idle]}\n",
        "gone.bal": APP + "routines: [gone.bal]\n",
    }
    async with staged(shop.path, processes=2) as stage:
        for cause, text in bad.items():
            await after(stage, lambda text=text: shop.write(text), cause)
            assert (await said(stage, "wipe 1", cause))["type"] == "confirm"
        faults = await until(lambda: reports(stage.store, "fault"))
        assert len(faults) == len(bad) and all(cause in fault.detail for cause, fault in zip(bad, faults, strict=True))

        routine = 'tidy { "goal": "Tidy", "say": { "%s" } }\nchain { sell with { qty: 7, item: "Tea" } }\n'
        for words in ("tidy up", "clear the decks"):
            await after(stage, lambda words=words: shop.path.with_name("gone.bal").write_text(routine % words))
            assert (await said(stage, words, words))["type"] == "executed"
        assert shop.sold == [7, 7]


async def test_a_python_app_is_reloaded_with_the_modules_that_declare_its_tools(tmp_path):
    source = """\
import sqlite3
from bela.engine import App
app, db = App("tiny"), sqlite3.connect(":memory:")
@app.tool("version", read_only=True)
async def version() -> str:
    return db.execute("select 'one'").fetchone()[0]
import more_tools
"""
    more = 'from tiny import app\n@app.tool("extra", read_only=True)\ndef extra() -> str:\n    return "%s"\n'
    (path := tmp_path / "tiny.py").write_text(source)
    (tmp_path / "more_tools.py").write_text(more % "old")
    async with staged(path, processes=1) as stage:
        await after(stage, lambda: path.write_text(source + "raise SystemExit\n"), "was not loaded")
        assert (await said(stage, "version"))["reply"] == "one"
        await after(stage, lambda: path.write_text(source.replace("'one'", "'two'")))
        assert [(await said(stage, text))["reply"] for text in ("version", "extra")] == ["two", "old"]
        await after(stage, lambda: (tmp_path / "more_tools.py").write_text(more % "newer"))
        assert (await said(stage, "extra"))["reply"] == "newer"


async def test_reloads_leave_no_child_process_behind(tmp_path):
    (tmp_path / "server.py").write_text(
        "import os\nfrom mcp.server.mcpserver import MCPServer\nserver = MCPServer('s', log_level='CRITICAL')\n"
        "@server.tool()\ndef who() -> str:\n    return str(os.getpid())\nserver.run()\n"
    )
    text = f"name: m\nmcp: {{s: {{command: [{sys.executable}, server.py]}}}}\n"
    text += "tools:\n  who: {utterances: [who], read_only: true, mcp: s}\n"
    (path := Path(tmp_path, "app.yaml")).write_text(text)

    def ended(pid):
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return True

    async with staged(path, processes=1) as stage:
        first = int((await said(stage, "who"))["reply"])
        await after(stage, lambda: path.write_text(text + "# changed\n"))
        second = int((await said(stage, "who"))["reply"])
        await until(lambda: ended(first))
        assert int((await said(stage, "who"))["reply"]) == second != first


async def test_a_source_that_hangs_at_start_holds_up_nothing_else(shop):
    shop.listing.clear()
    async with asyncio.timeout(50), staged(shop.path, processes=1) as stage:
        assert (await said(stage, "wipe 1", "other"))["type"] == "confirm"
        assert "has not loaded" in (await said(stage, "sell 2 tea"))["reply"] and not shop.sold
        shop.listing.set()

        async def sold():
            return (await said(stage, "sell 2 tea"))["type"] == "executed"

        await until(sold)
