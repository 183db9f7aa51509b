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
WHAT_MOVES = 0.65
LARGE = 100
"""From here on, a number that is also a row's number is more likely the row."""
MAX_MENTIONS = 6
BEAM = 6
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
            alone = mention.worth + _labels(sentence, role, mention) + _direction(sentence, profile, role, mention)
            saved = sum(relief[mention.value.start : mention.value.end])
            for old in beam:
                if not old.mask & mention.mask:
                    fit, placed = _beside(sentence, role, mention, old)
                    filled, fit = (*old.filled, (role, placed)), fit + alone
                    grown.append(Placing(filled, old.mask | mention.mask, old.fit + fit, old.rank + fit + saved))
        beam = sorted(grown, key=lambda placing: -placing.rank)[:BEAM]
    return beam


def _candidates(sentence: Sentence, role: Role, part: int) -> list[Mention]:
    found = sentence.by_kind.get(role.kind, [])
    if role.param.entity and not sentence.message.names.index(role.param).coded:
        found = found + sentence.by_kind.get(STRANGER, [])
    found = [mention for mention in found if mention.mask & part == mention.mask]
    return sorted(found, key=lambda mention: -mention.worth)[:MAX_MENTIONS] if len(found) > MAX_MENTIONS else found


def _labels(sentence: Sentence, role: Role, mention: Mention) -> float:
    """What the words around a mention say about this role for it."""
    setting, fit = sentence.setting(mention), 0.0
    indexes = sentence.message.names.indexes
    if role.param.entity in setting.nouns:
        fit += NOUN if indexes[role.param.entity].coded or mention.worth > 0 else LINK
    elif not mention.named and any(indexes[entity].coded for entity in setting.nouns):
        fit -= NOUN * (role.param.type in ("number", "entity"))
    elif role.param.entity and not mention.named and mention.kind != STRANGER:
        fit -= _doubt_of_code(sentence, mention)
    if role.kind == NUMBER:
        too_large = role.param.max is not None and (mention.value.value or 0) > role.param.max
        fit += COUNTS * _is_named(sentence, role, mention) - NOUN * too_large
    if setting.linked:
        return fit + LINK * (bool(role.param.entity) + (setting.lead in role.cues))
    cued = setting.lead in role.cues and mention.kind != STRANGER
    return fit + cued * (LINK if mention.named else CUE)


def _doubt_of_code(sentence: Sentence, code: Mention) -> float:
    """A short number with no noun could be anything. Before a unit or a thing, it is an amount."""
    if not sentence.is_short(code):
        return 0
    end, linked = code.value.end, sentence.setting(code).linked
    following = sentence.message.words[end] if end < len(sentence.words) else ""
    if following in first_words("unit", "oclock") or following in grammar("measure", "unit", "people"):
        return 2 * NOUN
    if any(other.named and other.value.start == end for other in sentence.mentions) and not linked:
        return CUE
    ends_order = not following and code.value.start > 1 and "send" in sentence.words[code.value.start - 1].meanings
    return 0 if linked else NOUN if ends_order else LINK


def _direction(sentence: Sentence, profile: Profile, role: Role, mention: Mention) -> float:
    """Between two parameters of one kind, "from" and "to" decide. With neither, it is more often what moves."""
    fit, setting = 0.0, sentence.setting(mention)
    way = setting.way or ("target" if setting.lead in grammar("giving") else "")
    for twin in profile.roles:
        if twin.kind == role.kind and twin is not role:
            fit += CUE * ((way in role.ways) - (way in twin.ways)) + WHAT_MOVES * ("source" in role.ways and not way)
            fit += CUE * (setting.linked and not way and setting.lead in role.cues - twin.cues)
            if role.kind == NUMBER and sentence.is_marked_count(mention):  # its unit may be the twin's name
                fit -= COUNTS * bool(setting.after.keys() & twin.before - role.before - role.after)
    return fit


