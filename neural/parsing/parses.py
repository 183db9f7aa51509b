"""A parse is one tool's explanation of a stretch of words. Its score is what it explains, less what it leaves."""

from collections.abc import Iterator

from msgspec import Struct

from bela.engine.calls import Call
from bela.engine.reading.matching import call_of

from ..words.knowledge import Link
from ..words.profiles import LIGHT, Profile, Role
from ..words.thesaurus import MARKERS, thesaurus
from ..words.vocabulary import Term
from .freetext import free_text
from .mentions import STRANGER, Mention, bits
from .roles import MISSING, Filled, placings
from .sentence import Sentence

EVIDENCE = 2.2
COVERAGE = 1.6
STRAY_VALUE = 1.5
OTHER_TOOL = 1.2
REVERSAL = 2.5
UNKNOWN_WORD = 0.5
IN_TEXT = 0.1
CLOSE = 3.0
"""Placings that are further than this behind a tool's best are not worth weighing."""
HARMLESS = frozenset({"doing", "done", "mild", "unit", "measure", "object", "particle"}) | MARKERS


class Parse(Struct, frozen=True):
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
    def missing(self) -> list[Role]:
        given = {role.param.name for role, mention in self.filled if mention.kind != STRANGER}
        return [role for role in self.profile.roles if role.param.required and role.param.name not in given]

    def call(self, sentence: Sentence) -> Call:
        filled = tuple((role.param, mention.value) for role, mention in self.filled)
        return call_of(self.profile.tool, filled, sentence.message)


def link_of(sentence: Sentence, profile: Profile, term: Term) -> Link | None:
    return sentence.meanings[term.start].links.get(profile.name)


def parses(
    sentence: Sentence, profile: Profile, terms: list[Term], lent: frozenset[str] = frozenset()
) -> Iterator[Parse]:
    """The tool's best parses of some terms in a row."""
    costs, relief = _costs(sentence, profile)
    found = placings(sentence, profile, bits(terms[0].start, terms[-1].end), relief, lent)
    for placing in found[:3]:
        if placing.rank < found[0].rank - CLOSE:
            return
        filled, score, text = placing.filled, placing.fit, 0
        if profile.text and (mention := free_text(sentence, profile, terms, placing.mask)):
            score += mention.worth + MISSING * _swallowed(sentence, profile, filled, mention)
            filled, text = (*filled, (profile.text, mention)), mention.mask
        elif profile.text and profile.text.param.required and profile.text.kind not in lent:
            score += MISSING
        inside = [term for term in terms if text >> term.start & 1]
        free = [
            term
            for term in terms
            if bits(term.start, term.end) & ~(placing.mask | text) and not _is_cut(term, placing.mask)
        ]
        score -= sum(costs[term.start] for term in free) + sum(
            _cost_in_text(sentence, term, costs[term.start]) for term in inside
        )
        evidence, coverage = _evidence(sentence, profile, free, inside)
        yield Parse(
            profile, filled, free, inside, score + EVIDENCE * evidence + COVERAGE * coverage, evidence, coverage
        )


def _costs(sentence: Sentence, profile: Profile) -> tuple[list[float], list[float]]:
    """By token: what a term costs if it is left over, and what is gained or lost if a value takes it."""
    if profile.name not in sentence.costs:
        costs, relief = [0.0] * len(sentence.words), [0.0] * len(sentence.words)
        for term in sentence.terms:
            link = link_of(sentence, profile, term)
            costs[term.start] = cost = _cost(sentence, profile, term, link)
            relief[term.start] = -EVIDENCE * link.weight if link else cost / (3 if profile.text else 1)
        sentence.costs[profile.name] = costs, relief
    return sentence.costs[profile.name]


def _swallowed(sentence: Sentence, profile: Profile, filled: Filled, text: Mention) -> int:
    """How many values the tool lacks though its free text seems to hold them."""
    given = {role.param.name for role, mention in filled if mention.kind != STRANGER}
    lacking = (role for role in profile.roles if role.param.required and role.param.name not in given)
    return sum(any(m.mask & text.mask and m.worth > 1.5 for m in sentence.by_kind.get(r.kind, ())) for r in lacking)


def _is_cut(term: Term, taken: int) -> bool:
    """Whether a value has taken the start of a harmless phrase, and so leaves nothing of it to explain."""
    return bool(taken >> term.start & 1) and "after" in term.word.kinds


def turns_round(sentence: Sentence, profile: Profile, term: Term) -> bool:
    """Whether a word such as "cancel" or "return" asks for something other than this tool."""
    link = link_of(sentence, profile, term)
    reverses = not term.word.meanings.isdisjoint(thesaurus().reversals) and not term.word.kinds
    named = term.start > 0 and sentence.message.words[term.start - 1] == "for"  # as in "ready for collection"
    return reverses and not named and not (link and link.strength > 0.4)


def _cost(sentence: Sentence, profile: Profile, term: Term, link: Link | None) -> float:
    """What it counts against a tool if a term is left outside its values."""
    word, meaning = term.word, sentence.meanings[term.start]
    if word.meanings and turns_round(sentence, profile, term):
        return REVERSAL
    if link:
        return 0 if link.sure or not meaning.owned or word.meanings & LIGHT else UNKNOWN_WORD
    if sentence.is_empty(term):
        return 0
    if sentence.solid >> term.start & 1 or word.text.isdigit():
        return STRAY_VALUE
    if word.kinds & HARMLESS or meaning.entities or word.text in profile.nouns or not word.text[0].isalnum():
        return 0.1
    if word.meanings & {"want", "record", "mark", "show"} or word.meanings & LIGHT:
        return 0.3
    return OTHER_TOOL if meaning.owned or (word.meanings and word.acts) else UNKNOWN_WORD


def _cost_in_text(sentence: Sentence, term: Term, cost: float) -> float:
    return IN_TEXT + (cost / 2 if sentence.solid >> term.start & 1 else min(cost, UNKNOWN_WORD) / 4)


def _evidence(sentence: Sentence, profile: Profile, free: list[Term], inside: list[Term]) -> tuple[float, float]:
    found: dict[int, float] = {}
    evidence = 0.0
    links = [link for term in free if (link := link_of(sentence, profile, term))]
    for link in sorted(links, key=lambda link: -link.weight):
        fresh = any(place not in found for place, tie in link.keys.items() if tie == link.strength)
        evidence += link.weight * (1 if fresh else 0.25)
        for place, tie in link.keys.items():
            found[place] = max(found.get(place, 0), tie)
    if inside:
        evidence += _hint(sentence, profile, inside) * (0.3 if evidence > 0.5 else 1)
    if not found:
        return evidence, 0
    shares = (sum(found.get(place, 0) for place in wording) / len(wording) for wording in profile.wordings if wording)
    return evidence, max(shares, default=0)


def _hint(sentence: Sentence, profile: Profile, text: list[Term]) -> float:
    """How much the free text itself sounds like the tool's business, as a symptom does for a report of a fault."""
    hints = [link.strength for term in text if (link := link_of(sentence, profile, term))]
    denies = any("negation" in term.word.kinds for term in text)
    acts = any(sentence.meanings[term.start].owned or sentence.meanings[term.start].options for term in text)
    if denies and not acts and len(text) > 1 and any("symptom" in key.senses for key in profile.keys):
        hints.append(0.45)
    return max(hints, default=0)
