"""Where in a message the values stand, for readers that already know the tool."""

from collections.abc import Iterator

from ..tools import Param
from .lexicon import Words, grammar
from .matching import past_politeness
from .message import Message, Value
from .templates import request_end


def all_values(param: Param, message: Message) -> list[Value]:
    """Each value of a parameter in the message, except those that are a part of a longer one."""
    found = [
        value
        for start in range(len(message.tokens))
        if not message.splits_word(start) or param.type != "number"
        for value in message.values(param, start)
    ]
    return [value for value in found if not any(_holds(other, value) for other in found)]


def _holds(outer: Value, inner: Value) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end and outer.end - outer.start > inner.end - inner.start


def overlap(one: Value, other: Value) -> bool:
    return one.start < other.end and other.start < one.end


def quotations(words: Words, message: Message) -> Iterator[Value]:
    """Each place where the message has these very words, as a text."""
    for start in range(len(message.words) if words else 0):
        if message.words[start : (end := start + len(words))] == words:
            yield Value(start, end, message.raw(start, end))


def is_hedged(message: Message, but: tuple[Value, ...] = ()) -> bool:
    """Whether a word outside these values may negate the message, or make it a question, a condition or a report."""
    start = request_end(message)
    taken = {at for value in but for at in range(value.start, value.end)}
    words = tuple("" if at < start or at in taken else word for at, word in enumerate(message.words))
    opening = past_politeness(message, 0)
    if not start and ("?" in words or grammar("inversion").end(words, opening) > opening):
        return True
    return any(grammar("negation", "condition", "question", "past", "future", "quotation").find(words))
