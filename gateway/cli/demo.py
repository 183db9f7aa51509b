import click

from .running import load, run

STAFF = {"manager": "Asha", "reception": "Omar", "waiter": "Ravi"}
WELCOME = """\
A small hotel, made afresh for this run. Guests are in rooms 2, 4 and 104. Try:
  2 karahi for room 4                       bill for room 4
  room 104 mein 3 chai bhejo                book room 101 for john tomorrow
  check in sara to room 4                   /as waiter, then: discount 500 for room 4
"""


@click.command()
def demo() -> None:
    """Try a small hotel in the terminal, with nothing to set up.

    Nothing is kept. To keep its data or put it on a chat channel, give `demo` as APP: `bela serve demo`.

    \b
    Example:
      echo "2 karahi for room 4" | bela demo
    """
    import os
    import tempfile

    from bela.engine.events import Person
    from bela.engine.state.memory import MemoryStore
    from bela.engine.state.staff import enrol

    from ..assembly import build_agent
    from ..terminal.stdio import reserve_stdout
    from ..terminal.talking import TERMINAL, Terminal

    async def talk() -> None:
        app, settings = load("demo")
        store = MemoryStore()
        for role, name in STAFF.items():
            await store.commit(enrol(Person(TERMINAL + role, role, name, (TERMINAL + role,))))
        await Terminal(await build_agent(app, settings, store), settings, reserve_stdout()).talk(None)

    click.echo(WELCOME)
    with tempfile.TemporaryDirectory(prefix="bela-demo-") as folder:
        os.environ["BELA_DATA_DIR"] = folder
        run(talk())
