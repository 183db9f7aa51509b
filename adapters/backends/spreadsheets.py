"""An entity's rows from a CSV file, read again when it changes."""

import asyncio
import re
from pathlib import Path

from bela.engine.calls import Json
from bela.engine.errors import AppError

from ..files import Stamp, stamp_of
from ..sheets import SheetRow, column_name, read_table
from . import Source
from .rows import WHOLE, parts_of

ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
FIGURES = re.compile(r"\d+[.,]0+|[1-9]\d{0,2}([,\xa0\u202f]\d{3})+")
"""What a column with a number format makes of the ids 7 and 1004: `7.00` and `1,004`."""


def csv_rows(path: Path, id_column: str, match: tuple[str, ...]) -> Source:
    """Gives the very same tuple until the file changes, which tells the catalog that there is nothing to do."""
    known: tuple[Stamp, tuple[Json, ...]] = None, ()

    def load() -> tuple[Json, ...]:
        nonlocal known
        stamp = stamp_of(path)
        if stamp is None or stamp != known[0]:
            rows = _read(path, id_column, match)
            if stamp_of(path) != stamp:
                raise AppError(f"{path}: it was being saved, and will be read again")
            known = stamp, rows
        return known[1]

    return lambda: asyncio.to_thread(load)


def _read(path: Path, id_column: str, match: tuple[str, ...]) -> tuple[Json, ...]:
    names, id_column = {name: [*map(column_name, parts_of(name))] for name in match}, column_name(id_column)
    columns = [column for parts in names.values() for column in parts]
    table = read_table(path, list(dict.fromkeys([*columns, id_column])))
    named = [row for row in table if any(row.cells[column] for column in columns)]  # a line of totals is no row
    if table and not named:
        raise AppError(f"{path}: no row has a {' or '.join(match)}; fill it in, or change match")
    counted = all(WHOLE.fullmatch(key := row.cells[id_column]) or FIGURES.fullmatch(key) for row in named)
    rows, lines = [], dict[str, int]()
    for row in named:
        if not (key := row.cells[id_column]):
            raise AppError(f"{path}:{row.line}: the row has no {id_column}; fill it in, or remove the row")
        if lines.setdefault(key, row.line) != row.line:
            raise AppError(f"{path}:{row.line}: line {lines[key]} has the same {id_column}; give each row its own")
        for column in (id_column, *columns):
            cell = row.cells[column]
            if ROUNDED.fullmatch(cell) or (counted and column == id_column and FIGURES.fullmatch(cell)):
                mend = "give the column the format Text, and type it again"
                raise AppError(f"{path}:{row.line}: a spreadsheet rounded or reformatted {column} to {cell}; {mend}")
        own = {name: _name(row, parts) for name, parts in names.items()}
        rows.append(row.cells | own | {"id": int(key) if WHOLE.fullmatch(key) else key})
    return tuple(rows)


def _name(row: SheetRow, columns: list[str]) -> Json:
    if columns == ["aliases"]:
        return tuple(alias.strip() for alias in re.split("[,;|،\n]", row.cells["aliases"]) if alias.strip())
    return " ".join(word for column in columns for word in row.cells[column].split())
