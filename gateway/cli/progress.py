"""Showing that a long command is at work."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

TICK_SECONDS = 0.5
CLEAR_LINE = "\r\x1b[K"


@contextmanager
def progress(label: str) -> Iterator[Callable[[int], None]]:
    """A running clock, and a count if the yielded function is called. Off a terminal, as in a nightly job, nothing."""
    started, count, over = time.monotonic(), 0, threading.Event()

    def advance(items: int) -> None:
        nonlocal count
        count += items

    def show() -> None:  # in a thread, as the work may never yield to an event loop
        while sys.stderr.isatty() and not over.wait(TICK_SECONDS):
            done = f"{count:,} items, " if count else ""
            click.echo(f"{CLEAR_LINE}{label}: {done}{time.monotonic() - started:.0f} s\r", nl=False, err=True)

    shower = threading.Thread(target=show, daemon=True)
    shower.start()
    try:
        yield advance
    finally:
        over.set()
        shower.join()
        if sys.stderr.isatty():
            click.echo(CLEAR_LINE, nl=False, err=True)
