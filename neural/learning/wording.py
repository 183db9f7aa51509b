"""Taking the values out of a message, so that its wording carries to other rows and numbers."""

import math
from datetime import datetime
from itertools import combinations, islice, product

from bela.engine import Agent
from bela.engine.calls import Json
from bela.engine.reading.lexicon import grammar, small_words, words_of
from bela.engine.reading.locating import all_values, is_hedged, overlap, quotations
from bela.engine.reading.matching import past_politeness
from bela.engine.reading.message import Filled, Message, Value
from bela.engine.reading.patterns import counters
from bela.engine.reading.templates import request_end
from bela.engine.tools import PLACEHOLDER, Param, Tool

MAX_PLACINGS = 500
SAMPLES = {"date_range": "tomorrow", "moment": "tomorrow 6pm", "text": "something"}


def locate(tool: Tool, message: Message, args: dict[str, Json] | None = None) -> Filled | None:
    """Where the arguments stand or, without `args`, whatever fits the parameters. `None` unless there is one way."""
    choices = [_places(param, message, args) for param in tool.params.values()]
    if math.prod(map(len, choices)) > MAX_PLACINGS:
        return None
    counted, ranked = counters(tool), dict[tuple[int, int], list[Filled]]()
    for values in product(*choices):
        placed = {name: value for name, value in zip(tool.params, values, strict=True) if value}
        if not any(overlap(*pair) for pair in combinations(placed.values(), 2)):
            pairs = [(placed.get(count.name), placed.get(name)) for name, count in counted.items()]
            apart = sum(bool(count and thing and count.end != thing.start) for count, thing in pairs)
            filled = sorted(((tool.params[name], value) for name, value in placed.items()), key=lambda p: p[1].start)
            required = sum(param.required for param, _ in filled)
            ranked.setdefault((required, len(filled) - apart * 2), []).append(tuple(filled))
    best = ranked[max(ranked)] if ranked else []
    return best[0] if len(best) == 1 else None


def _places(param: Param, message: Message, args: dict[str, Json] | None) -> list[Value | None]:
    """`None` stands for leaving the parameter out."""
    if args is None:
        return [None] if param.type == "text" else [None, *all_values(param, message)]
    if (given := args.get(param.name)) is None:
        return [None]
    found: list[Value | None] = [None] if given == param.default else []
    if param.type == "text":
        return [*found, *quotations(words_of(given), message)]
    wanted = tuple(given) if isinstance(given, list) else given
    for value in all_values(param, message):
        if wanted == (tuple(value.value) if isinstance(value.value, list) else value.value):
            found.append(value)
    return found


def wording_of(filled: Filled, message: Message) -> str:
    """The message as an utterance, less the politeness around it. Empty if it cannot be written as one."""
    if "{" in message.words or "}" in message.words:
        return ""
    first, last = (filled[0][1].start, filled[-1][1].end) if filled else (len(message.words), 0)
    asks = request_end(message)
    start = min(first, past_politeness(message, asks))
    tail = len(message.words) - bool(asks and message.words[-1] == "?")
    end = next(at for at in range(max(start, last), len(message.words) + 1) if past_politeness(message, at) >= tail)
    pieces = []
    for param, value in filled:
        pieces += [message.raw(start, value.start).lower(), f"{{{param.name}}}"]
        start = value.end
    return " ".join(" ".join([*pieces, message.raw(start, end).lower()]).split())


def says_no_more(tool: Tool, filled: Filled, message: Message) -> bool:
    """Whether the words around the values hold no further value, no second request and nothing that hedges."""
    values = tuple(value for _, value in filled)
    if not tool.read_only and is_hedged(message, but=values):
        return False
    taken = {at for value in values for at in range(value.start, value.end)}
    rest = tuple("" if at in taken else word for at, word in enumerate(message.words))
    if any(map(str.isdigit, rest)) or any(grammar("joiner", "alternative").find(rest)):
        return False
    idle = {at for phrase in grammar("polite", "filler").find(rest) for at in phrase}
    own, small = message.names.own_words, small_words()
    others = [at for at, word in enumerate(rest) if word and at not in idle and word not in own and word not in small]
    spans = [span for kind in ("number", "date_range", "moment") for span in message.spans(kind).values() if span.sure]
    choices = [message.names.index(param) for param in tool.params.values() if param.type == "choice"]
    return not any(
        any(span.start <= at < span.end for span in spans)
        or any(row.sure for index in (*message.names.indexes.values(), *choices) for row in message.rows(index, at))
        for at in others
    )


def wording_fault(tool: Tool, wording: str) -> str:
    """Why someone's wording cannot be one of this tool's, if it cannot."""
    names = PLACEHOLDER.findall(wording)
    if stray := [name for name in names if name not in tool.params]:
        return f"{tool.name} has no {{{stray[0]}}}; it has {', '.join(tool.params) or 'no parameters'}"
    bare = PLACEHOLDER.sub("", wording)
    if len(set(names)) < len(names) or "{" in bare or "}" in bare:
        return "write each placeholder once, between { and }"
    return "" if any(map(str.isalpha, bare)) else "it has no word of its own"


def example_of(agent: Agent, tool: Tool, wording: str, number: int = 0) -> str:
    """The wording with values in it. Each `number` gives other rows."""

    def sample(place: int, param: Param) -> str:
        if param.type == "number":
            return f"{min(max(2 + place, param.min or 0), param.max or math.inf):g}"
        names = (
            [row.label for row in islice(agent.catalog.rows(param.entity), 20)] if param.entity else [*param.options]
        )
        return names[(number + place) % len(names)] if names else SAMPLES.get(param.type, param.name)

    samples = {param.name: sample(place, param) for place, param in enumerate(tool.params.values())}
    return PLACEHOLDER.sub(lambda name: samples[name[1]], wording)


def is_worth_teaching(agent: Agent, tool: Tool, wording: str) -> bool:
    """Whether a phrasing that a machine wrote is a request, with a place for each value that the tool needs."""
    if wording_fault(tool, wording):
        return False
    message = scan(agent, example_of(agent, tool, wording))
    placed = {*PLACEHOLDER.findall(wording), *(param.name for param, _ in locate(tool, message) or ())}
    lacking = any(param.required and name not in placed for name, param in tool.params.items())
    return not lacking and (tool.read_only or not is_hedged(message))


def scan(agent: Agent, text: str) -> Message:
    return agent.reader.scan(text, datetime.fromtimestamp(agent.clock(), agent.app.timezone))
