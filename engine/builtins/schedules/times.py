"""When something is to happen, once or again and again, as a stretch of a message."""

from collections.abc import Iterator
from datetime import datetime
from typing import TYPE_CHECKING

from msgspec import Struct

from ...calls import Call
from ...phrasing import Phrasing
from ...reading.clocks import Clock, clocks_at
from ...reading.days import Days
from ...reading.lexicon import grammar, words_of
from ...reading.message import Message
from ...reading.moments import LAST_AFTERNOON_HOUR
from ...reading.numbers import length
from ...reading.phrases import Phrases
from ...reading.spans import Span
from ...running.clockwork import next_firing

if TYPE_CHECKING:
    from ...turn import Turn

DATED = ("moment", "date_range")
SHORTEST_MINUTES = 10
MAX_REPEATS = 5
EVENING_HOUR = 17
REPEATS = ("every", "daily", "on_weekdays", "on_weekends", "hourly", "monthly")


class Timing(Struct, frozen=True):
    start: int
    end: int
    due: float | None
    """The first firing, or `None` if the words fix no one time."""
    cron: str = ""
    sure: bool = True
    repeats: bool = False
    time_only: bool = False


class _Dates(Struct, frozen=True):
    """The last three fields of a cron line."""

    end: int
    fields: str = "* * *"
    part: str = ""


def timings(message: Message) -> list[Timing]:
    """Those that lie ahead and are no part of a longer one: the 6am of "tomorrow 6am" may be another day's."""
    whole: list[Timing] = []
    for timing in sorted([*_recurring(message), *_single(message)], key=lambda t: (t.start, -t.end, not t.due)):
        if not whole or timing.end > whole[-1].end:
            whole.append(timing)
    return [t for t in whole if (t.due is None or t.due > message.now.timestamp()) and not _in_a_name(message, t)]


def unused_time(turn: "Turn", text: str, calls: tuple[Call, ...]) -> str:
    """The words of a later time that the text has, and that these calls would be made without."""
    tools = [turn.agent.tools[call.tool] for call in calls]
    if all(t.read_only or t.built_in for t in tools) or any(p.type in DATED for t in tools for p in t.params.values()):
        return ""
    message = turn.scan(text)
    later = [t for t in timings(message) if t.sure or not t.time_only or _is_marked(message, t)]
    if not (later := later or [t for t in _vague(message) if not _in_a_name(message, t)]):
        return ""
    shown = Phrasing(turn.agent, turn.person.language).calls(calls)
    used = set(words_of(" ".join([shown, *(utterance for tool in tools for utterance in tool.utterances)])))
    return ", ".join(message.raw(t.start, t.end) for t in later if not used.issuperset(message.words[t.start : t.end]))


def _is_marked(message: Message, timing: Timing) -> bool:
    """Whether its words can only be a time, though its hour is a guess."""
    return any(clock.marked for clock in clocks_at(Phrases(message.tokens), timing.start))


def _vague(message: Message) -> Iterator[Timing]:
    """Later times that fix no day: "next week", "tonight", "in the morning"."""
    now, words = message.now, Phrases(message.tokens)
    for span in message.spans("date_range").values():
        later = span.sure and span.value and span.value[0] > now.date().isoformat()
        if later and not message.words[span.start].isdecimal():
            yield Timing(span.start, span.end, None)
            return
    days, at = Days(words, now, message.date_order), 0
    while at < len(message.words):
        day = max((day for day in days.at(at) if day.part), key=lambda day: day.end, default=None)
        bare = words.take(at, "part")
        part, end = (day.part, day.end) if day else (bare.value, bare.end) if bare else ("", at + 1)
        if now.hour < EVENING_HOUR if part in ("evening", "night") else part == "morning" and not day and now.hour > 11:
            yield Timing(at, end, None)
        at = max(end, grammar("polite").end(message.words, at))


def _in_a_name(message: Message, timing: Timing) -> bool:
    """Whether the whole name of a row holds its words, as "Daily Mirror" does."""
    return not timing.due and any(
        row.end >= timing.end and not row.inexact
        for index in message.names.indexes.values()
        for start in range(max(0, timing.start - 3), timing.start + 1)
        for row in message.rows(index, start, whole=True)
    )


def _single(message: Message) -> Iterator[Timing]:
    now = message.now
    for span in message.spans("moment").values():
        possible = span.value and span.fault != "invalid"
        due = datetime.fromisoformat(span.value).replace(tzinfo=now.tzinfo).timestamp() if possible else 0
        if span.sure or _is_worded(message, span):
            unclear = span.fault and (due > now.timestamp() or (span.lacks == "day" and not possible))
            yield Timing(span.start, span.end, None if unclear else due, sure=span.sure, time_only=span.lacks == "day")


