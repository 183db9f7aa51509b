"""A stretch of a message that could be a value."""

from typing import Literal

from msgspec import Struct

from ..calls import Json
from ..tools import ParamType

Fault = Literal["", "invalid", "unclear"]


class Span(Struct, frozen=True):
    start: int
    end: int
    """Token indexes; the end is not included."""
    type: ParamType
    value: Json
    """As in `Call.args`. With a fault it must not be used as an argument, and may be `None`."""
    fault: Fault = ""
    sure: bool = True
    """False when the words could well be something else, or the value rests on a guess."""
