"""What the rows of every outside source go through on their way to an entity."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress

from bela.engine.calls import Json

from . import Source, SourceError

WHOLE = re.compile(r"0|-?[1-9][0-9]{0,30}")
"""Digits that are the same when written back as a number, unlike `007`."""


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

    async def load() -> Sequence[Json]:
        nonlocal had_rows
        rows = await source()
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
