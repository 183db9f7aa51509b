"""When a parse is worth offering: its words point to the tool, or its values hardly fit anything else."""

from ..words.knowledge import FAINT
from ..words.profiles import LIGHT
from .mentions import NUMBER, STRANGER
from .parses import Parse

LEAST_SCORE = 1.5
LEAST_EVIDENCE = 0.25
MOSTLY = 0.6
"""The coverage at which a wording is there for the most part."""
PLAIN_VALUES = 3.5


def is_likely(parse: Parse) -> bool:
    profile, values = parse.profile, parse.values
    if parse.score < LEAST_SCORE or _lacks_its_word(parse):
        return False
    if not values:
        return parse.coverage > MOSTLY or (not profile.roles and parse.evidence > FAINT)
    if profile.tool.read_only and parse.sentence.asks and not parse.missing and any(m.named for m in values):
        return parse.evidence > 0 or not any(term.word.acts or term.word.form == "past" for term in parse.free)
    if parse.evidence < LEAST_EVIDENCE:
        return _values_suffice(parse)
    if len(values) > 1 or parse.inside:
        return True
    return parse.coverage > MOSTLY or _has_telling_word(parse)


def _lacks_its_word(parse: Parse) -> bool:
    """A tool that takes something back needs a word that says so."""
    undoes = parse.profile.undoes
    return bool(undoes) and parse.coverage < 0.8 and not any(undoes & term.word.senses.keys() for term in parse.free)


def _has_telling_word(parse: Parse) -> bool:
    """With a single value to go on, a light verb or a word that many tools share is too little."""
    links = [(term, link) for term in parse.free if (link := parse.link(term))]
    if parse.missing:
        return parse.values[0].named or parse.score > 4
    strange = any(parse.sentence.is_strange(term.start) for term in parse.free)
    return (
        any(not term.word.meanings & LIGHT and link.weight > 0.75 * link.strength for term, link in links)
        or not strange
    )


def _values_suffice(parse: Parse) -> bool:
    sentence, values = parse.sentence, parse.values
    strange = [term for term in parse.free if sentence.is_strange(term.start)]
    if not any(mention.named for mention in values):
        alike = len({mention.kind for mention in values}) < len(values)
        return len(values) > 1 and not (alike or strange or parse.missing) and parse.score > PLAIN_VALUES
    if len(values) == 1:
        return any(mention.kind == STRANGER for _, mention in parse.filled) and parse.score > PLAIN_VALUES
    if parse.choices or len(values) > 2:
        return True
    states = any(term.word.is_any("copula") and sentence.after(term).form == "plain" for term in parse.free)
    vague = any(sentence.is_short(m) and not sentence.setting(m).nouns and m.kind != NUMBER for m in values)
    follows_name = any(m.named and m.value.end == term.start for m in values for term in strange)
    return not (states and (strange or not parse.profile.states)) and not (vague and follows_name)
