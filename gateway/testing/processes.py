"""A real `bela serve` process, on a free loopback port."""

import asyncio
import re
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from contextlib import suppress
from typing import Self

LISTENING = re.compile(r"serving .* on (http://\S+)")


class ServeProcess:
    def __init__(self, process: Process) -> None:
        self.process = process
        self.url = ""
        self.log = ""
        """All that it has printed."""
        self._up = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def start(cls, *arguments: str) -> Self:
        """Run Python with these arguments, in the present environment, until it says where it is serving."""
        self = cls(
            await asyncio.create_subprocess_exec(sys.executable, *arguments, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT)
        )
        try:
            await self._up.wait()
        finally:
            if not self.url:
                await self.stop(signal.SIGKILL)
        if not self.url:
            raise RuntimeError(f"the server did not start:\n{self.log}")
        return self

    async def stop(self, how: int = signal.SIGTERM) -> int:
        """Signal it, wait for its end, and return its exit status."""
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        await self._reading
        return await self.process.wait()

    async def _read(self) -> None:
        while self.process.stdout and (line := await self.process.stdout.readline()):
            self.log += (text := line.decode(errors="replace"))
            if listening := LISTENING.search(text):
                self.url = listening[1]
                self._up.set()
        self._up.set()
