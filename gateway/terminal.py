"""Conversations on standard input and output: JSON lines for a program, plain ones for a person."""

from typing import BinaryIO

from bela.engine import Agent, Outcome

from . import wire
from .stdio import input_lines


async def answer_lines(agent: Agent, output: BinaryIO) -> None:
    """One outcome for each line."""
    async for line in input_lines():
        try:
            said = wire.parse(line, wire.Said)
        except wire.Malformed as fault:
            outcome = Outcome("error", f"Malformed line: {fault}")
        else:
            outcome = await agent.handle(said.text, str(said.user_id), said.role or None)
        output.write(wire.show(outcome) + b"\n")
        output.flush()
