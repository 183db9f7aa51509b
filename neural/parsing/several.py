"""Several calls in one message. It is cut into pieces, and the best run of parses over them is sought."""

from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from ..words.knowledge import FAINT
from ..words.profiles import LIGHT, Profile
from ..words.vocabulary import Term
from .choosing import leaning, shortlist
from .likelihood import MOSTLY, is_likely
from .mentions import NUMBER, SOLID, STRANGER, TEXT, bits
from .mood import is_command
from .parses import Parse, parses
from .roles import MISSING
from .sentence import Sentence, asks
from .sharing import with_shared

PER_CALL = 2.5
SAME_TOOL = 1.6
MAX_PIECES = 32
PIECES_IN_A_CALL = 3
BREAKS = frozenset(",.;\n!?")


class _Path(Struct, frozen=True):
    score: float = 0
    parts: tuple[Parse, ...] = ()


def several(whole: Parse) -> list[Parse]:
    """Two or more parses that together explain the sentence better than `whole`, or none."""
    sentence = whole.sentence
    if not _leaves_more(whole) or not 1 < len(pieces := _pieces(sentence)) <= MAX_PIECES:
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
    parts = [with_shared(best.parts, at) for at in range(len(best.parts))]
    score = best.score + PER_CALL + MISSING * sum(len(part.missing) for part in parts)
    # A part needs words of its own for its tool, unless it goes on with the tool of a part that has them.
    backed = {part.profile for part in parts if is_likely(replace(part, score=part.score + SOLID))}
    better = score > whole.score + leaning(whole, sentence.asks)
    if _is_complete(whole) and any(part.missing or not is_command(part) for part in parts) and is_command(whole):
        return []
    return parts if better and all(part.profile in backed for part in parts) else []


def _is_complete(whole: Parse) -> bool:
    """Whether one call has all its values, and a use for every one that was given."""
    spare = any(m.worth > 1 and m.mask >> term.start & 1 for m in whole.sentence.mentions for term in whole.free)
    return len(whole.values) > 2 and not (spare or whole.missing or whole.inside)


def _leaves_more(whole: Parse) -> bool:
    """Whether a parse of the whole sentence leaves values or another tool's words unexplained."""
    sentence = whole.sentence
    left = sum(1 << term.start for term in whole.free + whole.inside)
    others = (sentence.meanings[t.start].links and not whole.link(t) for t in whole.free + whole.inside)
    return len(whole.values) > 2 or any(others) or any(m.mask & left and m.worth > 0.5 for m in sentence.mentions)


def _extend(
    sentence: Sentence, terms: list[Term], common: list[Profile], before: dict[str, _Path], after: dict[str, _Path]
) -> None:
    """Add to `after` the best path that ends with each tool on these terms."""
    part = sentence.part(terms)
    lent = frozenset(m.kind for m in sentence.mentions if not m.mask & part and m.worth > 0) | {TEXT}
    for profile in dict.fromkeys(shortlist(sentence, terms, 2, lent) + common):
        found = (
            p
            for p in parses(sentence, profile, terms, lent)
            if _stands_alone(p) or (profile in common and _is_list_item(p))
        )
        if not (parse := max(found, key=lambda parse: parse.score, default=None)):
            continue
        gain = parse.score + leaning(parse, asks(terms)) - PER_CALL
        for tool, path in before.items():
            same = tool == profile.name
            if same and _roles(parse).isdisjoint(_roles(path.parts[-1])):
                continue  # two halves of one call
            score = path.score + gain + SAME_TOOL * (same and min(parse.coverage, path.parts[-1].coverage) < MOSTLY)
            if profile.name not in after or score > after[profile.name].score:
                after[profile.name] = _Path(score, (*path.parts, parse))


def _roles(parse: Parse) -> set[str]:
    return {role.param.name for role, mention in parse.filled if mention.kind != STRANGER}


def _stands_alone(parse: Parse) -> bool:
    """Whether a stretch has a telling word or a plain name, so that it could be a call of its own."""
    if any(m.named and m.value.sure for m in parse.values) and not parse.profile.tool.read_only:
        return True
    if parse.profile.tool.read_only and not _wants_to_know(parse):
        return False
    words = [term.word for term in parse.free if parse.link(term) and not parse.sentence.meanings[term.start].entities]
    telling = any(parse.inside or word.form == "past" or not word.meanings & LIGHT for word in words)
    return (
        telling
        and parse.evidence > FAINT
        and parse.coverage > (FAINT if parse.values or parse.profile.tool.read_only else MOSTLY)
    )


def _wants_to_know(parse: Parse) -> bool:
    """Whether a stretch asks for a look-up, and is not the reason for an order beside it."""
    plain = all(parse.link(term) or term.word.kinds for term in parse.free)
    return asks(parse.free) or parse.says("show") or (plain and (bool(parse.values) or parse.coverage > MOSTLY))


def _is_list_item(parse: Parse) -> bool:
    """Whether a stretch is little but a value. A short number with a verb is more likely a count."""
    sentence, values = parse.sentence, [mention for mention in parse.values if mention.worth > 0.5]
    if (
        all(mention.kind == NUMBER for mention in values)
        or len({mention.kind for mention in values}) < len(values)
        or parse.inside
    ):
        return False
    if not all(choice.value.sure for choice in parse.choices):
        return False
    if parse.profile.tool.read_only and any(sentence.is_strange(term.start) for term in parse.free):
        return False
    bare = all(sentence.is_short(m) and not (sentence.setting(m).linked or sentence.setting(m).nouns) for m in values)
    words = [term for term in parse.free if not term.word.empty and not sentence.meanings[term.start].entities]
    end = values[-1].value.end
    if sentence.message.word_from(end + 1).isdigit() and sentence.words[end].is_any("joiner"):
        words = [term for term in words if not parse.link(term)]  # the verb of "mark 4 and 5 ready"
    return len(words) <= (0 if bare else 3)


def _pieces(sentence: Sentence) -> list[list[Term]]:
    """The terms, cut at punctuation, at "and", and wherever a list goes on without either."""
    within = 0
    for mention in sentence.mentions:
        within |= bits(mention.value.start + 1, mention.value.end) if mention.worth > 1 else 0
    repeats, pieces = _repeats(sentence), [sentence.terms[:1]]
    for before, term in pairwise(sentence.terms):
        broken = not BREAKS.isdisjoint(sentence.message.words[before.end - 1 : term.start])
        joined = term.word.is_any("joiner") and not before.word.is_any("joiner")
        listed = any(repeats.get(term.start, 0) >> earlier.start & 1 for earlier in pieces[-1])
        if (broken or joined or listed) and not within >> term.start & 1:
            pieces.append([])
        pieces[-1].append(term)
    return pieces


def _repeats(sentence: Sentence) -> dict[int, int]:
    """Where a value of the same kind as an earlier one starts, or its count does; with the earlier one's bits."""
    found: dict[int, int] = {}
    counts = {at: n.value.start for n in reversed(sentence.by_kind.get(NUMBER, [])) for at in sentence.counted(n)}
    for kind, mentions in sentence.by_kind.items():
        last = None
        for mention in sorted(mentions, key=lambda m: (m.value.start, -m.value.end)):
            start = mention.value.start
            if (mention.worth < SOLID and not mention.named) or kind == NUMBER or (last and last.mask & mention.mask):
                continue
            if last and (last.value.end == start or not sentence.is_short(mention)):
                found[counts.get(start, start) if mention.named and last.value.start in counts else start] = last.mask
            last = mention
    return found
