"""Standard input and output, for a conversation that shares its process with the owner's tools."""

import asyncio
import os
import sys
import threading
from collections.abc import AsyncIterator
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import BinaryIO

from ..wire import MAX_BYTES


def reserve_stdout() -> BinaryIO:
    """The only way left to write to standard output. What a tool or its child process prints goes to stderr."""
    reserved = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return reserved


async def input_lines() -> AsyncIterator[bytes]:
    """Lines as they come, while the event loop goes on. One that is far too long comes cut, yet still too long."""
    loop, chunks = asyncio.get_running_loop(), asyncio.Queue[bytes](2)

    def read() -> None:  # in a daemon thread, since a read from a terminal cannot be cancelled
        chunk = None
        with suppress(CancelledError, RuntimeError):
            while chunk != b"":
                chunk = os.read(0, 1 << 16)
                asyncio.run_coroutine_threadsafe(chunks.put(chunk), loop).result()

    threading.Thread(target=read, daemon=True).start()
    rest = b""
    while chunk := await chunks.get():
        *lines, rest = (rest[: MAX_BYTES + 1] + chunk).split(b"\n")
        for line in lines:
            yield line
    if rest:
        yield rest
