"""Random histories, in which SQLite and Redis must answer just as the memory store does."""

import asyncio
import itertools
import time

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test
from msgspec.structs import replace

from bela.engine.state.memory import MemoryStore
from bela.engine.state.store import Ack, Append, Conflict, Delete, Drop, Enqueue, LeaseLost, Put, Retry
from bela.gateway.stores import open_store

TABLES, KEYS = ["t", "u"], ["a", "b"]
values = st.binary(max_size=3)
times = st.integers(0, 6)
tags = st.sampled_from("xy")
lanes = st.sampled_from(["in:a", "in:b", "inner:a"])
dues = st.sampled_from([0, 0, 0, time.time() + 86400])
place = st.sampled_from(TABLES), st.sampled_from(KEYS)
expectations = st.sampled_from([None, None, 0, "current", 2**52])
change = st.one_of(
    st.builds(Put, *place, values, st.sampled_from([None, 3600, -5]), expectations),
    st.builds(Delete, *place, expectations),
    st.builds(Append, values, times, st.lists(tags, max_size=3).map(tuple)),
    st.builds(Enqueue, lanes, values, dues, st.none() | st.sampled_from("123")),
    st.builds(Enqueue, lanes, values, st.just(0), st.none()),
    st.builds(Drop, lanes),
    st.just(Ack()),
    st.builds(Retry, dues, st.none() | values),
)
changes = st.lists(change, max_size=4)


async def attempt(store, changes, job):
    async def expecting(change):
        if getattr(change, "expect", None) != "current":
            return change
        [record] = await store.get((change.table, change.key))
        return replace(change, expect=record.version if record else 0)

    try:
        return await store.commit([await expecting(change) for change in changes], job)
    except (Conflict, LeaseLost) as refusal:
        return type(refusal)


class Twins(RuleBasedStateMachine):
    def __init__(self, runner, store):
        super().__init__()
        self.run, self.stores, self.jobs = runner.run, (MemoryStore(), store), []

    def agree(self, question):
        expected, found = (self.run(question(store)) for store in self.stores)
        assert found == expected

    @rule(changes=changes)
    def commit(self, changes):
        self.agree(lambda store: attempt(store, changes, None))

    @precondition(lambda self: self.jobs)
    @rule(changes=changes, back=st.integers(0, 3))
    def commit_under_a_job(self, changes, back):
        jobs = self.jobs[-1 - back % len(self.jobs)]
        self.agree(lambda store: attempt(store, changes, jobs[self.stores.index(store)]))

    @rule()
    def claim(self):
        for side, store in enumerate(self.stores):  # so that no lease runs out on a slow machine
            self.run(store.renew([jobs[side] for jobs in self.jobs]))
        expected, found = (sorted(self.run(store.claim(9)), key=lambda job: job.lane) for store in self.stores)
        assert [replace(job, lease="") for job in found] == [replace(job, lease="") for job in expected]
        self.jobs += zip(expected, found, strict=True)

    @rule(lane=lanes, endings=st.lists(st.sampled_from([Ack(), Retry(0), Retry(0, b"new")]), min_size=1, max_size=3))
    def serve(self, lane, endings):
        """A worker's usual round, which single steps seldom add up to."""
        self.commit([Enqueue(lane, b"first"), Enqueue(lane, b"second")])
        self.claim()
        for ending in endings if self.jobs else ():
            self.commit_under_a_job([ending], 0)
            self.claim()

    @rule(before=times)
    def tidy(self, before):
        self.agree(lambda store: store.tidy(before))

    @rule(
        tag=st.none() | tags,
        bounds=st.fixed_dictionaries(
            {"newest_first": st.booleans()},
            optional=dict.fromkeys(["after", "before", "since", "until", "limit"], times),
        ),
    )
    def log(self, tag, bounds):
        self.agree(lambda store: store.log(tag, **bounds))

    @invariant()
    def contents(self):
        async def everything(store):
            scanned = [{key: record.value for key, record in (await store.scan(table)).items()} for table in TABLES]
            got = [record and record.value for record in await store.get(*itertools.product(TABLES, KEYS))]
            return scanned, got, await store.backlog("in:"), await store.backlog("inner"), await store.log("x")

        self.agree(everything)

    def teardown(self):
        self.run(self.stores[1].close())


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_a_durable_store_behaves_as_the_memory_store(kind, tmp_path, redis_url):
    names = map(str, itertools.count())
    limits = settings(
        max_examples=60,
        stateful_step_count=30,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    with asyncio.Runner() as runner:
        url = redis_url if kind == "redis" else None
        run_state_machine_as_test(
            lambda: Twins(runner, runner.run(open_store(next(names), tmp_path, url))), settings=limits
        )
