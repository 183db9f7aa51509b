"""Built-in commands: ordinary tools behind the gate, named `bela.help`, `bela.history` and so on."""

from typing import TYPE_CHECKING

from ..errors import AppError
from ..routines import feature, from_chat
from . import approving, helping, team
from .declare import Feature

if TYPE_CHECKING:
    from ..agent import Agent

FEATURES = (helping.FEATURE, approving.FEATURE, feature.FEATURE, from_chat.FEATURE, *team.FEATURES)


def install(agent: "Agent") -> None:
    switches = agent.app.builtins
    known = [feature.name for feature in FEATURES if not feature.essential]
    if isinstance(switches, dict) and (stray := switches.keys() - known):
        raise AppError(f"builtins: {', '.join(sorted(stray))} cannot be switched; these can: {', '.join(known)}")
    add_features(agent, *FEATURES)


def add_features(agent: "Agent", *features: Feature) -> None:
    """Give the agent those of the features that its app has not switched off."""
    switches = agent.app.builtins
    wanted = [
        f for f in features if f.essential or (switches.get(f.name, True) if isinstance(switches, dict) else switches)
    ]
    agent.watchers += [watcher for feature in wanted for watcher in feature.watchers]
    agent.chores += [chore for feature in wanted for chore in feature.chores]
    agent.add(*(command.tool(agent.app) for feature in wanted for command in feature.commands))
