"""What the gateway benchmarks share: the hotel with HTTP tools, its back end, and staff who keep writing."""

import asyncio
import base64
import itertools
import random
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import psutil
import yaml
from aiohttp import web
from hotels import HOTEL

from bela.gateway.testing import staged
from bela.gateway.testing.providers import FakeMeta, FakeTelegram, FakeTwilio
from bela.gateway.testing.stage import API_TOKEN

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from redis_server import RedisServer

PASSWORD = "benchmark-password"
ADMIN = {"Authorization": "Basic " + base64.b64encode(f"admin:{PASSWORD}".encode()).decode()}
PEOPLE = 100
WARM_UP = 300
REPLY = "Done."


class Answering:
    """Makes a stand-in provider hand each reply straight to whoever waits, and keep nothing."""

    def __init__(self, **options):
        super().__init__(**options)
        self.waiters = {}

    async def ask(self, person, text):
        user = self.user(person)
        self.waiters[str(user).removeprefix("+")] = reply = asyncio.get_running_loop().create_future()
        if (status := await self.say(user, text)) != 200:
            raise RuntimeError(f"a webhook was answered with {status}")
        return await reply

    def user(self, person):
        return f"+1555010{person:04}"

    def _accept(self, id, to, text, *rest, **more):
        for record in self.sent, self._unread, self.calls:
            record.clear()
        super()._accept(id, to, text, *rest, **more)
        self.waiters.pop(to.removeprefix("+")).set_result(text)


class Telegram(Answering, FakeTelegram):
    def user(self, person):
        return 7000 + person


class Twilio(Answering, FakeTwilio):
    pass


class Meta(Answering, FakeMeta):
    pass


def messages(person):
    """Different commands in the app's own wording. A repeated write would be read back, not run."""
    rows = {name: entity["rows"] for name, entity in HOTEL["entities"].items()}
    forms = [
        ("order {} {} for room {}", rows["MenuItem"]),
        ("send {} {} to room {}", rows["Supply"]),
    ]
    chance, seen = random.Random(person), set()
    while True:
        form, things = chance.choice(forms)
        text = form.format(
            chance.randint(1, 9), chance.choice(things)["name"].lower(), chance.choice(rows["Room"])["number"]
        )
        if text not in seen:
            seen.add(text)
            yield text


class Crowd:
    """Each person sends their next message when the last is answered."""

    def __init__(self, ask, people=PEOPLE):
        self.ask = ask
        self.scripts = [messages(person) for person in range(people)]

    async def send(self, count):
        """The seconds that each reply took."""
        waits, tickets = [], itertools.count()

        async def write(person, script):
            while next(tickets) < count:
                text, began = next(script), time.perf_counter()
                if (reply := await asyncio.wait_for(self.ask(person, text), 120)) != REPLY:
                    raise RuntimeError(f"{text!r} was answered with {reply!r}")
                waits.append(time.perf_counter() - began)

        await asyncio.gather(*itertools.starmap(write, enumerate(self.scripts)))
        return waits


@dataclass
class Figures:
    cpu_ms: float
    """For one message, in the server's processes."""
    megabytes: float
    """Resident, in the largest process."""
    per_second: float
    p50_ms: float
    p99_ms: float


async def measure(crowd, servers, count):
    processes = [psutil.Process(server.process.pid) for server in servers]

    def cpu():
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    before, began = cpu(), time.perf_counter()
    waits = sorted(await crowd.send(count))
    seconds, spent = time.perf_counter() - began, cpu() - before
    memory = max(process.memory_info().rss for process in processes)
    return Figures(
        1e3 * spent / count, memory / 1e6, count / seconds, *(1e3 * waits[count * p // 100] for p in (50, 99))
    )


@asynccontextmanager
async def back_end():
    """The hotel's own software, at the URL that this gives."""

    async def answer(request):
        await request.read()
        return web.json_response({"reply": REPLY})

    runner = web.ServerRunner(web.Server(answer, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@contextmanager
def own_redis():
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        yield server


def hotel_file(folder, url):
    """The hotel, with each tool a call of the back end at `url`."""
    tools = {name: tool | {"http": {"method": "POST", "url": f"{url}/{name}"}} for name, tool in HOTEL["tools"].items()}
    (app := folder / "app.yaml").write_text(yaml.safe_dump(HOTEL | {"tools": tools}, sort_keys=False))
    return app


@asynccontextmanager
async def hotel(provider=None, processes=1, **settings):
    """The stage, and its crowd. They write through the provider, or else to `/v1/handle`, at each worker in turn."""
    async with AsyncExitStack() as stack:
        url = await stack.enter_async_context(back_end())
        app = hotel_file(Path(stack.enter_context(tempfile.TemporaryDirectory())), url)
        scheme = "telegram" if isinstance(provider, Telegram) else "whatsapp"
        staff = [(f"Person {n}", "waiter", f"{scheme}:{provider.user(n)}") for n in range(PEOPLE) if provider]
        settings = {"BELA_SEND_RATE": "100000", **settings}
        stage = await stack.enter_async_context(
            staged(app, staff, processes=processes, settings=settings, providers=[provider] if provider else [])
        )
        client = await stack.enter_async_context(
            aiohttp.ClientSession(headers={"Authorization": f"Bearer {API_TOKEN}"})
        )

        async def ask(person, text):
            stage.point_at(stage.processes[person % len(stage.processes)].url)
            if provider:
                return await provider.ask(person, text)
            said = {"text": text, "user_id": f"u{person}", "role": "waiter"}
            async with client.post(f"{stage.url}/v1/handle", json=said) as response:
                return (await response.json())["reply"]

        yield stage, Crowd(ask)
