import asyncio
from contextlib import asynccontextmanager

import aiohttp
import ledger
import pytest
from ledger import app, drained, folder, until, written

from bela.gateway.testing import staged
from bela.gateway.testing.providers import FakeTelegram
from bela.gateway.testing.stage import API_TOKEN


@asynccontextmanager
async def client(url):
    async with aiohttp.ClientSession(url, headers={"Authorization": f"Bearer {API_TOKEN}"}) as session:

        async def post(path, body=None, key=None, **how):
            how.setdefault("headers", {"Idempotency-Key": key} if key else {})
            async with session.request(how.pop("method", "POST"), path, json=body, **how) as response:
                is_json = response.content_type == "application/json"
                return response.status, await (response.json() if is_json else response.text())

        yield post


@pytest.fixture
async def stage():
    async with staged(app) as stage:
        yield stage


@pytest.fixture
async def post(stage):
    async with client(stage.url) as post:
        yield post


async def test_a_conversation(post):
    assert (await post("/v1/handle", {"text": "wipe 1", "user_id": 7}))[1]["type"] == "confirm"
    call = {"tool": "wipe", "args": {"number": 1}, "status": "done", "result": "noted 1"}
    outcome = {"type": "executed", "reply": "noted 1", "calls": [call]}
    assert await post("/v1/handle", {"text": "yes", "user_id": "7", "role": None}) == (200, outcome)


async def test_a_repeated_key_gets_the_stored_outcome_of_the_same_user_only(post):
    answers = await asyncio.gather(*(post("/v1/handle", {"text": "note 1", "user_id": "a"}, "k") for _ in range(5)))
    assert answers == [answers[0]] * 5
    assert (await post("/v1/handle", {"text": "note 2", "user_id": "b"}, "k"))[1]["reply"] == "noted 2"
    assert written() == [("a", 1), ("b", 2)]


@pytest.mark.parametrize("path", ["/v1/handle", "/v1/sync", "/v1/notify"])
async def test_the_api_needs_its_token(post, path):
    for header in ("", "Bearer", "Bearer wrong", "Bearer é", f"Basic {API_TOKEN}"):
        body = {"text": "note 1", "user_id": "a", "to": "manager"}
        assert (await post(path, body, headers={"Authorization": header}))[0] == 401
    assert not written()


async def test_malformed_input_gets_a_clear_refusal(post, stage):
    for data, status, cause in [
        (b"", 400, "text"),
        (b"{", 400, "truncated"),
        (b"[]", 400, "object"),
        (b'{"text": 1, "user_id": "a"}', 400, "text"),
        (b'{"text": "\xff", "user_id": "a"}', 400, "UTF-8"),
        (b'{"text": "note 1", "user_id": ""}', 400, "user_id"),
        (b'{"x": ' + b"[" * 100_000, 400, "JSON"),
        (b" " * 300_000, 413, "bytes"),
    ]:
        answer = await post("/v1/handle", data=data)
        assert answer[0] == status and cause in answer[1]["error"], answer
    secret = {"X-Telegram-Bot-Api-Secret-Token": stage.telegram.secret}
    assert (await post("/webhooks/telegram", data=b"{", headers=secret))[0] == 400


async def test_broken_http_is_refused_and_not_logged(stage, caplog):
    for rest in b"Secret hunter2\r\n\r\n", b"Content-Encoding: gzip\r\nContent-Length: 7\r\n\r\nhunter2":
        reader, writer = await asyncio.open_connection("127.0.0.1", int(stage.url.rpartition(":")[2]))
        writer.write(b"POST /webhooks/telegram HTTP/1.1\r\nHost: x\r\n" + rest)
        assert b" 400 " in await reader.readline()
        writer.close()
    await stage.ask("note 1")
    assert "Traceback" not in caplog.text and "hunter2" not in caplog.text


async def test_a_route_without_its_secret_does_not_exist():
    stage = staged(app, settings={"BELA_API_TOKEN": ""}, providers=[FakeTelegram(polling=True)])
    async with stage as stage, client(stage.url) as post:
        for path in (
            "/v1/handle",
            "/v1/sync",
            "/v1/notify",
            "/webhooks/telegram",
            "/webhooks/twilio",
            "/webhooks/whatsapp",
        ):
            assert (await post(path, {}))[0] == 404
        assert (await post("/healthz", method="GET"))[0] == 200


async def test_metas_handshake_and_its_largest_batch(post, stage):
    query = {"hub.mode": "subscribe", "hub.verify_token": stage.meta.verify_token, "hub.challenge": "1158"}
    assert await post("/webhooks/whatsapp", method="GET", params=query) == (200, "1158")
    assert await stage.meta.post(stage.meta.entry(padding="x" * 3_000_000)) == 200


async def test_notify(post, stage):
    for key in ("k", "k", None):
        assert await post("/v1/notify", {"to": "manager", "text": f"van {key}"}, key) == (200, {"recipients": 1})
    await drained(stage.store)
    assert [sent.text for sent in stage.telegram.sent] == ["van k", "van None"]
    assert (await post("/v1/notify", {"to": "nobody", "text": "van"}))[0] == 404
    assert (await post("/v1/notify", {"to": "manager", "text": " "}))[0] == 400


async def test_sync_reaches_every_worker_and_keeps_the_last_good_rows():
    async with staged(ledger.__file__) as stage, client((await stage.start_process()).url) as post:
        (folder() / "shelves").write_text("top\nbottom")
        assert await post("/v1/sync", {"entity": "Shelf"}) == (200, {"rows": {"Shelf": 2}})
        await until(lambda: stage.gateway.agent.catalog.row("Shelf", "top"), 30)
        assert (await post("/v1/sync", {"entity": "Shelves"}))[0] == 404
        (folder() / "shelves").write_text("broken")
        assert (await post("/v1/sync"))[0] == 502


async def test_rows_are_loaded_again_on_the_clock():
    async with staged(app, settings={"BELA_SYNC_SECONDS": "0.1"}) as stage:
        (folder() / "shelves").write_text("top")
        await until(lambda: stage.gateway.agent.catalog.row("Shelf", "top"), 30)
