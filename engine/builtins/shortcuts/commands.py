"""Shortcuts: a name for a fixed list of calls, approved by a manager and made with the rights of whoever uses it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from ... import gate
from ...calls import Call, Gap, Outcome
from ...context import Context
from ...dialogue import approvals
from ...errors import Refusal
from ...reading.lexicon import words_of
from ...reading.matching import Match, call_of, is_sure
from ...reading.message import Message
from ...reading.templates import Templates
from ...state.store import Table
from ...tools import PLACEHOLDER, Param, Tool, holds
from ...turn import Turn
from ..declare import Feature, built_in
from ..message_checks import Args, addressed, manages, ordered, unclaimed
from ..read_back import READ_BACK, denial, proposal, propose, take_draft
from .definitions import Shortcut, describe, shortcut_of

if TYPE_CHECKING:
    from ...agent import Agent

MAX_SHORTCUTS = 100
SHORTCUTS = Table("shortcuts", Shortcut)
"""By the words of their names."""

_known: "WeakKeyDictionary[Agent, tuple[dict[str, Shortcut], Templates]]" = WeakKeyDictionary()
"""Each worker's copy, so that other messages cost no read. One that fits is checked against the store."""


def _key(name: str) -> str:
    return " ".join(word for word in words_of(name) if word.isalnum())


def _tools(agent: "Agent", key: str, shortcut: Shortcut) -> Iterable[Tool]:
    """The shortcut as a tool to match, unless the app has changed under it."""
    params: dict[str, Param] = {}
    for step in shortcut.steps:
        tool = agent.tools.get(step.call.tool)
        if not (tool and {*step.holes, *step.call.args} <= tool.params.keys()):
            return
        params |= {hole: replace(tool.params[name], name=hole, required=True) for name, hole in step.holes.items()}
    labelled = PLACEHOLDER.sub(lambda p: f"{p[1]} {p[0]}" if params[p[1]].entity else p[0], shortcut.name)
    yield Tool(key, params, (shortcut.name, labelled))


def _learn(agent: "Agent", found: dict[str, Shortcut]) -> None:
    if agent not in _known or _known[agent][0] != found:
        _known[agent] = found, Templates(tool for key in found for tool in _tools(agent, key, found[key]))


async def _load(agent: "Agent") -> None:
    _learn(agent, await SHORTCUTS.all(agent.store))


async def _match(turn: Turn, words: str) -> tuple[Shortcut, Match, Message] | None:
    known, templates = _known.get(turn.agent, ({}, None))
    if not (known and templates):
        return None
    message = turn.agent.reader.scan(words, turn.sent)
    matches = templates.matches(message, False) or templates.matches(message, True)
    if not matches or matches[0].asked:
        return None
    key = matches[0].pattern.tool.name
    if await SHORTCUTS.get(turn.store, key) != known[key]:
        await _load(turn.agent)
        return await _match(turn, words)
    return known[key], matches[0], message


async def _is_shortcut(turn: Turn, args: Args) -> bool:
    return await _match(turn, args["words"]) is not None


@built_in("use_shortcut", read_only=True, claims=_is_shortcut)
async def use_shortcut(turn: Turn, context: Context, words: str) -> Outcome:
    """Make a shortcut's calls."""
    if (found := await _match(turn, words)) is None:
        raise Refusal(turn.say("shortcut.unknown"))
    shortcut, match, message = found
    given, calls = call_of(match.pattern.tool, match.filled, message), []
    gaps = {gap.param: gap for gap in given.gaps}
    for step in shortcut.steps:
        values = {name: given.args[hole] for name, hole in step.holes.items() if hole in given.args}
        lacking = (replace(gaps.get(h, Gap(h)), param=name) for name, h in step.holes.items() if name not in values)
        calls.append(Call(step.call.tool, step.call.args | values, tuple(lacking)))
    doubt = context.request.doubt or ("" if is_sure(match, message) else "reading")
    return await gate.admit(turn, replace(context.request, calls=tuple(calls), doubt=doubt, confirmed=False))


async def _is_definition(turn: Turn, args: Args) -> bool:
    return any(sign in args["definition"] for sign in ":=\n{") and await addressed(turn, args)


@built_in("shortcut", read_only=True, claims=_is_definition)
async def shortcut(turn: Turn, context: Context, definition: str) -> Outcome:
    """Name a list of calls. A manager has to approve it."""
    draft = await shortcut_of(turn, definition)
    if denied := await denial(context, tuple(step.call for step in draft.steps)):
        return denied
    replaces = await SHORTCUTS.get(turn.store, _key(draft.name))
    what = describe(turn, draft)
    summary = turn.say("shortcut.replace" if replaces else "shortcut.summary", what=what)
    if manages(turn):
        return await propose(context, keep_shortcut, summary, draft)
    return await approvals.hold(turn, proposal(context, keep_shortcut, summary, draft), roles=(turn.app.manager,))


@built_in("keep_shortcut", **READ_BACK)
async def keep_shortcut(turn: Turn, context: Context, summary: str) -> str:
    """Keep a shortcut that a manager has seen."""
    if not any(holds(person.role, [turn.app.manager]) for person in (context.person, *context.request.approvers)):
        raise Refusal(turn.say("gate.denied"))
    new = await take_draft(context, Shortcut)
    found = await SHORTCUTS.all(turn.store) | {_key(new.name): new}
    if len(found) > MAX_SHORTCUTS:
        raise Refusal(turn.say("shortcut.too_many", limit=MAX_SHORTCUTS))
    turn.change(SHORTCUTS.put(_key(new.name), new))
    _learn(turn.agent, found)
    return turn.say("shortcut.kept", name=new.name)


@built_in("shortcuts", read_only=True, claims=unclaimed)
async def shortcuts(turn: Turn) -> str:
    """List the shortcuts that you can use."""
    tools = turn.agent.tools
    usable = [
        describe(turn, found)
        for found in (await SHORTCUTS.all(turn.store)).values()
        if all(step.call.tool in tools and tools[step.call.tool].allows(turn.person.role) for step in found.steps)
    ]
    return "\n".join(sorted(usable)) or turn.say("shortcut.none")


@built_in("drop_shortcut", claims=ordered)
async def drop_shortcut(turn: Turn, name: str) -> str:
    """Delete a shortcut, as its author or a manager. The start of its name will do."""
    known, wanted = await SHORTCUTS.all(turn.store), _key(name)
    keys = [wanted] if wanted in known else [key for key in known if key.startswith(f"{wanted} ")]
    if len(keys) != 1:
        raise Refusal(turn.say("shortcut.unknown"))
    if not (manages(turn) or known[keys[0]].author == turn.person.id):
        raise Refusal(turn.say("gate.denied"))
    turn.change(SHORTCUTS.delete(keys[0]))
    return turn.say("shortcut.dropped", name=known[keys[0]].name)


FEATURE = Feature("shortcuts", (use_shortcut, shortcut, keep_shortcut, shortcuts, drop_shortcut), chores=(_load,))
