"""What a question about the past asks for: some days, a person, a row."""

from datetime import date, timedelta

from msgspec import Struct

from ...reading.days import DAYS_IN, FURTHEST_DAYS, Days, month_start, nearest
from ...reading.lexicon import Words, grammar, small_words
from ...reading.message import Message
from ...reading.numbers import length
from ...reading.patterns import name_parts
from ...reading.phrases import Phrases
from ...state.journal import row_tag, user_tag
from ...turn import Turn
from ..message_checks import without_s


class Inquiry(Struct, frozen=True):
    days: tuple[date, date] | None = None
    """The first day, and the day after the last."""
    user: str | None = None
    row: str | None = None
    """The row's tag in the journal."""


async def inquiry_of(turn: Turn, text: str) -> Inquiry | None:
    """`None` unless every word is accounted for."""
    message = turn.scan(text)
    words, calendar = message.words, Days(Phrases(message.tokens), message.now, message.date_order)
    days, user, at, rest = None, None, 0, []
    while at < len(words):
        if not days and (period := _stretch(calendar, words, at) or _period(calendar, at)):
            at, days = period
        elif (end := grammar("polite", "everyone", "addressee").end(words, at)) > at:
            at = end
        elif (end := grammar("myself").end(words, at)) > at:
            at, user = end, turn.person.id
        else:
            rest.append(at)
            at += 1
    rest = [at for at in rest if words[at].isalnum() and (words[at] not in small_words() or message.splits_word(at))]
    if not rest:
        return Inquiry(days, user)
    if not user and (named := await _user(turn, message.raw(rest[0], rest[-1] + 1))):
        return Inquiry(days, named)
    row = _row(turn, message, rest)
    return Inquiry(days, user, row) if row else None


def _stretch(calendar: Days, words: Words, at: int) -> tuple[int, tuple[date, date]] | None:
    """As `_period`, for "the last 7 days", "since monday" and "1-10 march"."""
    tomorrow = calendar.today + timedelta(1)
    if (start := grammar("past_days").end(words, at)) > at and (counted := length(calendar.words, start)):
        days = counted[0] * DAYS_IN.get(counted[1].value, 0)
        return (counted[1].end, (tomorrow - timedelta(int(days)), tomorrow)) if 1 <= days <= FURTHEST_DAYS else None
    if (start := grammar("since").end(words, at)) > at and (period := _period(calendar, start)):
        return period[0], (period[1][0], tomorrow)
    for first in calendar.at(at):
        last = _period(calendar, first.end + 1) if words[first.end : first.end + 1] in (("-",), ("to",)) else None
        if last and (since := nearest(first, last[1][0], -1)):
            return last[0], (since, last[1][1])
    return None


def _period(calendar: Days, at: int) -> tuple[int, tuple[date, date]] | None:
    """Where some days' words end, and those days. They lie in the past, whichever way the words may point."""
    today = calendar.today
    if week := calendar.shifted(at, "week"):
        monday = today - timedelta(today.weekday(), weeks=abs(week.value))
        return week.end, (monday, monday + timedelta(7))
    if month := calendar.shifted(at, "month"):
        return month.end, (month_start(today, -abs(month.value)), month_start(today, 1 - abs(month.value)))
    day = max((day for day in calendar.at(at) if not day.bare), key=lambda day: day.end, default=None)
    if day and (found := nearest(day, today, -1)):
        found = today - abs(today - found) if day.day is None else found
        return day.end, (found, found + timedelta(1))
    return None


async def _user(turn: Turn, name: str) -> str | None:
    """Someone on the staff list, or someone who has left it or was never on it, but is in the journal."""
    name = without_s(name)
    if people := await turn.agent.staff.named(name):
        return people[0].id if len(people) == 1 else None
    for user in (name, "-".join(name.lower().split())):
        if await turn.store.log(user_tag(user), limit=1):
            return user
    return None


def _row(turn: Turn, message: Message, rest: list[int]) -> str | None:
    """The one row that these tokens name. The name of its entity may stand before it."""
    found: set[str] = set()
    for entity, index in turn.agent.catalog.indexes.items():
        params = (param for tool in turn.app.tools.values() for param in tool.params.values())
        nouns = {word for p in params if p.entity == entity for word in name_parts(p.name) + name_parts(entity)}
        for start in rest:
            values = (value for value in message.rows(index, start) if value.end > rest[-1] and not value.why)
            found.update(row_tag(entity, value.value) for value in values)
            if message.words[start] not in nouns:
                break
    return found.pop() if len(found) == 1 else None
