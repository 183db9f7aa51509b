"""The messages that are worded like one of a tool's utterances, or as its /command."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..calls import Call
from ..tools import Tool
from .lexicon import grammar
from .matching import Match, Matcher, call_of, past_politeness
from .message import Message
from .patterns import Pattern, command_name, command_patterns, patterns_of

if TYPE_CHECKING:
    from .reader import Reader


class Templates:
    def __init__(self, tools: Iterable[Tool], reader: "Reader | None" = None) -> None:
        self._commands: dict[str, list[Tool]] = {}
        self._by_word: dict[str, list[tuple[int, frozenset[str], Pattern]]] = {}
        """Each pattern with its place and the words that it needs, under the rarest of those or else under nothing."""
        patterns: list[Pattern] = []
        for tool in tools:
            self._commands.setdefault(command_name(tool.name), []).append(tool)
            patterns += patterns_of(tool)
        uses = Counter(word for pattern in patterns for word in pattern.literals | pattern.labels)
        for place, pattern in enumerate(sorted(patterns, key=lambda pattern: -pattern.size)):
            labels = (word for slot in pattern.slots if slot.param.required for word in slot.before + slot.after)
            needed = pattern.literals if pattern.telling else pattern.literals.union(labels)
            rarest = min(sorted(needed), key=uses.__getitem__, default="")
            self._by_word.setdefault(rarest, []).append((place, needed, pattern))

    def complete(self, message: Message) -> list[Call]:
        """The calls whose wording the whole message has, with no required value left off. The most literal is first."""
        calls: list[Call] = []
        for match in self.matches(message, lenient=False, every=True):
            exact = not any(param.type == "choice" and value.inexact for param, value in match.filled)
            if exact and (call := call_of(match.pattern.tool, match.filled, message)) not in calls:
                calls.append(call)
        return calls

    def matches(self, message: Message, lenient: bool, start: int = 0, every: bool = False) -> list[Match]:
        """The fits of the message from a token on, the best first. Only `every` keeps the less literal ones."""
        if message.words[:1] == ("/",):
            tools, start = self.command(message)
            patterns, starts = [pattern for tool in tools for pattern in command_patterns(tool)], {start}
        elif patterns := self._candidates(message):
            starts = {start, past_politeness(message, start)}
        found: list[Match] = []
        for pattern in patterns:
            if found and not every and pattern.size < found[0].literals:
                continue
            matcher = Matcher(pattern, message, lenient)
            for at in starts:
                matcher.walk(0, at)
            found += matcher.found
        return sorted(found, key=lambda match: match.rank) if len(found) > 1 else found

    def command(self, message: Message) -> tuple[list[Tool], int]:
        """The tools that a message such as "/name@bot values" calls, and the token at which its values start."""
        if message.words[:1] != ("/",):
            return [], 0
        end = next((at for at, token in enumerate(message.tokens) if at and not token.glued), len(message.tokens))
        name = "".join(message.words[1:end]).partition("@")[0].rstrip("\n.!")
        return self._commands.get(name, []), end

    def _candidates(self, message: Message) -> list[Pattern]:
        present = {"", *message.words}
        found = [
            entry for word in present & self._by_word.keys() for entry in self._by_word[word] if entry[1] <= present
        ]
        return [pattern for _, _, pattern in sorted(found)]


def request_end(message: Message) -> int:
    """The token after an opening such as "please can you", or 0 if the message has none."""
    start = past_politeness(message, 0)
    end = grammar("request").end(message.words, start)
    return end if end > start else 0
