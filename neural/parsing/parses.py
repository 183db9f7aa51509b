"""A parse is one tool's explanation of a stretch of words. Its score is what it explains, less what it leaves."""

from collections.abc import Iterator

from msgspec import Struct

from bela.engine.calls import Call
from bela.engine.reading.matching import call_of

from ..words.knowledge import FAINT, Link
from ..words.profiles import LIGHT, Profile, Role
from ..words.thesaurus import MARKERS
from ..words.vocabulary import Term
from .freetext import free_text
from .mentions import DATES, STRANGER, Mention, bits
from .roles import MISSING, Filled, Placing, placings
from .sentence import Sentence

EVIDENCE = 2.2
COVERAGE = 1.6
STRAY_VALUE = 1.5
OTHER_TOOL = 1.2
REVERSAL = 2.5
UNKNOWN_WORD = 0.5
SMALL = 0.1
QUOTED_VALUE = 0.9
"""What each token of a value earns inside free text that the command has plainly opened."""
CLOSE = 3.0
"""Placings that are further than this behind a tool's best are not worth weighing."""
HARMLESS = MARKERS | {"doing", "done", "mild", "unit", "measure", "object", "particle"}


class Parse(Struct, frozen=True):
    sentence: Sentence
    profile: Profile
    filled: Filled
    free: list[Term]
    """The terms outside its values."""
    inside: list[Term]
    """The terms of its free text."""
    score: float
    evidence: float
    """How strongly its words point to the tool."""
    coverage: float
    """How much of one of the tool's wordings is there, from 0 to 1."""

    @property
    def values(self) -> list[Mention]:
        """The values that are really there, other than free text."""
        return [m for role, m in self.filled if m.kind != STRANGER and role.param.type != "text" and m.worth > 0]

    @property
    def choices(self) -> list[Mention]:
        return [mention for role, mention in self.filled if role.param.type == "choice"]

    @property
    def missing(self) -> list[Role]:
        return _missing(self.profile, self.filled)

    @property
    def call(self) -> Call:
        filled = tuple((role.param, mention.value) for role, mention in self.filled)
        return call_of(self.profile.tool, filled, self.sentence.message)

    def link(self, term: Term) -> Link | None:
        return self.sentence.link(term, self.profile)

    def tie(self, term: Term) -> float:
        link = self.link(term)
        return link.strength if link else 0

    def says(self, *meanings: str) -> bool:
        """Whether a word outside the values surely has one of these meanings."""
        return any(not term.word.meanings.isdisjoint(meanings) for term in self.free)


def _missing(profile: Profile, filled: Filled) -> list[Role]:
    given = {role.param.name for role, mention in filled if mention.kind != STRANGER}
    return [role for role in profile.roles if role.param.required and role.param.name not in given]


def parses(
    sentence: Sentence, profile: Profile, terms: list[Term], lent: frozenset[str] = frozenset()
) -> Iterator[Parse]:
    """The tool's best parses of some terms in a row. Values of the kinds in `lent` may come from elsewhere."""
    found = placings(sentence, profile, sentence.part(terms), _costs(sentence, profile)[1], lent)
    best = {(role.param.name, mention.mask) for role, mention in found[0].filled}
    for placing in found[:3]:
        # Leaving a value unread is worth weighing only if it might belong to the free text.
        drops = not profile.text and {(role.param.name, mention.mask) for role, mention in placing.filled} < best
        if placing.rank > found[0].rank - (SMALL if drops else CLOSE):
            yield _parse(sentence, profile, terms, placing, lent)


def _parse(sentence: Sentence, profile: Profile, terms: list[Term], placing: Placing, lent: frozenset[str]) -> Parse:
    filled, score, text = placing.filled, placing.fit, 0
    if profile.text and (mention := free_text(sentence, profile, terms, placing.mask)):
        filled, score, text = (*filled, (profile.text, mention)), score + mention.worth, mention.mask
    elif profile.text and profile.text.param.required and profile.text.kind not in lent:
        score += MISSING
    costs, taken = _costs(sentence, profile)[0], placing.mask | text
    # A postposition of two words is not left over when a value has taken the first.
    free = [
        t for t in terms if bits(t.start, t.end) & ~taken and not (taken >> t.start & 1 and "after" in t.word.kinds)
    ]
    inside = [term for term in terms if text >> term.start & 1] if text else []
    evidence, coverage = _evidence(sentence, profile, free, inside)
    score += EVIDENCE * evidence + COVERAGE * coverage - sum([costs[term.start] for term in free])
    if inside:
        score += _text_score(sentence, profile, filled, free, inside)
    return Parse(sentence, profile, filled, free, inside, score, evidence, coverage)


