import asyncio
from datetime import UTC

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sentences import NOW, cases, check, depot

from bela.engine.reading.index import EntityIndex
from bela.neural import ModelReader, train

PLAIN = ["104 2 helmets", "bring a ladder to 12A", "140 dirty", "Nadia paid 500", "allocate Nadia KHA-2201"]
PIECES = [
    *" ".join(PLAIN).split(),
    *[
        "and",
        ",",
        ".",
        "?",
        ":",
        '"',
        "'",
        "-",
        "/",
        "x",
        "\n",
        "at",
        "friday",
        "9am",
        "ko",
        "do",
        "nahi",
        "سیڑھی",
        "👍",
        "problem",
        "0",
        "1.5",
    ],
]


@pytest.fixture(scope="module")
def trained():
    agent = asyncio.run(depot())
    return agent, ModelReader(agent.app, train(agent).model)


def read(trained, text):
    agent, model = trained
    message = agent.reader.scan(text, NOW.replace(tzinfo=UTC))
    return agent.reader.match(message), model.read(message)


@pytest.mark.parametrize(("turns", "expected"), cases("free_wording.txt"))
async def test_free_wording(trained, turns, expected):
    agent = await depot(trained[0].app)
    agent.fallbacks.append(trained[1])
    await check(agent, turns, expected)


async def test_a_new_row_needs_no_training(trained):
    agent = await depot(trained[0].app)
    agent.catalog.indexes["Item"] = EntityIndex("Item", [("winch", ("Hand Winch",))])
    reading = trained[1].read(agent.reader.scan("105 needs 2 hand winches", NOW))
    assert reading.certain
    assert reading.calls[0].args == {"qty": 2, "item": "winch", "dock": "d105"}


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from(PLAIN), st.sampled_from(["zqxv", "purple", "not", "if", "77", "yesterday", "%"]), st.integers(0, 5)
)
def test_no_word_is_dropped_silently(trained, command, extra, place):
    words = command.split()
    assert read(trained, command)[1].certain
    words.insert(place, extra)
    for reading in filter(None, read(trained, " ".join(words))):
        sure = reading.certain and reading.calls and not reading.calls[0].gaps
        assert not sure or extra in map(str, reading.calls[0].args.values())


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14))
def test_any_text_is_read_as_calls_of_the_apps_tools(trained, pieces):
    tools = trained[0].app.tools
    for reading in filter(None, read(trained, " ".join(pieces))):
        assert len(reading.calls) < 2 or not reading.certain
        for call in reading.calls:
            assert {*call.args, *(gap.param for gap in call.gaps)} <= tools[call.tool].params.keys()


def test_a_doubtful_reading_names_the_words_that_it_left_out(trained):
    assert read(trained, "pls bring 2 Yellow helmets to 104 without straps")[1].unread == "Yellow … without straps"
    assert read(trained, "pls bring 2 helmets to 104")[1].unread == ""
