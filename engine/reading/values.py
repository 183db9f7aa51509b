"""Every number, date range and moment that a message could hold."""

from collections.abc import Collection, Sequence
from datetime import datetime
from functools import cache

from ..tools import ParamType
from .dates import find_date_ranges
from .days import Days
from .moments import find_moments
from .numbers import find_numbers
from .phrases import Phrases, first_words, key_words
from .spans import Span
from .text import Token

_REACH = 8
"""The most tokens that a date or a time has before its first anchor."""
_MOST_STARTS = 400
"""Enough for some eighty dates in a message. Later ones stay unread, so that no message holds a worker up."""


@cache
def _words() -> tuple[frozenset[str], frozenset[str]]:
    """Every date and time has an anchor, or digits joined by a sign; and it starts with digits or an opening word."""
    names = ("day", "part_of_today", "weekday", "month", "ordinal", "part", "named_hour", "now", "at", "unit")
    endings = ("ordinal_ending", "date_word", "half_day", "oclock", "then_minutes", "minutes_off", "shift")
    leads = ("on", "the", "in", "for", "from", "between", "until", "during", "which", "number", "shift", "minutes_off")
    return key_words(*names, *endings), first_words(*names, *leads)


def find_values(tokens: Sequence[Token], now: datetime, date_order: str, types: Collection[ParamType]) -> list[Span]:
    """The spans of the given types, overlaps included. `now` is in the app's time zone."""
    words = Phrases(tokens)
    spans = find_numbers(words) if "number" in types else []
    if ("date_range" in types or "moment" in types) and (starts := _starts(words)):
        days = Days(words, now, date_order)
        if "date_range" in types:
            spans += find_date_ranges(days, starts)
        if "moment" in types:
            spans += find_moments(days, starts)
    return spans


def _starts(words: Phrases) -> list[int]:
    """Where a date or a time may start. Most messages have no such place, and are spared the grammar."""
    anchors, openings = _words()
    texts = words.texts
    last = len(words.tokens) - 1
    numerals = first_words("number")
    if last < 3 and all(texts[i].isdecimal() or texts[i] in numerals for i in (0, last)):
        return list(range(last + 1))  # "7" or "ten to six" alone may answer a question for a time
    starts: list[int] = []
    tried = 0
    for i, token in enumerate(words.tokens):
        text = token.text
        if text in anchors or (token.kind != "word" and _is_numeric_anchor(words, i)):
            near = range(max(tried, i - _REACH), i + 1)
            starts += [n for n in near if texts[n] in openings or texts[n].isdecimal()]
            tried = i + 1
            if len(starts) >= _MOST_STARTS:
                break
    return starts


def _is_numeric_anchor(words: Phrases, i: int) -> bool:
    text = words.texts[i]
    if text.isdecimal():
        return text[0] == "0" and len(text) == 4
    return words.joins(i, ":/.") or (words.joins(i, "-") and words.joins(i + 2, "-"))
