"""Utterances, taken apart into literal words and slots."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from ..tools import BUILT_IN, PLACEHOLDER, Param, Tool
from .lexicon import Words, grammar, small_words, words_of
from .message import PUNCTUATION

MAX_COMMAND = 32


class Slot(Struct, frozen=True):
    """A parameter with the words that label it, as in "for account {account}". They are left off together."""

    param: Param
    before: Words = ()
    after: Words = ()
    follows: frozenset[str] | None = None
    """The words that can come right after its value if nothing required is left off, or `None` for any."""


class Pattern(Struct, frozen=True):
    tool: Tool
    parts: tuple[str | Slot, ...]
    literals: frozenset[str]
    """The words outside its slots."""
    labels: frozenset[str]
    telling: bool
    """One of its literal words says which tool is meant."""
    asks: bool = False
    """The utterance is itself a question."""
    size: int = 0
    """The most literal words that a match can have."""

    @property
    def slots(self) -> list[Slot]:
        return [part for part in self.parts if isinstance(part, Slot)]


def command_name(tool_name: str) -> str:
    """The tool's name as a Telegram command, without the slash."""
    return re.sub("[^a-z0-9]+", "_", tool_name.removeprefix(BUILT_IN).lower()).strip("_")[:MAX_COMMAND] or "_"


@cache
def name_parts(name: str) -> Words:
    """The words of a name such as `MenuItem` or `to_account`."""
    return tuple(word for word in words_of(re.sub("(?<=[a-z])(?=[A-Z])", " ", name)) if word.isalnum())


def pattern_of(tool: Tool, utterance: str) -> Pattern:
    pieces = PLACEHOLDER.split(utterance.rstrip("?؟ "))
    runs = [[word for word in words_of(piece) if word not in PUNCTUATION] for piece in pieces[::2]]
    params = [tool.params[name] for name in pieces[1::2]]
    befores = [_take_label(run, param) for run, param in zip(runs, params, strict=False)]
    parts: list[str | Slot] = [*runs[0]]
    for param, before, run in zip(params, befores, runs[1:], strict=True):
        after = grammar("after").end(tuple(run), 0)
        parts += [Slot(param, before, tuple(run[:after])), *run[after:]]
    return _pattern(tool, parts, asks=utterance.rstrip().endswith(("?", "؟")))


def _take_label(run: list[str], param: Param) -> Words:
    """Remove the slot's label from the end of the words before it."""
    nouns = {*name_parts(param.name), *name_parts(param.entity), *grammar("numbering").words}
    start = len(run)
    while start and param.type == "entity" and run[start - 1] in nouns:
        start -= 1
    if start and run[start - 1] in grammar("before"):
        start -= 1
    label, run[start:] = tuple(run[start:]), []
    return label


def _pattern(tool: Tool, parts: list[str | Slot], asks: bool = False) -> Pattern:
    literals = frozenset(part for part in parts if isinstance(part, str))
    labels = frozenset(word for part in parts if isinstance(part, Slot) for word in part.before + part.after)
    size = sum(len(part.before + part.after) if isinstance(part, Slot) else 1 for part in parts)
    return Pattern(tool, _looking_ahead(parts), literals, labels, bool(literals - small_words().words), asks, size)


@cache
def _endings() -> frozenset[str]:
    return frozenset(["", "?", *(phrase[0] for phrase in grammar("polite").all)])


def _looking_ahead(parts: list[str | Slot]) -> tuple[str | Slot, ...]:
    follows: frozenset[str] | None = _endings()
    done: list[str | Slot] = []
    for part in reversed(parts):
        if isinstance(part, str):
            done.append(part)
            follows = frozenset([part])
        else:
            done.append(replace(part, follows=frozenset(part.after[:1]) or follows))
            follows = frozenset(part.before[:1]) if part.before and part.param.required else None
    return tuple(reversed(done))


def counters(tool: Tool) -> dict[str, Param]:
    """For each parameter that an utterance counts, as in "{qty} {item}", the number that counts it."""
    return {
        second.param.name: first.param
        for utterance in tool.utterances
        for first, second in pairwise(pattern_of(tool, utterance).parts)
        if isinstance(first, Slot) and isinstance(second, Slot) and not (first.after or second.before)
        if first.param.type == "number" and second.param.type in ("entity", "choice")
    }


def patterns_of(tool: Tool) -> Iterator[Pattern]:
    """A pattern for each utterance. What is counted in one of them may be counted in all."""
    counted = counters(tool)
    for utterance in tool.utterances:
        pattern = pattern_of(tool, utterance)
        named = {slot.param.name for slot in pattern.slots}
        parts: list[str | Slot] = []
        for part in pattern.parts:
            if isinstance(part, Slot) and (count := counted.get(part.param.name)) and count.name not in named:
                parts += [Slot(count, part.before), Slot(part.param, (), part.after)]
            else:
                parts.append(part)
        yield _pattern(tool, parts, pattern.asks)


def command_patterns(tool: Tool) -> Iterator[Pattern]:
    """What may follow "/tool_name": the values in their declared order, or as an utterance has them."""
    params = sorted(tool.params.values(), key=lambda param: param.type == "text")
    orders: list[list[str | Slot]] = [[Slot(param) for param in params]]
    for pattern in patterns_of(tool):
        orders += [list(pattern.slots), list(pattern.parts)]
        if len({(slot.param.type, slot.param.entity) for slot in pattern.slots}) == len(pattern.slots):
            orders.append([Slot(slot.param) for slot in pattern.slots])
    for parts in orders:
        yield replace(_pattern(tool, parts), telling=True)
