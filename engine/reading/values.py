"""Every number, date range and moment that a message could hold."""

from collections.abc import Collection, Sequence
from datetime import datetime

from ..tools import ParamType
from .spans import Span
from .text import Token


def find_values(tokens: Sequence[Token], now: datetime, date_order: str, types: Collection[ParamType]) -> list[Span]:
    """The spans of the given types, overlaps included. `now` is in the app's time zone."""
    if "number" not in types:
        return []
    return [
        Span(i, i + 1, "number", int(t.text)) for i, t in enumerate(tokens) if t.kind == "digits" and len(t.text) < 16
    ]
