"""When something is to happen, once or again and again, as a stretch of a message."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from ...reading.clocks import Clock, clocks_at
from ...reading.days import Days
from ...reading.lexicon import grammar
from ...reading.message import Message
from ...reading.numbers import length
from ...reading.phrases import Phrases
from ...running.clockwork import next_firing

SHORTEST_MINUTES = 10
MAX_REPEATS = 5
LAST_AFTERNOON_HOUR = 5
REPEATS = ("every", "daily", "on_weekdays", "on_weekends", "hourly", "monthly")


class Timing(Struct, frozen=True):
    start: int
    end: int
    due: float | None
    """The first firing, or `None` if the words fix no one time."""
    cron: str = ""
    sure: bool = True
    repeats: bool = False
    names_day: bool = False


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
    return [timing for timing in whole if timing.due is None or timing.due > message.now.timestamp()]


def _single(message: Message) -> Iterator[Timing]:
    now = message.now
    for span in message.spans("moment").values():
        possible = span.value and span.fault != "invalid"
        due = datetime.fromisoformat(span.value).replace(tzinfo=now.tzinfo).timestamp() if possible else 0
        worded = any(token.kind == "word" for token in message.tokens[span.start : span.end])
        if span.sure or worded:
            unclear = span.fault and due > now.timestamp()
            yield Timing(span.start, span.end, None if unclear else due, sure=span.sure, names_day=span.lacks != "day")


def _recurring(message: Message) -> Iterator[Timing]:
    starts = [found.start for found in grammar(*REPEATS).find(message.words)][:MAX_REPEATS]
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
        elif unit := words.take(grammar("every").end(message.words, start), "unit"):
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
