"""Reading a message by the app's own wording."""

from datetime import datetime
from typing import TYPE_CHECKING, Literal

from ..calls import Call
from .answers import read_answer, revises, with_other_half
from .lexicon import Words, grammar, words_of
from .matching import Match, call_of, inexact_entities, is_sure, past_politeness
from .message import Message, Names
from .patterns import command_name, patterns_of
from .readings import Reading
from .templates import Templates, request_end

if TYPE_CHECKING:
    from ..app import App
    from ..catalog import Catalog

__all__ = ["NO_COMMAND", "Reader", "command_name"]

NO_COMMAND = Reading((), True, "template")
MAX_VERDICT_LENGTH = 80


class Reader:
    def __init__(self, app: "App", catalog: "Catalog") -> None:
        self.app = app
        self.templates = Templates(app.tools.values())
        tools = app.tools.values()
        own = {word for tool in tools for pattern in patterns_of(tool) for word in pattern.literals | pattern.labels}
        self.names = Names(catalog.indexes, frozenset(own))

    def scan(self, text: str, now: datetime) -> Message:
        return Message(text, now.astimezone(self.app.timezone), self.app.date_order, self.names)

    def match(self, message: Message) -> Reading | None:
        """The reading of a message that is worded like an utterance or a /command."""
        if matches := self._matches(message, 0):
            best = matches[0]
            if best.asked and not (best.pattern.tool.read_only or best.pattern.asks):
                return NO_COMMAND
            return _reading(matches, message)
        if tools := self.templates.command(message)[0]:
            return Reading((Call(tools[0].name),), False, "template")
        if (start := request_end(message)) and (matches := self._matches(message, start)):
            return _reading(matches, message)
        return NO_COMMAND if self._is_disowned(message) else None

    def _matches(self, message: Message, start: int) -> list[Match]:
        matches = self.templates.matches(message, False, start)
        # Free text takes in anything, so a more literal wording with a gap may still be the better one.
        if not matches or any(param.type == "text" for param, _ in matches[0].filled):
            return self.templates.matches(message, True, start)
        return matches

    def _is_disowned(self, message: Message) -> bool:
        """Whether the message is a write's own wording after an opening such as "do not" or "did you"."""
        opening = grammar("negation", "condition", "question", "past", "quotation")
        between = grammar("pronoun", "auxiliary")
        at, marked = past_politeness(message, 0), False
        while at < len(message.words):
            end = opening.end(message.words, at)
            marked = marked or end > at
            if (end := max(end, between.end(message.words, at))) == at:
                break
            at = end
        matches = self.templates.matches(message, False, at) if marked else []
        return bool(matches) and matches[0].pattern.telling and not matches[0].pattern.tool.read_only

    def answer(self, call: Call, message: Message) -> Reading | None:
        """The call with `call.gaps[0]` filled from the message, or `None` if it is no answer of that kind."""
        tool = self.app.tools.get(call.tool)
        if tool and call.gaps[0].said and tool.params[call.gaps[0].param].type == "moment":
            message = self.scan(with_other_half(message, self.scan(call.gaps[0].said, message.now)), message.now)
        return read_answer(tool, call, message) if tool else None

    def revises(self, call: Call, message: Message) -> bool:
        """Whether a message that is no answer may take the call back, or change one of its values."""
        tool = self.app.tools.get(call.tool)
        return bool(tool and revises(tool, call, message))

    def verdict(self, text: str) -> Literal["yes", "no"] | None:
        """What the text says, if it is nothing but a yes or a no."""
        words = self._plain_words(text)
        if _consists_of(words, "yes"):
            return "yes"
        return "no" if _consists_of(words, "no", "cancel") else None

    def cancels(self, text: str) -> bool:
        words = self._plain_words(text)
        return _consists_of(words, "no", "cancel") and any(grammar("cancel").find(words))

    def _plain_words(self, text: str) -> Words:
        if len(text) > MAX_VERDICT_LENGTH:
            return ()
        return tuple(word for word in words_of(text) if word not in ",.!\n🙏")


def _consists_of(words: Words, *classes: str) -> bool:
    """Whether the words are phrases of these classes, with nothing but politeness around them."""
    at, found = 0, False
    while at < len(words):
        end = grammar(*classes).end(words, at)
        found = found or end > at
        if (end := max(end, grammar("polite").end(words, at))) == at:
            return False
        at = end
    return found


def _is_as_good(other: Match, best: Match) -> bool:
    """It ranks the same, or differs only in how sure it is of another row."""
    if other.rank == best.rank:
        return True
    rows = [[value.value for param, value in match.filled if param.entity] for match in (other, best)]
    return other.rank[:4] == best.rank[:4] and len(rows[0]) == len(rows[1]) and rows[0] != rows[1]


def _reading(matches: list[Match], message: Message) -> Reading:
    best = matches[0]
    call = call_of(best.pattern.tool, best.filled, message)
    tied = (call_of(m.pattern.tool, m.filled, message) for m in matches[1:] if _is_as_good(m, best))
    rival = next((other for other in tied if other != call), None)
    certain = not rival and is_sure(best, message)
    return Reading((call,), certain, "template", (rival,) if rival else (), inexact_entities(best.filled))
