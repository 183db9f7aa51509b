"""Text and JSON with `{parameter}` and `${VARIABLE}` in them, compiled once and filled for each call."""

import re
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from bela.engine.app import hint
from bela.engine.calls import Json
from bela.engine.errors import AppError
from bela.engine.tools import Param

from .environment import variable
from .rows import dig

Filler = Callable[[dict[str, Json], dict[str, Any]], Json]
"""Takes a call's arguments as JSON and as Python values. Gives `None` for an argument that was left out."""

HOLE = re.compile(r"(\$?\{[\w.]+\})")
PARTS: dict[str, dict[str, Callable[[Any], str]]] = {
    "date_range": {"start": lambda days: str(days.start), "end": lambda days: str(days.end)},
    "moment": {"date": lambda at: f"{at:%Y-%m-%d}", "time": lambda at: f"{at:%H:%M}", "iso": datetime.isoformat},
}


def as_text(value: Json) -> str:
    if isinstance(value, list):
        return ",".join(map(as_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


class Placeholders:
    """Compiles the templates of one tool, and notes which of its parameters they use."""

    def __init__(self, params: Mapping[str, Param]) -> None:
        self.params = params
        self.used: set[str] = set()

    def unused(self) -> list[str]:
        return [name for name in self.params if name not in self.used]

    def pieces(self, template: str) -> list[str | Filler]:
        """Fixed text, with variables read, and a filler for each placeholder."""
        return [self._piece(piece) if n % 2 else piece for n, piece in enumerate(HOLE.split(template)) if piece]

    def json(self, template: Json) -> Filler:
        """A placeholder that stands alone keeps its value's type. A key whose argument was left out is dropped."""
        if isinstance(template, dict):
            named = [(key, self.json(item), item is None) for key, item in template.items()]
            return lambda args, values: {
                key: value for key, fill, null in named if (value := fill(args, values)) is not None or null
            }
        if isinstance(template, list):
            items = [self.json(item) for item in template]
            return lambda args, values: [fill(args, values) for fill in items]
        pieces = self.pieces(template) if isinstance(template, str) else []
        if len(pieces) == 1 and callable(pieces[0]):
            return pieces[0]
        return joined(pieces, as_text) if pieces else lambda args, values: template

    def _piece(self, hole: str) -> str | Filler:
        if hole[0] == "$":
            return variable(hole[2:-1])
        name, _, part = hole[1:-1].partition(".")
        if name not in self.params:
            raise AppError(f"unknown placeholder {hole}{hint(name, list(self.params))}")
        self.used.add(name)
        kind = self.params[name].type
        if not part:
            return lambda args, values: args.get(name)
        if kind == "entity":
            return lambda args, values: None if values.get(name) is None else _field(values[name], name, part)
        if part not in PARTS.get(kind, {}):
            raise AppError(f"unknown placeholder {hole}: a {kind} has {', '.join(PARTS.get(kind, ['no parts']))}")
        return lambda args, values: None if values.get(name) is None else PARTS[kind][part](values[name])


def joined(pieces: list[str | Filler], escape: Callable[[Json], str]) -> Filler:
    def fill(args: dict[str, Json], values: dict[str, Any]) -> str:
        return "".join(
            piece if isinstance(piece, str) else "" if (value := piece(args, values)) is None else escape(value)
            for piece in pieces
        )

    return fill


def _field(row: Any, name: str, path: str) -> Json:
    try:
        return dig(row, path)
    except LookupError:
        raise AppError(f"{{{name}.{path}}}: the row has no field {path}") from None
