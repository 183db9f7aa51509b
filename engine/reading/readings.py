"""What readers propose, and the protocol for readers that try after the templates."""

from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from ..calls import Call

if TYPE_CHECKING:
    from ..events import Person
    from .message import Message


class Reading(Struct, frozen=True):
    """The calls that a message asks for. The gate adds defaults, and a gap for each required value that is absent.

    A reading without calls is final: the message is no command, and no other reader is asked.
    """

    calls: tuple[Call, ...]
    certain: bool
    """There is one reading, and every word is accounted for. Gaps do not count against it."""
    reader: str
    """`template`, `model` or `llm`."""
    runner_up: tuple[Call, ...] = ()
    """The next best reading, if it is worth offering after a no."""
    inexact: frozenset[str] = frozenset()
    """Entities whose row was matched by a part or a typo, or not found: fresher rows might fit better."""
    unread: str = ""
    """The words, as typed, that carry meaning and have no place in the calls."""


class Fallback(Protocol):
    async def suggest(self, message: "Message", person: "Person", so_far: Reading | None) -> Reading | None:
        """A better reading than `so_far`, which is absent, uncertain or has gaps; or `None` to leave it as it is."""
