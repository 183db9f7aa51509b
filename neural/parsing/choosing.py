"""Choosing among the tools: a quick guess at which are worth parsing, then their parses in order."""

from collections import Counter

from ..words.profiles import Profile
from ..words.vocabulary import Term
from .mentions import bits
from .mood import is_command
from .parses import EVIDENCE, Parse, parses
from .roles import MISSING
from .sentence import Sentence

SHORTLIST = 4
WITHIN = 4.0
QUESTION = 1.5


def shortlist(
    sentence: Sentence, terms: list[Term], size: int = SHORTLIST, lent: frozenset[str] = frozenset()
) -> list[Profile]:
    """The tools that the words or the names point to, the likeliest first."""
    knowledge, part = sentence.knowledge, bits(terms[0].start, terms[-1].end)
    hopes: Counter[str] = Counter()
    for term in terms:
        for tool, link in sentence.meanings[term.start].links.items():
            hopes[tool] += 1.5 * EVIDENCE * link.weight  # type: ignore[assignment]
    worths: dict[str, float] = {}
    for mention in sentence.mentions:
        if mention.mask & part and mention.worth > worths.get(mention.kind, 0):
            worths[mention.kind] = mention.worth
            hopes.update(
                dict.fromkeys(
                    (
                        profile.name
                        for profile in knowledge.takers[mention.kind]
                        if mention.named or profile.text or profile.bare
                    ),
                    0,
                )
            )
    ranked = []
    for tool, hope in hopes.items():
        profile = knowledge.profiles[tool]
        values = sum(
            worths.get(role.kind, MISSING * (role.param.required and role.kind not in lent))
            for role in profile.roles
            if role is not profile.text
        )
        ranked.append((hope + 1.5 * values + 2 * (profile.text is not None), tool))
    ranked.sort(reverse=True)
    return [knowledge.profiles[tool] for hope, tool in ranked[:size] if hope > ranked[0][0] - 1.5 * WITHIN]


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
