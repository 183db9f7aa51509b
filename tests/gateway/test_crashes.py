"""Real processes under real faults: nothing acknowledged is lost, nothing is written twice, and order is kept."""

import asyncio
import itertools
import random
import re
import resource
import signal
import socket
from contextlib import asynccontextmanager, suppress

import aiohttp
import ledger
import pytest
from ledger import drained, folder, reports, until, written

from bela.gateway.testing import staged
from bela.gateway.testing.providers import FakeTelegram

PEOPLE = {7100 + number: f"p{number}" for number in range(20)}
STAFF = [(name, "clerk", f"telegram:{user}") for user, name in PEOPLE.items()]
FIRST = "telegram:7100"


@pytest.fixture(params=["sqlite", "redis"])
def redis(request):
    return request.getfixturevalue("redis_url") if request.param == "redis" else ""


def serving(redis="", processes=2, app=ledger.__file__):
    settings = {"BELA_REDIS_URL": redis, "BELA_SEND_RATE": "1000"}
    return staged(app, STAFF, processes=processes, settings=settings, providers=[FakeTelegram()])


@asynccontextmanager
async def traffic(stage):
    """Everyone writes numbered notes, redelivered until acknowledged. At the end, all of them are accounted for."""
    telegram, stop = stage.telegram, asyncio.Event()
    acknowledged, statuses = dict.fromkeys(PEOPLE, 0), []

    async def deliver(update):
        while True:
            stage.point_at(random.choice([p for p in stage.processes if p.process.returncode is None]).url)
            with suppress(aiohttp.ClientError, TimeoutError):
                statuses.append(await asyncio.wait_for(telegram.post(update), 2))
                if statuses[-1] == 200:
                    return
            await asyncio.sleep(0.05)

    async def write(user):
        for number in itertools.takewhile(lambda _: not stop.is_set(), itertools.count(1)):
            await deliver(telegram.update(message=telegram.message(user, f"note {number}")))
            acknowledged[user] = number
            await asyncio.sleep(random.uniform(0, 0.3))

    async with asyncio.timeout(150), asyncio.TaskGroup() as writers:
        for user in PEOPLE:
            writers.create_task(write(user))
        await progress()
        yield statuses
        await progress()
        stop.set()
    await drained(stage.store)

    for user, name in PEOPLE.items():
        ran = [number for who, number in written() if who == name]
        assert ran == sorted(set(ran)), "a write ran twice, or out of order"
        # A worker stopped in mid-send may repeat a reply, even much later, so only first arrivals count.
        replies = list(dict.fromkeys(sent.text for sent in telegram.sent if sent.to == str(user)))
        numbers = [int(re.search(r"\d+", text)[0]) for text in replies]
        assert numbers == list(range(1, acknowledged[user] + 1)), replies
        for number, text in zip(numbers, replies, strict=True):
            assert (number in ran and text == f"noted {number}") or "may or may not" in text
    assert not await reports(stage.store, "set_aside")
    assert not [process.log for process in stage.processes if "Traceback" in process.log]


async def progress(writes=20):
    goal = len(written()) + writes
    await until(lambda: len(written()) >= goal)


async def health(process):
    async with aiohttp.request("GET", f"{process.url}/healthz") as response:
        return response.status


async def test_workers_killed_again_and_again(redis):
    async with serving(redis) as stage, traffic(stage):
        for victim in range(4):
            await stage.processes[victim].stop(signal.SIGKILL)
            await stage.start_process()
            await progress(5)


async def test_a_worker_frozen_past_its_lease(redis):
    async with serving(redis, processes=1) as stage:
        [frozen] = stage.processes
        await stage.telegram.say(7100, "linger over 1")
        await stage.telegram.say(7100, "note 2")
        await until(written)
        await stage.start_process()
        frozen.process.send_signal(signal.SIGSTOP)
        while await health(stage.processes[1]) != 200:  # it was frozen holding SQLite's write lock
            frozen.process.send_signal(signal.SIGCONT)
            await health(frozen)
            frozen.process.send_signal(signal.SIGSTOP)
        assert "may or may not" in (await stage.telegram.reply(7100)).text
        assert (await stage.telegram.reply(7100)).text == "noted 2"
        (folder() / "release").touch()
        frozen.process.send_signal(signal.SIGCONT)
        assert await frozen.stop() == 0
        await drained(stage.store)
        assert written() == [("p0", 1), ("p0", 2)] and len(stage.telegram.sent) == 2


async def test_a_worker_frozen_under_load(redis):
    async with serving(redis) as stage, traffic(stage):
        stage.processes[0].process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(7)  # the fault itself: longer than a lease
        stage.processes[0].process.send_signal(signal.SIGCONT)


async def test_a_tool_that_outlasts_a_lease_keeps_its_job():
    async with serving() as stage:
        await stage.telegram.say(7100, "linger over 1")
        await asyncio.sleep(7)
        (folder() / "release").touch()
        assert (await stage.telegram.reply(7100)).text == "lingered 1"


async def test_redis_restarted(own_redis):
    async with serving(own_redis.url) as stage, traffic(stage) as statuses:
        own_redis.kill()
        await until(lambda: 503 in statuses)
        assert await health(stage.processes[0]) == 503
        await asyncio.to_thread(own_redis.start)


async def test_a_full_disk():
    async with serving(processes=1) as stage, traffic(stage) as statuses:
        [process] = stage.processes
        room = resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (16_000, room[1]))
        await until(lambda: statuses.count(503) > 100)
        assert await health(process) == 503
        resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, room)
    assert "free space" in process.log


async def test_a_provider_that_fails(redis):
    async with serving(redis) as stage, traffic(stage):
        stage.telegram.fail(429, retry_after=1, times=5)
        stage.telegram.fail(502, times=5)
        stage.telegram.fail(500, delivered=True, times=3)
        stage.telegram.fail(hang=True, delivered=True)


async def test_sigterm_finishes_what_is_in_hand_and_a_question_survives(redis):
    async with serving(redis, processes=1) as stage:
        await stage.ask("wipe 9", "telegram:7101")
        await stage.telegram.say(7100, "linger over 1")
        await until(written)
        stopping = asyncio.create_task(stage.processes[0].stop())
        await until(lambda: refuses(stage.url))
        (folder() / "release").touch()
        assert await stopping == 0
        assert stage.telegram.sent[-1].text == "lingered 1"
        await stage.start_process()
        assert (await stage.ask("yes", "telegram:7101")).text == "noted 9"


def refuses(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(url.rpartition(":")[2]))) != 0


async def test_an_unreachable_back_end(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        (tmp_path / "app.yaml").write_text(
            f"name: far\nentities:\n  Item: {{match: [name], http: {{url: '{url}/items'}}}}\n"
            f"tools:\n  ring:\n    utterances: [ring the bell]\n    http: {{method: POST, url: '{url}/ring'}}\n"
        )
        async with serving(processes=1, app=tmp_path / "app.yaml") as stage:
            reply = (await stage.ask("ring the bell", FIRST)).text
            assert "ring the bell" in reply.lower() and "127.0.0.1" not in reply and "may or may not" not in reply
            assert "Item" in stage.processes[0].log and "Traceback" not in stage.processes[0].log
