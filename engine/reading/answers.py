"""Reading the answer to a question about one parameter."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from ..calls import Call
from ..tools import Param, Tool
from .index import name_words
from .lexicon import grammar, links, markers
from .matching import Filled, call_of, inexact_entities, past_politeness
from .message import Message, Value
from .patterns import counters, name_parts, patterns_of
from .readings import Reading

MAX_ANSWER_TOKENS = 40


def read_answer(tool: Tool, call: Call, message: Message) -> Reading | None:
    """The call with its first gap filled, or `None` if the message is no answer of that kind."""
    param = tool.params[call.gaps[0].param]
    if param.type == "text":
        said = any(token.kind != "mark" for token in message.tokens)
        fits: list[Filled] = [((param, Value(0, len(message.tokens), message.text.strip())),)] if said else []
    elif len(message.tokens) > MAX_ANSWER_TOKENS:
        return None
    else:
        fits = sorted(_Answer(tool, call, message).fits(), key=_rank)
    if not fits:
        return None
    best = fits[0]
    new = call_of(tool, best, message)
    filled = {param.name for param, _ in best}
    args = {name: value for name, value in call.args.items() if name not in filled} | new.args
    gaps = new.gaps + tuple(gap for gap in call.gaps if gap.param not in filled)
    alone = all(call_of(tool, fit, message) == new for fit in fits if _rank(fit) == _rank(best))
    certain = alone and all(value.sure for _, value in best) and (param.type == "text" or "?" not in message.words)
    return Reading((replace(call, args=args, gaps=gaps),), certain, "template", inexact=inexact_entities(best))


def _rank(filled: Filled) -> tuple[int, ...]:
    values = [value for _, value in filled]
    unknown = sum(value.end - value.start for value in values if value.why == "unknown")
    return unknown, sum(value.inexact for value in values), len(values), sum(v.start - v.end for v in values)


class _Answer:
    def __init__(self, tool: Tool, call: Call, message: Message) -> None:
        self.message, self.gap = message, call.gaps[0]
        self.param = param = tool.params[self.gap.param]
        self.count = counters(tool).get(param.name)
        slots = (slot for pattern in patterns_of(tool) for slot in pattern.slots if slot.param.name == param.name)
        self.labels = {word for slot in slots for word in slot.before + slot.after}
        self.labels |= {*name_parts(param.name), *name_parts(param.entity), *grammar("auxiliary").words, "its", "?"}
        # Between two values of one kind, "from" and "to" say which is meant.
        if sum((other.type, other.entity) == (param.type, param.entity) for other in tool.params.values()) == 1:
            self.labels |= links().words - markers().words

    def fits(self) -> Iterator[Filled]:
        for start in self._past_labels(0):
            for value in self._values(start):
                if self._ends(value.end):
                    yield ((self.param, value),)
                elif self.count and self.message.words[after := self.message.skip(value.end)] in ("x", "×"):
                    counts = self.message.values(self.count, after)
                    yield from (((self.count, n), (self.param, value)) for n in counts if self._ends(n.end))
            if self.count:
                yield from self._counted(self.count, start)

    def _counted(self, count: Param, start: int) -> Iterator[Filled]:
        for number in self.message.values(count, start):
            for value in self._values(self.message.skip(number.end)):
                if self._ends(value.end):
                    yield (count, number), (self.param, value)

    def _past_labels(self, at: int) -> Iterator[int]:
        """Each token from here on that has only labels, layout and politeness before it."""
        words = self.message.words
        while True:
            yield self.message.skip(at)
            yield (at := past_politeness(self.message, at))
            if at == len(words):
                return
            if words[at] not in self.labels and not (at and words[at] in grammar("numbering") and at + 1 < len(words)):
                return
            at += 1

    def _ends(self, at: int) -> bool:
        return len(self.message.words) in self._past_labels(at)

    def _values(self, start: int) -> list[Value]:
        message, param = self.message, self.param
        if start == len(message.words):
            return []
        if self.gap.options:
            return self._picks(start)
        found = message.values(param, start)
        if param.type not in ("entity", "choice") or self._is_other_kind(start):
            return found
        longest = max((value.end for value in found), default=0)
        return found + [value for value in message.unknown(param, start) if value.end > longest]

    def _is_other_kind(self, start: int) -> bool:
        message = self.message
        if message.words[start] in self.labels or message.words[start] in grammar("polite", "yes", "no"):
            return True
        return any(span.sure and span.start == start for span in message.spans("date_range").values())

    def _picks(self, start: int) -> list[Value]:
        """Enough of a name to tell the options apart, or the whole name of another row."""
        message, index = self.message, self.message.names.index(self.param)
        said, found = name_words(self.gap.said), []
        for value in message.values(self.param, start):
            rows = value.options or (value.value,)
            among = tuple(row for row in rows if row in self.gap.options)
            if value.options and len(among) != 1:
                # A long list of options is cut short, so look for what was said before and now together.
                both = tuple(dict.fromkeys(said + name_words(message.raw(start, value.end))))
                among = hit.rows if (hit := index.lookup(both, partial(message.near, index))) else among
            if len(among) == 1:
                found.append(Value(start, value.end, among[0], sure=value.sure or value.inexact == 1))
            elif among or not value.inexact:
                found.append(replace(value, options=among) if among else value)
        return found
