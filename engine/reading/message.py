"""A message, and the values that its stretches could be. Each is worked out when first asked for."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import partial
from typing import Literal

from msgspec import Struct

from ..calls import Gap, Json, RowId
from ..tools import Param, ParamType
from .index import EntityIndex, Hit, is_spelling, name_words
from .lexicon import Words, grammar, is_ordinary, markers, small_words
from .phrases import first_words
from .spans import Span
from .text import Token, tokenise
from .values import find_values

PUNCTUATION = frozenset(",.!:;-#*_()|=•…\n")
"""Signs that only lay a sentence out. Every other ASCII sign has to be accounted for."""
IN_NAMES = frozenset("-./#&+_',()")
FIRST_PICTURE = "\u2300"
MAX_UNKNOWN_WORDS = 4
LONGEST_WORD = 64
MAX_RESPELT = 20
"""The most words of one message that are searched for as misspellings, which is slow among many rows."""


class Value(Struct, frozen=True):
    """What the tokens from `start` up to `end` are as an argument, or else `why` they cannot be one yet."""

    start: int
    end: int
    value: Json = None
    why: Literal["", "unknown", "invalid", "unclear", "ambiguous"] = ""
    options: tuple[RowId, ...] = ()
    sure: bool = True
    inexact: int = 0
    """One for each slip, and one for being only a part of a name."""


Filled = tuple[tuple[Param, Value], ...]


class Names(Struct, frozen=True):
    """What the words of a message are looked up in."""

    indexes: Mapping[str, EntityIndex]
    own_words: frozenset[str]
    """The words of the app's utterances and choices, which are no misspellings of a row's name."""
    choices: dict[object, EntityIndex] = {}

    def index(self, param: Param) -> EntityIndex:
        if param.type == "entity":
            return self.indexes[param.entity]
        if (key := tuple(param.options.items())) not in self.choices:
            self.choices[key] = EntityIndex(param.name, [(option, (option, *aliases)) for option, aliases in key])
        return self.choices[key]


class Message:
    def __init__(self, text: str, now: datetime, date_order: str, names: Names) -> None:
        self.text = text
        self.now = now
        self.date_order = date_order
        self.names = names
        self.tokens: list[Token] = tokenise(text)
        self.words: Words = tuple([token.text for token in self.tokens])
        self._respelt: set[str] = set()
        self._spans: dict[ParamType, dict[tuple[int, int], Span]] = {}

    def raw(self, start: int, end: int) -> str:
        """The tokens as they were typed."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""

    def spans(self, kind: ParamType) -> dict[tuple[int, int], Span]:
        """The numbers, date ranges or moments, by their start and end."""
        if kind not in self._spans:
            self.find({kind})
        return self._spans[kind]

    def find(self, kinds: set[ParamType]) -> None:
        """Look for several kinds of span in one pass."""
        if kinds := kinds - self._spans.keys():
            found = find_values(self.tokens, self.now, self.date_order, kinds)[::-1]
            self._spans |= {kind: {(s.start, s.end): s for s in found if s.type == kind} for kind in kinds}

    def is_layout(self, at: int) -> bool:
        """Whether a token is punctuation or a picture that changes nothing."""
        token = self.tokens[at]
        if token.kind != "mark":
            return False
        if token.text == "/":
            return at > 0 and not (token.glued and at + 1 < len(self.tokens) and self.tokens[at + 1].glued)
        if token.text == "'":
            return token.glued and self.words[at + 1 : at + 2] == ("s",)
        if token.text not in PUNCTUATION:
            return token.text >= FIRST_PICTURE and token.text not in markers()
        if at + 1 < len(self.tokens) and self.tokens[at + 1].glued and self.tokens[at + 1].kind == "digits":
            # It is a sign or a decimal point, or it stands inside a number.
            return self.tokens[at - 1].kind != "digits" if token.glued else token.text not in "-."
        return True

    def skip(self, at: int) -> int:
        """The first token from here on that is not layout."""
        while at < len(self.tokens) and self.tokens[at].kind == "mark" and self.is_layout(at):
            at += 1
        return at

    def splits_word(self, at: int) -> bool:
        """Whether the place before this token lies inside something typed as one word, such as 12A."""
        tokens = self.tokens
        return 0 < at < len(tokens) and tokens[at].glued and "mark" not in (tokens[at].kind, tokens[at - 1].kind)

    def values(self, param: Param, start: int, follows: frozenset[str] | None = None) -> list[Value]:
        """Each value of a parameter, other than a text, that begins at a token.

        `follows` saves work: it holds the words that may come next, and "" for the end of the message.
        """
        if param.type == "entity":
            return self.rows(self.names.indexes[param.entity], start, follows)
        if param.type == "choice":
            return self.rows(self.names.index(param), start, follows, whole=True)
        spans = self.spans(param.type).values()
        return [Value(start, s.end, s.value, s.fault, sure=s.sure) for s in spans if s.start == start]

    def rows(
        self, index: EntityIndex, start: int, follows: frozenset[str] | None = None, whole: bool = False
    ) -> list[Value]:
        """Each name that begins at a token. With `whole`, a part of a name will not do."""
        found: list[Value] = []
        for end, words, spelt in self._names_from(index, start):
            if follows is None or self.word_from(end) in follows:
                hit = index.whole(words) or (
                    index.lookup(words, partial(self.near, index)) if spelt else index.almost(words)
                )
                if hit and (hit.whole or not whole) and (value := self._row(index, hit, start, end)):
                    found.append(value)
        if not found and index.coded and start < len(self.words) and self.words[start] in first_words("number"):
            return self._spelt_out(index, start)
        return found

    def word_from(self, at: int) -> str:
        """The next token that is not layout, or "" at the end."""
        at = self.skip(at)
        return self.words[at] if at < len(self.words) else ""

    def _names_from(self, index: EntityIndex, start: int) -> Iterator[tuple[int, Words, bool]]:
        """Longer and longer runs of words that may be a name: the end, the words, and whether names have each word."""
        words: Words = ()
        spelt = True
        for at in range(start, min(len(self.tokens), start + 2 * index.longest)):
            word = self.words[at]
            if self.tokens[at].kind == "mark" and not (
                is_spelling(self.tokens, at) and (word != "-" or index.knows(word))
            ):
                if words and word in IN_NAMES:
                    continue
                return
            if not (fits := index.knows(word)):
                if len(word) > LONGEST_WORD:
                    return
                word = self._as_in_names(index, at, words)
                fits = bool(index.plain(word) or self.near(index, word))
            words, spelt = (*words, word), spelt and fits
            yield at + 1, words, spelt
            if len(words) == index.longest or not (spelt or (len(words) == 1 and index.may_start(word))):
                return

    def _as_in_names(self, index: EntityIndex, at: int, before: Words) -> str:
        """A word as a name would have it: "and" for &, "5" for five, "l" for litre."""
        word = self.words[at]
        if before and word in ("&", "n"):
            return "and"
        if not (before and index.shapes):
            return word
        if self.splits_word(at) and self.raw(at, at + 1)[-2:-1] in ("'", "’"):
            return word[:-1]  # the possessive of a code such as 12A
        if before[-1].isdigit():
            short = (word[0] + "g", word[0]) if word.removesuffix("s") in grammar("measure") else ()
            return next((form for form in short if index.knows(form)), word)
        span = self.spans("number").get((at, at + 1)) if word in first_words("number") else None
        return str(span.value) if span and span.sure else word

    def _row(self, index: EntityIndex, hit: Hit, start: int, end: int) -> Value | None:
        words, small = self.words[start:end], small_words()
        if len(words) > 1 and not hit.whole and (words[-1] in small or words[0] in small):
            return None
        if not hit.whole and self.splits_word(start) and len(words[0]) < 3:
            return None  # the tail of some other code
        if "," in words and not (hit.sure and hit.whole):
            return None
        if words[-1].isdigit() and self.splits_word(end) and self._ends_code(end):
            return None  # the number of a code that ends in another letter
        sure, inexact = hit.sure and not self._has_stray_letter(index, start, end), hit.slips + (not hit.whole)
        if len(hit.rows) > 1:
            return Value(start, end, None, "ambiguous", hit.rows, sure, inexact)
        return Value(start, end, hit.rows[0], sure=sure, inexact=inexact)

    def _has_stray_letter(self, index: EntityIndex, start: int, end: int) -> bool:
        """Whether the last letter of "12 B" could as well begin what follows it, because 12 is a row too."""
        if (
            end - start < 2
            or len(self.words[end - 1]) > 1
            or self.tokens[end - 1].glued
            or self.words[end - 1].isdigit()
        ):
            return False
        following = self.word_from(end)
        goes_on = bool(following) and following not in grammar("before", "after", "copula", "polite")
        return goes_on and (
            self.words[end - 1] in small_words() or index.whole(self.words[start : end - 1]) is not None
        )

    def may_be_size(self, number: Value, param: Param, thing: Value) -> bool:
        """Whether a number beside a thing may be its size or a part of its name, as in "50kg glue", and no count."""
        if self.splits_word(number.end) and self.words[number.end].removesuffix("s") in grammar("measure"):
            return True
        index, typed = self.names.index(param), self.words[thing.start : thing.end]
        digits = [word for word in self.words[number.start : number.end] if word.isdigit() and word not in typed]
        return any(index.has_word(row, word) for word in digits for row in thing.options or (thing.value,))

    def _ends_code(self, at: int) -> bool:
        """Whether letters that are glued to digits belong to the same code, as opposed to 12s, 12x2 and 12ko."""
        letters = self.raw(at, at + 1).replace("’", "'").partition("'")[0].lower()
        return len(letters) < 3 and letters not in ("s", "x") and (len(letters) == 1 or letters not in grammar("after"))

    def _spelt_out(self, index: EntityIndex, start: int) -> list[Value]:
        """Rows whose number is given in words."""
        return [
            Value(start, end, hit.rows[0], sure=span.sure and hit.sure)
            for (first, end), span in self.spans("number").items()
            if first == start
            and self.words[start] not in grammar("article")
            and all(token.kind == "word" for token in self.tokens[start:end])
            if (hit := index.lookup((str(span.value),), index.near)) and len(hit.rows) == 1
        ]

    def near(self, index: EntityIndex, word: str) -> dict[str, int]:
        """The words of an index that this one may be a misspelling of."""
        if (
            word in self.names.own_words
            or word.isdigit()
            or is_ordinary(word)
            or word in first_words("month", "weekday")
        ):
            return {}
        if len(self._respelt) < MAX_RESPELT:
            self._respelt.add(word)
        if word not in self._respelt or not (found := index.near(word)):
            return {}
        return {} if any(other is not index and other.plain(word) for other in self.names.indexes.values()) else found

    def unknown(self, param: Param, start: int) -> list[Value]:
        """Each stretch from a token on that looks like a name, for when no row or option has it."""
        found: list[Value] = []
        index = self.names.index(param)
        if (coded := index.coded) and self.words[start] in self.names.own_words and not index.knows(self.words[start]):
            return found
        for at in range(start, min(len(self.tokens), start + MAX_UNKNOWN_WORDS)):
            token = self.tokens[at]
            if token.kind == "mark":
                if at > start and token.text in "-/.":
                    continue
                break
            if not (at > start and token.glued) and (token.text in small_words() or token.text in markers()):
                break
            if coded and at > start and not token.glued and (token.kind == "word" or self.words[at - 1].isdigit()):
                break
            has_digits = any(map(str.isdigit, name_words(self.raw(start, at + 1))))
            if not self.splits_word(at + 1) and (has_digits if coded else self.tokens[start].kind == "word"):
                found.append(Value(start, at + 1, why="unknown", inexact=1))
        return found

    def gap(self, param: Param, value: Value) -> Gap:
        return Gap(param.name, value.why or "missing", self.raw(value.start, value.end), value.options)
