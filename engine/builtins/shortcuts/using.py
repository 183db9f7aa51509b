"""The shortcuts in the store, and reading a message that uses one."""

import secrets
from collections.abc import Iterable
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from ...calls import Call, Gap
from ...reading.lexicon import grammar
from ...reading.matching import call_of, is_sure
from ...reading.readings import Reading
from ...reading.templates import Templates
from ...state.store import Change, Table
from ...tools import PLACEHOLDER, Param, Tool
from ...turn import Turn
from .definitions import Shortcut

if TYPE_CHECKING:
    from ...agent import Agent

SHORTCUTS = Table("shortcuts", Shortcut)
"""By the words of their names."""
EDITION = Table("shortcut_edition", str)
"""Its one record changes with every shortcut, so that one small read tells a worker whether its copy holds."""

_copies: "WeakKeyDictionary[Agent, tuple[str, dict[str, Shortcut], Templates]]" = WeakKeyDictionary()


def new_edition() -> Change:
    return EDITION.put("latest", secrets.token_hex(8))


def _tools(agent: "Agent", key: str, shortcut: Shortcut) -> Iterable[Tool]:
    """The shortcut as a tool to match, unless the app has changed under it."""
    params: dict[str, Param] = {}
    for step in shortcut.steps:
        tool = agent.tools.get(step.call.tool)
        if not (tool and {*step.holes, *step.call.args} <= tool.params.keys()):
            return
        params |= {hole: replace(tool.params[name], name=hole, required=True) for name, hole in step.holes.items()}
    words = shortcut.name.split()
    terse = " ".join(w for w, after in zip(words, [*words[1:], ""], strict=True) if not _leads_in(w, after))
    names = dict.fromkeys((shortcut.name, terse))
    labelled = (PLACEHOLDER.sub(lambda p: f"{p[1]} {p[0]}" if params[p[1]].entity else p[0], name) for name in names)
    yield Tool(key, params, (*names, *labelled))


def _leads_in(word: str, after: str) -> bool:
    return after.startswith("{") and word.lower() in grammar("before")


async def shortcut_reading(turn: Turn, text: str) -> Reading | None:
    """The calls of the shortcut that the text names, with its values in their places."""
    agent = turn.agent
    if "bela.use_shortcut" not in agent.tools or not (edition := await EDITION.get(turn.store, "latest")):
        return None
    if agent not in _copies or _copies[agent][0] != edition:
        found = await SHORTCUTS.all(turn.store)
        _copies[agent] = edition, found, Templates(tool for key in found for tool in _tools(agent, key, found[key]))
    _, known, templates = _copies[agent]
    message = turn.scan(text)
    matches = templates.matches(message, False) or templates.matches(message, True)
    if not matches or (match := matches[0]).asked:
        return None
    given, calls = call_of(match.pattern.tool, match.filled, message), []
    gaps = {gap.param: gap for gap in given.gaps}
    for step in known[given.tool].steps:
        values = {name: given.args[hole] for name, hole in step.holes.items() if hole in given.args}
        lacking = (replace(gaps.get(h, Gap(h)), param=name) for name, h in step.holes.items() if name not in values)
        calls.append(Call(step.call.tool, step.call.args | values, tuple(lacking)))
    return Reading(tuple(calls), is_sure(match, message), "template")
