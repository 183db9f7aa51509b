"""What the rows of every outside source go through on their way to an entity."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from msgspec import Struct

from bela.engine.calls import Json

from . import SourceError

Source = Callable[[], Awaitable[Sequence[Json] | None]]


class Pages(Struct, frozen=True):
    """How a list goes on. `next` is a path to the next page's link, or to the value for the parameter `cursor`."""

    next: str = ""
    cursor: str = ""
    page: str = ""
    offset: str = ""
    first: int = 1


class Listing(Struct, frozen=True):
    url: str
    headers: dict[str, str] = {}
    query: dict[str, str] = {}
    result: str = ""
    pages: Pages = Pages()


def dig(value: Json, path: str) -> Json:
    """What a path such as `data.items.0` leads to. Raises `LookupError`."""
    if isinstance(value, dict) and path in value:
        return value[path]
    for step in path.split(".") if path else ():
        if isinstance(value, list) and step.isdecimal():
            value = value[int(step)]
        elif isinstance(value, dict):
            value = value[step]
        else:
            raise LookupError(path)
    return value


def guarded(source: Source, id_field: str, match: tuple[str, ...], may_be_empty: bool) -> Source:
    """Gives the rows their `id` and nested names. A list that suddenly has no rows is more often broken than true."""
    paths = {name: name for name in match if "." in name} | ({} if id_field == "id" else {"id": id_field})
    had_rows = False

    async def load() -> Sequence[Json] | None:
        nonlocal had_rows
        rows = await source()
        if rows is None:
            return None
        if not rows and had_rows and not may_be_empty:
            raise SourceError("the source suddenly has no rows; if that can be true, set may_be_empty")
        had_rows = bool(rows)
        return await asyncio.to_thread(lambda: [_mapped(row, paths) for row in rows]) if paths else rows

    return load


def _mapped(row: Json, paths: dict[str, str]) -> Json:
    found = dict.fromkeys(paths)
    for name, path in paths.items():
        with suppress(LookupError):
            found[name] = dig(row, path)
    return row | found if isinstance(row, dict) else row
