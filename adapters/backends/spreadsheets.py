"""An entity's rows from a CSV file, read again when it changes."""

import asyncio
import re
from pathlib import Path

from bela.engine.calls import Json
from bela.engine.errors import AppError

from ..sheets import SheetRow, column_name, read_table
from . import Source
from .rows import WHOLE

ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+")


def csv_rows(path: Path, id_column: str, match: tuple[str, ...]) -> Source:
    """Gives the very same tuple until the file changes, which tells the catalog that there is nothing to do."""
    known: tuple[object, tuple[Json, ...]] = None, ()

    def load() -> tuple[Json, ...]:
        nonlocal known
        stamp = _stamp(path)
        if stamp is None or stamp != known[0]:
            rows = _read(path, id_column, match)
            if _stamp(path) != stamp:
                raise AppError(f"{path}: it was being saved, and will be read again")
            known = stamp, rows
        return known[1]

    return lambda: asyncio.to_thread(load)


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _read(path: Path, id_column: str, match: tuple[str, ...]) -> tuple[Json, ...]:
    columns = {name: column_name(name) for name in match} | {"id": column_name(id_column)}
    rows, lines = [], dict[str, int]()
    table = read_table(path, list(dict.fromkeys(columns.values())))
    named = [row for row in table if any(row.cells[columns[name]] for name in match)]  # a line of totals is no row
    if table and not named:
        raise AppError(f"{path}: no row has a {' or '.join(match)}; fill it in, or change match")
    for row in named:
        if not (key := row.cells[columns["id"]]):
            raise AppError(f"{path}:{row.line}: the row has no {id_column}; fill it in, or remove the row")
        if lines.setdefault(key, row.line) != row.line:
            raise AppError(f"{path}:{row.line}: line {lines[key]} has the same {id_column}; give each row its own")
        rows.append(_row(path, row, columns))
    return tuple(rows)


def _row(path: Path, row: SheetRow, columns: dict[str, str]) -> Json:
    fields: dict[str, Json] = dict(row.cells)
    for name, column in columns.items():
        fields[name] = cell = row.cells[column]
        if ROUNDED.fullmatch(cell):
            raise AppError(f"{path}:{row.line}: a spreadsheet rounded {column} to {cell}; retype it in a text cell")
        if name == "id" and WHOLE.fullmatch(cell):
            fields[name] = int(cell)
        elif column == "aliases":
            fields[name] = tuple(alias.strip() for alias in re.split("[,;|،\n]", cell) if alias.strip())
    return fields
