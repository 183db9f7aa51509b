"""A ledger with an inverse, an approval and a notice. It is also run by real processes."""

import asyncio
import os
from pathlib import Path

from bela.engine import App, Context

app = App("team-ledger")


@app.tool("note {number}")
async def note(number: int, context: Context) -> str:
    with open(Path(os.environ["BELA_DATA_DIR"]) / "written", "a") as file:
        file.write(f"{context.user_id} {number}\n")
    return f"noted {number}"


app.tool("add {number}", name="add", undo="subtract", notify="kitchen")(note)
app.tool("grant {number}", name="grant", approve="manager")(note)


@app.tool("subtract {number}")
async def subtract(number: int, context: Context) -> str:
    return await note(-number, context)


@app.tool("stall", timeout=0.05)
async def stall() -> None:
    await asyncio.Future()
