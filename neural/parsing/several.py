"""Several calls in one message. Each has a stretch of its own, and takes what it lacks from its neighbours."""

from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from bela.engine.reading.moments import combine

from ..words.profiles import Profile, Role
from ..words.vocabulary import Term
from .certainty import is_likely
from .choosing import asks, leaning, shortlist
from .mentions import MOMENT, NUMBER, SOLID, STRANGER, Mention, bits
from .parses import Parse, link_of, parses
from .roles import MISSING
from .sentence import Sentence

PER_CALL = 2.5
SAME_TOOL = 1.6
MAX_PIECES = 32
PIECES_IN_A_CALL = 3
BREAKS = frozenset(",.;\n!")


class _Path(Struct, frozen=True):
    score: float = 0
    parts: tuple[Parse, ...] = ()


def leaves_more(sentence: Sentence, parse: Parse) -> bool:
    """Whether a parse of the whole sentence leaves values or another tool's words unexplained."""
    return any(
        sentence.solid >> term.start & 1
        or (sentence.meanings[term.start].owned and not link_of(sentence, parse.profile, term) and not term.word.kinds)
        or term.word.text.isdigit()
        for term in parse.free + parse.inside
    ) or any(
        sentence.words[at].kinds & {"joiner"} or word in BREAKS
        for at, word in enumerate(sentence.message.words[:-1])
        if len(parse.values) > 2
    )


def several(sentence: Sentence, whole: Parse) -> list[Parse]:
    """Two or more parses that together explain the sentence better than `whole`, or none."""
    pieces = _pieces(sentence)
    if not 1 < len(pieces) <= MAX_PIECES:
        return []
    common = shortlist(sentence, sentence.terms, 3)
    paths: list[dict[str, _Path]] = [{"": _Path()}]
    for end in range(1, len(pieces) + 1):
        paths.append({})
        for start in range(max(0, end - PIECES_IN_A_CALL), end):
            if (start, end) != (0, len(pieces)) and paths[start]:
                terms = [term for piece in pieces[start:end] for term in piece]
                _extend(sentence, terms, common, paths[start], paths[end])
    best = max(paths[-1].values(), key=lambda path: path.score, default=_Path())
    shared = [_borrow(sentence, best.parts, at) for at in range(len(best.parts))]
    lacking = sum(len(part.missing) for part in shared)
    if not shared or best.score + PER_CALL + MISSING * lacking <= whole.score:
        return []
    return shared if all(_holds_up(shared, at) for at in range(len(shared))) else []


def _extend(
    sentence: Sentence, terms: list[Term], common: list[Profile], before: dict[str, _Path], after: dict[str, _Path]
) -> None:
    """Add to `after` the best path that ends with each tool on these terms."""
    part = bits(terms[0].start, terms[-1].end)
    lent = frozenset(m.kind for m in sentence.mentions if not m.mask & part and m.worth > 0) | {"<text>"}
    asked = asks(terms)
    for profile in dict.fromkeys(shortlist(sentence, terms, 2, lent) + common):
        parse = max(parses(sentence, profile, terms, lent), key=lambda parse: parse.score)
        if not (_stands_alone(sentence, parse) or _is_list_item(sentence, parse)):
            continue
        for tool, path in before.items():
            same = tool == profile.name
            if same and _roles(parse).isdisjoint(_roles(path.parts[-1])):
                continue  # two halves of one call
            goes_on = same and min(parse.coverage, path.parts[-1].coverage) < 0.6
            score = path.score + parse.score + leaning(sentence, parse, asked) - PER_CALL + SAME_TOOL * goes_on
            if profile.name not in after or score > after[profile.name].score:
                after[profile.name] = _Path(score, (*path.parts, parse))


def _roles(parse: Parse) -> set[str]:
    return {role.param.name for role, mention in parse.filled if mention.kind != STRANGER}


def _stands_alone(sentence: Sentence, parse: Parse) -> bool:
    """Whether a stretch has a telling word or a plain name, so that it could be a call of its own."""
    if any(m.named and m.value.sure for m in parse.values) and not parse.profile.tool.read_only:
        return True
    telling = any(link_of(sentence, parse.profile, t) and not sentence.meanings[t.start].entities for t in parse.free)
    return (
        telling and parse.coverage > (0.4 if parse.values and parse.evidence > 0.45 else 0.6) and parse.evidence > 0.45
    )


