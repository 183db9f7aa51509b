"""Choosing among the tools: a quick guess at which are worth parsing, then their parses in order."""

from collections import defaultdict

from ..words.profiles import Profile
from ..words.vocabulary import Term
from .mentions import Mention, bits
from .mood import is_command
from .parses import EVIDENCE, Parse, parses
from .roles import MISSING
from .sentence import Sentence

SHORTLIST = 4
WITHIN = 4.0
TEXT = 1.3
QUESTION = 1.5


def shortlist(
    sentence: Sentence, terms: list[Term], size: int = SHORTLIST, lent: frozenset[str] = frozenset()
) -> list[Profile]:
    """The tools that the words or the values point to, the likeliest first."""
    knowledge, part = sentence.knowledge, bits(terms[0].start, terms[-1].end)
    hopes: defaultdict[str, float] = defaultdict(float)
    for term in terms:
        for tool, link in sentence.meanings[term.start].links.items():
            hopes[tool] += EVIDENCE * link.weight
    best: dict[str, Mention] = {}
    for mention in sentence.mentions:
        if mention.mask & part and mention.worth > (best[mention.kind].worth if mention.kind in best else 0):
            best[mention.kind] = mention
    several = len({mention.mask for mention in best.values()}) > 1
    for kind, mention in best.items():
        for profile in knowledge.takers[kind]:
            if mention.named or profile.text or profile.bare or (several and profile.kinds <= best.keys()):
                hopes[profile.name] += 0
    for tool in hopes:
        for role in knowledge.profiles[tool].roles:
            needed = role.param.required and role.kind not in lent
            hopes[tool] += (
                TEXT if role.param.type == "text" else best[role.kind].worth if role.kind in best else MISSING * needed
            )
    ranked = sorted(hopes, key=lambda tool: -hopes[tool])[:size]
    return [knowledge.profiles[tool] for tool in ranked if hopes[tool] > hopes[ranked[0]] - WITHIN]


def ranked_parses(sentence: Sentence, profiles: list[Profile]) -> list[Parse]:
    """Every tool's parses of the whole sentence, the best first."""
    found = [parse for profile in profiles for parse in parses(sentence, profile, sentence.terms)]
    return sorted(found, key=lambda parse: -parse.score)


def asks(terms: list[Term]) -> bool:
    """Whether the words look like a question, and not like a request put as one."""
    if any("request" in term.word.kinds for term in terms):
        return False
    return "inversion" in terms[0].word.kinds or any("question" in t.word.kinds or t.word.text == "?" for t in terms)


def leaning(sentence: Sentence, parse: Parse, asked: bool) -> float:
    """What the mood of the sentence adds to a parse: a question leans to a look-up, a denial to a report."""
    if parse.profile.tool.read_only:
        return QUESTION * asked
    denies = any("negation" in term.word.kinds for term in parse.free)
    if denies and parse.evidence < 0.3 and not is_command(sentence, parse):
        return -2 * QUESTION
    return 0
