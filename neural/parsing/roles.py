"""Which mention fills which parameter of a tool. The values are placed together, not one by one."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bela.engine.reading.lexicon import grammar
from bela.engine.reading.phrases import first_words

from ..words.profiles import Profile, Role
from .mentions import NUMBER, STRANGER, Mention
from .sentence import Sentence

MISSING = -1.2
NOUN = 2.0
CUE = 1.2
LINK = 0.5
COUNTS = 2.0
IN_ORDER = 0.6
FIRST = 0.5
"""A value with no link is more often what moves than where it goes."""
LARGE_COUNT = 100
MAX_MENTIONS = 6
BEAM = 8
Filled = tuple[tuple[Role, Mention], ...]


class Placing(Struct, frozen=True, gc=False):
    filled: Filled = ()
    mask: int = 0
    fit: float = 0
    """How well the values suit their roles."""
    rank: float = 0
    """The fit, plus what their tokens would have cost as mere words."""


def placings(
    sentence: Sentence, profile: Profile, part: int, relief: Sequence[float], lent: frozenset[str]
) -> list[Placing]:
    """The best ways to fill the parameters from the tokens in `part`. Kinds in `lent` may come from elsewhere."""
    beam = [Placing()]
    for role in sorted(profile.roles, key=lambda role: role.kind == NUMBER):
        if role.param.type == "text":
            continue
        missing = MISSING if role.param.required and role.kind not in lent else 0
        grown = [Placing(old.filled, old.mask, old.fit + missing, old.rank + missing) for old in beam]
        for mention in _candidates(sentence, role, part):
            alone = mention.worth + _labels(sentence, profile, role, mention)
            saved = sum(relief[mention.value.start : mention.value.end])
            for old in beam:
                if not old.mask & mention.mask:
                    fit, placed = _beside(sentence, role, mention, old)
                    fit += alone
                    filled = (*old.filled, (role, placed))
                    grown.append(Placing(filled, old.mask | mention.mask, old.fit + fit, old.rank + fit + saved))
        beam = sorted(grown, key=lambda placing: -placing.rank)[:BEAM]
    return beam


def _candidates(sentence: Sentence, role: Role, part: int) -> list[Mention]:
    found = sentence.by_kind.get(role.kind, [])
    if role.param.entity and not sentence.message.names.index(role.param).coded:
        found = found + sentence.by_kind.get(STRANGER, [])
    found = [mention for mention in found if mention.mask & part == mention.mask]
    return sorted(found, key=lambda mention: -mention.worth)[:MAX_MENTIONS] if len(found) > MAX_MENTIONS else found


def _labels(sentence: Sentence, profile: Profile, role: Role, mention: Mention) -> float:
    """What the words around a mention say about this role for it."""
    setting, fit = sentence.setting(mention), 0.0
    indexes = sentence.message.names.indexes
    if role.param.entity in setting.nouns:
        fit += NOUN if indexes[role.param.entity].coded or mention.worth > 0 else LINK
    elif not mention.named and any(indexes[entity].coded for entity in setting.nouns):
        fit -= NOUN * (role.param.type in ("number", "entity"))
    if role.kind == NUMBER:
        fit += _is_named(sentence, role, mention) * COUNTS - NOUN * (not _in_range(role, mention))
    if setting.lead in role.cues and not setting.linked and mention.kind != STRANGER:
        fit += LINK if mention.named else CUE
    elif setting.linked:
        fit += LINK * (bool(role.param.entity) + (setting.lead in role.cues))
    elif role.param.entity and not setting.nouns and len(sentence.message.words[mention.value.start]) < 3:
        # A short number with nothing to label it could be anything, and before a unit it is an amount.
        following = sentence.message.word_from(mention.value.end)
        measured = following in first_words("unit") or following in grammar("measure")
        fit -= 0 if mention.named else 2 * NOUN if measured else LINK
    for twin in profile.roles:
        if twin.kind == role.kind and twin is not role:
            fit += CUE * ((setting.way in role.ways) - (setting.way in twin.ways))
            fit += FIRST * ("source" in role.ways and not setting.way)
    return fit


def _is_named(sentence: Sentence, role: Role, number: Mention) -> bool:
    """Whether a word beside a number says what it is, as in "rate 50" and "3 days"."""
    setting = sentence.setting(number)
    return not (role.before.isdisjoint(setting.before) and role.after.isdisjoint(setting.after))


def _in_range(role: Role, number: Mention) -> bool:
    return role.param.max is None or number.value.value is None or number.value.value <= role.param.max


def _beside(sentence: Sentence, role: Role, mention: Mention, placed: Placing) -> tuple[float, Mention]:
    """What the values placed so far say about this one, and the mention as sure as they leave it."""
    fit = 0.0
    for other, value in placed.filled:
        if other.kind == role.kind and not (role.counts or other.counts):
            fit += IN_ORDER * (value.value.start < mention.value.start)
    if role.kind != NUMBER:
        return fit, mention
    counted = [value for other, value in placed.filled if other.param.name in role.counts]
    count, sure = _count(sentence, role, mention, counted[0] if counted else None)
    if sure != mention.value.sure:
        mention = replace(mention, value=replace(mention.value, sure=sure))
    return fit + count, mention


def _lacks_postpositions(sentence: Sentence) -> bool:
    return not any("after" in word.kinds and "pronoun" not in word.kinds for word in sentence.words)


def _count(sentence: Sentence, role: Role, number: Mention, thing: Mention | None) -> tuple[float, bool]:
    """How well a number suits a role that may count a thing, and whether it is sure in that role."""
    value, setting = number.value, sentence.setting(number)
    marked = sentence.is_marked_count(number)
    if not role.counts:
        named = _is_named(sentence, role, number)
        return LINK * marked - NOUN * (number.worth < 0 and not named), value.sure
    is_code = any(m.mask == number.mask and m.kind != NUMBER and m.worth > 0 for m in sentence.mentions)
    if is_code and not marked and isinstance(value.value, int) and value.value >= LARGE_COUNT:
        return -1 + 0.6 * (thing is not None and thing.value.start == value.end), False
    if thing and thing.value.start in sentence.counted(number):
        if number.worth >= 0:
            return COUNTS, value.sure
        # A word that is only sometimes a number is one before the thing it counts, unless it finishes a verb.
        verb = "doing" in sentence.words[value.start].kinds and (
            value.start == 0 or sentence.words[value.start - 1].acts
        )
        if verb and value.start and sentence.words[value.start - 1].text not in ("order", *role.cues):
            return 0, False
        return COUNTS, isinstance(value.value, int) and value.end == value.start + 1 and not (
            verb and _lacks_postpositions(sentence)
        )
    if marked or _is_named(sentence, role, number):
        return COUNTS * marked, value.sure
    follows = thing is not None and sentence.message.skip(thing.value.end) == value.start
    if follows and thing:
        return 0, value.sure and not (
            thing.value.inexact and thing.named and sentence.message.names.indexes[thing.kind[1:-1]].shapes
        )
    return -0.8 - 1.4 * setting.linked * (
        setting.lead not in role.cues
    ), role.param.required and value.sure and not is_code
