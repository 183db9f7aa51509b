"""Reading the answer to a question about one parameter."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from ..calls import Call, Gap
from ..tools import Param, Tool
from .index import name_words
from .lexicon import grammar, links, markers
from .locating import all_values
from .matching import call_of, inexact_entities, past_politeness
from .message import Filled, Message, Value
from .patterns import counters, name_parts, patterns_of
from .readings import Reading
from .spans import Span

MAX_ANSWER_TOKENS = 40
TAKING_BACK = ("negation", "no", "cancel", "amending", "retraction")


def read_answer(tool: Tool, call: Call, message: Message) -> Reading | None:
    """The call with its first gap filled, or `None` if the message is no answer of that kind."""
    param = tool.params[call.gaps[0].param]
    if param.type == "text":
        fits: list[Filled] = [((param, text),)] if (text := _free_text(tool, call, message)) else []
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
    certain = alone and all(value.sure for _, value in best) and "?" not in message.words
    return Reading((replace(call, args=args, gaps=gaps),), certain, "template", inexact=inexact_entities(best))


def _free_text(tool: Tool, call: Call, message: Message) -> Value | None:
    """The words as typed, unless they only acknowledge the question. Sure unless they may be about the request."""
    start = _past(message, "polite", "yes", "amending", "retraction")
    if all(token.kind == "mark" for token in message.tokens[start:]):
        return None
    others = (replace(call, gaps=(Gap(name),)) for name in call.args if tool.params[name].type != "text")
    short = len(message.words) <= MAX_ANSWER_TOKENS
    fits = (fit for other in others if short for fit in _Answer(tool, other, message).fits(start))
    amends = any(not value.why for fit in fits for _, value in fit) or any(grammar("retraction").find(message.words))
    return Value(0, len(message.tokens), message.text.strip(), sure=not amends)


def _past(message: Message, *classes: str) -> int:
    at = 0
    while (end := grammar(*classes).end(message.words, at := message.skip(at))) > at:
        at = end
    return at


def revises(tool: Tool, call: Call, message: Message) -> bool:
    if len(message.words) > MAX_ANSWER_TOKENS or any(grammar(*TAKING_BACK).find(message.words)):
        return True
    return any(
        value.sure and value.value != given
        for name, given in call.args.items()
        if tool.params[name].type != "text"
        for value in all_values(tool.params[name], message)
    )


def with_other_half(answer: Message, before: Message) -> str:
    """The text of an answer that has only a day or only a time, joined to the other half from what was said before."""

    def longest(spans: Iterable[Span]) -> Span | None:
        return max(spans, key=lambda span: span.end - span.start, default=None)

    half = longest(answer.spans("moment").values())
    earlier = [span for span in before.spans("moment").values() if half and span.lacks not in ("", half.lacks)]
    other = longest(span for span in earlier if span.lacks == "time" or not span.fault)
    if not (half and half.lacks and other):
        return answer.text
    start, end = answer.tokens[half.start].start, answer.tokens[half.end - 1].end
    halves = [before.raw(other.start, other.end), answer.text[start:end]]
    return answer.text[:start] + " ".join(halves if half.lacks == "day" else halves[::-1]) + answer.text[end:]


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

    def fits(self, first: int = 0) -> Iterator[Filled]:
        for start in self._past_labels(first):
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
        if message.words[start] in self.labels or message.words[start] in grammar("polite", "yes", *TAKING_BACK):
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
