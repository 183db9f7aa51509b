"""A quick guess at which tools are worth parsing, and how the mood of a sentence leans between them."""

from collections import defaultdict

from ..words.knowledge import FAINT
from ..words.profiles import Profile
from ..words.vocabulary import Term
from .mentions import Mention
from .mood import is_command
from .parses import COVERAGE, EVIDENCE, Parse
from .roles import MISSING
from .sentence import Sentence

SHORTLIST = 5
WITHIN = 3.2
ANY_TEXT = 1.8
QUESTION = 1.5


def shortlist(
    sentence: Sentence, terms: list[Term], size: int = SHORTLIST, lent: frozenset[str] = frozenset()
) -> list[Profile]:
    """The tools that the words or the values point to, the likeliest first."""
    knowledge, best = sentence.knowledge, _best_of_each_kind(sentence, terms)
    hopes: defaultdict[str, float] = defaultdict(float)
    for term in terms:
        for tool, link in sentence.meanings[term.start].links.items():
            hopes[tool] += (EVIDENCE + COVERAGE / 2) * link.weight
    several = len({mention.mask for mention in best.values()}) > 1
    for kind, mention in best.items():
        for profile in knowledge.takers[kind]:
            if mention.named or profile.text or profile.bare or (several and profile.kinds <= best.keys()):
                hopes[profile.name] += 0
    spoken_of = lent.union(f"<{entity}>" for term in terms for entity in sentence.meanings[term.start].entities)
    for tool in hopes:
        hopes[tool] += _hope_in_values(knowledge.profiles[tool], best, spoken_of, hopes[tool] > 0)
        hopes[tool] += QUESTION * (sentence.asks and knowledge.profiles[tool].tool.read_only)
    ranked = sorted((tool for tool in hopes if knowledge.profiles[tool].is_free), key=lambda tool: -hopes[tool])[:size]
    return [
        knowledge.profiles[tool]
        for tool in ranked
        if hopes[tool] > hopes[ranked[0]] - WITHIN - QUESTION * sentence.asks
    ]


def _best_of_each_kind(sentence: Sentence, terms: list[Term]) -> dict[str, Mention]:
    part, best = sentence.part(terms), dict[str, Mention]()
    for mention in sentence.mentions:
        if mention.mask & part and mention.worth > (best[mention.kind].worth if mention.kind in best else 0):
            best[mention.kind] = mention
    return best


def _hope_in_values(profile: Profile, best: dict[str, Mention], lent: frozenset[str], hinted: bool) -> float:
    hope, taken = 0.0, 0
    for role in profile.roles:
        if role.param.type == "text":
            hope += ANY_TEXT + hinted
        elif mention := best.get(role.kind):
            hope += mention.worth / (2 if mention.mask & taken else 1)
            taken |= mention.mask
        elif role.param.required and role.kind not in lent:
            hope += MISSING
    return hope


def leaning(parse: Parse, asked: bool) -> float:
    """What the mood adds to a parse: a question leans to a look-up, and a denial away from bare values.

    A statement with a number to spare leans away from a look-up.
    """
    if parse.profile.tool.read_only:
        numbers = any(term.word.text.isdigit() for term in parse.free)
        return QUESTION if asked else -QUESTION * numbers
    denies = any("negation" in term.word.kinds for term in parse.free)
    return -2 * QUESTION if denies and parse.evidence < FAINT and not is_command(parse) else 0
