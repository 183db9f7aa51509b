import itertools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from .running import load, run


@contextmanager
def counting(label: str) -> Iterator[Callable[[int], None]]:
    """A running count, on a terminal only, so that a nightly job stays quiet."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(itertools.count(), label=label, show_pos=True, file=sys.stderr, hidden=hidden) as bar:
        yield bar.update


@click.command()
@click.argument("app_file", metavar="APP")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(app_file: str, file: Path) -> None:
    """Save staff, journal, timers and queue to FILE. Safe while serving.

    \b
    Example:
      bela backup app.yaml monday.bela
    """
    from ..assembly import opened_store
    from ..stores import DurableStore
    from ..stores.backup import write

    app, settings = load(app_file)

    async def save() -> int:
        async with opened_store(app, settings) as store:
            assert isinstance(store, DurableStore)
            with counting("Saving") as progress:
                return await write(store, app.name, file, progress)

    click.echo(f"Saved {run(save()):,} items of {app.name} to {file}")
