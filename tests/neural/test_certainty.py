import asyncio

import pytest
from sentences import cases, check, depot

from bela.neural import ModelReader, train


@pytest.fixture(scope="module")
def reader():
    agent = asyncio.run(depot())
    return ModelReader(agent.app, train(agent).model)


@pytest.mark.parametrize(("turns", "expected"), cases("plain_or_not.txt"))
async def test_what_runs_unasked(reader, turns, expected):
    agent = await depot()
    agent.fallbacks.append(reader)
    await check(agent, turns, expected)