def _is_worded(message: Message, span: Span) -> bool:
    """A bare number is no hour, even beside a day: in "tomorrow 2 boxes" it counts."""
    if not any(token.kind == "word" for token in message.tokens[span.start : span.end]):
        return False
    words = Phrases(message.tokens)
    if span.lacks == "time":  # and "sat" is mostly no day
        return not any(day.doubtful for day in Days(words, message.now, message.date_order).at(span.start))
    clocks = [clock for at in range(span.start, span.end) for clock in clocks_at(words, at)]
    return not clocks or any(clock.marked or clock.likely for clock in clocks)


def _recurring(message: Message) -> Iterator[Timing]:
    starts = [found.start for found in grammar(*REPEATS).find(message.words)][:MAX_REPEATS]
    starts = [at for at in starts if not (at and message.words[at - 1] in grammar("article"))]  # "the daily report"
    if not starts:
        return
    words = Phrases(message.tokens)

    def timing(start: int, end: int, cron: str) -> Timing:
        due = next_firing(cron, message.now.timestamp(), message.now.tzinfo) if cron else None  # type: ignore[arg-type]
        return Timing(start, end, due, cron, repeats=True)

    for start in starts:
        if interval := _interval(message, words, start):
            yield timing(start, *interval)
        elif dates := _dates(message, words, start):
            yield timing(start, dates.end, "")
            for clock in clocks_at(words, words.skip(dates.end, "pause")):
                yield timing(start, clock.end, _cron(clock, dates))
            for before in range(max(0, start - 8), start):
                for clock in clocks_at(words, before):
                    if words.skip(clock.end, "pause") == start and (cron := _cron(clock, dates)):
                        yield timing(before, dates.end, cron)
        elif (after := grammar("every").end(message.words, start)) > start:  # as in "every other day"
            places = range(after, min(after + 3, len(message.words)))
            units = (words.take(at, "unit") or words.take(at, "weekday") for at in places)
            if unit := next(filter(None, units), None):
                yield timing(start, unit.end, "")


def _interval(message: Message, words: Phrases, start: int) -> tuple[int, str] | None:
    """As in "every 2 hours". One that does not divide the hour or the day has no cron line."""
    if (end := grammar("hourly").end(message.words, start)) > start:
        return end, "0 * * * *"
    if not (counted := length(words, grammar("every").end(message.words, start))):
        return None
    count, unit = counted
    minutes = count * {"minute": 1, "hour": 60}.get(unit.value, 0)
    if minutes % 1 == 0 and minutes >= SHORTEST_MINUTES and 60 % minutes == 0:
        return unit.end, f"*/{minutes:.0f} * * * *" if minutes < 60 else "0 * * * *"
    fits = minutes and minutes % 60 == 0 and 1440 % minutes == 0 and minutes < 1440
    return unit.end, f"0 */{minutes / 60:.0f} * * *" if fits else ""


def _dates(message: Message, words: Phrases, start: int) -> _Dates | None:
    for name, fields in (("on_weekdays", "* * 1,2,3,4,5"), ("on_weekends", "* * 6,0"), ("daily", "* * *")):
        if (end := grammar(name).end(message.words, start)) > start:
            return _Dates(end, fields)
    if (end := grammar("monthly").end(message.words, start)) > start:
        days = [day for day in Days(words, message.now, message.date_order).at(end) if day.day and not day.month]
        day = max(days, key=lambda day: day.end, default=None)
        return _Dates(day.end, f"{day.day} * *", day.part) if day and (day.day or 0) <= 31 else None
    end = at = grammar("every").end(message.words, start)
    weekdays = set()
    while weekday := words.take(at, "weekday"):
        weekdays.add((weekday.value + 1) % 7)
        end, at = weekday.end, words.skip(words.skip(weekday.end, "pause"), "and")
    fields = f"* * {','.join(map(str, sorted(weekdays))) or '*'}"
    if part := words.take(end := words.skip(end, "on_after"), "part"):
        return _Dates(part.end, fields, part.value)
    return _Dates(end, fields) if weekdays else None


def _cron(clock: Clock, dates: _Dates) -> str:
    """An hour without "am" or "pm" is taken for the likelier one; the reply shows which."""
    times = clock.minutes(clock.part or dates.part) if clock.marked or clock.likely else []
    if not times:
        return ""
    afternoon = clock.hour == 12 if clock.digital else times[0] // 60 <= LAST_AFTERNOON_HOUR
    minutes = times[-1 if afternoon else 0] % 1440
    return f"{minutes % 60} {minutes // 60} {dates.fields}"