def _is_list_item(sentence: Sentence, parse: Parse) -> bool:
    """Whether a stretch is little but a value. A short number with a verb is more likely a count."""
    solid = [m for m in parse.values if m.worth > 0.5]
    short = all(
        not m.named
        and m.value.end - m.value.start == 1
        and len(sentence.message.words[m.value.start]) < 3
        and not sentence.setting(m).linked
        and not sentence.setting(m).nouns
        for m in solid
    )
    words = [
        term
        for term in parse.free + parse.inside
        if not sentence.is_empty(term) and not sentence.meanings[term.start].entities
    ]
    return bool(solid) and len(words) <= (0 if short else 3)


def _pieces(sentence: Sentence) -> list[list[Term]]:
    """The terms, cut at punctuation, at "and", and wherever a list goes on without either."""
    inside = 0
    for mention in sentence.mentions:
        if mention.worth > 1:
            inside |= bits(mention.value.start + 1, mention.value.end)
    repeats = _repeats(sentence)
    pieces = [sentence.terms[:1]]
    for before, term in pairwise(sentence.terms):
        broken = not BREAKS.isdisjoint(sentence.message.words[before.end : term.start]) or before.word.text in "?,"
        joined = "joiner" in term.word.kinds and "joiner" not in before.word.kinds
        fresh = term.start in repeats and any(repeats[term.start] >> t.start & 1 for t in pieces[-1])
        if (broken or joined or fresh) and not inside >> term.start & 1:
            pieces.append([])
        pieces[-1].append(term)
    return pieces


def _repeats(sentence: Sentence) -> dict[int, int]:
    """Where a value of the same kind as an earlier one starts, or its count does; with the earlier one's bits."""
    found: dict[int, int] = {}
    numbers = sentence.by_kind.get(NUMBER, [])
    for kind, mentions in sentence.by_kind.items():
        last = None
        for mention in sorted(mentions, key=lambda m: (m.value.start, -m.value.end)):
            if mention.worth < SOLID or kind == NUMBER or (last and last.mask & mention.mask):
                continue
            if last and (
                mention.named
                or (last.value.end == mention.value.start or len(sentence.message.words[mention.value.start]) > 2)
            ):
                counts = [n.value.start for n in numbers if mention.value.start in sentence.counted(n)]
                counted = any(last.value.start in sentence.counted(n) for n in numbers)
                found[min(counts) if counts and counted else mention.value.start] = last.mask
            last = mention
    return found


def _borrow(sentence: Sentence, parts: tuple[Parse, ...], at: int) -> Parse:
    """A part with the values that it lacks, from the nearest part that has them, an earlier one first."""
    parse = parts[at]
    others = [*reversed(parts[:at]), *parts[at + 1 :]]
    filled = {role.param.name: (role, mention) for role, mention in parse.filled}
    for role in sorted(parse.profile.roles, key=lambda role: role.kind == NUMBER):
        name = role.param.name
        if name in filled and role.kind == MOMENT:
            filled[name] = role, _on_shared_day(sentence, filled[name][1], others)
        own_thing = any(thing in role.counts for thing in (r.param.name for r, _ in parse.filled))
        if (name in filled and filled[name][1].kind != STRANGER) or own_thing:
            continue
        if (name not in filled or not role.counts) and (mention := _lender(parse, role, others)):
            counted = name in filled and any(name in r.counts for r, _ in parse.filled)
            filled[name] = filled[name] if counted else (role, mention)
    return replace(parse, filled=tuple(filled.values()))


def _lender(parse: Parse, role: Role, others: list[Parse]) -> Mention | None:
    for other in others:
        same = other.profile is parse.profile
        if same or (role.param.required and role.param.type not in ("number", "text", "choice")):
            found = [m for r, m in other.filled if m.kind == role.kind and (not same or r is role)]
            if found and not any(mention.value == found[-1].value for _, mention in parse.filled):
                return found[-1]
    return None


def _on_shared_day(sentence: Sentence, mention: Mention, others: list[Parse]) -> Mention:
    message = sentence.message
    spans = message.spans("moment")
    time = spans.get((mention.value.start, mention.value.end))
    days = (spans.get((m.value.start, m.value.end)) for other in others for m in other.values if m.kind == MOMENT)
    day = next((span for span in days if span and span.lacks != "day"), None)
    if not (time and day and time.lacks == "day" and mention.mask == bits(time.start, time.end)):
        return mention
    moved = combine(message.tokens, day, time, message.now, message.date_order)
    return replace(mention, value=replace(mention.value, value=moved.value, why=moved.fault))


def _holds_up(parts: list[Parse], at: int) -> bool:
    """A part needs words of its own for its tool, unless it goes on with the tool of a part that has them."""
    same = [part for part in parts if part.profile is parts[at].profile]
    return any(is_likely(replace(part, score=part.score + SOLID)) for part in same)
