import enum
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Literal, TypedDict

import pytest

from bela.engine import Agent, Aliases, App, AppError, DateRange


@dataclass
class Van:
    id: int
    name: str


class Driver(TypedDict):
    id: str
    name: str


class Fuel(enum.Enum):
    PETROL = 1
    DIESEL = 2


async def test_each_type_arrives_as_the_signature_asks():
    app, got = App("fleet", timezone="Europe/London"), []

    @app.tool("{driver} drives {speed} on {fuel} {days}")
    def plan(
        driver: Driver,
        speed: Annotated[Literal["fast", "slow"], Aliases({"fast": ["quick"]})],
        fuel: Fuel,
        days: DateRange,
    ):
        got.extend([driver, speed, fuel, days])

    @app.tool("charge {fee} {at} note {note}")
    async def charge(fee: Decimal, at: datetime, note: str, tip: float | None = None):
        got.extend([fee, at.isoformat(), note, tip])

    @app.entity()
    def drivers() -> list[Driver]:
        return [{"id": "z", "name": "Zara"}]

    agent = Agent(app, now=lambda: datetime(2027, 6, 1, 12))
    await agent.sync()
    await agent.handle("zara drives quick on diesel 4th to 6th jul", "u")
    await agent.handle("charge 32.10 tomorrow 6am note Late AGAIN", "u")
    assert got == [
        *({"id": "z", "name": "Zara"}, "fast", Fuel.DIESEL, DateRange(date(2027, 7, 4), date(2027, 7, 6))),
        *(Decimal("32.1"), "2027-06-02T06:00:00+01:00", "Late AGAIN", None),
    ]


def wash(van: Van): ...
def wax(count: int): ...
def oil(litres: float): ...
def tow(vans: list[Van]): ...
def park(bay): ...


@pytest.mark.parametrize(
    ("tools", "fault"),
    [
        ([(wax, "wax {count}"), (wax, "polish {count}")], "duplicate tool wax"),
        ([(wash, "wash {van}")], "undeclared entity Van"),
        ([(wax, "wax {cuont}")], r"unknown placeholder \{cuont\}.*did you mean count"),
        ([(wax, "add {count}"), (oil, "Add  {litres}.")], "the same as one of wax"),
        ([(tow, "tow {vans}")], "cannot be read from a message"),
        ([(park, "park {bay}")], "type annotation"),
    ],
)
def test_a_faulty_declaration_names_its_file_and_line(tools, fault):
    app = App("fleet")
    with pytest.raises(AppError, match=rf"test_declaring.py:\d+: .*{fault}"):
        for function, utterance in tools:
            app.tool(utterance)(function)
        Agent(app)


async def test_built_ins_can_be_switched_off_and_the_apps_words_win():
    assert (await Agent(App("fleet", builtins={"help": False})).handle("help", "u")).type == "unknown"
    app = App("fleet")
    app.tool("help", name="alarm")(lambda: "Coming")
    assert (await Agent(app).handle("help", "u")).reply == "Coming"


async def test_a_reply_template_with_a_field_that_the_result_lacks_leaves_no_hole():
    app = App("fleet")
    app.tool("mileage", name="mileage", read_only=True, reply="{miles} miles")(lambda: {"km": 9})
    assert (await Agent(app).handle("mileage", "u")).reply == "km: 9"


async def test_a_write_that_returns_its_row_answers_in_words():
    class Trip:
        def __init__(self):
            self.id, self._session = 7, object()

    app = App("fleet")
    app.tool("start a trip", name="start")(lambda: Trip())
    outcome = await Agent(app).handle("start a trip", "u")
    assert (outcome.reply, outcome.calls[0].result) == ("Done: Start a trip.", {"id": 7})
