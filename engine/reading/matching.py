"""Fitting one pattern to a whole message."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from ..calls import Call
from ..tools import Param, Tool
from .doubts import is_doubtful
from .lexicon import Words, grammar, is_ordinary, links, markers, small_words
from .message import Filled, Message, Value
from .patterns import Pattern, Slot

MAX_STEPS = 2_000
"""Far more than any real message needs. Past it, the pattern counts as not fitting."""


class Match(Struct, frozen=True):
    pattern: Pattern
    filled: Filled
    literals: int
    missing: int
    """How many required values are left off."""
    asked: bool
    """The message ends in a question mark."""

    @property
    def rank(self) -> tuple[int, ...]:
        """Less is better: the more literal, the more complete, the more exact, the less free text."""
        unknown = unsure = inexact = text = 0
        for param, value in self.filled:
            unknown += value.end - value.start - 1 if value.why == "unknown" else 0
            unsure += not value.sure
            inexact += value.inexact
            text += value.end - value.start if param.type == "text" else 0
        return -self.literals, unknown, self.missing, inexact, unsure, text


def call_of(tool: Tool, filled: Filled, message: Message) -> Call:
    args = {param.name: value.value for param, value in filled if not value.why}
    return Call(tool.name, args, tuple([message.gap(param, value) for param, value in filled if value.why]))


def inexact_entities(filled: Filled) -> frozenset[str]:
    return frozenset([param.entity for param, value in filled if param.entity and value.inexact])


def past_politeness(message: Message, at: int) -> int:
    """The first token from here on that is neither layout nor politeness."""
    polite = grammar("polite")
    while (end := polite.end(message.words, at := message.skip(at))) > at:
        at = end
    return at


class Matcher:
    """With `lenient`, a required value may be left off or be unknown."""

    def __init__(self, pattern: Pattern, message: Message, lenient: bool) -> None:
        self.pattern, self.message, self.lenient = pattern, message, lenient
        self.found: list[Match] = []
        self._steps = 0

    def walk(self, part: int, at: int, filled: Filled = (), literals: int = 0) -> None:
        """Add each way in which the parts from `part` on fit the tokens from `at` on."""
        parts = self.pattern.parts
        self._steps += 1
        while part < len(parts) and isinstance(word := parts[part], str):
            if (at := self._past((word,), at)) < 0:
                return
            part, literals = part + 1, literals + 1
        if part == len(parts):
            self._finish(at, filled, literals)
        elif self._steps < MAX_STEPS and isinstance(slot := parts[part], Slot):
            self._fill(slot, part, at, filled, literals)

    def _fill(self, slot: Slot, part: int, at: int, filled: Filled, literals: int) -> None:
        param, labels = slot.param, len(slot.before) + len(slot.after)
        may_lack = self.lenient or not param.required
        if (start := self._past(slot.before, at)) >= 0:
            for value in self._values(slot, self.message.skip(start)):
                if (end := self._past(slot.after, value.end)) >= 0:
                    self.walk(part + 1, end, (*filled, (param, value)), literals + labels)
            if may_lack and labels and (end := self._past(slot.after, start)) >= 0:
                self.walk(part + 1, end, filled, literals + labels)
        if may_lack:
            self.walk(part + 1, at, filled, literals)

    def _past(self, literal: Words, at: int) -> int:
        """The token after these words, or -1 if they do not stand here."""
        words = self.message.words
        for word in literal:
            if at < len(words) and words[at] != word:
                at = self.message.skip(at)
            if at == len(words) or words[at] != word:
                return -1
            at += 1
        return at

    def _values(self, slot: Slot, start: int) -> list[Value]:
        message, param = self.message, slot.param
        if start == len(message.words):
            return []
        if param.type == "text":
            return list(self._texts(slot, start))
        found = message.values(param, start, None if self.lenient else slot.follows)
        if param.type in ("date_range", "moment") and message.words[start] in ("on", "at", "for"):
            found += message.values(param, start + 1)
        if slot.follows is None and len(found) > 1 and param.type == "entity":
            # The next value may not begin in the middle of a name.
            found = [v for v in found if not any(w.end > v.end and w.sure and w.inexact <= v.inexact for w in found)]
        if param.type == "number" and slot.follows is not None and message.words[start] in grammar("article"):
            found = [value for value in found if value.end > start + 1]  # "a" counts a thing, but is no amount
        if self.lenient and param.type in ("entity", "choice"):
            longest = max((value.end for value in found), default=0)
            found += [value for value in message.unknown(param, start) if value.end > longest]
        return found

    def _texts(self, slot: Slot, start: int) -> Iterator[Value]:
        message, last = self.message, len(self.message.words)
        if message.splits_word(start) or message.words[past_politeness(message, start) :] in ((), ("?",)):
            return
        yield Value(start, last, message.raw(start, last))
        for end in range(last - 1, start, -1) if slot.after or slot is not self.pattern.parts[-1] else ():
            fits = slot.follows is None or message.word_from(end) in slot.follows
            if fits and not message.splits_word(end) and not message.is_layout(end - 1):
                yield Value(start, end, message.raw(start, end))

    def _finish(self, at: int, filled: Filled, literals: int) -> None:
        message, pattern = self.message, self.pattern
        asked = False
        while at < len(message.words) and (at := past_politeness(message, at)) < len(message.words):
            if message.words[at] != "?":
                return
            asked, at = True, at + 1
        given = {param.name for param, _ in filled}
        missing = sum([param.required for name, param in pattern.tool.params.items() if name not in given])
        if pattern.telling or self._stands_out(given, filled):
            self.found.append(Match(pattern, filled, literals, missing, asked))

    def _stands_out(self, given: set[str], filled: Filled) -> bool:
        """Whether values alone point to the tool of a pattern that has no telling word."""
        unknown = [param for param, value in filled if value.why == "unknown"]
        if any(slot.param.required and slot.param.name not in given for slot in self.pattern.slots):
            return False
        return not unknown or (len(unknown) == 1 < len(filled) and unknown[0].type == "entity")


def is_sure(match: Match, message: Message) -> bool:
    """Whether each value is beyond doubt, and no free text hides another meaning."""
    for place, (param, value) in enumerate(match.filled):
        if not value.sure or (value.why == "unknown" and not match.pattern.telling):
            return False
        if param.type == "text" and not _is_plain_text(match, place, message):
            return False
    if is_doubtful(match.pattern.tool, match.filled, message, own_wording=True):
        return False
    return not any(
        _may_be_size(message, *pair) or _may_be_size(message, *pair[::-1]) for pair in pairwise(match.filled)
    )


def _may_be_size(message: Message, number: tuple[Param, Value], thing: tuple[Param, Value]) -> bool:
    side_by_side = number[1].end == thing[1].start or thing[1].end == number[1].start
    if not (side_by_side and number[0].type == "number" and thing[0].entity) or message.names.index(thing[0]).coded:
        return False
    return message.may_be_size(number[1], *thing)


def looks_like(param: Param, words: Words) -> bool:
    """Whether free text suits its parameter. A name is short, and no sentence."""
    if "name" not in param.name.split("_"):
        return True
    return (
        len(words) < 6
        and not any(w in small_words() or w in markers() for w in words)
        and not all(map(is_ordinary, words))
    )


def _is_plain_text(match: Match, place: int, message: Message) -> bool:
    text = match.filled[place][1]
    words = message.words[text.start : text.end]
    if match.missing or (words[-1] == "?" and not match.pattern.tool.read_only):
        return False  # a value that seems left off may be in the text
    if not looks_like(match.filled[place][0], words):
        return False
    if grammar("closing").end(words, 0) and (len(words) < 4 or words[0] in grammar("inversion")):
        return False
    own = message.names.own_words - small_words().words
    if any(a in grammar("joiner") and b in own and b not in match.pattern.literals for a, b in pairwise(words)):
        return False  # a second command may follow
    if place and (before := match.filled[place - 1][1]).end == text.start:
        # The text may hold the rest of the value before it, or a second one.
        if words[0] in grammar("joiner", "alternative") or (
            words[0].isdigit() and message.words[text.start - 1].isdigit()
        ):
            return False
        if before.inexact and not is_ordinary(words[0]):
            return False
    if not match.pattern.telling and (set(words) & message.names.own_words) - links().words - match.pattern.labels:
        return False
    opens = isinstance(first := match.pattern.parts[0], Slot) and first.param.type == "text" and not first.before
    return (match.pattern.telling and not opens) or not any(markers().find(words))