def _is_named(sentence: Sentence, role: Role, number: Mention) -> bool:
    """Whether a word beside a number says what it is, as in "rate 50" and "3 days"."""
    setting = sentence.setting(number)
    return not (role.before.isdisjoint(setting.before) and role.after.isdisjoint(setting.after))


def _beside(sentence: Sentence, role: Role, mention: Mention, placed: Placing) -> tuple[float, Mention]:
    """What the values placed so far say about this one, and the mention as sure as they leave it."""
    fit = 0.0
    for other, value in placed.filled:
        if other.kind == role.kind and not (role.counts or other.counts):
            as_worded = (
                other.param.name in role.follows and sentence.message.skip(value.value.end) == mention.value.start
            )
            fit += IN_ORDER * (value.value.start < mention.value.start) + COUNTS * as_worded
    if role.kind != NUMBER:
        return fit, mention
    if role.counts:
        of, thing = next((pair for pair in placed.filled if pair[0].param.name in role.counts), (role, None))
        more, sure = _as_count(sentence, role, mention, thing)
        sure = sure and not (thing and sentence.message.may_be_size(mention.value, of.param, thing.value))
    else:
        more, sure = _as_amount(sentence, role, mention), mention.value.sure
    return fit + more, mention if sure == mention.value.sure else replace(
        mention, value=replace(mention.value, sure=sure)
    )


def _is_code(sentence: Sentence, number: Mention) -> bool:
    return any(m.mask == number.mask and m.kind != NUMBER and m.worth > 0 for m in sentence.mentions)


def _as_amount(sentence: Sentence, role: Role, number: Mention) -> float:
    if number.worth < 0:  # a word that is only sometimes a number
        unit = sentence.words[number.value.end].kinds if number.value.end < len(sentence.words) else frozenset()
        if sentence.words[number.value.start].is_any("article"):
            return -3 * NOUN
        return CUE if _is_named(sentence, role, number) or unit & {"measure", "people"} else -NOUN
    return LINK * sentence.is_marked_count(number) - CUE * (
        not sentence.is_short(number) and _is_code(sentence, number)
    )


def _as_count(sentence: Sentence, role: Role, number: Mention, thing: Mention | None) -> tuple[float, bool]:
    """How well a number suits a role that counts a thing, and whether it is sure in that role."""
    value, marked, is_code = number.value, sentence.is_marked_count(number), _is_code(sentence, number)
    setting = sentence.setting(number)
    if is_code and not marked and (value.value or 0) >= LARGE:
        return -CUE - CUE * (setting.lead in grammar("joiner")), False
    if thing and thing.value.start in sentence.counted(number):
        return (COUNTS, value.sure) if number.worth >= 0 else _as_counting_word(sentence, number)
    if marked or _is_named(sentence, role, number):
        return COUNTS * marked, value.sure
    if thing and sentence.message.skip(thing.value.end) == value.start:
        # After a part of a name, it may be the size that the name goes on with.
        sized = thing.value.inexact and thing.named and any(i.shapes for i in sentence.message.names.indexes.values())
        return 0, value.sure and not sized
    misplaced = (setting.linked and setting.lead not in role.cues) or setting.lead in grammar("joiner")
    return -0.8 - 1.4 * misplaced, role.param.required and value.sure and not is_code


def _as_counting_word(sentence: Sentence, number: Mention) -> tuple[float, bool]:
    """A word that is only sometimes a number is one before the thing it counts, unless it is a verb there."""
    value = number.value
    if "doing" not in sentence.words[value.start].kinds:
        return COUNTS, isinstance(value.value, int) and value.end == value.start + 1
    if value.start:
        return (
            (0, False)
            if sentence.words[value.start - 1].acts
            else (COUNTS, sentence.words[value.start - 1].is_any("after"))
        )
    return COUNTS, any(word.is_any("after") and not word.is_any("pronoun") for word in sentence.words)
