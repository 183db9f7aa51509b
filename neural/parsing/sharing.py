"""The values that one call of a message takes from its neighbours."""

from collections.abc import Sequence

from msgspec.structs import replace

from bela.engine.reading.moments import combine

from ..words.profiles import Role
from ..words.thesaurus import thesaurus
from .mentions import MOMENT, NUMBER, STRANGER, Mention, bits
from .parses import Parse


def with_shared(parts: Sequence[Parse], at: int) -> Parse:
    """A part with the values that it lacks, from the nearest part that has them, an earlier one first."""
    parse, others = parts[at], [*reversed(parts[:at]), *parts[at + 1 :]]
    own = {role.param.name: mention for role, mention in parse.filled}
    counted = {thing for role, _ in parse.filled for thing in role.counts}
    filled = []
    for role in parse.profile.roles:
        mention = own.get(role.param.name)
        if mention and mention.kind == MOMENT:
            mention = on_shared_day(mention, others)
        # A count goes with its thing, and words that are counted are a thing of their own.
        lacks = mention is None or (mention.kind == STRANGER and role.param.name not in counted)
        if lacks and own.keys().isdisjoint(role.counts):
            mention = _lent(parse, role, others) or mention
        filled += [(role, mention)] if mention else []
    return replace(parse, filled=tuple(filled))


def _lent(parse: Parse, role: Role, others: list[Parse]) -> Mention | None:
    for other in others:
        same = other.profile is parse.profile
        if same and role.kind == NUMBER and _has_verb(parse) and _has_verb(other) and not role.counts:
            return None  # parts with verbs of their own have amounts of their own
        if same or (role.param.required and role.param.type not in ("number", "text", "choice")):
            found = [m for r, m in other.filled if m.kind == role.kind and (not same or r is role)]
            if found and not any(mention.value == found[-1].value for _, mention in parse.filled):
                return replace(found[-1], mask=0)  # it takes none of this part's tokens
    return None


def _has_verb(parse: Parse) -> bool:
    return any(parse.link(term) and not term.word.meanings - thesaurus().actions for term in parse.free)


def on_shared_day(mention: Mention, others: list[Parse]) -> Mention:
    """A time without a day falls on the day of another call's moment."""
    message = others[0].sentence.message
    spans = message.spans("moment")
    time = spans.get((mention.value.start, mention.value.end))
    days = (spans.get((m.value.start, m.value.end)) for other in others for m in other.values if m.kind == MOMENT)
    day = next((span for span in days if span and span.lacks != "day"), None)
    if not (time and day and time.lacks == "day" and mention.mask == bits(time.start, time.end)):
        return mention
    moved = combine(message.tokens, day, time, message.now, message.date_order)
    return replace(mention, value=replace(mention.value, value=moved.value, why=moved.fault))
