from dataclasses import dataclass

import pytest

from bela import neural
from bela.engine import Agent, App


@dataclass
class Part:
    id: str
    name: str


class Bay(Part): ...


class Fitter(Part): ...


def depot():
    app = App("depot")

    @app.entity()
    def parts() -> list[Part]:
        return [Part("rope", "Rope"), Part("glue", "Glue 5kg")]

    @app.entity()
    def bays() -> list[Bay]:
        return [Bay(number, number) for number in ("2", "4")]

    @app.entity()
    def fitters() -> list[Fitter]:
        return [Fitter("bill", "Bill Osei"), Fitter("ana", "Ana Ruiz")]

    @app.tool("send {qty} {part} to bay {bay}", "{part} for bay {bay}", "bay {bay} needs {part}")
    def send(part: Part, bay: Bay, qty: int = 1): ...

    @app.tool("bay {bay} fault {fault}")
    def report(bay: Bay, fault: str): ...

    @app.tool("tell {fitter} {message}")
    def tell(fitter: Fitter, message: str): ...

    @app.tool("{fitter} has arrived")
    def arrive(fitter: Fitter): ...

    return app


@pytest.mark.parametrize(
    ("runs", "does_not"),
    [
        ("bay 4 rope x45", "bay 4 rope Rs 45"),
        ("rope for bay 4 x 30", "rope for bay 4 at 30"),
        ("bay 4 rope 3", "bay 4 rope 450"),
        ("send 10 glue to bay 4", "send 10 kg glue to bay 4"),
        ("bay 2 needs rope", "2 bays need rope"),
        ("bay 4 fault light nahi chal rahi", "bay 4 fault nahi hai"),
        ("bay 4 fault fuse missing", "bay 4 fault cleared"),
        ("bay 4 fault door stuck", "bay 4 fault kab hogi"),
        ("tell Ana brother called", "tell Ana's brother to call"),
        ("bay 4 fault tap leaks", "bay 4 fault likh do"),
        ("tell Ana the van is here", "tell Ana sorry I mean Bill the van is here"),
        ("rope for bay 4 thanks", "thanks for the rope bay 4"),
        ("Ruiz has arrived", "Mr Ruiz has arrived"),
        ("rope for bay two", "rope for two"),
        ("bill has arrived", "the bill has arrived"),
    ],
)
async def test_a_value_that_may_be_something_else_does_not_run_unasked(runs, does_not):
    agent = Agent(depot())
    await agent.sync()
    agent.fallbacks.append(neural.ModelReader(agent.app, neural.train(agent).model))
    assert (await agent.handle(runs, "one")).type == "executed"
    assert (await agent.handle(does_not, "other")).type != "executed"
