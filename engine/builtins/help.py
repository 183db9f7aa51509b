"""Help: what this person may say."""

from ..phrasing import Phrasing
from ..tools import BUILT_IN
from ..turn import Turn
from .declare import Feature, built_in

TOPICS = (
    *("history", "undo", "schedule", "remind", "remember", "shortcut", "approvals", "language", "link"),
    *("invite", "staff", "uncertain", "listen", "pause", "alias"),
)
"""The built-ins that have a line in `help more`."""


@built_in("help", read_only=True)
async def help_(turn: Turn) -> str:
    """List what you can say."""
    abilities = Phrasing(turn.agent, turn.person.language).abilities(turn.person.role, limit=None)
    return f"{abilities}\n{turn.say('help.see_more')}"


@built_in("help_more", read_only=True)
async def help_more(turn: Turn) -> str:
    """List the built-in commands that you can use."""
    tools = turn.agent.tools
    usable = [name for name in TOPICS if (tool := tools.get(BUILT_IN + name)) and tool.allows(turn.person.role)]
    return "\n".join([turn.say("help.intro"), *(f"• {turn.say(f'help.{name}')}" for name in usable)])


FEATURE = Feature("help", (help_, help_more))
