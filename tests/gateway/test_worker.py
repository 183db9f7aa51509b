import asyncio
from contextlib import asynccontextmanager

import pytest
from ledger import drained, reports, until

from bela.engine.state.memory import MemoryStore
from bela.engine.state.store import Ack, Enqueue, Retry, StoreError
from bela.gateway import worker
from bela.gateway.worker import Worker


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(worker, "PAUSE", 0.002)


@asynccontextmanager
async def working(handle, chores=(), **options):
    store, stop = MemoryStore(), asyncio.Event()
    await store.commit([Enqueue("in:a", b"1")])
    running = asyncio.create_task(Worker(store, lambda job: handle(store, job), **options).run(stop, chores))
    yield store
    stop.set()
    await running


@pytest.mark.parametrize(("deaths", "set_aside"), [(5, False), (100, True)])
async def test_only_very_many_restarts_set_a_job_aside(deaths, set_aside):
    async def handle(store, job):
        await store.commit([Ack() if job.attempts > deaths else Retry(0)], job)  # as when a lease runs out

    async with working(handle) as store:
        await drained(store)
    assert len(await reports(store, "set_aside")) == set_aside


async def test_an_outage_is_no_fault_of_the_job():
    attempts = []

    async def handle(store, job):
        attempts.append(job.attempts)
        if len(attempts) < 50:
            raise StoreError("down")
        await store.commit([Ack()], job)

    async with working(handle) as store:
        await drained(store)
    assert attempts == [1] + [2] * 49, "the engine must know that an earlier attempt may have left a write half done"
    assert not await reports(store, "set_aside")


async def test_an_unwanted_job_is_left_for_others():
    offers = []
    async with working(None, wants=lambda job: offers.append(job)) as store:
        await until(lambda: len(offers) > 2 * worker.MAX_RESTARTS)
    assert await store.backlog("in:") == 1 and not await reports(store, "set_aside")


async def test_a_chore_goes_on_after_it_fails():
    runs = []

    async def chore():
        runs.append(1)
        raise (StoreError if len(runs) % 2 else KeyError)

    async with working(lambda store, job: store.commit([Ack()], job), [(chore, 0.001)]):
        await until(lambda: len(runs) > 3, 20)