def _text_score(sentence: Sentence, profile: Profile, filled: Filled, free: list[Term], inside: list[Term]) -> float:
    """Free text explains anything, so it earns something only after a command that leaves nothing else to say."""
    first, text, missing = inside[0].start, filled[-1][1].mask, _missing(profile, filled)
    links = [sentence.link(t, profile) for t in free if t.start < first and not t.word.meanings & LIGHT]
    opened = any(link and link.strength > FAINT and link.weight > 0.7 * link.strength for link in links)
    opened = opened or is_addressed(sentence, filled, inside)
    opened = opened and not any(m.mask & text == text for m in sentence.by_kind.get(DATES, ()))
    if opened and not missing and all(m.value.start <= first for _, m in filled) and not sentence.orders_more(inside):
        return QUOTED_VALUE * min((sentence.solid & text).bit_count(), 5)
    swallowed = sum(any(m.mask & text and m.worth > 1.5 for m in sentence.by_kind.get(r.kind, ())) for r in missing)
    costs = _costs(sentence, profile)[0]
    words = (
        costs[t.start] / 2 if sentence.solid >> t.start & 1 else min(costs[t.start], UNKNOWN_WORD) / 4 for t in inside
    )
    return MISSING * swallowed - SMALL * len(inside) - sum(words)


def is_addressed(sentence: Sentence, filled: Filled, text: list[Term]) -> bool:
    """Whether a colon or a dash hands some words over to a value, as in "for Ana: the lid is loose"."""
    marks = enumerate(sentence.message.tokens[: text[-1].start])
    colons = (at for at, mark in marks if mark.text == ":" or (mark.text == "-" and not mark.glued))
    colon = next((at for at in colons if not sentence.message.words[at + 1].isdigit()), 0)
    values = [mention for role, mention in filled if role.param.type != "text"]
    said = [term for term in text if term.start > colon and not sentence.solid >> term.start & 1]
    return bool(values) and all(m.value.end <= colon and not m.value.why for m in values) and len(said) > 1


def _costs(sentence: Sentence, profile: Profile) -> tuple[list[float], list[float]]:
    """By token: what a term costs if it is left over, and what is gained or lost if a value takes it."""
    if profile.name not in sentence.costs:
        costs, relief = [0.0] * len(sentence.words), [0.0] * len(sentence.words)
        for term in sentence.terms:
            link = sentence.link(term, profile)
            costs[term.start] = cost = _cost(sentence, profile, term, link)
            relief[term.start] = -EVIDENCE * link.weight if link else cost / (3 if profile.text else 1)
        sentence.costs[profile.name] = costs, relief
    return sentence.costs[profile.name]


def turns_round(sentence: Sentence, profile: Profile, term: Term) -> bool:
    """Whether a word such as "cancel" or "return" asks for something other than this tool."""
    if term.word.kinds or term.word.meanings.isdisjoint(profile.contrary):
        return False
    link, before = sentence.link(term, profile), sentence.before(term)
    is_noun = before.is_any("purpose") and not before.is_any("infinitive")  # as in "ready for collection"
    return not is_noun and not (link and link.strength > FAINT)


def _cost(sentence: Sentence, profile: Profile, term: Term, link: Link | None) -> float:
    """What it counts against a tool if a term is left outside its values."""
    word, meaning = term.word, sentence.meanings[term.start]
    if word.meanings and turns_round(sentence, profile, term):
        return REVERSAL
    if link:
        return 0 if link.sure or not meaning.owned or word.meanings & LIGHT else UNKNOWN_WORD
    if word.empty:
        return 0
    if sentence.solid >> term.start & 1 or word.text.isdigit():
        return STRAY_VALUE
    if word.kinds & HARMLESS or meaning.entities or word.text in profile.nouns or not word.text[0].isalnum():
        return SMALL
    if word.meanings & {"record", "show", *LIGHT} or (profile.tool.read_only and "show" in word.senses):
        return 3 * SMALL
    return OTHER_TOOL if meaning.owned or (word.meanings and word.acts) else UNKNOWN_WORD


def _evidence(sentence: Sentence, profile: Profile, free: list[Term], inside: list[Term]) -> tuple[float, float]:
    found: dict[int, float] = {}
    evidence = 0.0
    links = [link for term in free if (link := sentence.link(term, profile))]
    for link in sorted(links, key=lambda link: -link.weight):
        fresh = any(place not in found for place, tie in link.keys.items() if tie == link.strength)
        evidence += link.weight * (1 if fresh else 0.25)
        for place, tie in link.keys.items():
            found[place] = max(found.get(place, 0), tie)
    if inside:
        evidence += hint(sentence, profile, inside) * (0.3 if evidence > 0.5 else 1)
    if not found:
        return evidence, 0
    shares = [sum([found.get(place, 0) for place in wording]) / len(wording) for wording in profile.wordings if wording]
    return evidence, max(shares, default=0)


def hint(sentence: Sentence, profile: Profile, text: list[Term]) -> float:
    """How much the free text itself sounds like the tool's business, as a symptom does for a report of a fault."""
    hints = [link.strength for term in text if (link := sentence.link(term, profile))]
    denies = any("negation" in term.word.kinds for term in text) and not all(term.word.kinds for term in text)
    others = any(
        (sentence.meanings[t.start].owned and t.word.form == "plain") or sentence.meanings[t.start].options
        for t in text
    )
    fails = any(
        t.word.is_any("negation") and sentence.after(t).form == "ongoing" and not sentence.after(t).acts for t in text
    )
    if (fails or (denies and not others)) and any("symptom" in key.senses for key in profile.keys):
        hints.append(FAINT)
    return max(hints, default=0)
