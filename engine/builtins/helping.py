"""Help: what this person may say."""

from ..phrasing import Phrasing
from ..turn import Turn
from .declare import Feature, built_in


@built_in("help", read_only=True)
async def help_(turn: Turn) -> str:
    """List what you can say."""
    return Phrasing(turn.agent, turn.person.language).abilities(turn.person.role, limit=None)


FEATURE = Feature("help", (help_,))
